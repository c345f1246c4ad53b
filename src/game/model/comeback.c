#include "game/model/comeback.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/stat.h"

typedef struct {
    bool lodger;
    int disguises, others;
} Census;

static Census take_census(const Game *game, Box box)
{
    Census census = {0};

    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (creature->health == 0 || !box_holds(box, creature->at))
            continue;
        if (creature_is_lodger(creature))
            census.lodger = true;
        else if (creature_is_in_disguise(game, creature))
            census.disguises++;
        else
            census.others++;
    }
    return census;
}

static int count_chairs(const Floor *floor, Box box)
{
    int count = 0;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            count += floor_terrain(floor, (Panel){x, y}) == TERRAIN_CHAIR;
    }
    return count;
}

static int enough_of(const Game *game, int chairs)
{
    return int_max(1, stat_of(game, STAT_ENOUGH_CHAIRS, chairs));
}

Forecast comeback_forecast(const Game *game, const Area *area)
{
    const HouseRules *house = game_house(game);
    Box box = floor_area_box(&game->floor, area);
    Census census = take_census(game, box);
    Forecast forecast = {census.others > 0 ? COMEBACK_HAUNTED : COMEBACK_PLAIN,
                         .chairs = count_chairs(&game->floor, box) + census.disguises};
    bool may_trap = census.lodger && !area->spent[COMEBACK_TRAP];
    bool may_furnish = census.others == 0 && !area->spent[COMEBACK_FURNISHED];
    int to_trap = enough_of(game, game_in_last_fight(game) ? house->shutting_chairs
                                                           : house->lodger_held_chairs);
    int to_furnish = enough_of(game, house->furnished_chairs);

    if (may_trap && forecast.chairs >= to_trap)
        forecast.kind = COMEBACK_TRAP;
    else if (may_furnish && forecast.chairs >= to_furnish)
        forecast.kind = COMEBACK_FURNISHED;
    forecast.enough = may_trap ? to_trap : may_furnish ? to_furnish : 0;
    return forecast;
}

bool comeback_is_clear(const Game *game, const Area *area)
{
    return take_census(game, floor_area_box(&game->floor, area)).others == 0;
}

const Area *comeback_trap_waiting(const Floor *floor)
{
    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if (area->status == AREA_LEFT && area->comeback == COMEBACK_TRAP)
            return area;
    }
    return NULL;
}
