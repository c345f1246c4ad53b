/* What the candle shows. Light is a rule, since regeneration waits for the dark. */
#pragma once

#include "game/model/state.h"

/* Works out `lit` from the terrain and the player. It changes nothing that is stored, so call it
 * on a state that has just been read. */
void light_cast(Game *game);

/* Sets the radius from the wax, casts the light, and remembers what it shows. */
void light_update(Game *game);

static inline bool light_reaches(const Game *game, Panel panel)
{
    Box square = box_around(game->player.at, MAX_LIGHT);

    return box_holds(square, panel) &&
           game->lit[(panel.y - square.y) * LIGHT_SIDE + panel.x - square.x];
}

bool light_reaches_box(const Game *game, Box box);

/* Whether the flame leans towards a hidden door, and which way. */
bool light_leans(const Game *game, Direction *toward);
