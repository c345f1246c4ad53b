/* Writes a level down, binding a digit to each kind of thing that has no glyph of its own. */
#include <stdio.h>

#include "base/memory.h"
#include "files/levels/level_file.h"
#include "files/levels/level_glyphs.h"
#include "files/whole_file.h"

typedef struct {
    Grid glyphs;
    const char *bound[DIGIT_COUNT];
    int bound_count;
    Error *error;
} Writer;

static bool put_glyph(Writer *writer, Panel at, int glyph)
{
    uint8_t *cell = grid_at(writer->glyphs, at);

    if (*cell != TERRAIN_FLOOR)
        return error_set(writer->error, "a level file cannot hold two things at %d,%d", at.x, at.y);
    *cell = (uint8_t)glyph;
    return true;
}

static bool put_named(Writer *writer, Panel at, const char *name)
{
    int digit = 0;

    while (digit < writer->bound_count && writer->bound[digit] != name)
        digit++;
    if (digit == DIGIT_COUNT)
        return error_set(writer->error, "a level file can name only %d kinds of thing", digit);
    writer->bound[digit] = name;
    writer->bound_count = int_max(writer->bound_count, digit + 1);
    return put_glyph(writer, at, '0' + (digit + 1) % DIGIT_COUNT);
}

static bool put_item(Writer *writer, LevelItem item)
{
    if (item.kind == ITEM_KEY || item.kind == ITEM_CHEST)
        return put_glyph(writer, item.at, item.kind == ITEM_KEY ? GLYPH_KEY : GLYPH_CHEST);
    return put_named(writer, item.at,
                     item.kind == ITEM_RELIC ? RELIC_NAMES[item.relic] : ITEM_NAMES[item.kind]);
}

static bool put_all(Writer *writer, const Level *level)
{
    bool put = put_glyph(writer, level->player, GLYPH_PLAYER);

    for (int i = 0; put && i < level->creature_count; i++)
        put = put_named(writer, level->creatures[i].at, CREATURE_NAMES[level->creatures[i].kind]);
    for (int i = 0; put && i < level->item_count; i++)
        put = put_item(writer, level->items[i]);
    for (int y = 0; y < level->hazards.height; y++) {
        for (int x = 0; put && x < level->hazards.width; x++) {
            Hazard hazard = *grid_at(level->hazards, (Panel){x, y});

            put = hazard == HAZARD_NONE || put_named(writer, (Panel){x, y}, HAZARD_NAMES[hazard]);
        }
    }
    return put;
}

static void print_text(FILE *stream, const char *name, const char *text)
{
    if (text[0])
        fprintf(stream, "%s: %.*s\n", name, (int)strcspn(text, "\r\n"), text);
}

static void print_level(FILE *stream, const Writer *writer, const Level *level)
{
    print_text(stream, "title", level->title);
    print_text(stream, "hint", level->hint);
    if (level->countdown > 0)
        fprintf(stream, "countdown: %d\n", level->countdown);
    if (level->wax >= 0)
        fprintf(stream, "wax: %d\n", level->wax);
    for (int i = 0; i < writer->bound_count; i++)
        fprintf(stream, "%d: %s\n", (i + 1) % DIGIT_COUNT, writer->bound[i]);
    for (int y = 0; y < writer->glyphs.height; y++) {
        fwrite(grid_at(writer->glyphs, (Panel){0, y}), 1, (size_t)writer->glyphs.width, stream);
        fputc('\n', stream);
    }
}

char *level_to_text(const Level *level, Error *error)
{
    Grid terrain = level->terrain;
    uint8_t *cells = memory_new((size_t)terrain.width, (size_t)terrain.height);
    Writer writer = {grid_over(cells, terrain.width, terrain.height), .error = error};
    char *text = NULL;

    grid_copy(writer.glyphs, terrain);
    if (put_all(&writer, level)) {
        size_t size;
        FILE *stream = open_memstream(&text, &size);

        print_level(stream, &writer, level);
        fclose(stream);
    }
    free(cells);
    return text;
}

bool level_write(const char *path, const Level *level, Error *error)
{
    char *text = level_to_text(level, error);
    bool written = text ? whole_file_replace(path, text, error) : error_prefix(error, "%s: ", path);

    free(text);
    return written;
}
