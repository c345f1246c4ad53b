#include "ui/overlay/regeneration/view.h"

#include <stdio.h>

#include "game/game.h"
#include "game/sandbox.h"
#include "ui/overlay/regeneration/art.h"
#include "ui/overlay/regeneration/words.h"

typedef struct {
    RegenerationPlayback playback;
    const Live *live;
} RegenerationView;

/* A replay runs no rules, so nothing was heard. If the turn cannot be played again, it shows only
 * its outcome. */
static void hear_again(const Live *live, const Game *before)
{
    Observer observer = live->hearing.observer;

    observer.exit_check = NULL;
    sandbox_repeat_turn(before, live->game, &observer);
}

/* An action that did not apply leaves no part, and nor does a tick of a flight. */
static void note(Diagram *diagram)
{
    RegenerationView *view = (RegenerationView *)diagram;
    const Game *game = view->live->game;
    const RegenerationHistory *history = &view->playback.history;
    const Game *last = history->count > 0 ? history->moments[history->count - 1].game : NULL;
    bool same_floor = last && last->floor.number == game->floor.number;

    if (same_floor && last->turn == game->turn)
        return;
    if (same_floor && game_event(game, EVENT_AREA_REGENERATED) && history->coming.heard_count == 0)
        hear_again(view->live, last);
    regeneration_playback_note(&view->playback, game);
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    const RegenerationView *view = (const RegenerationView *)diagram;
    int turn = regeneration_playback_part(&view->playback).moment->game->turn;
    int age = view->live->game->turn - turn;

    if (age == 0)
        snprintf(diagram->moment, sizeof diagram->moment, "Turn %d, now", turn);
    else
        snprintf(diagram->moment, sizeof diagram->moment, "Turn %d, %d turn%s ago", turn, age,
                 plural(age));
    regeneration_words_explain(diagram, canvas);
}

static void turned(Diagram *diagram, int knob)
{
    (void)knob;
    regeneration_playback_replay((RegenerationPlayback *)diagram);
}

Diagram *regeneration_view_open(Live *live)
{
    static const DiagramKind KIND = {&REGENERATION_WORDS,   explain,
                                     regeneration_art_draw, regeneration_playback_release,
                                     .turned = turned,      .note = note};
    RegenerationView *view = regeneration_playback_new(&KIND, sizeof *view);
    Diagram *diagram = &view->playback.diagram;

    view->live = live;
    regeneration_playback_listen(&view->playback, &live->hearing);
    knobs_add(&diagram->knobs,
              (Knob){KNOB_BUTTON, "Replay the last regeneration", .key = CONTROL_SHADE});
    return diagram;
}
