#include "game/rules/shut_doors.h"

#include "base/memory.h"
#include "game/model/terrain.h"
#include "techniques/exit_trace.h"

static bool run_traced(const ExitQuestion *question, ExitTrace *trace)
{
    ExitListener listener = exit_trace_listener(trace);

    return exit_check(question, &listener).reachable;
}

static bool has_shut_door(const ExitQuestion *question)
{
    for (int i = 0; i < question->target_count; i++) {
        Terrain terrain = *grid_at(question->grid, question->targets[i]);

        if (terrain_is_doorway(terrain) && !terrain_is_walkable(terrain))
            return true;
    }
    return false;
}

int shut_doors_set_aside(ExitQuestion *question, Panel *targets)
{
    int count = question->target_count;

    if (!has_shut_door(question) || exit_check(question, NULL).reachable)
        return 0;

    Footings all_open = *question->footings;
    ExitQuestion opened = *question;
    ExitTrace now = {0};
    ExitTrace later = {0};

    all_open.of[TERRAIN_LOCKED_DOOR] = all_open.of[TERRAIN_HIDDEN_DOOR] = FOOTING_CROSSED;
    opened.footings = &all_open;
    run_traced(question, &now);
    run_traced(&opened, &later);
    question->target_count = 0;
    for (int i = 0; i < count; i++) {
        Panel target = targets[i];

        if (exit_trace_wave(&now, target) || !exit_trace_wave(&later, target)) {
            targets[i] = targets[question->target_count];
            targets[question->target_count++] = target;
        }
    }
    exit_trace_free(&now);
    exit_trace_free(&later);
    return count - question->target_count;
}

/* From some panel beside the candidate, since any that is joined to the targets will do. */
static bool stay_joined(ExitQuestion question)
{
    for (int i = 0; i < exit_candidate_count(&question) * DIRECTION_COUNT; i++) {
        question.start =
            panel_toward(question.candidate[i / DIRECTION_COUNT], (Direction)(i % DIRECTION_COUNT));
        if (grid_holds(question.grid, question.start) &&
            terrain_is_walkable(*grid_at(question.grid, question.start)) &&
            exit_check(&question, NULL).reachable)
            return true;
    }
    return question.target_count < 2;
}

ExitAnswer shut_doors_check_behind(const ExitQuestion *question, int waiting)
{
    ExitQuestion behind = *question;
    ExitTrace side = {0};
    int count = question->target_count + waiting;

    for (int i = question->target_count; i < count; i++) {
        if (exit_is_candidate(question, question->targets[i]))
            return (ExitAnswer){.occupied = true, .cut_off = -1};
    }
    behind.start = question->candidate[0];
    behind.candidate = NULL;
    behind.target_count = count;
    run_traced(&behind, &side);

    Panel *near = memory_new((size_t)count, sizeof *near);

    behind = *question;
    behind.targets = near;
    behind.target_count = 0;
    for (int i = 0; i < count; i++) {
        if (exit_trace_wave(&side, question->targets[i]))
            near[behind.target_count++] = question->targets[i];
    }

    bool joined = exit_trace_wave(&side, question->start) || stay_joined(behind);

    exit_trace_free(&side);
    free(near);
    return (ExitAnswer){.reachable = joined, .cut_off = -1};
}
