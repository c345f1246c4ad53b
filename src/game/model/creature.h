/* What all creatures share: their place in the list and on the floor. wound.h hurts them, and
 * creatures/ has their turn. */
#pragma once

#include "game/model/state.h"

enum { BOSS_PHASES = 3 };

static inline const CreatureRules *creature_rules(const Game *game, const Creature *creature)
{
    return &game->content->creatures[creature->kind];
}

static inline bool creature_is_boss(const Game *game, const Creature *creature)
{
    return creature_rules(game, creature)->boss;
}

static inline bool creature_is_lodger(const Creature *creature)
{
    return creature->kind == CREATURE_LODGER;
}

/* A boss, or the Lodger in the last fight. */
static inline bool creature_keeps_stairs(const Game *game, const Creature *creature)
{
    return creature_is_lodger(creature) ? game_in_last_fight(game)
                                        : creature_is_boss(game, creature);
}

static inline bool creature_is_in_disguise(const Game *game, const Creature *creature)
{
    return !creature->awake && creature_rules(game, creature)->disguised;
}

static inline int creature_full_health(const Game *game, const Creature *creature)
{
    int extra = creature->strong ? game_house(game)->strong_health : 0;

    return int_min(creature_rules(game, creature)->health + extra, MAX_HEALTH);
}

/* Neither a boss nor the Lodger. */
static inline bool kind_is_ordinary(const Content *content, CreatureKind kind)
{
    return !content->creatures[kind].boss && kind != CREATURE_LODGER;
}

/* It has marked panels for one blow, next turn. */
static inline bool creature_is_striking(const Creature *creature)
{
    return creature->aim_count > 0 && creature->intent != INTENT_REACH;
}

/* Each returns NULL if there is none. The pointers last until the end of the action. */
Creature *creature_at(const Game *game, Panel panel);
Creature *creature_with_id(const Game *game, int id);
Creature *creature_lodger(const Game *game);
Creature *creature_boss(const Game *game); /* the one that bars the stairs */

/* Whether any keeps them. */
bool creature_bars_stairs(const Game *game);

/* Whether a panel is in the room of a boss that has not been beaten. */
bool creature_boss_holds(const Game *game, Panel panel);

bool creature_aims_at(const Creature *creature, Panel panel);

/* From 1 to BOSS_PHASES, as a boss's health falls. */
int creature_phase(const Game *game, const Creature *boss);

/* The number to show over its head: turns until its own rule applies; or 0 for none. */
int creature_count_shown(const Creature *creature);

/* Floor with no creature and no player on it. */
bool creature_can_stand(const Game *game, Panel panel);

/* A sleeping creature, or NULL if the list is full. */
Creature *creature_add(Game *game, CreatureKind kind, Panel at);

/* A waking one as near to a panel as it can stand, or NULL. It acts from the next turn. */
Creature *creature_summon(Game *game, CreatureKind kind, Panel from);

void creature_summon_minions(Game *game, const Creature *boss);

void creature_tell(Game *game, const Creature *creature, EventType type);
void creature_wake(Game *game, Creature *creature);

/* Puts it on a panel. */
void creature_shift(Game *game, Creature *creature, Panel to);

/* Out of the way, to the panel that the pusher has left; but never out of its own room. */
void creature_push_aside(Game *game, Creature *creature, Panel to);

/* The panel nearest to another, in the same area, where a creature can stand. */
bool creature_find_room(const Game *game, Panel near, Panel *room);

/* A beaten creature keeps its place in the list, with no health, until this. */
void creatures_clear_beaten(Game *game);
