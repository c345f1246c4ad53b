/* Who makes the next action, and when: a key, a click's walk, the flight's clock or the bot. It
 * only chooses: the owner plays each action before asking for another. */
#pragma once

#include "bot/bot.h"
#include "ui/app/app.h"
#include "ui/house/foresight/walk.h"
#include "ui/play/game_plan.h"
#include "ui/play/game_view.h"
#include "ui/play/pacer.h"

typedef struct {
    /* Set by the owner. */
    App *app;
    GameView *view;
    Driver driver;

    Bot *bot; /* made when it is first needed */
    Walk walk;
    unsigned gesture; /* the one that last acted in the house, and may go on; or 0 */
    bool warned;      /* that `blunder` would cost the last heart on turn `warned_on` */
    Action blunder;
    int warned_on;
    Uint64 steps_at; /* when a walk or the bot takes its next turn */
    Uint64 phase_began;
    Pacer ticks;
    int ticks_due;
    Uint64 flies_at; /* a flight that is taken up again waits until then */
    Action steer;    /* the one last pressed */
    bool tapped;     /* and no tick has had it yet */
} Driving;

/* The game has come to the top: at its start, or back from a pause. */
void driving_take_up(Driving *driving);

/* The game has just gone from one phase to another. */
void driving_begin_phase(Driving *driving);

/* True if the command is an action to play now. A fresh press is, unless it would cost the last
 * heart when another action would not: that takes a second. A repeat or a double click is not if it
 * began on another screen, nor is a repeat once walk.h has stopped it. */
bool driving_command(Driving *driving, const Command *command, Action *action);

/* Once a frame: catch up with the clock, take the actions that have come due, and ask how long it
 * is until the next. */
void driving_catch_up(Driving *driving);
bool driving_next(Driving *driving, Action *action);
int driving_wait(const Driving *driving);
