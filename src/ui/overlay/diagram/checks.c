#include "ui/overlay/diagram/checks.h"

#include "game/model/floor.h"
#include "game/rules/gate.h"

static Check *add_check(Checks *checks, const Area *area)
{
    checks->count = checks->heard ? int_min(checks->count + 1, MOST_CHECKS) : 1;
    checks->heard = true;
    checks->all[checks->count - 1].area = floor_area_extent(&checks->game->floor, area);
    return &checks->all[checks->count - 1];
}

static void hear(void *context, const ExitStep *step)
{
    Checks *checks = context;
    Check *check = step->kind == EXIT_STEP_BEGAN ? add_check(checks, checks->hearing->area)
                                                 : &checks->all[checks->count - 1];
    ExitListener keeper = exit_trace_listener(&check->trace);

    keeper.hear(keeper.context, step);
}

void checks_begin(Checks *checks, const Game *game, Hearing *hearing)
{
    *checks = (Checks){.game = game, .hearing = hearing, .listener = {hear, checks}};
    hearing->observer.exit_check = &checks->listener;
}

void checks_free(Checks *checks)
{
    for (int i = 0; i < MOST_CHECKS; i++)
        exit_trace_free(&checks->all[i].trace);
}

static void clear_chair(Grid grid, Box area, Panel panel)
{
    if (box_holds(area, panel) && *grid_at(grid, box_inside(area, panel)) == TERRAIN_CHAIR)
        *grid_at(grid, box_inside(area, panel)) = TERRAIN_FLOOR;
}

/* Takes away the chairs that came to stand with this event or after it. */
static void turn_back(const Game *game, const Event *since, Grid grid, Box area)
{
    for (const Event *event = since; event < game->events + game->event_count; event++) {
        if (event->type == EVENT_CHAIR_FELL || event->type == EVENT_CHAIR_SET ||
            event->type == EVENT_CHAIR_KICKED)
            clear_chair(grid, area, event->at);
    }
}

/* A replay runs no rules, and a game without guards no check, so the chair is tried again here. If
 * the rest of the turn has changed the answer, the check is left out. */
static void check_again(Checks *checks, const Event *event)
{
    const Game *game = checks->game;
    const Area *area = floor_area_at(&game->floor, event->at);

    if (!area)
        return;

    Box box = floor_area_extent(&game->floor, area);
    Panel halves[] = {box_inside(box, event->at), box_inside(box, event->from)};
    ExitTrace standing = {0};
    ExitListener listener = exit_trace_listener(&standing);

    gate_route_holds_in(game, area, &listener);
    standing.question.candidate = halves;
    standing.question.more_candidates =
        !panel_equal(event->at, event->from) && box_holds(box, event->from);
    turn_back(game, event, standing.question.grid, box);
    if (game->setup.no_guards ||
        exit_check(&standing.question, NULL).reachable == (event->type == EVENT_CHAIR_FELL)) {
        listener = exit_trace_listener(&add_check(checks, area)->trace);
        exit_check(&standing.question, &listener);
    }
    exit_trace_free(&standing);
}

void checks_note(Checks *checks)
{
    const Game *game = checks->game;
    const Event *fell = game_event(game, EVENT_CHAIR_FELL);
    const Event *event = fell ? fell : game_event(game, EVENT_CHAIR_REFUSED);

    if (!checks->heard && event)
        check_again(checks, event);
    if (checks->heard) {
        const ExitTrace *trace = &checks->all[checks->count - 1].trace;

        checks->last = (CheckSummary){true, game->turn, trace->answer, trace->marked_count};
    }
    if (checks->last.turn != game->turn || game_event(game, EVENT_FLOOR_ENTERED))
        checks->count = 0;
    checks->heard = false;
}
