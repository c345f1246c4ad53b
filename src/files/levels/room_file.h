/* Room templates: the files under levels/rooms, as docs/levels.md describes them. */
#pragma once

#include "base/error.h"
#include "techniques/area.h"

/* The caller frees the grid's cells. A fault is "NAME:LINE:COLUMN: cause", and leaves nothing to
 * free. */
bool room_parse(const char *name, const char *text, size_t size, RoomTemplate *room, Error *error);

/* Every .txt file of a folder, in the order of their names' bytes, so that a seed draws the same
 * rooms on any machine. NULL on a fault. */
RoomTemplate *rooms_read(const char *folder, int *count, Error *error);

void rooms_free(RoomTemplate *rooms, int count);
