/* Any text, read as a level and as a room template. What is accepted is played. */
#include "files/levels/level_file.h"
#include "files/levels/level_text.h"
#include "files/levels/room_file.h"
#include "fuzz/fuzz.h"
#include "support/games.h"

static Game game;

static void check_rewriting(const char *text, size_t size, const Level *level)
{
    LevelText original = level_text_copy(text, size);
    Sheet sheet = sheet_read(text, size);
    LevelText same = {0};
    Error error = {""};

    sheet_free(&sheet);
    sheet.pieces = pieces_of_level(level);
    fuzz_require(level_text_edit(original, &sheet, &same, &error), "it cannot be saved: %s",
                 error.message);
    fuzz_require(level_text_equal(original, same), "saved with no edits, it has changed");
    free(original.bytes);
    free(same.bytes);
    sheet_free(&sheet);
}

static void try_level(const char *text, size_t size, Random random)
{
    Setup setup = {"fuzz", .difficulty = DIFFICULTY_NORMAL};
    Level level;
    Error error;

    if (!level_parse("level", text, size, &level, NULL, &error)) {
        fuzz_check_refusal("level", &error);
        return;
    }
    check_rewriting(text, size, &level);
    if (!level_play("level", &level, test_content(), &setup, &game, &error))
        setup.no_guards = true;
    if (level_play("level", &level, test_content(), &setup, &game, &error)) {
        fuzz_check_storable(&game);
        fuzz_play(&game, &random, 40);
    }
    level_free(&level);
}

/* On a floor that has no other template, and would use it for every room. */
static void try_room(const char *text, size_t size, Random random)
{
    static Content content;
    AreaTheme *theme = &content.floors[0].theme;
    RoomTemplate room;
    Error error;

    if (!room_parse("room", text, size, test_content(), &room, NULL, &error)) {
        fuzz_check_refusal("room", &error);
        return;
    }
    room.theme = 0;
    content = *test_content();
    *theme = (AreaTheme){.number = 1, .templates = &room, .template_count = 1};
    theme->weights[STYLE_TEMPLATE] = 1;
    game_begin_run(&game, &content, &(Setup){.seed = "fuzz"});
    fuzz_play(&game, &random, 5);
    free(room.grid.cells);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_level((const char *)data, size, fuzz_stream(data, size));
    try_room((const char *)data, size, fuzz_stream(data, size));
    return 0;
}
