/* Promise 1: in every area, all its targets, and the player if inside, are joined by walking within
 * that area, with no chair moved and nothing bought. In a level the way may lead through shut
 * doors. */
#pragma once

#include "verify/breach.h"
#include "verify/distances.h"

/* Checks one area. The targets are read from the terrain and the items, never asked of the gate.
 * `chair` is one more to suppose, or NULL. The distances is only room to work in. */
Breach verify_route(Distances *distances, const Game *game, const Area *area, const Chair *chair);

/* What that search takes on trust: both halves of a wide chair block their panels, and whatever
 * has a price stands on a plinth, where no route can lie. */
Breach verify_furniture(const Game *game);
