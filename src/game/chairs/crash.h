/* What a chair does to the creatures round it. It never hurts the player. */
#pragma once

#include "game/model/state.h"

/* It has come down. Returns whether it hit any. */
bool crash_land(Game *game, Chair chair);

/* The gate has refused it. One that was refused to keep a route bursts. The shards of any other
 * hurt only those that a trait or a relic lays open to them. */
void crash_refuse(Game *game, Panel at, Verdict verdict);

void crash_flare(Game *game, Chair chair);
