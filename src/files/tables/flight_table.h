/* levels/flights.json: the rules of each rocket stage, and of the two endless flights. */
#pragma once

#include "files/json/node.h"
#include "game/flight/flight.h"

/* Checks every value against the limits of safety_path.h. Ask node_ok() afterwards. */
void flight_table_read(const Node *root, FlightTable *table);
