#include "files/levels/level_text.h"

#include <ctype.h>

#include "base/memory.h"
#include "files/levels/grid_file.h"
#include "files/levels/level_file.h"
#include "files/levels/level_glyphs.h"
#include "files/whole_file.h"

/* What a panel holds, as one number: its glyph, or one of these plus the kind that a digit names.
 */
enum { HOLDS_HAZARD = 0x100, HOLDS_ITEM = 0x200, HOLDS_RELIC = 0x300, HOLDS_CREATURE = 0x400 };

typedef struct {
    const char *next, *end; /* what is left of the original */
    int line;               /* the one that `next` is in */
    LevelText text;

    int width, panels;
    int *before, *after; /* what each panel holds, row by row */
    Grid glyphs;         /* as they stand in the original */
} Rewrite;

LevelText level_text_copy(const char *bytes, size_t size)
{
    return (LevelText){memcpy(memory_new(size + 1, 1), bytes, size), size};
}

bool level_text_equal(LevelText a, LevelText b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

static int item_held(LevelItem item)
{
    if (item.kind == ITEM_KEY || item.kind == ITEM_CHEST)
        return item.kind == ITEM_KEY ? GLYPH_KEY : GLYPH_CHEST;
    return item.kind == ITEM_RELIC ? HOLDS_RELIC + (int)item.relic : HOLDS_ITEM + (int)item.kind;
}

static int *list_panels(const Level *level)
{
    int width = level->terrain.width;
    int panels = width * level->terrain.height;
    int *holds = memory_new((size_t)panels, sizeof *holds);

    for (int i = 0; i < panels; i++) {
        int terrain = *grid_at(level->terrain, (Panel){i % width, i / width});
        int hazard = *grid_at(level->hazards, (Panel){i % width, i / width});

        holds[i] =
            terrain == TERRAIN_FLOOR && hazard != HAZARD_NONE ? HOLDS_HAZARD + hazard : terrain;
    }
    for (int i = 0; i < level->item_count; i++)
        holds[level->items[i].at.y * width + level->items[i].at.x] = item_held(level->items[i]);
    for (int i = 0; i < level->creature_count; i++) {
        LevelCreature creature = level->creatures[i];

        holds[creature.at.y * width + creature.at.x] = HOLDS_CREATURE + (int)creature.kind;
    }
    holds[level->player.y * width + level->player.x] = GLYPH_PLAYER;
    return holds;
}

/* Two digits may name one kind, so a thing that has moved takes the digit that it left behind.
 * Returns 0 if there is no glyph for it. */
static int glyph_for(const Rewrite *rewrite, int held)
{
    int glyph = 0;

    if (held < HOLDS_HAZARD)
        return held;
    for (int i = 0; i < rewrite->panels; i++) {
        if (rewrite->before[i] == held && (!glyph || rewrite->after[i] != held))
            glyph = rewrite->glyphs.cells[i];
    }
    return glyph;
}

static void put(Rewrite *rewrite, int byte)
{
    rewrite->text.bytes[rewrite->text.size++] = (char)byte;
}

static bool copy_if(Rewrite *rewrite, char byte)
{
    bool found = rewrite->next < rewrite->end && *rewrite->next == byte;

    if (found)
        put(rewrite, *rewrite->next++);
    return found;
}

static void copy_until_line(Rewrite *rewrite, int line)
{
    while (rewrite->line < line && rewrite->next < rewrite->end) {
        bool returned = copy_if(rewrite, '\r');

        if (copy_if(rewrite, '\n') || returned)
            rewrite->line++;
        else
            put(rewrite, *rewrite->next++);
    }
}

/* A space is a wall's glyph. Any other white space can only trail a row, and so is pushed along. */
static bool row_goes_on(const Rewrite *rewrite)
{
    return rewrite->next < rewrite->end &&
           (*rewrite->next == ' ' || !isspace((unsigned char)*rewrite->next));
}

/* A new wall is always '#': spaces could leave a row blank or the grid narrower. */
static bool rewrite_row(Rewrite *rewrite, int y, Error *error)
{
    const int *before = &rewrite->before[(ptrdiff_t)y * rewrite->width];
    const int *after = &rewrite->after[(ptrdiff_t)y * rewrite->width];
    int last_edit = rewrite->width - 1;

    while (last_edit >= 0 && before[last_edit] == after[last_edit])
        last_edit--;
    for (int x = 0; x <= last_edit; x++) {
        int glyph = row_goes_on(rewrite) ? *rewrite->next++ : TERRAIN_WALL;

        if (before[x] != after[x])
            glyph = glyph_for(rewrite, after[x]);
        if (!glyph)
            return error_set(error, "the file has no digit for what is at %d,%d", x, y);
        put(rewrite, glyph);
    }
    return true;
}

static bool rewrite_rows(Rewrite *rewrite, LevelText original, Error *error)
{
    size_t mark = byte_order_mark_length(original.bytes, original.size);
    bool written = true;
    GridFile file;
    Header header;

    grid_file_begin(&file, "", original.bytes, original.size, NULL, error);
    while (grid_file_next_header(&file, &header))
        continue;
    rewrite->glyphs = grid_file_grid(&file, LEVEL_GLYPHS "0123456789");
    while (rewrite->text.size < mark)
        put(rewrite, *rewrite->next++);
    for (int y = 0; written && y < rewrite->glyphs.height; y++) {
        copy_until_line(rewrite, grid_file_place(&file, (Panel){0, y}).line);
        written = rewrite_row(rewrite, y, error);
    }
    while (rewrite->next < rewrite->end)
        put(rewrite, *rewrite->next++);
    free(rewrite->glyphs.cells);
    return written;
}

static bool rewrite_text(LevelText original, const Level *before, const Level *after,
                         LevelText *edited, Error *error)
{
    int panels = after->terrain.width * after->terrain.height;
    Rewrite rewrite = {.next = original.bytes,
                       .end = original.bytes + original.size,
                       .line = 1,
                       .text = {memory_new(original.size + (size_t)panels + 1, 1), 0},
                       .width = after->terrain.width,
                       .panels = panels,
                       .before = list_panels(before),
                       .after = list_panels(after)};
    bool written = rewrite_rows(&rewrite, original, error);

    if (written)
        *edited = rewrite.text;
    else
        free(rewrite.text.bytes);
    free(rewrite.before);
    free(rewrite.after);
    return written;
}

bool level_text_edit(LevelText original, const Level *level, LevelText *edited, Error *error)
{
    Level before;

    if (!level_parse("the original", original.bytes, original.size, &before, NULL, error))
        return false;

    bool written = before.terrain.width == level->terrain.width &&
                           before.terrain.height == level->terrain.height
                       ? rewrite_text(original, &before, level, edited, error)
                       : error_set(error, "the level is not the size of its file's grid");

    level_free(&before);
    return written;
}
