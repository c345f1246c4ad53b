/* Who makes the next action, and when: a key, a click's walk, the flight's clock or the bot. */
#pragma once

#include "bot/bot.h"
#include "ui/command.h"
#include "ui/play/pacer.h"
#include "ui/play/walk.h"

typedef struct Play Play;

typedef struct {
    Bot *bot; /* made when it is first needed */
    Walk walk;
    Uint64 steps_at; /* when a walk or the bot takes its next turn */
    Uint64 phase_began;

    Pacer ticks;
    Uint64 flies_at; /* a flight that is taken up again waits until then */
    Action steer;    /* the one last pressed */
    bool tapped;     /* and no tick has had it yet */
} Driving;

/* The game has come to the top: at its start, or back from a pause. */
void driving_take_up(Play *play);

/* The game has just gone from one phase to another. */
void driving_begin_phase(Play *play);

void driving_command(Play *play, const Command *command);

/* Makes the actions that have come due, and returns the wait for the next. */
int driving_update(Play *play);
