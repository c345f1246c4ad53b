/* Promise 1: in every area, all its targets, and the player if inside, are joined by walking within
 * that area, with no chair moved. */
#pragma once

#include "verify/breach.h"
#include "verify/distances.h"

/* Checks one area. The targets are read from the terrain and the items, never asked of the gate.
 * `chair` is a panel to suppose blocked, or NULL. The distances is only room to work in. */
Breach verify_route(Distances *distances, const Game *game, const Area *area, const Panel *chair);
