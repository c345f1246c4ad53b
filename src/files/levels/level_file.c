#include "files/levels/level_file.h"

#include <ctype.h>

#include "base/memory.h"
#include "files/levels/grid_file.h"
#include "files/levels/piece.h"
#include "files/whole_file.h"

typedef struct {
    GridFile file;
    Level *level;
    Piece digits[DIGIT_COUNT];
    char glyphs[sizeof LEVEL_GLYPHS + DIGIT_COUNT];
    bool has_player, has_stairs;
} Reader;

static void bind_digit(Reader *reader, Header header)
{
    char digit = header.name.text[0];
    Piece piece = piece_named(header.value);
    char name[TITLE_SIZE];

    phrase_copy(header.value, name, sizeof name);
    if (strchr(reader->glyphs, digit)) {
        grid_file_refuse(&reader->file, header.name, "'%c' is bound twice", digit);
    } else if (piece == PIECE_NONE) {
        grid_file_refuse(&reader->file, header.value,
                         "\"%s\" is not the name of a creature, a relic, an item or a hazard",
                         name);
    } else {
        reader->digits[digit - '0'] = piece;
        reader->glyphs[strlen(reader->glyphs)] = digit;
    }
}

/* Each of these three reads the whole value, or changes nothing. */
static bool read_hearts(Level *level, Phrase value)
{
    bool valid = value.length == 1 && value.text[0] >= '1' && value.text[0] <= '9';

    if (valid)
        level->hearts = value.text[0] - '0';
    return valid;
}

static bool read_goal(Level *level, Phrase value)
{
    bool valid = phrase_is(value, "clear") || phrase_is(value, "stairs");

    if (valid)
        level->must_clear = phrase_is(value, "clear");
    return valid;
}

static bool read_offer(Level *level, Phrase value)
{
    ChairKind offer[MAX_LEVEL_OFFER] = {0};
    int count = 0;

    do {
        int kind = phrase_among(phrase_take_item(&value), CHAIR_NAMES);

        if (kind < 0 || count == MAX_LEVEL_OFFER)
            return false;
        offer[count++] = (ChairKind)kind;
    } while (value.length > 0);
    memcpy(level->offer, offer, sizeof offer);
    level->offer_count = count;
    return true;
}

/* A level of release 1.0 may have used a later header's name for a note, so this is no fault. */
static void pass_over(const Reader *reader, Header header, const char *wanted)
{
    warnings_add(reader->file.warnings, "%s:%d:%d: \"%.*s\" is passed over, as it is not %s",
                 reader->file.name, header.value.line, header.value.column, header.name.length,
                 header.name.text, wanted);
}

static void read_header(Reader *reader, Header header)
{
    enum { TITLE, HINT, COUNTDOWN, WAX, HEARTS, GOAL, OFFER };
    static const char *const NAMES[] = {"title",  "hint", "countdown", "wax",
                                        "hearts", "goal", "offer",     NULL};
    Level *level = reader->level;
    int name = grid_file_name_header(&reader->file, header, NAMES);

    if (name == TITLE)
        phrase_copy(header.value, level->title, sizeof level->title);
    else if (name == HINT)
        phrase_copy(header.value, level->hint, sizeof level->hint);
    else if (name == COUNTDOWN)
        level->countdown = header_number(&reader->file, header, 1, MAX_COUNTDOWN);
    else if (name == WAX)
        level->wax = header_number(&reader->file, header, 0, MAX_WAX);
    else if (name == HEARTS && !read_hearts(level, header.value))
        pass_over(reader, header, "a whole number from 1 to 9");
    else if (name == GOAL && !read_goal(level, header.value))
        pass_over(reader, header, "stairs or clear");
    else if (name == OFFER && !read_offer(level, header.value))
        pass_over(reader, header, "one to three kinds of chair, parted by commas");
    else if (header_digit(header) >= 0)
        bind_digit(reader, header);
}

static void place_piece(Level *level, Piece piece, Panel at)
{
    if (piece >= PIECE_CREATURES)
        level->creatures[level->creature_count++] = (LevelCreature){piece - PIECE_CREATURES, at};
    else if (piece >= PIECE_RELICS)
        level->items[level->item_count++] = (LevelItem){ITEM_RELIC, piece - PIECE_RELICS, at};
    else if (piece_item(piece) != ITEM_KIND_COUNT)
        level->items[level->item_count++] = (LevelItem){piece_item(piece), .at = at};
    else
        *grid_at(level->hazards, at) = (uint8_t)(piece - PIECE_HAZARDS);
}

static void place_player(Reader *reader, Panel at)
{
    if (reader->has_player) {
        Phrase first = grid_file_place(&reader->file, reader->level->player);

        grid_file_refuse(&reader->file, grid_file_place(&reader->file, at),
                         "a second player ('@'); the first is at %d:%d", first.line, first.column);
    }
    reader->has_player = true;
    reader->level->player = at;
}

/* Lifts whatever is not terrain off a panel, and leaves floor there. */
static void read_panel(Reader *reader, Panel at)
{
    uint8_t *glyph = grid_at(reader->level->terrain, at);

    reader->has_stairs |= *glyph == TERRAIN_STAIRS;
    if (*glyph == PIECE_PLAYER)
        place_player(reader, at);
    else if (*glyph == PIECE_KEY || *glyph == PIECE_CHEST)
        place_piece(reader->level, *glyph, at);
    else if (isdigit(*glyph))
        place_piece(reader->level, reader->digits[*glyph - '0'], at);
    else
        return;
    *glyph = TERRAIN_FLOOR;
}

static void read_grid(Reader *reader)
{
    GridFile *file = &reader->file;
    Level *level = reader->level;
    Grid grid = level->terrain = grid_file_grid(file, reader->glyphs);
    size_t panels = (size_t)grid.width * (size_t)grid.height;

    level->hazards = grid_over(memory_new(panels, 1), grid.width, grid.height);
    level->items = memory_new(panels, sizeof *level->items);
    level->creatures = memory_new(panels, sizeof *level->creatures);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++)
            read_panel(reader, (Panel){x, y});
    }
    if (!reader->has_player)
        grid_file_refuse(file, grid_file_place(file, (Panel){0}), "the grid has no player ('@')");
    if (!reader->has_stairs)
        grid_file_refuse(file, grid_file_place(file, (Panel){0}), "the grid has no stairs ('>')");
}

bool level_parse(const char *name, const char *text, size_t size, Level *level, Warnings *warnings,
                 Error *error)
{
    Reader reader = {.level = level, .glyphs = LEVEL_GLYPHS};
    Header header;

    *level = (Level){.wax = -1};
    grid_file_begin(&reader.file, name, text, size, warnings, error);
    while (grid_file_next_header(&reader.file, &header))
        read_header(&reader, header);
    read_grid(&reader);
    if (!grid_file_ok(&reader.file))
        level_free(level);
    return grid_file_ok(&reader.file);
}

bool level_read(const char *path, Level *level, Warnings *warnings, Error *error)
{
    size_t size;
    char *text = whole_file_read(path, &size, error);
    bool read = text && level_parse(path, text, size, level, warnings, error);

    free(text);
    return read;
}

void level_free(Level *level)
{
    free(level->terrain.cells);
    free(level->hazards.cells);
    free(level->items);
    free(level->creatures);
    *level = (Level){0};
}
