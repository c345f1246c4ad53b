/* What the player can know. The state holds everything; whatever shows it to the player, walks for
 * the player or plays in the player's place asks here, so that none of them knows more than
 * another.
 */
#pragma once

#include "game/model/state.h"

/* As last seen, or TERRAIN_UNKNOWN. A hidden door is wall until its draught has been felt, and a
 * creature that passes for a chair is one. */
Terrain known_terrain(const Game *game, Panel panel);

Hazard known_hazard(const Game *game, Panel panel);

/* A creature is seen when it is lit, and whenever it has marked a panel. The keeper of the stairs
 * is seen from anywhere in its room. One that sleeps in disguise is never seen as itself, and one
 * that lurks is not seen at all. */
bool known_creature(const Game *game, const Creature *creature);

/* It sleeps in disguise on a panel that has been seen, so the player knows of a chair there. */
bool known_as_chair(const Game *game, const Creature *creature);

/* An item's panel is known once it has been seen. Keys, chests, relics and offers glint in any area
 * that has been visited. */
bool known_item(const Game *game, const Item *item);

/* Each is NULL if the player knows of none. Marks are always seen, and so is whoever made them. */
const Creature *known_creature_at(const Game *game, Panel panel);
const Item *known_item_at(const Game *game, Panel panel);
const Creature *known_striker(const Game *game, Panel panel); /* the first that aims there */

typedef enum {
    ROOM_UNKNOWN,
    ROOM_GLIMPSED, /* a door leads to it, or it has the stairs: its purpose and its key are known */
    ROOM_CHARTED,  /* visited, or in the Blueprint: its doors are known too */
} RoomKnowledge;

RoomKnowledge known_room(const Game *game, const Area *area);

/* DOOR_NONE unless the room is charted, and for a hidden door until its draught has been felt. */
Door known_door(const Game *game, const Area *area, Direction side);

/* Whether an item of this kind is known to be somewhere in a room. */
bool known_in_room(const Game *game, const Area *area, ItemKind kind);
