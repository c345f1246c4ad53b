#include "solver/goal.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "solver/atlas.h"

/* A creature that needs this many turns to come at the player has been shaken off. */
enum { RESPITE_TURNS = 10 };

static bool is_shaken_off(const Game *game, const Creature *creature)
{
    return panel_steps(creature->at, game->player.at) + creature->stunned >= RESPITE_TURNS;
}

/* A level is all one room, so there it is enough to get away. */
static bool is_fighting(const Game *game, const Creature *creature)
{
    if (floor_is_one_room(&game->floor) || creature_is_lodger(creature))
        return creature->awake && !is_shaken_off(game, creature);
    return creature->awake && floor_same_area(&game->floor, creature->at, game->player.at);
}

int goal_health_awake(const Game *game)
{
    int health = 0;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (!creature_is_lodger(each) && is_fighting(game, each))
            health += each->health;
    }
    return health;
}

static bool is_at_peace(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (is_fighting(game, &game->creatures[i]))
            return false;
    }
    return !known_striker(game, game->player.at);
}

bool goal_is_met(Goal goal, const Game *game)
{
    if (!goal.escapes)
        return game->phase == PHASE_WON;
    if (game->phase != PHASE_HOUSE)
        return game->phase != PHASE_DEAD;
    return game->turn > goal.outlives && is_at_peace(game);
}
