#include "bot/last_fight.h"

#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"

#include <limits.h>

/* The nearest panel that is far enough from the trap, and does not look down any door. */
static Panel out_of_sight(const Game *game, const Area *here, const Area *trap, Flood *walk)
{
    Box box = floor_area_box(&game->floor, trap);
    Panel furthest = game->player.at;
    Panel panel;

    for (int n = 1; flood_nth(walk, n, &panel); n++) {
        bool in_line = false;

        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Panel doorway = floor_doorway(&game->floor, here, side);

            in_line |= floor_area_beyond(&game->floor, here, side) == trap &&
                       abs(panel_depth(doorway, direction_turned(side, 1), panel)) <= 1;
        }
        if (!in_line && box_span(box, panel) >= game_house(game)->regeneration_distance)
            return panel;
        if (box_span(box, panel) > box_span(box, furthest))
            furthest = panel;
    }
    return furthest;
}

/* Just through the open door that is nearest to the player and furthest from the Lodger. */
static Panel way_out(const Game *game, const Game *belief, const Area *here, Flood *walk)
{
    const Creature *lodger = creature_lodger(belief);
    Panel way = game->player.at;
    int best = INT_MIN;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel doorway = floor_doorway(&game->floor, here, side);

        if (here->room.doors[side] != DOOR_OPEN)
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

Errand last_fight_errand(const Game *game, const Game *belief)
{
    const Area *here = floor_area_at(&game->floor, game->player.at);
    const Area *trap = comeback_trap_waiting(&game->floor);
    Box room = floor_area_box(&game->floor, here);
    Flood walk = flood_begin(&belief->floor, &WAYS_WALKING, room, game->player.at);
    Errand errand = {box_centre(room), .furnishing = true};

    if (trap)
        errand = (Errand){.goal = out_of_sight(game, here, trap, &walk)};
    else if (here->spent[COMEBACK_TRAP] || comeback_forecast(game, here).kind == COMEBACK_TRAP)
        errand = (Errand){.goal = way_out(game, belief, here, &walk)};
    flood_end(&walk);
    return errand;
}
