#include "ui/overlay/exit/history.h"

#include "base/memory.h"

enum { PANELS_A_FRAME = 300000 };

/* Bits. CUTS_WITH_NEXT is shifted by the Direction in which the other half lies. */
typedef enum { SUSPECT = 1, CUTS_OFF = 2, CUTS_WITH_NEXT = 4 } Finding;

bool exit_history_step_back(const ExitTrace *trace, Panel *panel)
{
    Grid grid = trace->question.grid;
    int wave = exit_trace_wave(trace, *panel);

    for (Direction side = NORTH; wave > 1 && side < DIRECTION_COUNT; side++) {
        Panel beside = panel_toward(*panel, side);

        if (grid_holds(grid, beside) && exit_trace_wave(trace, beside) == wave - 1 &&
            trace->footings.of[*grid_at(grid, beside)] == FOOTING_CROSSED) {
            *panel = beside;
            return true;
        }
    }
    return false;
}

ExitListener exit_history_renew(ExitHistory *history)
{
    free(history->findings.cells);
    history->findings = (Grid){0};
    history->asked = 0;
    return exit_trace_listener(&history->standing);
}

void exit_history_free(ExitHistory *history)
{
    exit_trace_free(&history->standing);
    exit_trace_free(&history->tried);
    exit_trace_free(&history->hovered);
    free(history->findings.cells);
}

ExitAnswer exit_history_ask_wide(const ExitHistory *history, Panel half, Panel other,
                                 ExitTrace *trace)
{
    ExitQuestion question = history->standing.question;
    ExitListener listener = exit_trace_listener(trace);
    Panel halves[] = {half, other};

    question.candidate = halves;
    question.more_candidates = !panel_equal(half, other);
    return exit_check(&question, trace ? &listener : NULL);
}

ExitAnswer exit_history_ask(const ExitHistory *history, Panel chair, ExitTrace *trace)
{
    return exit_history_ask_wide(history, chair, chair, trace);
}

static void find_suspects(ExitHistory *history)
{
    const ExitTrace *standing = &history->standing;
    Grid grid = standing->question.grid;

    history->findings =
        grid_over(memory_new((size_t)grid.width, (size_t)grid.height), grid.width, grid.height);
    /* With a target cut off already, no chair anywhere would pass. */
    if (!standing->answer.reachable) {
        grid_fill(history->findings, CUTS_OFF);
        return;
    }
    for (int i = 0; i < standing->question.target_count; i++) {
        Panel panel = standing->targets[i];

        while (exit_history_step_back(standing, &panel) &&
               *grid_at(history->findings, panel) != SUSPECT)
            *grid_at(history->findings, panel) = SUSPECT;
    }
}

static uint8_t examine(const ExitHistory *history, Panel chair)
{
    uint8_t finding = 0;

    if (exit_history_ask(history, chair, NULL).cut_off >= 0)
        return CUTS_OFF;
    for (Direction side = NORTH; history->wide && side < DIRECTION_COUNT; side++) {
        Panel other = panel_toward(chair, side);

        if (grid_holds(history->findings, other) &&
            exit_history_ask_wide(history, chair, other, NULL).cut_off >= 0)
            finding |= CUTS_WITH_NEXT << side;
    }
    return finding;
}

bool exit_history_seek_refusals(ExitHistory *history)
{
    Grid grid = history->standing.question.grid;
    int panels = grid.width * grid.height;

    if (!history->findings.cells)
        find_suspects(history);
    for (int work = 0; history->asked < panels && work < PANELS_A_FRAME; history->asked++) {
        Panel chair = {history->asked % grid.width, history->asked / grid.width};
        uint8_t *finding = grid_at(history->findings, chair);

        if (*finding == SUSPECT) {
            *finding = examine(history, chair);
            work += history->wide ? (1 + DIRECTION_COUNT) * panels : panels;
        }
    }
    return history->asked == panels;
}

static bool is_found(const ExitHistory *history, Panel panel, int finding)
{
    return grid_holds(history->findings, panel) && *grid_at(history->findings, panel) & finding;
}

bool exit_history_refuses(const ExitHistory *history, Panel panel)
{
    return is_found(history, panel, CUTS_OFF);
}

bool exit_history_refuses_pair(const ExitHistory *history, Panel panel, Direction toward)
{
    Panel other = panel_toward(panel, toward);

    return !is_found(history, panel, CUTS_OFF) && !is_found(history, other, CUTS_OFF) &&
           (is_found(history, panel, CUTS_WITH_NEXT << toward) ||
            is_found(history, other, CUTS_WITH_NEXT << direction_opposite(toward)));
}
