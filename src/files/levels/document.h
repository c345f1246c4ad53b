/* A level or a room template that is being edited, and the file that it belongs in. */
#pragma once

#include "files/levels/level_text.h"
#include "game/model/content.h"
#include "platform/path.h"

typedef struct {
    Sheet sheet; /* its owner edits this */
    Path path;
    LevelText opened; /* edits are always written into this, so an undone one leaves no trace */
    LevelText saved;  /* as it was last opened or saved */
    bool has_file;    /* it has been read from its path, or written there */
} Document;

/* A file is taken for a room if it is in a folder called "rooms", or has neither player nor stairs.
 * With no content, it must be a level. Both leave nothing to free if they fail. The second is for
 * a text that has no file yet. */
bool document_open(Document *document, const char *path, const Content *content, Warnings *warnings,
                   Error *error);
bool document_begin(Document *document, const char *path, const char *text, const Content *content,
                    Error *error);

bool document_is_among_rooms(const char *path);

/* What the file would hold if it were saved now. Only the one that suits the document is filled in,
 * for the caller to free. */
bool document_preview(const Document *document, const Content *content, Level *level,
                      RoomTemplate *room, Error *error);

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
