/* A small JSON object of the player's own, such as the settings, which is never lost.
 *
 * It carries a version. One that is not a JSON object is moved aside, to NAME.damaged-N. One that
 * cannot be read, or is from a newer release, is neither moved nor written over. */
#pragma once

#include "files/json/node.h"

typedef struct {
    const char *name;
    int version;

    /* Takes what it can from the file into `value`, asking kept_value_is_good() after each part. */
    void (*read)(const Node *root, void *value, Error *faults);

    /* Makes a change in the object as it is on disk, and leaves all else in it alone. */
    void (*change)(json_t *object, const void *change);
} KeptFile;

/* A missing file is no fault. False if any of it could not be read: the error then names each bad
 * value, or says what became of the file. Unless `may_move` is set, that is nothing. */
bool kept_file_read(const KeptFile *file, const char *folder, bool may_move, void *value,
                    Error *error);

/* Reads, changes and replaces the file under a lock, making the folder if need be. After a success
 * the error is empty, or tells of a damaged file that was moved out of the way. */
bool kept_file_change(const KeptFile *file, const char *folder, const void *change, Error *error);

/* Whether what was last read under the node's root is good. If not, its fault is added to `faults`
 * and cleared, so that the next value is judged by itself. */
bool kept_value_is_good(const Node *node, Error *faults);

/* These leave the value as it is if the member is missing or bad. */
void kept_int(const Node *parent, const char *key, Range range, int *value, Error *faults);
void kept_bool(const Node *parent, const char *key, bool *value, Error *faults);
void kept_name(const Node *parent, const char *key, const char *const *names, int *value,
               Error *faults);

/* The member as an object to change, in place of whatever else it was. */
json_t *kept_object_within(json_t *parent, const char *key);

/* Whether the member is there, and is an object. */
bool kept_object(const Node *member, Error *faults);
