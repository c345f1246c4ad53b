#include "ui/overlay/exit/failure.h"

#include "game/rules/level_check.h"
#include "ui/overlay/exit/brush.h"
#include "ui/overlay/exit/history.h"

/* In open space chance alone might never close the way, so later chairs crowd round the target. */
enum { CHAIRS_BY_CHANCE = 8 };

/* A bare panel on a shortest way to a target: any one, evenly, or else the nearest to it. */
static bool choose_panel(const Level *level, const ExitTrace *trace, Random *random, bool by_chance,
                         Panel *chosen)
{
    int seen = 0;

    for (int i = 0; i < trace->question.target_count && seen == 0; i++) {
        for (Panel panel = trace->targets[i]; exit_history_step_back(trace, &panel);) {
            if (brush_is_bare(level, panel) && random_below(random, ++seen) == 0 &&
                (by_chance || seen == 1))
                *chosen = panel;
        }
    }
    return seen > 0;
}

bool failure_seal(Level *level, Random *random, Fallen *fallen)
{
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    Panel chair = {0};

    fallen->count = 0;
    while (level_check(level, NULL, &listener).reachable && fallen->count < MOST_FALLEN &&
           choose_panel(level, &trace, random, fallen->count < CHAIRS_BY_CHANCE, &chair)) {
        brush_paint(level, chair, BRUSH_CHAIRS);
        fallen->chairs[fallen->count++] = chair;
    }
    if (trace.answer.reachable)
        failure_undo(level, fallen);
    exit_trace_free(&trace);
    return fallen->count > 0;
}

void failure_undo(Level *level, Fallen *fallen)
{
    while (fallen->count > 0)
        brush_erase(level, fallen->chairs[--fallen->count], BRUSH_CHAIRS);
}
