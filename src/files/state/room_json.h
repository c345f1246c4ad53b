/* A room of the room map as JSON. */
#pragma once

#include <jansson.h>

#include "techniques/room_map.h"

/* The members that hold a room's doors, by Direction. */
extern const char *const DOOR_FIELDS[DIRECTION_COUNT];

/* A room's record, which is also the start of an area's. */
json_t *room_to_json(const Room *room);
