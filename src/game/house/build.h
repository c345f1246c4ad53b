/* Making a floor: the room map, then each area's walls, furniture, items and creatures. */
#pragma once

#include "game/model/state.h"

/* The room map of a floor is room_map_make() of these two, with the keys carried and the guard.
 * The stream is the first of the seed's that gives the floor a lock and a chest. */
RoomMapRules build_map_rules(const Content *content, int floor, int keys_carried, bool guard);
Random build_map_stream(RoomMapRules rules, const char *seed, int floor);

/* Replaces the floor, its items and its creatures, and stands the player in the start room. */
void build_floor(Game *game, int number);

/* The same, with a level as the one area. */
void build_level(Game *game, const Level *level);

/* Parts that area down the middle, into a start room and an exit room. */
void build_two_rooms(Game *game);

/* The middle of the row where the start room, or a shop, has space for an offer. */
Panel build_counter(const Floor *floor, const Area *area);
