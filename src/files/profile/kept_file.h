/* A small JSON file of the player's own, such as the settings, which is never lost.
 *
 * It carries a version, and is replaced atomically. A damaged one is moved aside, to
 * NAME.damaged-N. One from a newer release stays where it is, and is not written over. */
#pragma once

#include "files/data_folder.h"
#include "files/json/node.h"

typedef struct {
    const char *name;
    int version;
    size_t size; /* of the value that it holds */
    void (*read)(const Node *root, void *value);
    json_t *(*write)(const void *value);
} KeptFile;

/* A missing file is no fault. After a fault `value` is as it was, and the error says what became of
 * the file: unless `may_move` is set, nothing. */
bool kept_file_read(const KeptFile *file, const char *folder, bool may_move, void *value,
                    Error *error);

/* Makes the folder if need be. */
bool kept_file_write(const KeptFile *file, const char *folder, const void *value, Error *error);
