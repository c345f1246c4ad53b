/* What the live layer knows of the player's area in this turn: the checks that were made, each of
 * whose waves runs once, and the panels where the next chair would be refused. */
#pragma once

#include <SDL.h>

#include "ui/overlay/diagram/live.h"
#include "ui/overlay/exit/history.h"

/* Starts zeroed, but for `live`. */
typedef struct {
    const Live *live;
    bool fresh; /* it is of the game as it stands */
    int turn;
    Uint64 began;
    bool settled; /* nothing more will move until the game does */

    Box area; /* the player's, from whose corner the history's panels count */
    ExitHistory history;

    /* On show: a chair's check, or in a turn that had none, the area as it stands. */
    const ExitTrace *trace;
    Box checked;
    int wave;
} Survey;

void survey_free(Survey *survey);

/* The game has taken a step. */
void survey_note(Survey *survey);

/* Before a frame. With reduced motion, the waves stand at their end. */
void survey_follow(Survey *survey, const Canvas *canvas);

static inline bool survey_has_answer(const Survey *survey)
{
    return survey->wave == survey->trace->answer.waves;
}

/* These take any panel of the floor. The second is for a wide chair, on that panel and the next,
 * where neither half would be refused alone. */
bool survey_refuses(const Survey *survey, Panel panel);
bool survey_refuses_pair(const Survey *survey, Panel panel, Direction toward);
