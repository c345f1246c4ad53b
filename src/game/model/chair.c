#include "game/model/chair.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/stat.h"

Chair chair_at(const Game *game, Panel panel)
{
    for (int i = 0; i < game->chair_count; i++) {
        if (panel_equal(game->chairs[i].at, panel))
            return game->chairs[i];
    }
    return chair_plain(panel);
}

/* A sofa that chose to lie on a disguise would give it away. */
static bool has_room_for_a_half(const Game *game, Panel panel)
{
    const Creature *creature = creature_at(game, panel);

    return floor_terrain(&game->floor, panel) == TERRAIN_FLOOR && !item_at(game, panel) &&
           !(creature && creature_is_in_disguise(game, creature));
}

Direction chair_way(const Game *game, Direction facing)
{
    return twist_holds(game, TWIST_DROPS_BEHIND) ? direction_opposite(facing) : facing;
}

Chair chair_coming(const Game *game, Panel from, Direction way)
{
    static const int TURNS[] = {1, -1, 0};
    const ChairRules *rules = chair_rules(game, game->hand.queue[0]);
    Panel at = panel_toward(from, way);

    for (int i = 0; i < rules->further && !terrain_stops_light(floor_terrain(&game->floor, at));
         i++)
        at = panel_toward(at, way);

    Chair chair = {game->hand.queue[0], at, at, rules->lasts};

    for (int i = 0; rules->wide && !chair_is_wide(chair) && i < COUNT_OF(TURNS); i++) {
        Panel half = panel_toward(at, direction_turned(way, TURNS[i]));

        if (has_room_for_a_half(game, half) && floor_same_area(&game->floor, half, at))
            chair.other = half;
    }
    return chair;
}
