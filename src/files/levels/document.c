#include "files/levels/document.h"

#include <stdlib.h>

#include "files/levels/level_file.h"
#include "files/levels/room_file.h"
#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/journal.h"

bool document_is_among_rooms(const char *path)
{
    return strcmp(path_name(path_folder(path).text), "rooms") == 0;
}

static bool looks_like_a_room(const char *path, const Sheet *sheet)
{
    return document_is_among_rooms(path) ||
           sheet_count(sheet, PIECE_PLAYER) + sheet_count(sheet, TERRAIN_STAIRS) == 0;
}

static bool parse_as(const Document *document, LevelText text, const Content *content, Level *level,
                     RoomTemplate *room, Warnings *warnings, Error *error)
{
    const char *name = document->path.text;

    return document->sheet.is_room
               ? room_parse(name, text.bytes, text.size, content, room, warnings, error)
               : level_parse(name, text.bytes, text.size, level, warnings, error);
}

/* Takes the text over. */
static bool parse(Document *document, const char *path, LevelText text, const Content *content,
                  Warnings *warnings, Error *error)
{
    Level level = {0};
    RoomTemplate room = {0};

    *document = (Document){sheet_read(text.bytes, text.size), .opened = text,
                           .saved = level_text_copy(text.bytes, text.size)};
    document->sheet.is_room = content && looks_like_a_room(path, &document->sheet);

    bool parsed = path_set(&document->path, path, error) &&
                  parse_as(document, text, content, &level, &room, warnings, error);

    if (!parsed)
        document_free(document);
    level_free(&level);
    free(room.grid.cells);
    return parsed;
}

static bool read_text(const char *path, LevelText *text, Error *error)
{
    text->bytes = whole_file_read(path, &text->size, error);
    return text->bytes;
}

bool document_open(Document *document, const char *path, const Content *content, Warnings *warnings,
                   Error *error)
{
    LevelText text;

    if (!read_text(path, &text, error) || !parse(document, path, text, content, warnings, error))
        return false;
    document->has_file = true;
    return true;
}

bool document_begin(Document *document, const char *path, const char *text, const Content *content,
                    Error *error)
{
    return parse(document, path, level_text_copy(text, strlen(text)), content, NULL, error);
}

void document_free(Document *document)
{
    sheet_free(&document->sheet);
    free(document->opened.bytes);
    free(document->saved.bytes);
}

bool document_preview(const Document *document, const Content *content, Level *level,
                      RoomTemplate *room, Error *error)
{
    LevelText text = {0};
    bool parsed = level_text_edit(document->opened, &document->sheet, &text, error) &&
                  parse_as(document, text, content, level, room, NULL, error);

    free(text.bytes);
    return parsed;
}

bool document_has_unsaved_edits(const Document *document)
{
    LevelText text = {0};
    Error unused;
    bool same = level_text_edit(document->opened, &document->sheet, &text, &unused) &&
                level_text_equal(text, document->saved);

    free(text.bytes);
    return !same;
}

bool document_file_has_changed(const Document *document)
{
    LevelText text = {0};
    Error unused;
    bool changed = document->has_file && !(read_text(document->path.text, &text, &unused) &&
                                           level_text_equal(text, document->saved));

    free(text.bytes);
    return changed;
}

/* May write to another path than it is given, and then changes that. */
typedef bool FileWriter(Path *path, LevelText text, Error *error);

static bool replace_file(Path *path, LevelText text, Error *error)
{
    return file_replace(path->text, text.bytes, text.size, error);
}

static bool number_path(Path *path, const char *plain, int number, Error *error)
{
    const char *dot = strrchr(path_name(plain), '.');
    int stem = (int)(dot ? (size_t)(dot - plain) : strlen(plain));
    char numbered[2 * PATH_SIZE];

    snprintf(numbered, sizeof numbered, "%.*s-%d%s", stem, plain, number, plain + stem);
    return path_set(path, numbered, error);
}

/* A journal never replaces a file, not even one that another window makes at the same moment. */
static bool create_file(Path *path, LevelText text, Error *error)
{
    Path plain = *path;
    Journal *file;

    if (!folder_make(path_folder(plain.text).text, error))
        return false;
    for (int number = 2; !(file = journal_create(path->text, text.bytes, text.size, error));
         number++) {
        if (!file_name_is_taken(path->text))
            return error_prefix(error, "%s: ", path->text);
        if (!number_path(path, plain.text, number, error))
            return false;
    }
    return journal_close(file, error) || error_prefix(error, "%s: ", path->text);
}

static bool save_by(FileWriter *writer, Document *document, Path path, Error *error)
{
    LevelText text = {0};

    if (!level_text_edit(document->opened, &document->sheet, &text, error) ||
        !writer(&path, text, error)) {
        free(text.bytes);
        return false;
    }
    free(document->saved.bytes);
    document->saved = text;
    document->path = path;
    document->has_file = true;
    return true;
}

bool document_save(Document *document, Error *error)
{
    return save_by(replace_file, document, document->path, error);
}

bool document_save_new(Document *document, Path wanted, Error *error)
{
    return save_by(create_file, document, wanted, error);
}
