#include "game/model/player.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/relic.h"

Hazard player_hazard(const Game *game)
{
    return relic_held(game, RELIC_SLIPPERS) ? HAZARD_NONE
                                            : floor_hazard(&game->floor, game->player.at);
}

bool player_would_move(const Game *game, Direction direction)
{
    Panel to = panel_toward(game->player.at, direction);
    const Creature *creature = creature_at(game, to);

    return terrain_is_walkable(floor_terrain(&game->floor, to)) && !player_is_held(game) &&
           !(creature && creature_rules(game, creature)->disguised);
}
