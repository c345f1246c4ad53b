/* A room map as JSON. */
#pragma once

#include <stdio.h>

#include "techniques/room_map.h"

/* One line, as `map --json` prints it. */
void map_write_json(const RoomMap *map, FILE *to);

/* One room of that line, cut short if it must be. */
void map_room_text(const Room *room, char *text, size_t size);
