/* Kicks: a chair slides, and stops short of any target. It shatters on whatever it hits, and
 * bursts where the gate refuses its resting place. */
#pragma once

#include "game/model/state.h"

/* The player's kick. Returns false, with nothing changed, if the chair has no room to slide. */
bool kick_chair(Game *game, Panel chair, Direction direction);

/* A chair rolls by itself, as if the player had kicked it. Returns whether it hit a creature. */
bool kick_roll(Game *game, Panel chair, Direction direction, int range);

/* A creature's kick, along the way that it faces and no further than its marks. */
void kick_at_player(Game *game, const Creature *kicker, Panel chair);

/* The player kicks a creature that passes for a chair. */
void kick_creature(Game *game, Creature *creature, Direction direction);
