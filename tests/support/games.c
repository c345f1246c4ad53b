#include "support/games.h"

#include <stdio.h>

#include "files/levels/level_file.h"
#include "files/tables/content_file.h"
#include "files/whole_file.h"
#include "support/check.h"

static Game shared_game;

const Content *test_content(void)
{
    static Content *content;
    Error error;

    if (!content)
        content = content_load_from(SOURCE_FOLDER "/levels", NULL, NULL, &error);
    if (!content)
        fail_msg("%s", error.message);
    return content;
}

json_t *test_table(const Table *table)
{
    static json_t *parsed[TABLE_COUNT];
    json_t **json = &parsed[table - TABLES];
    Path path;
    Error error;

    if (!*json && path_join(&path, SOURCE_FOLDER "/levels", table->file, &error))
        *json = whole_file_read_json(path.text, &error);
    assert_non_null(*json);
    return *json;
}

Game *test_level(const char *text)
{
    return test_level_with(text, (Setup){.seed = "test", .difficulty = DIFFICULTY_NORMAL});
}

Game *test_level_with(const char *text, Setup setup)
{
    Level level;
    Error error;

    if (!level_parse("level", text, strlen(text), &level, NULL, &error))
        fail_msg("%s", error.message);
    setup.mode = MODE_LEVEL;
    game_begin_level(&shared_game, test_content(), &setup, &level);
    level_free(&level);
    return &shared_game;
}

Game *test_run(const char *seed, bool invulnerable)
{
    Setup setup = {.mode = MODE_RUN, .difficulty = DIFFICULTY_NORMAL, .invulnerable = invulnerable};

    snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    game_begin_run(&shared_game, test_content(), &setup);
    return &shared_game;
}

Creature *first_of_kind(Game *game, CreatureKind kind)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].kind == kind)
            return &game->creatures[i];
    }
    return NULL;
}
