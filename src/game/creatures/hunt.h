/* How creatures move: with aim.h, the words that their rules are written in. */
#pragma once

#include "game/creatures/aim.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/player.h"

/* What the creatures share for one turn. */
typedef struct {
    Game *game;
    Flood flood; /* from the player, over the floor of the room */
    bool winded; /* the one that is planning has just struck, and may aim but not walk */
} Hunt;

/* Whether a creature could do what it wants from a panel. */
typedef bool Vantage(const Game *game, const Creature *creature, Panel from);

/* Neither beaten nor stunned, as a hazard may leave it half way through its turn. */
static inline bool hunt_is_able(const Creature *creature)
{
    return creature->health > 0 && creature->stunned == 0;
}

/* Steps that it may take in this turn. */
static inline int hunt_speed(const Hunt *hunt, const Creature *creature)
{
    int speed = creature_rules(hunt->game, creature)->speed;

    return hunt->winded ? 0 : speed + (speed > 0 && creature->strong);
}

static inline int hunt_range(const Game *game, const Creature *creature)
{
    return creature_rules(game, creature)->range;
}

static inline bool hunt_is_beside(const Game *game, const Creature *creature)
{
    return panel_steps(creature->at, game->player.at) == 1;
}

/* A boss's count is shorter in each phase. */
static inline void hunt_rewind(const Game *game, Creature *boss)
{
    boss->timer = int_max(2, creature_rules(game, boss)->period + 1 - creature_phase(game, boss));
}

/* Puts it on a panel by its own legs, so there it meets any hazard or trap. A charge or a leap that
 * has just killed the player goes no further. */
void hunt_move(Game *game, Creature *creature, Panel to);

/* The plain blow hurts whoever is on a mark: the player, and then other creatures. */
void hunt_strike(Game *game, Creature *creature);
void hunt_strike_others(Game *game, const Creature *striker);

/* The same on one panel alone, if it is marked. */
void hunt_hit(Game *game, const Creature *striker, Panel panel);

void hunt_eat_wax(Game *game, const Creature *eater, int wax);

/* Up to `steps` along the shortest way to the player, stopping beside the player. A boss with no
 * way smashes the chairs that shut it out. */
void hunt_walk(Hunt *hunt, Creature *creature, int steps);

/* At its own speed to the nearest vantage if it can reach one, or else towards the player. Returns
 * whether it stands at one. */
bool hunt_seek(Hunt *hunt, Creature *creature, Vantage *vantage);

/* At its own speed to the player, and a close blow if it gets there. */
void hunt_chase(Hunt *hunt, Creature *creature);

/* A chair on one of the four panels beside it. */
bool hunt_chair_beside(const Game *game, const Creature *creature, Panel *chair);

/* One step towards the nearest chair within its range. False if there is none to go to. */
bool hunt_fetch_chair(Hunt *hunt, Creature *creature);

/* The vantage of a clear row or column, within its range, to the player or to the panel ahead of
 * the player. */
Vantage hunt_has_line;

/* Turns to that line and marks it, if there is one. */
bool hunt_aim_down_line(const Game *game, Creature *creature);

/* The strike of that line: a chair that has since come gives cover. */
void hunt_shoot(Game *game, Creature *creature);

/* The strike of INTENT_LEAP: the blow, and then the landing if there is still room for it. */
void hunt_leap(Game *game, Creature *creature);
