/* The game as it is shown while a turn is played out: the state that stands, with whatever the
 * schedule has not reached yet put back. It is only ever drawn, and no rule reads it. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/house/scene/schedule.h"

/* All zeros has been shown nothing. */
typedef struct {
    Schedule schedule;
    Uint64 began;
    bool hurried;
    bool has_latest, has_before;
    Game latest, before; /* after the last action, and the one before it on the same floor */
    Game shown;
} Staging;

void staging_clear(Staging *staging);
void staging_note(Staging *staging, const Game *game, Uint64 now);

/* How far the schedule has got. */
int staging_elapsed(const Staging *staging, Uint64 now);

/* The game itself once its turn has been played out, and always with reduced motion. */
const Game *staging_show(Staging *staging, const Canvas *canvas, const Game *game);
