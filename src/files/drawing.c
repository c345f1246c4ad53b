#include "files/drawing.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "files/node.h"
#include "files/whole_file.h"
#include "game/terrain.h"

static bool is_blank(char byte)
{
    return isspace((unsigned char)byte);
}

static Phrase phrase_from(Phrase phrase, int skipped)
{
    return (Phrase){phrase.text + skipped, phrase.length - skipped, phrase.line,
                    phrase.column + skipped};
}

static Phrase trim_start(Phrase phrase)
{
    while (phrase.length > 0 && is_blank(phrase.text[0]))
        phrase = phrase_from(phrase, 1);
    return phrase;
}

static Phrase trim_end(Phrase phrase)
{
    while (phrase.length > 0 && is_blank(phrase.text[phrase.length - 1]))
        phrase.length--;
    return phrase;
}

static Phrase take_line(Drawing *drawing)
{
    Phrase line = {drawing->next, 0, drawing->line.line + 1, 1};
    const char *at = drawing->next;

    while (at < drawing->end && *at != '\r' && *at != '\n')
        at++;
    line.length = (int)(at - line.text);
    if (at < drawing->end && *at == '\r')
        at++;
    if (at < drawing->end && *at == '\n')
        at++;
    drawing->next = at;
    return trim_end(line);
}

/* Goes on to the next line that is neither blank nor a comment. */
static void advance(Drawing *drawing)
{
    while (drawing->next < drawing->end) {
        drawing->line = take_line(drawing);
        if (drawing->line.length > 0 && trim_start(drawing->line).text[0] != ';')
            return;
    }
    drawing->line.length = 0;
}

void drawing_begin(Drawing *drawing, const char *file, const char *text, size_t size, Error *error)
{
    error->message[0] = '\0';
    *drawing = (Drawing){.file = file,
                         .error = error,
                         .next = text + byte_order_mark_length(text, size),
                         .end = text + size,
                         .line = {.text = text, .column = 1}};
    advance(drawing);
}

bool drawing_ok(const Drawing *drawing)
{
    return drawing->error->message[0] == '\0';
}

void drawing_refuse(Drawing *drawing, Phrase place, const char *format, ...)
{
    va_list arguments;

    if (!drawing_ok(drawing))
        return;
    va_start(arguments, format);
    vsnprintf(drawing->error->message, sizeof drawing->error->message, format, arguments);
    va_end(arguments);
    error_prefix(drawing->error, "%s:%d:%d: ", drawing->file, int_max(place.line, 1), place.column);
}

/* Where the colon of a `name: value` line is, or 0 if it is no such line. */
static int find_colon(Phrase line)
{
    for (int i = 0; i < line.length; i++) {
        unsigned char byte = (unsigned char)line.text[i];

        if (byte == ':')
            return i;
        if (byte == 0 || (isascii(byte) && !isalnum(byte) && !strchr(" \t_-'()", byte)))
            break;
    }
    return 0;
}

bool drawing_next_header(Drawing *drawing, Header *header)
{
    Phrase line = trim_start(drawing->line);
    int colon = find_colon(line);

    if (colon == 0)
        return false;
    header->name = trim_end((Phrase){line.text, colon, line.line, line.column});
    header->value = trim_start(phrase_from(line, colon + 1));
    if (!text_is_utf8(line.text, (size_t)line.length) || memchr(line.text, 0, (size_t)line.length))
        drawing_refuse(drawing, header->value,
                       "this text is in another encoding; level files are UTF-8");
    advance(drawing);
    return drawing_ok(drawing);
}

static void refuse_glyph(Drawing *drawing, Phrase place)
{
    unsigned char byte = (unsigned char)place.text[0];

    if (byte == 0 || !isascii(byte))
        drawing_refuse(drawing, place, "byte 0x%02X is no glyph; level files are UTF-8", byte);
    else if (byte == '\t')
        drawing_refuse(drawing, place, "a tab is no glyph; use spaces or '#'");
    else if (!isprint(byte))
        drawing_refuse(drawing, place, "byte 0x%02X is no glyph", byte);
    else if (isdigit(byte))
        drawing_refuse(drawing, place,
                       "'%c' is no glyph until a level's header binds it, as in \"%c: rat\"", byte,
                       byte);
    else
        drawing_refuse(drawing, place, "'%c' is no glyph%s", byte,
                       isalpha(byte) ? "; a header is written \"name: value\"" : "");
}

static void read_row(Drawing *drawing, const char *glyphs, uint8_t *cells)
{
    Phrase row = drawing->line;

    if (find_colon(trim_start(row)) > 0)
        drawing_refuse(drawing, row, "a header must come before the grid");
    for (int x = 0; x < row.length && drawing_ok(drawing); x++) {
        int glyph = row.text[x] == ' ' ? TERRAIN_WALL : tolower((unsigned char)row.text[x]);

        if (glyph == 0 || !strchr(glyphs, glyph))
            refuse_glyph(drawing, phrase_from(row, x));
        else if (x == MAX_LEVEL_SIDE)
            drawing_refuse(drawing, phrase_from(row, x), "the grid is over %d panels wide", x);
        else
            cells[x] = (uint8_t)glyph;
    }
}

Grid drawing_grid(Drawing *drawing, const char *glyphs)
{
    Grid sheet =
        grid_over(memory_new(MAX_LEVEL_SIDE, MAX_LEVEL_SIDE), MAX_LEVEL_SIDE, MAX_LEVEL_SIDE);
    Box used = {0};

    grid_fill(sheet, TERRAIN_WALL);
    if (drawing->line.length == 0)
        drawing_refuse(drawing, drawing->line, "there is no grid");
    for (; drawing->line.length > 0 && drawing_ok(drawing); advance(drawing)) {
        if (used.height == MAX_LEVEL_SIDE) {
            drawing_refuse(drawing, drawing->line, "the grid is over %d panels tall", used.height);
            break;
        }
        read_row(drawing, glyphs, grid_at(sheet, (Panel){0, used.height}));
        drawing->row_lines[used.height++] = drawing->line.line;
        used.width = int_clamp(drawing->line.length, used.width, MAX_LEVEL_SIDE);
    }

    Grid grid =
        grid_over(memory_new((size_t)used.height * (size_t)used.width, 1), used.width, used.height);

    grid_copy(grid, grid_window(sheet, used));
    free(sheet.cells);
    return grid;
}

Phrase drawing_place(const Drawing *drawing, Panel panel)
{
    return (Phrase){.line = drawing->row_lines[panel.y], .column = panel.x + 1};
}

bool phrase_is(Phrase phrase, const char *word)
{
    if (strlen(word) != (size_t)phrase.length)
        return false;
    for (int i = 0; i < phrase.length; i++) {
        if ((phrase.text[i] == ' ' ? '_' : tolower((unsigned char)phrase.text[i])) != word[i])
            return false;
    }
    return true;
}

int phrase_among(Phrase phrase, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (phrase_is(phrase, words[i]))
            return i;
    }
    return -1;
}

void phrase_copy(Phrase phrase, char *text, size_t size)
{
    int length = int_min(phrase.length, (int)size - 1);

    while (!text_is_utf8(phrase.text, (size_t)length))
        length--;
    snprintf(text, size, "%.*s", length, phrase.text);
}

int header_number(Drawing *drawing, Header header, int low, int high)
{
    Phrase rest = header.value;
    int number = 0;

    for (; rest.length > 0 && isdigit((unsigned char)rest.text[0]) && number <= high;
         rest = phrase_from(rest, 1))
        number = number * 10 + rest.text[0] - '0';
    if (header.value.length == 0 || rest.length > 0 || number < low || number > high) {
        drawing_refuse(drawing, header.value, "%.*s must be a whole number from %d to %d",
                       header.name.length, header.name.text, low, high);
        return low;
    }
    return number;
}

int header_choice(Drawing *drawing, Header header, const char *const *words)
{
    int choice = phrase_among(header.value, words);

    if (choice < 0)
        drawing_refuse(drawing, header.value, "%.*s must be one of: %s", header.name.length,
                       header.name.text, names_listed(words).message);
    return int_max(choice, 0);
}
