#include "bot/last_fight.h"

#include "base/memory.h"
#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/light.h"

#include <limits.h>

/* The nearest panel from which a room would rearrange. False if this room has none. */
static bool find_out_of_sight(const Game *belief, Box room, Flood *walk, Panel *panel)
{
    Game *supposed = memory_resize(NULL, 1, sizeof *supposed);
    bool found = false;

    game_copy(supposed, belief);
    for (int n = 1; !found && flood_nth(walk, n, panel); n++) {
        if (box_span(room, *panel) < game_house(belief)->regeneration_distance)
            continue;
        supposed->player.at = *panel;
        light_cast(supposed);
        found = !light_reaches_box(supposed, room);
    }
    free(supposed);
    return found;
}

/* Just through the open door that is nearest to the player and furthest from the Lodger, and never
 * into the room that must rearrange. With no such door it waits, as the light only shrinks. */
static Panel way_out(const Game *game, const Game *belief, const Area *here, const Area *shunned,
                     Flood *walk)
{
    const Creature *lodger = creature_lodger(belief);
    Panel way = game->player.at;
    int best = INT_MIN;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel doorway = floor_doorway(&game->floor, here, side);

        if (here->room.doors[side] != DOOR_OPEN ||
            floor_area_beyond(&game->floor, here, side) == shunned)
            continue;

        int merit =
            (lodger ? panel_steps(lodger->at, doorway) : 0) - 2 * flood_steps(walk, doorway);

        if (merit > best) {
            best = merit;
            way = panel_toward(doorway, side);
        }
    }
    return way;
}

/* A trap; or, from a room that is spent as one, a neighbour that is spent too. Going to and fro
 * between those two would let neither rearrange. */
static const Area *room_to_rearrange(const Floor *floor, const Area *here)
{
    const Area *room = comeback_trap_waiting(floor);

    for (Direction side = NORTH; !room && side < DIRECTION_COUNT; side++) {
        const Area *beyond = floor_area_beyond(floor, here, side);

        if (here->spent[COMEBACK_TRAP] && beyond && beyond->spent[COMEBACK_TRAP])
            room = beyond;
    }
    return room;
}

Errand last_fight_errand(const Game *game, const Game *belief)
{
    const Area *here = floor_area_at(&game->floor, game->player.at);
    const Area *left = room_to_rearrange(&game->floor, here);
    Box room = floor_area_box(&game->floor, here);
    Flood walk = flood_begin(&belief->floor, &WAYS_WALKING, room, game->player.at);
    Errand errand = {box_centre(room), .furnishing = true};
    Panel hiding;

    if (left && find_out_of_sight(belief, floor_area_box(&game->floor, left), &walk, &hiding))
        errand = (Errand){.goal = hiding};
    else if (left || here->spent[COMEBACK_TRAP] ||
             comeback_forecast(game, here).kind == COMEBACK_TRAP)
        errand = (Errand){.goal = way_out(game, belief, here, left, &walk)};
    flood_end(&walk);
    return errand;
}
