#include "ui/overlay/exit/document.h"

#include <stdlib.h>

#include "files/levels/level_file.h"
#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "platform/journal.h"

/* Takes the text over. */
static bool parse(Document *document, const char *path, LevelText text, Warnings *warnings,
                  Error *error)
{
    *document = (Document){.opened = text, .saved = level_text_copy(text.bytes, text.size)};
    if (path_set(&document->path, path, error) &&
        level_parse(path, text.bytes, text.size, &document->level, warnings, error))
        return true;
    document_free(document);
    return false;
}

static bool read_text(const char *path, LevelText *text, Error *error)
{
    text->bytes = whole_file_read(path, &text->size, error);
    return text->bytes;
}

bool document_open(Document *document, const char *path, Warnings *warnings, Error *error)
{
    LevelText text;

    if (!read_text(path, &text, error) || !parse(document, path, text, warnings, error))
        return false;
    document->has_file = true;
    return true;
}

bool document_begin(Document *document, const char *path, const char *text, Error *error)
{
    return parse(document, path, level_text_copy(text, strlen(text)), NULL, error);
}

void document_free(Document *document)
{
    level_free(&document->level);
    free(document->opened.bytes);
    free(document->saved.bytes);
}

bool document_has_unsaved_edits(const Document *document)
{
    LevelText text = {0};
    Error unused;
    bool same = level_text_edit(document->opened, &document->level, &text, &unused) &&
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

    if (!level_text_edit(document->opened, &document->level, &text, error) ||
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
