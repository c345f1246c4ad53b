/* A room map as JSON. */
#pragma once

#include <stdio.h>

#include "techniques/room_map.h"

/* One line, as `map --json` prints it. */
void map_write_json(const RoomMap *map, FILE *to);
