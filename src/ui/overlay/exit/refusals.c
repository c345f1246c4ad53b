#include "ui/overlay/exit/refusals.h"

#include "base/memory.h"

enum { PANELS_A_FRAME = 300000 };

typedef enum { HARMLESS, SUSPECT, CUTS_OFF } Finding;

bool way_step_back(const ExitTrace *trace, Panel *panel)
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

static void find_suspects(Refusals *refusals, const ExitTrace *standing)
{
    Grid grid = standing->question.grid;

    refusals->findings =
        grid_over(memory_new((size_t)grid.width, (size_t)grid.height), grid.width, grid.height);
    /* With a target cut off already, no chair anywhere would pass. */
    if (!standing->answer.reachable) {
        grid_fill(refusals->findings, CUTS_OFF);
        return;
    }
    for (int i = 0; i < standing->question.target_count; i++) {
        Panel panel = standing->targets[i];

        while (way_step_back(standing, &panel) && *grid_at(refusals->findings, panel) != SUSPECT)
            *grid_at(refusals->findings, panel) = SUSPECT;
    }
}

bool refusals_seek(Refusals *refusals, const ExitTrace *standing)
{
    ExitQuestion question = standing->question;
    int panels = question.grid.width * question.grid.height;

    if (!refusals->findings.cells)
        find_suspects(refusals, standing);
    for (int work = 0; refusals->asked < panels && work < PANELS_A_FRAME; refusals->asked++) {
        Panel chair = {refusals->asked % question.grid.width,
                       refusals->asked / question.grid.width};
        uint8_t *finding = grid_at(refusals->findings, chair);

        if (*finding == SUSPECT) {
            question.candidate = &chair;
            *finding = exit_check(&question, NULL).cut_off >= 0 ? CUTS_OFF : HARMLESS;
            work += panels;
        }
    }
    return refusals->asked == panels;
}

void refusals_clear(Refusals *refusals)
{
    free(refusals->findings.cells);
    *refusals = (Refusals){0};
}

bool refusals_cut_off(const Refusals *refusals, Panel panel)
{
    return grid_holds(refusals->findings, panel) && *grid_at(refusals->findings, panel) == CUTS_OFF;
}
