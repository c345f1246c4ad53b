/* The level that the lab edits, and the file that it belongs in. */
#pragma once

#include "files/levels/level_text.h"
#include "files/warnings.h"
#include "platform/path.h"

typedef struct {
    Level level;
    Path path;
    LevelText
        opened;      /* edits are always written into this, so one that is undone leaves no trace */
    LevelText saved; /* as it was last opened or saved */
    bool has_file;   /* it has been read from its path, or written there */
} Document;

/* Both leave nothing to free if they fail. The second is for a level that has no file yet. */
bool document_open(Document *document, const char *path, Warnings *warnings, Error *error);
bool document_begin(Document *document, const char *path, const char *text, Error *error);

/* It may be zeroed. */
void document_free(Document *document);

bool document_has_unsaved_edits(const Document *document);

/* Whether its file no longer holds what was read from it or written to it. */
bool document_file_has_changed(const Document *document);

/* Over whatever is at its path. */
bool document_save(Document *document, Error *error);

/* In a new file, which is its own from then on: "cellar.txt", or if that is taken "cellar-2.txt",
 * and so on. The folder is made if need be. */
bool document_save_new(Document *document, Path wanted, Error *error);
