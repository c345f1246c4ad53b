/* Room templates: the files under levels/rooms, as docs/levels.md describes them. */
#pragma once

#include "files/warnings.h"
#include "game/model/content.h"

/* The content names the floors. The caller frees the grid's cells. A fault is "NAME:LINE:COLUMN:
 * cause", and leaves nothing to free. */
bool room_parse(const char *name, const char *text, size_t size, const Content *content,
                RoomTemplate *room, Warnings *warnings, Error *error);

bool room_read(const char *path, const Content *content, RoomTemplate *room, Warnings *warnings,
               Error *error);

/* Whether that floor may draw it. */
bool room_suits(const RoomTemplate *room, const FloorRules *floor);

/* Such as "a room of 9 x 7, for the cellar, attic". */
Error room_words(const RoomTemplate *room, const Content *content);

/* Every .txt file of a folder, in the order of their names' bytes, so that a seed draws the same
 * rooms on any machine. `added` is a second folder, whose files hide their namesakes, or NULL. NULL
 * on a fault. */
RoomTemplate *rooms_read(const char *folder, const char *added, const Content *content, int *count,
                         Warnings *warnings, Error *error);

void rooms_free(RoomTemplate *rooms, int count);
