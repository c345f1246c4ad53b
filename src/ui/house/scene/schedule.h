/* When each event of an action is shown, so that a cause comes before its effect: the chair lands,
 * then its victim falls, then the others strike and move, and then the spoils come. */
#pragma once

#include "game/model/state.h"

enum { SCHEDULE_MOST = 250 }; /* a busier turn is played faster */

/* In milliseconds from the action. */
typedef struct {
    int start;
    int travel; /* from its start until a chair, a spark or an item arrives */
} Beat;

typedef struct {
    Beat beats[MAX_EVENTS]; /* one for each event */
    int length;             /* until the state is shown as it stands */
} Schedule;

void schedule_plan(Schedule *schedule, const Game *game);
