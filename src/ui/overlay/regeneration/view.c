/* Regeneration over the live game. */
#include "base/memory.h"
#include "ui/overlay/regeneration/plan.h"
#include "ui/overlay/regeneration/show.h"
#include "ui/overlay/regeneration/story.h"
#include "ui/overlay/views.h"

typedef struct {
    Show show;
    const Live *live;
} View;

/* An action that did not apply leaves no page, and nor does a tick of a flight. */
static void note(Exhibit *exhibit)
{
    View *view = (View *)exhibit;
    const Game *game = view->live->game;
    const Chronicle *chronicle = &view->show.chronicle;
    const Game *last = chronicle->count > 0 ? chronicle->moments[chronicle->count - 1].game : NULL;

    if (!last || last->turn != game->turn || last->floor.number != game->floor.number)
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
