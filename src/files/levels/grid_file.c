#include "files/levels/grid_file.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "files/json/node.h"
#include "files/whole_file.h"
#include "game/model/terrain.h"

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

static Phrase take_line(GridFile *file)
{
    Phrase line = {file->next, 0, file->line.line + 1, 1};
    const char *at = file->next;

    while (at < file->end && *at != '\r' && *at != '\n')
        at++;
    line.length = (int)(at - line.text);
    if (at < file->end && *at == '\r')
        at++;
    if (at < file->end && *at == '\n')
        at++;
    file->next = at;
    return trim_end(line);
}

/* Goes on to the next line that is neither blank nor a comment. */
static void advance(GridFile *file)
{
    while (file->next < file->end) {
        file->line = take_line(file);
        if (file->line.length > 0 && trim_start(file->line).text[0] != ';')
            return;
    }
    file->line.length = 0;
}

bool grid_file_is_named(const char *name)
{
    const char *extension = strrchr(name, '.');

    return name[0] != '.' && extension && text_equal_in_any_case(extension, ".txt");
}

void grid_file_begin(GridFile *file, const char *name, const char *text, size_t size,
                     Warnings *warnings, Error *error)
{
    error->message[0] = '\0';
    *file = (GridFile){.name = name,
                       .warnings = warnings,
                       .error = error,
                       .next = text + byte_order_mark_length(text, size),
                       .end = text + size,
                       .line = {.text = text, .column = 1}};
    advance(file);
}

bool grid_file_ok(const GridFile *file)
{
    return file->error->message[0] == '\0';
}

void grid_file_refuse(GridFile *file, Phrase place, const char *format, ...)
{
    va_list arguments;

    if (!grid_file_ok(file))
        return;
    va_start(arguments, format);
    vsnprintf(file->error->message, sizeof file->error->message, format, arguments);
    va_end(arguments);
    error_prefix(file->error, "%s:%d:%d: ", file->name, int_max(place.line, 1), place.column);
}

/* Where the colon of a `name: value` line is, or 0 if it is no such line. */
static int find_colon(Phrase line)
{
    for (int i = 0; i < line.length; i++) {
        unsigned char byte = (unsigned char)line.text[i];

        if (byte == ':')
            return i;
        if (byte == 0 || (byte < 0x80 && !isalnum(byte) && !strchr(" \t_-'()", byte)))
            break;
    }
    return 0;
}

bool grid_file_next_header(GridFile *file, Header *header)
{
    Phrase line = trim_start(file->line);
    int colon = find_colon(line);

    if (colon == 0)
        return false;
    header->name = trim_end((Phrase){line.text, colon, line.line, line.column});
    header->value = trim_start(phrase_from(line, colon + 1));
    if (!text_is_utf8(line.text, (size_t)line.length) || memchr(line.text, 0, (size_t)line.length))
        grid_file_refuse(file, header->value,
                         "this text is in another encoding; level files are UTF-8");
    advance(file);
    return grid_file_ok(file);
}

int grid_file_name_header(GridFile *file, Header header, const char *const *names)
{
    Phrase name = header.name;
    int index = phrase_among(name, names);
    char typed[TITLE_SIZE];

    phrase_copy(name, typed, sizeof typed);
    for (int i = 0; index < 0 && names[i]; i++) {
        if (name_is_near(typed, names[i]))
            warnings_add(file->warnings,
                         "%s:%d:%d: \"%s\" is passed over; is it meant to be \"%s\"?", file->name,
                         name.line, name.column, typed, names[i]);
    }
    if (index < 0)
        return index;
    if (file->headers_met & 1U << index)
        warnings_add(file->warnings, "%s:%d:%d: \"%s\" is given again, and only the last counts",
                     file->name, name.line, name.column, typed);
    file->headers_met |= 1U << index;
    return index;
}

/* The code point that a phrase begins with, and how many bytes it takes: none if it is not UTF-8.
 */
static int first_character(Phrase phrase, unsigned *code)
{
    enum { LONGEST = 4 };
    int length = 2;

    while (length <= int_min(LONGEST, phrase.length) && !text_is_utf8(phrase.text, (size_t)length))
        length++;
    if (length > int_min(LONGEST, phrase.length))
        return 0;
    *code = (unsigned char)phrase.text[0] & 0x7fU >> length;
    for (int i = 1; i < length; i++)
        *code = *code << 6 | ((unsigned char)phrase.text[i] & 0x3fU);
    return length;
}

/* An editor may have put an ellipsis or an odd space in place of what was typed. */
static void refuse_foreign_glyph(GridFile *file, Phrase place)
{
    unsigned code;
    int length = place.text[0] ? first_character(place, &code) : 0;

    if (length > 0)
        grid_file_refuse(file, place, "'%.*s' (U+%04X) is no glyph", length, place.text, code);
    else
        grid_file_refuse(file, place, "byte 0x%02X is no glyph; level files are UTF-8",
                         (unsigned char)place.text[0]);
}

static void refuse_glyph(GridFile *file, Phrase place)
{
    unsigned char byte = (unsigned char)place.text[0];

    if (byte == 0 || byte >= 0x80)
        refuse_foreign_glyph(file, place);
    else if (byte == '\t')
        grid_file_refuse(file, place, "a tab is no glyph; use spaces or '#'");
    else if (!isprint(byte))
        grid_file_refuse(file, place, "byte 0x%02X is no glyph", byte);
    else if (isdigit(byte))
        grid_file_refuse(file, place,
                         "'%c' is no glyph until a level's header binds it, as in \"%c: rat\"",
                         byte, byte);
    else
        grid_file_refuse(file, place, "'%c' is no glyph%s", byte,
                         isalpha(byte) ? "; a header is written \"name: value\"" : "");
}

static void read_row(GridFile *file, const char *glyphs, uint8_t *cells)
{
    Phrase row = file->line;

    if (find_colon(trim_start(row)) > 0)
        grid_file_refuse(file, row, "a header must come before the grid");
    for (int x = 0; x < row.length && grid_file_ok(file); x++) {
        int glyph = row.text[x] == ' ' ? TERRAIN_WALL : tolower((unsigned char)row.text[x]);

        if (glyph == 0 || !strchr(glyphs, glyph))
            refuse_glyph(file, phrase_from(row, x));
        else if (x == MAX_LEVEL_SIDE)
            grid_file_refuse(file, phrase_from(row, x), "the grid is over %d panels wide", x);
        else
            cells[x] = (uint8_t)glyph;
    }
}

Grid grid_file_grid(GridFile *file, const char *glyphs)
{
    Grid sheet =
        grid_over(memory_new(MAX_LEVEL_SIDE, MAX_LEVEL_SIDE), MAX_LEVEL_SIDE, MAX_LEVEL_SIDE);
    Box used = {0};

    grid_fill(sheet, TERRAIN_WALL);
    if (file->line.length == 0)
        grid_file_refuse(file, file->line, "there is no grid");
    for (; file->line.length > 0 && grid_file_ok(file); advance(file)) {
        if (used.height == MAX_LEVEL_SIDE) {
            grid_file_refuse(file, file->line, "the grid is over %d panels tall", used.height);
            break;
        }
        read_row(file, glyphs, grid_at(sheet, (Panel){0, used.height}));
        file->rows[used.height++] = file->line;
        used.width = int_clamp(file->line.length, used.width, MAX_LEVEL_SIDE);
    }

    Grid grid =
        grid_over(memory_new((size_t)used.height * (size_t)used.width, 1), used.width, used.height);

    grid_copy(grid, grid_window(sheet, used));
    free(sheet.cells);
    return grid;
}

Phrase grid_file_place(const GridFile *file, Panel panel)
{
    return (Phrase){.line = file->rows[panel.y].line, .column = panel.x + 1};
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

Phrase phrase_take_item(Phrase *list)
{
    const char *comma = memchr(list->text, ',', (size_t)list->length);
    Phrase item = *list;

    item.length = comma ? (int)(comma - list->text) : list->length;
    *list = phrase_from(*list, item.length + (comma != NULL));
    return trim_end(trim_start(item));
}

void phrase_copy(Phrase phrase, char *text, size_t size)
{
    int length = int_min(phrase.length, (int)size - 1);

    while (!text_is_utf8(phrase.text, (size_t)length))
        length--;
    snprintf(text, size, "%.*s", length, phrase.text);
}

int header_number(GridFile *file, Header header, int low, int high)
{
    Phrase rest = header.value;
    int number = 0;

    for (; rest.length > 0 && isdigit((unsigned char)rest.text[0]) && number <= high;
         rest = phrase_from(rest, 1))
        number = number * 10 + rest.text[0] - '0';
    if (header.value.length == 0 || rest.length > 0 || number < low || number > high) {
        grid_file_refuse(file, header.value, "%.*s must be a whole number from %d to %d",
                         header.name.length, header.name.text, low, high);
        return low;
    }
    return number;
}

int header_choice(GridFile *file, Header header, const char *const *words)
{
    int choice = phrase_among(header.value, words);

    if (choice < 0)
        grid_file_refuse(file, header.value, "%.*s must be one of: %s", header.name.length,
                         header.name.text, names_listed(words).message);
    return int_max(choice, 0);
}
