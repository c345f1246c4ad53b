#include "game/creatures/behaviour.h"

#include "game/model/light.h"
#include "game/model/relic.h"

static const Behaviour *const BEHAVIOURS[CREATURE_KIND_COUNT] = {
    [CREATURE_RAT] = &RAT,
    [CREATURE_MOTH] = &MOTH,
    [CREATURE_WOODWORM] = &WOODWORM,
    [CREATURE_HOUND] = &HOUND,
    [CREATURE_KETTLE] = &KETTLE,
    [CREATURE_SPIDER] = &SPIDER,
    [CREATURE_PORTRAIT] = &PORTRAIT,
    [CREATURE_ARMOUR] = &ARMOUR,
    [CREATURE_MIMIC] = &MIMIC,
    [CREATURE_POLTERGEIST] = &POLTERGEIST,
    [CREATURE_TOME] = &TOME,
    [CREATURE_CUCKOO] = &CUCKOO,
    [CREATURE_DUST_BUNNY] = &DUST_BUNNY,
    [CREATURE_DOLL] = &DOLL,
    [CREATURE_ROCKING_HORSE] = &ROCKING_HORSE,
    [CREATURE_KEG] = &KEG,
    [CREATURE_DEATHWATCH] = &DEATHWATCH,
    [CREATURE_LOBSTER] = &LOBSTER,
    [CREATURE_GRAMOPHONE] = &GRAMOPHONE,
    [CREATURE_MARIONETTE] = &MARIONETTE,
    [CREATURE_WALLFLOWER] = &WALLFLOWER,
    [CREATURE_BUTLER] = &BUTLER,
    [CREATURE_HOSTESS] = &HOSTESS,
    [CREATURE_CLOCK] = &CLOCK,
    [CREATURE_ARCHITECT] = &ARCHITECT,
    [CREATURE_PYROTECHNIST] = &PYROTECHNIST,
    [CREATURE_MOTH_QUEEN] = &MOTH_QUEEN,
    [CREATURE_HOUSEKEEPER] = &HOUSEKEEPER,
    [CREATURE_DANCING_MASTER] = &DANCING_MASTER,
    [CREATURE_LIBRARIAN] = &LIBRARIAN,
    [CREATURE_DROWNED_MAID] = &DROWNED_MAID,
};

static void count_down(int *turns)
{
    *turns -= *turns > 0;
}

typedef enum { FREE_FOR_NOTHING, FREE_TO_AIM, FREE_TO_PLAN } Freedom;

/* Lets its time pass and its blow land. A strong one aims again at once, but does not walk as well:
 * no falling chair can hit a creature that is always at the player's heels. */
static Freedom begin_turn(Game *game, Creature *creature, Box room)
{
    const Behaviour *behaviour = BEHAVIOURS[creature->kind];

    if (creature->awake && !box_holds(room, creature->at)) {
        creature->awake = false;
        creature_tell(game, creature, EVENT_CREATURE_SLEPT);
    }

    if (creature->awake && creature->health > 0 && behaviour->watch)
        behaviour->watch(game, creature);

    bool idle = creature->stunned > 0 || !creature->awake;

    count_down(&creature->stunned);
    count_down(&creature->guard);
    count_down(&creature->spark_proof);
    if (idle || creature->health == 0) {
        creature->aim_count = 0;
        return FREE_FOR_NOTHING;
    }
    count_down(&creature->timer);
    if (creature->aim_count == 0)
        return FREE_TO_PLAN;
    creature_tell(game, creature, EVENT_CREATURE_STRUCK);
    (behaviour->strike ? behaviour->strike : hunt_strike)(game, creature);
    creature->aim_count = 0;
    if (behaviour->tireless || (behaviour->tireless_in_rage && creature_phase(game, creature) > 1))
        return FREE_TO_PLAN;
    return creature->strong ? FREE_TO_AIM : FREE_FOR_NOTHING;
}

void creatures_act(Game *game)
{
    Box room = floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));
    Creature *planners[MAX_CREATURES];
    bool winded[MAX_CREATURES];
    int count = game->creature_count;
    int planner_count = 0;

    for (int i = 0; i < count && game->phase == PHASE_HOUSE; i++) {
        Creature *creature = &game->creatures[i];
        Freedom freedom =
            BEHAVIOURS[creature->kind] ? begin_turn(game, creature, room) : FREE_FOR_NOTHING;

        winded[planner_count] = freedom == FREE_TO_AIM;
        if (freedom != FREE_FOR_NOTHING)
            planners[planner_count++] = creature;
    }
    if (planner_count == 0 || game->phase != PHASE_HOUSE)
        return;

    Hunt hunt = {game, .flood = flood_begin(&game->floor, &WAYS_FLOOR, room, game->player.at)};

    for (int i = 0; i < planner_count; i++) {
        hunt.winded = winded[i];
        if (hunt_is_able(planners[i]))
            BEHAVIOURS[planners[i]->kind]->plan(&hunt, planners[i]);
        if (!hunt_is_able(planners[i]))
            planners[i]->aim_count = 0;
        if (planners[i]->aim_count > 0)
            creature_tell(game, planners[i], EVENT_CREATURE_AIMED);
    }
    flood_end(&hunt.flood);
}

static int notice_range(const Game *game, const Creature *creature)
{
    if (creature_rules(game, creature)->disguised || creature_rules(game, creature)->lurks)
        return creature_rules(game, creature)->range;
    if (relic_held(game, RELIC_SLIPPERS))
        return relic_power(game, RELIC_SLIPPERS);
    return game_house(game)->notice_range;
}

void creatures_notice(Game *game)
{
    Box room = floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));

    for (int i = 0; i < game->creature_count; i++) {
        Creature *creature = &game->creatures[i];

        if (creature->awake || !box_holds(room, creature->at))
            continue;
        /* A boss, and the Lodger, know when they have company. */
        if (!kind_is_ordinary(game->content, creature->kind) ||
            (panel_span(creature->at, game->player.at) <= notice_range(game, creature) &&
             light_reaches(game, creature->at)))
            creature_wake(game, creature);
    }
}
