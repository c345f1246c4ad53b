/* Chairs that stand, and the ways in which they go. */
#pragma once

#include "game/model/state.h"

/* A boss puts a plain one down, through the gate. Nothing comes of a refused one. */
void chair_set(Game *game, Panel at);

/* Takes one off its panel. A wide one comes apart, and each half is then a plain chair. */
Chair chair_lift(Game *game, Panel at);

/* One that is not standing breaks where it is. */
void chair_break(Game *game, Chair chair);

/* Lifts one and breaks it. */
void chair_shatter(Game *game, Panel at);

/* A creature eats a chair, or tidies it away. */
void chair_take(Game *game, Panel at, CreatureKind taker);

/* Once a turn: those that last only so long flare or fold. */
void chairs_age(Game *game);

/* The terrain of a box has been laid afresh. */
void chairs_forget(Game *game, Box box);
