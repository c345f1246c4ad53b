/* What a room would come back as, if the player left it now. The first that fits applies:
 *
 *     trap        the Lodger is in it, and enough chairs stand
 *     haunted     creatures are in it
 *     furnished   enough chairs stand, and it has not been furnished before
 *     plain
 *
 * The doorways show this, so a creature in disguise counts as the chair that it seems. */
#pragma once

#include "game/model/state.h"

typedef struct {
    Comeback kind;
    int chairs; /* that stand */
    int enough; /* for them to make a difference; or 0 if no number would */
} Forecast;

Forecast comeback_forecast(const Game *game, const Area *area);

/* No creature is in it but the Lodger, and any in disguise. */
bool comeback_is_clear(const Game *game, const Area *area);

/* A room that has been left as a trap, and has yet to rearrange; or NULL. */
const Area *comeback_trap_waiting(const Floor *floor);
