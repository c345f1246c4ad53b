#include "ui/overlay/exit/history.h"

#include "base/memory.h"

enum { PANELS_A_FRAME = 300000 };

typedef enum { HARMLESS, SUSPECT, CUTS_OFF } Finding;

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

ExitAnswer exit_history_ask(const ExitHistory *history, Panel chair, ExitTrace *trace)
{
    ExitQuestion question = history->standing.question;
    ExitListener listener = exit_trace_listener(trace);

    question.candidate = &chair;
    return exit_check(&question, trace ? &listener : NULL);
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
            *finding = exit_history_ask(history, chair, NULL).cut_off >= 0 ? CUTS_OFF : HARMLESS;
            work += panels;
        }
    }
    return history->asked == panels;
}

bool exit_history_refuses(const ExitHistory *history, Panel panel)
{
    return grid_holds(history->findings, panel) && *grid_at(history->findings, panel) == CUTS_OFF;
}
