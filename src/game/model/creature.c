#include "game/model/creature.h"

#include "game/model/floor.h"

Creature *creature_at(const Game *game, Panel panel)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (panel_equal(game->creatures[i].at, panel) && game->creatures[i].health > 0)
            return (Creature *)&game->creatures[i];
    }
    return NULL;
}

Creature *creature_with_id(const Game *game, int id)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].id == id)
            return (Creature *)&game->creatures[i];
    }
    return NULL;
}

Creature *creature_lodger(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (creature_is_lodger(&game->creatures[i]))
            return (Creature *)&game->creatures[i];
    }
    return NULL;
}

Creature *creature_boss(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (creature_is_boss(game, &game->creatures[i]) && game->creatures[i].health > 0)
            return (Creature *)&game->creatures[i];
    }
    return NULL;
}

bool creature_bars_stairs(const Game *game)
{
    for (int i = 0; game->must_clear && i < game->creature_count; i++) {
        if (game->creatures[i].health > 0 && !creature_rules(game, &game->creatures[i])->deathless)
            return true;
    }
    return game_in_last_fight(game) || creature_boss(game);
}

bool creature_boss_holds(const Game *game, Panel panel)
{
    const Creature *boss = creature_boss(game);

    return boss && floor_same_area(&game->floor, boss->at, panel);
}

bool creature_aims_at(const Creature *creature, Panel panel)
{
    for (int i = 0; i < creature->aim_count; i++) {
        if (panel_equal(creature->aim[i], panel))
            return true;
    }
    return false;
}

int creature_phase(const Game *game, const Creature *boss)
{
    int most = creature_full_health(game, boss);

    return int_clamp(1 + (most - boss->health) * BOSS_PHASES / most, 1, BOSS_PHASES);
}

/* The count starts again as its marks go down, which would read as more time to get away. */
int creature_count_shown(const Creature *creature)
{
    Intent intent = creature->intent;
    bool run_out = intent == INTENT_BUILD || intent == INTENT_UNSEAT || intent == INTENT_BLAST ||
                   intent == INTENT_REMAKE || intent == INTENT_LEAP;

    return creature->awake && intent != INTENT_LOCKED && !(run_out && creature->aim_count > 0)
               ? creature->timer
               : 0;
}

bool creature_can_stand(const Game *game, Panel panel)
{
    return floor_terrain(&game->floor, panel) == TERRAIN_FLOOR &&
           !panel_equal(panel, game->player.at) && !creature_at(game, panel);
}

Creature *creature_add(Game *game, CreatureKind kind, Panel at)
{
    if (game->creature_count == MAX_CREATURES)
        return NULL;

    const CreatureRules *rules = &game->content->creatures[kind];
    Creature *creature = &game->creatures[game->creature_count++];

    *creature = (Creature){game->next_id++,        kind,        at, SOUTH, rules->health,
                           .timer = rules->period, .origin = at};
    return creature;
}

bool creature_find_room(const Game *game, Panel near, Panel *room)
{
    const Area *area = floor_area_at(&game->floor, near);
    Box box = area ? floor_area_box(&game->floor, area) : (Box){0};

    for (int steps = 0; steps < box.width + box.height; steps++) {
        /* Round the diamond of panels at this many steps, a side at a time. */
        for (int i = 0; i < int_max(1, steps * DIRECTION_COUNT); i++) {
            Direction side = direction_turned(NORTH, i);
            int along = i / DIRECTION_COUNT;

            *room = panel_along(panel_along(near, side, steps - along), direction_turned(side, 1),
                                along);
            if (box_holds(box, *room) && creature_can_stand(game, *room))
                return true;
        }
    }
    return false;
}

Creature *creature_summon(Game *game, CreatureKind kind, Panel from)
{
    Panel at;
    Creature *creature = creature_find_room(game, from, &at) ? creature_add(game, kind, at) : NULL;

    if (creature) {
        creature->awake = true;
        creature->stunned = 1;
        game_tell(game, (Event){EVENT_CREATURE_APPEARED, at, from, creature->id, .subject = kind});
    }
    return creature;
}

void creature_summon_minions(Game *game, const Creature *boss)
{
    for (int i = 0; i < creature_rules(game, boss)->pack; i++)
        creature_summon(game, creature_rules(game, boss)->minion, boss->at);
}

void creature_tell(Game *game, const Creature *creature, EventType type)
{
    game_tell(game, (Event){type, creature->at, .id = creature->id, .subject = creature->kind});
}

void creature_wake(Game *game, Creature *creature)
{
    if (!creature->awake) {
        creature->awake = true;
        creature_tell(game, creature, EVENT_CREATURE_WOKE);
    }
}

void creature_shift(Game *game, Creature *creature, Panel to)
{
    game_tell(game, (Event){EVENT_CREATURE_MOVED, to, creature->at, creature->id,
                            .subject = creature->kind});
    creature->at = to;
}

void creatures_clear_beaten(Game *game)
{
    int kept = 0;

    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].health > 0 && kept++ != i)
            game->creatures[kept - 1] = game->creatures[i];
    }
    game->creature_count = kept;
}

void creature_push_aside(Game *game, Creature *creature, Panel to)
{
    Panel room;

    if (!creature_is_lodger(creature) && !floor_same_area(&game->floor, creature->at, to) &&
        creature_find_room(game, creature->at, &room))
        to = room;
    creature_shift(game, creature, to);
}
