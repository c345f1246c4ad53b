/* Regeneration over the live game. */
#include "base/memory.h"
#include "game/game.h"
#include "ui/overlay/regeneration/plan.h"
#include "ui/overlay/regeneration/show.h"
#include "ui/overlay/regeneration/story.h"
#include "ui/overlay/views.h"

typedef struct {
    Show show;
    const Live *live;
} View;

static bool has_same_walls(const Floor *a, const Floor *b)
{
    return memcmp(a->terrain, b->terrain, (size_t)a->bounds.width * (size_t)a->bounds.height) == 0;
}

/* A replay runs no rules, so nothing was heard. Each action is tried on a copy of the turn before,
 * and one that builds the stored walls is heard in its place. Under other rules none does, and the
 * turn shows only its outcome. */
static void hear_again(View *view, const Game *before)
{
    const Game *game = view->live->game;
    Game *trial = memory_new(1, sizeof *trial);

    for (Action action = ACTION_NORTH; action <= ACTION_WAIT; action++) {
        game_copy(trial, before);
        trial->observer = NULL;
        game_act(trial, action);
        if (trial->floor.number == game->floor.number &&
            has_same_walls(&trial->floor, &game->floor)) {
            Observer observer = view->live->observer;

            observer.exit_check = NULL;
            game_copy(trial, before);
            trial->observer = &observer;
            game_act(trial, action);
            break;
        }
    }
    free(trial);
}

/* An action that did not apply leaves no page, and nor does a tick of a flight. */
static void note(Exhibit *exhibit)
{
    View *view = (View *)exhibit;
    const Game *game = view->live->game;
    const Chronicle *chronicle = &view->show.chronicle;
    const Game *last = chronicle->count > 0 ? chronicle->moments[chronicle->count - 1].game : NULL;
    bool same_floor = last && last->floor.number == game->floor.number;

    if (same_floor && last->turn == game->turn)
        return;
    if (same_floor && game_event(game, EVENT_AREA_REGENERATED) &&
        chronicle->coming.heard_count == 0)
        hear_again(view, last);
    show_note(&view->show, game);
}

static void turned(Exhibit *exhibit, int knob)
{
    (void)knob;
    show_replay((Show *)exhibit);
}

Exhibit *regeneration_view_open(Live *live)
{
    static const ExhibitKind KIND = {.title = "Regeneration",
                                     .code = STORY_CODE,
                                     .legend = PLAN_LEGEND,
                                     .explain = show_explain,
                                     .draw = show_draw,
                                     .free = show_free,
                                     .turned = turned,
                                     .note = note};
    View *view = memory_new(1, sizeof *view);
    Exhibit *exhibit = &view->show.exhibit;

    view->live = live;
    show_open(&view->show, &KIND, &live->heard_area);
    live->observer.regeneration = &view->show.listener;
    knobs_add(&exhibit->knobs,
              (Knob){KNOB_BUTTON, "Replay the last regeneration", .key = CONTROL_SHADE});
    return exhibit;
}
