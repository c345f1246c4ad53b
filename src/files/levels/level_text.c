#include "files/levels/level_text.h"

#include "base/memory.h"
#include "files/whole_file.h"

typedef struct {
    Piece was, is; /* what it stands for in the original and in the new text, or PIECE_NONE */
    bool kept;     /* it is on a panel that has not changed */
    bool left;     /* it was on one that has */
} Digit;

typedef struct {
    const char *next, *end; /* what is left of the original */
    const char *newline;    /* as the original spells it */
    LevelText text;
    size_t room;

    const Sheet *before, *after;
    GridFile file; /* the original, read to its end */
    Grid glyphs;   /* as they stand there */
    Digit digits[DIGIT_COUNT];
} Rewrite;

LevelText level_text_copy(const char *bytes, size_t size)
{
    return (LevelText){memcpy(memory_new(size + 1, 1), bytes, size), size};
}

bool level_text_equal(LevelText a, LevelText b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

static void put(Rewrite *rewrite, const char *bytes, size_t size)
{
    LevelText *text = &rewrite->text;

    if (text->size + size >= rewrite->room) {
        rewrite->room = 2 * (text->size + size) + 1;
        text->bytes = memory_resize(text->bytes, rewrite->room, 1);
    }
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

static void put_text(Rewrite *rewrite, const char *text)
{
    put(rewrite, text, strlen(text));
}

static void copy_until(Rewrite *rewrite, const char *place)
{
    put(rewrite, rewrite->next, (size_t)(place - rewrite->next));
    rewrite->next = place;
}

static const char *end_of_line(const Rewrite *rewrite, const char *at)
{
    while (at < rewrite->end && *at != '\r' && *at != '\n')
        at++;
    return at;
}

static const char *next_line(const Rewrite *rewrite, const char *at)
{
    at = end_of_line(rewrite, at);
    at += at < rewrite->end && *at == '\r';
    return at + (at < rewrite->end && *at == '\n');
}

static const char *newline_of(const Rewrite *rewrite)
{
    const char *ending = end_of_line(rewrite, rewrite->next);

    if (ending == rewrite->end || *ending == '\n')
        return "\n";
    return next_line(rewrite, ending) - ending == 2 ? "\r\n" : "\r";
}

/* Here and below, a panel is the original's. It may lie outside either sheet. */
static Piece piece_after(const Rewrite *rewrite, Panel panel)
{
    Panel moved = {panel.x + rewrite->after->origin.x, panel.y + rewrite->after->origin.y};

    return grid_holds(rewrite->after->pieces, moved) ? *grid_at(rewrite->after->pieces, moved)
                                                     : PIECE_NONE;
}

static bool is_unchanged(const Rewrite *rewrite, Panel panel)
{
    return grid_holds(rewrite->glyphs, panel) &&
           *grid_at(rewrite->before->pieces, panel) == piece_after(rewrite, panel);
}

static void read_original(Rewrite *rewrite, LevelText original, Error *error)
{
    Header header;

    grid_file_begin(&rewrite->file, "", original.bytes, original.size, NULL, error);
    while (grid_file_next_header(&rewrite->file, &header)) {
        if (header_digit(header) >= 0)
            rewrite->digits[header_digit(header)].was = piece_named(header.value);
    }
    rewrite->glyphs = grid_file_grid(&rewrite->file, ANY_GLYPHS);
    for (int i = 0; i < rewrite->glyphs.width * rewrite->glyphs.height; i++) {
        int digit = rewrite->glyphs.cells[i] - '0';
        Panel panel = {i % rewrite->glyphs.width, i / rewrite->glyphs.width};

        if (digit >= 0 && digit < DIGIT_COUNT && is_unchanged(rewrite, panel))
            rewrite->digits[digit].kept = true;
        else if (digit >= 0 && digit < DIGIT_COUNT)
            rewrite->digits[digit].left = true;
    }
    for (int digit = 0; digit < DIGIT_COUNT; digit++)
        rewrite->digits[digit].is = rewrite->digits[digit].was;
}

/* Two digits may name one kind, so a thing that has moved takes the digit that it left behind.
 * Returns -1 if there is none. */
static int digit_for(const Rewrite *rewrite, Piece piece)
{
    int found = -1;

    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        if (rewrite->digits[digit].is == piece && (found < 0 || rewrite->digits[digit].left))
            found = digit;
    }
    return found;
}

/* They are handed out from 1, with 0 last, as on a keyboard. */
static Digit *spare_digit(Rewrite *rewrite, const bool is_used[PIECE_LIMIT])
{
    Digit *idle = NULL;

    for (int i = 1; i <= DIGIT_COUNT; i++) {
        Digit *digit = &rewrite->digits[i % DIGIT_COUNT];

        if (digit->is == PIECE_NONE)
            return digit;
        if (!idle && !digit->kept &&
            !(is_used[digit->is] && digit_for(rewrite, digit->is) == i % DIGIT_COUNT))
            idle = digit;
    }
    return idle;
}

static bool bind_digits(Rewrite *rewrite, Error *error)
{
    Grid pieces = rewrite->after->pieces;
    bool is_used[PIECE_LIMIT] = {0};

    for (int i = 0; i < pieces.width * pieces.height; i++)
        is_used[pieces.cells[i]] = piece_needs_digit(pieces.cells[i]);
    for (int piece = PIECE_HAZARDS; piece < PIECE_LIMIT; piece++) {
        if (!is_used[piece] || digit_for(rewrite, (Piece)piece) >= 0)
            continue;

        Digit *digit = spare_digit(rewrite, is_used);

        if (!digit)
            return error_set(error, "a level has ten digits, and so at most ten kinds of creature, "
                                    "relic, hazard and pickup");
        digit->is = (Piece)piece;
    }
    return true;
}

/* What a header is to say now, or NULL if it stays as it is. */
static const char *new_value(const Rewrite *rewrite, Header header)
{
    int field = phrase_among(header.name, FIELD_NAMES);
    int digit = header_digit(header);

    if (field >= 0 && strcmp(rewrite->before->fields[field], rewrite->after->fields[field]) != 0)
        return rewrite->after->fields[field];
    if (digit >= 0 && rewrite->digits[digit].is != rewrite->digits[digit].was)
        return piece_name(rewrite->digits[digit].is);
    return NULL;
}

static void add_header(Rewrite *rewrite, const char *name, const char *value)
{
    put_text(rewrite, name);
    put_text(rewrite, ": ");
    put_text(rewrite, value);
    put_text(rewrite, rewrite->newline);
}

/* New ones follow the last of the old. */
static void rewrite_headers(Rewrite *rewrite, LevelText original, Error *error)
{
    bool is_written[FIELD_COUNT] = {0};
    GridFile file;
    Header header;

    grid_file_begin(&file, "", original.bytes, original.size, NULL, error);
    while (grid_file_next_header(&file, &header)) {
        const char *value = new_value(rewrite, header);
        int field = phrase_among(header.name, FIELD_NAMES);

        if (field >= 0)
            is_written[field] = true;
        if (value && !*value) {
            copy_until(rewrite, header.name.text - (header.name.column - 1));
            rewrite->next = next_line(rewrite, header.name.text);
            continue;
        }
        if (value) {
            copy_until(rewrite, header.value.text);
            put_text(rewrite, value);
            rewrite->next += header.value.length;
        }
        copy_until(rewrite, next_line(rewrite, header.name.text));
    }
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (!is_written[field] && *rewrite->after->fields[field])
            add_header(rewrite, FIELD_NAMES[field], rewrite->after->fields[field]);
    }
    for (int i = 1; i <= DIGIT_COUNT; i++) {
        const Digit *digit = &rewrite->digits[i % DIGIT_COUNT];

        if (digit->was == PIECE_NONE && digit->is != PIECE_NONE)
            add_header(rewrite, (char[]){(char)('0' + i % DIGIT_COUNT), '\0'},
                       piece_name(digit->is));
    }
}

/* `row` is the original's text of it, and may be empty. Whatever else the row is given, it is
 * written as far as `last`, which is never a space: that could leave it blank or the grid narrower.
 * Returns the column after the last that was written. */
static int write_row(Rewrite *rewrite, int y, Phrase row, int last)
{
    int first = -rewrite->after->origin.x;

    for (int x = first; x < first + rewrite->after->pieces.width; x++) {
        if (!is_unchanged(rewrite, (Panel){x, y}))
            last = int_max(last, x);
    }
    for (int x = first; x <= last; x++) {
        Piece piece = piece_after(rewrite, (Panel){x, y});
        char glyph = (char)(piece_needs_digit(piece) ? '0' + digit_for(rewrite, piece) : piece);

        if (is_unchanged(rewrite, (Panel){x, y}) && x < row.length &&
            (x < last || row.text[x] != ' '))
            glyph = row.text[x];
        put(rewrite, &glyph, 1);
    }
    return last + 1;
}

/* A space that trails a row is a wall's glyph too. Any other white space is pushed along. */
static Phrase original_row(const Rewrite *rewrite, int y)
{
    Phrase row = rewrite->file.rows[y];

    while (row.text + row.length < rewrite->end && row.text[row.length] == ' ')
        row.length++;
    return row;
}

static void rewrite_rows(Rewrite *rewrite)
{
    Grid old = rewrite->glyphs;
    Box box = {-rewrite->after->origin.x, -rewrite->after->origin.y, rewrite->after->pieces.width,
               rewrite->after->pieces.height};
    bool new_columns = box.x != 0 || box.width != old.width;
    bool lost_rows = box.y > 0 || box.y + box.height < old.height;
    int right = box.x + box.width - 1;

    copy_until(rewrite, rewrite->file.rows[0].text);
    for (int y = box.y; y < int_min(0, box.y + box.height); y++) {
        write_row(rewrite, y, (Phrase){0}, right);
        put_text(rewrite, rewrite->newline);
    }
    for (int y = 0; y < old.height; y++) {
        Phrase row = original_row(rewrite, y);
        bool in_full = new_columns || (lost_rows && y == box.y); /* the widest may have gone */

        copy_until(rewrite, row.text);
        if (y < box.y || y >= box.y + box.height) {
            rewrite->next = next_line(rewrite, row.text);
        } else {
            int written = write_row(rewrite, y, row, in_full ? right : -1);

            rewrite->next += new_columns ? row.length : int_min(written, row.length);
            copy_until(rewrite, next_line(rewrite, row.text));
        }
    }
    for (int y = int_max(old.height, box.y); y < box.y + box.height; y++) {
        if (rewrite->text.size > 0 && !strchr("\r\n", rewrite->text.bytes[rewrite->text.size - 1]))
            put_text(rewrite, rewrite->newline);
        write_row(rewrite, y, (Phrase){0}, right);
        put_text(rewrite, rewrite->newline);
    }
}

bool level_text_edit(LevelText original, const Sheet *sheet, LevelText *edited, Error *error)
{
    Sheet before = sheet_read(original.bytes, original.size);
    Rewrite rewrite = {.next = original.bytes,
                       .end = original.bytes + original.size,
                       .before = &before,
                       .after = sheet};

    rewrite.newline = newline_of(&rewrite);
    read_original(&rewrite, original, error);

    bool bound = bind_digits(&rewrite, error);

    if (bound) {
        copy_until(&rewrite, rewrite.next + byte_order_mark_length(original.bytes, original.size));
        rewrite_headers(&rewrite, original, error);
        rewrite_rows(&rewrite);
        copy_until(&rewrite, rewrite.end);
        *edited = rewrite.text;
    }
    free(rewrite.glyphs.cells);
    sheet_free(&before);
    return bound;
}
