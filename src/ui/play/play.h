/* The screen on which a game is played. It follows the game from its beginning, and reports when it
 * is paused or over. driving.h turns commands and time into actions. */
#pragma once

#include "ui/app/app.h"
#include "ui/play/award.h"
#include "ui/play/driving.h"
#include "ui/play/earnings.h"
#include "ui/play/game_view.h"
#include "ui/play/record.h"

typedef struct {
    Screen screen;
    GamePlan plan;
    GameView view;
    Record record;
    Driving driving;
    Earnings earnings;
    Toasts toasts;
    Award award;      /* once the game has ended */
    Uint64 result_at; /* when its result is to be shown */
} Play;

/* It leaves the screens as they were if it fails. */
bool play_open(App *app, const GamePlan *plan, Error *error);

/* For a menu: the game takes the place of every screen but the title, or a notice says why not. */
void play_begin(App *app, const GamePlan *plan);
bool play_resume(App *app, const char *run_file);

/* Likewise, a new and assisted game that goes on from a copy of this state. */
bool play_can_take_over(const Game *from);
void play_take_over(App *app, const Game *from);

/* The one way that the game changes: the action is applied, recorded, and only then shown. */
void play_act(Play *play, Action action);

/* Whether play_begin() can be given this game's plan again. */
bool play_can_restart(const Play *play);

/* The same game from its start, or with `same_seed` false a new one like it. */
void play_restart(const Play *play, bool same_seed);
