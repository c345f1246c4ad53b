/* A flight as it is stored, in a state's `internal`. */
#pragma once

#include "files/json/node.h"
#include "game/flight/flight.h"

/* It comes in two parts: a few numbers that change from tick to tick, and the course with its
 * pickups, which stays the same for a whole stage. */
json_t *flight_to_json(const Flight *flight);
json_t *flight_course_to_json(const Flight *flight);

/* Reads a stage; an endless flight is never stored. If node_ok() afterwards, the flight has been
 * checked in full, and is safe to fly and to draw. */
void flight_from_json(const Node *node, const Node *course, Flight *flight);

/* Reads the first part alone, into a flight whose course has been read already. */
void flight_progress_from_json(const Node *node, Flight *flight);
