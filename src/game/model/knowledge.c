#include "game/model/knowledge.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/relic.h"

static bool has_been_seen(const Game *game, Panel panel)
{
    return floor_memory(&game->floor, panel) != TERRAIN_UNKNOWN;
}

bool known_as_chair(const Game *game, const Creature *creature)
{
    return creature_is_in_disguise(game, creature) && has_been_seen(game, creature->at);
}

Terrain known_terrain(const Game *game, Panel panel)
{
    Terrain remembered = floor_memory(&game->floor, panel);
    const Creature *creature = remembered == TERRAIN_FLOOR ? creature_at(game, panel) : NULL;

    return creature && creature_is_in_disguise(game, creature) ? TERRAIN_CHAIR : remembered;
}

Hazard known_hazard(const Game *game, Panel panel)
{
    return has_been_seen(game, panel) ? floor_hazard(&game->floor, panel) : HAZARD_NONE;
}

bool known_creature(const Game *game, const Creature *creature)
{
    bool lurking = !creature->awake && creature_rules(game, creature)->lurks;

    return !lurking && !creature_is_in_disguise(game, creature) &&
           (creature->aim_count > 0 || light_reaches(game, creature->at) ||
            (creature_keeps_stairs(game, creature) &&
             floor_same_area(&game->floor, creature->at, game->player.at)));
}

bool known_item(const Game *game, const Item *item)
{
    if (has_been_seen(game, item->at))
        return true;

    const Area *area = floor_area_at(&game->floor, item->at);

    return area && area->visited &&
           (item->offer || (item->kind != ITEM_WAX && item->kind != ITEM_HEART));
}

const Creature *known_creature_at(const Game *game, Panel panel)
{
    const Creature *creature = creature_at(game, panel);

    return creature && known_creature(game, creature) ? creature : NULL;
}

const Item *known_item_at(const Game *game, Panel panel)
{
    const Item *item = item_at(game, panel);

    return item && known_item(game, item) ? item : NULL;
}

const Creature *known_striker(const Game *game, Panel panel)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (creature_aims_at(&game->creatures[i], panel))
            return &game->creatures[i];
    }
    return NULL;
}

static bool is_charted(const Game *game, const Area *area)
{
    return area->visited || (relic_held(game, RELIC_BLUEPRINT) && area->room.type != ROOM_SECRET);
}

Door known_door(const Game *game, const Area *area, Direction side)
{
    Door door = is_charted(game, area) ? area->room.doors[side] : DOOR_NONE;

    if (door == DOOR_HIDDEN &&
        floor_memory(&game->floor, floor_doorway(&game->floor, area, side)) != TERRAIN_HIDDEN_DOOR)
        return DOOR_NONE;
    return door;
}

RoomKnowledge known_room(const Game *game, const Area *area)
{
    if (is_charted(game, area))
        return ROOM_CHARTED;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const Area *beyond = floor_area_beyond(&game->floor, area, side);

        if (beyond && beyond->visited && known_door(game, beyond, direction_opposite(side)))
            return ROOM_GLIMPSED;
    }
    return area->room.type == ROOM_EXIT ? ROOM_GLIMPSED : ROOM_UNKNOWN;
}

bool known_in_room(const Game *game, const Area *area, ItemKind kind)
{
    bool signed_for = kind == ITEM_KEY && known_room(game, area) != ROOM_UNKNOWN;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == kind && box_holds(floor_area_box(&game->floor, area), item->at) &&
            (signed_for || known_item(game, item)))
            return true;
    }
    return false;
}
