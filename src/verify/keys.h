/* Promise 2: whatever order keys are spent in, every lock can be opened. Keys lie only where no
 * locked or hidden door must be passed, nothing needed lies in a secret room, and keys never pile
 * up. A new floor has a lock and a chest, unless a mod leaves it too few rooms for them.
 *
 * If every key can be had without spending one, and there is one for each lock, then order cannot
 * matter. That is what is checked, from the doorways and items on the floor and not from the room
 * map's records of them. Promise 1 sees to the walking within each area. */
#pragma once

#include "game/model/state.h"
#include "verify/breach.h"

/* Of a generated floor. */
Breach verify_keys(const Game *game);
