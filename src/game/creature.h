/* What all creatures share: their place in the list, their wounds and their turn. */
#pragma once

#include "game/state.h"

enum { BOSS_PHASES = 3 };

typedef enum {
    HARM_FALL,   /* a chair landed on it or beside it */
    HARM_KICK,   /* a kicked chair */
    HARM_SHARDS, /* of a refused chair */
    HARM_SPARK,
    HARM_FLOOR, /* glass, fire, or its own haste */
} Harm;

typedef struct {
    Harm harm;
    Panel from;
    int damage, stun;
} Blow;

static inline const CreatureRules *creature_rules(const Game *game, const Creature *creature)
{
    return &game->content->creatures[creature->kind];
}

/* Each returns NULL if there is none. The pointers last until the end of the action. */
Creature *creature_at(const Game *game, Panel panel);
Creature *creature_with_id(const Game *game, int id);
Creature *creature_of_kind(const Game *game, CreatureKind kind);
Creature *creature_boss(const Game *game); /* the one that bars the stairs */

bool creature_aims_at(const Creature *creature, Panel panel);

/* From 1 to BOSS_PHASES, as a boss's health falls. */
int creature_phase(const Game *game, const Creature *boss);

/* The number to show over its head: turns until its own rule applies; or 0 for none. */
int creature_count_shown(const Creature *creature);

/* Floor with no creature and no player on it. */
bool creature_can_stand(const Game *game, Panel panel);

/* A sleeping creature, or NULL if the list is full. */
Creature *creature_add(Game *game, CreatureKind kind, Panel at);

/* A waking one as near to its maker as it can stand, or NULL. It acts from the next turn. */
Creature *creature_summon(Game *game, CreatureKind kind, const Creature *maker);

void creature_tell(Game *game, const Creature *creature, EventType type);
void creature_wake(Game *game, Creature *creature);

/* Puts it on a panel, where it meets any hazard. */
void creature_move(Game *game, Creature *creature, Panel to);

/* Returns whether the blow did anything. A beaten creature keeps its place in the list, with no
 * health, until creatures_clear_beaten(). */
bool creature_suffer(Game *game, Creature *creature, Blow blow);

/* The same for every creature within `span` of where the blow comes from. */
bool creatures_suffer_round(Game *game, Blow blow, int span);

/* The creatures in the player's area: marked blows land, and the others move and take aim. */
void creatures_act(Game *game);

void creatures_clear_beaten(Game *game);
