#include "solver/solver.h"

#include "base/memory.h"
#include "solver/search.h"

/* A way out is sought from each step in turn, with this much effort for each. */
enum { STEP_EFFORT = 12000 };

struct Solver {
    SolverStatus status;
    int effort, tried;
    Search *search;
    Game start;

    /* For a way out: */
    Past past;
    Goal goal;
    int step;       /* that is being searched from */
    int step_tried; /* the effort that had been spent before it */
};

static Solver *solver_new(int effort)
{
    Solver *solver = memory_new(1, sizeof *solver);

    solver->effort = effort;
    solver->search = search_new();
    return solver;
}

void solver_free(Solver *solver)
{
    if (solver)
        search_free(solver->search);
    free(solver);
}

Solver *solver_seek_win(const Game *game, int effort)
{
    Solver *solver = solver_new(effort);

    game_copy(&solver->start, game);
    solver->start.observer = NULL;
    search_begin(solver->search, &solver->start, (Goal){0});
    return solver;
}

static bool recall(Solver *solver, int step)
{
    bool recalled = step >= 0 && solver->past.recall(solver->past.context, step, &solver->start);

    solver->start.observer = NULL;
    solver->step = step;
    return recalled;
}

static bool step_back(Solver *solver)
{
    if (!recall(solver, solver->step - 1) || solver->start.phase != PHASE_HOUSE)
        return false;
    solver->step_tried = solver->tried;
    search_begin(solver->search, &solver->start, solver->goal);
    return true;
}

Solver *solver_seek_way_out(Past past, int effort)
{
    Solver *solver = solver_new(effort);
    bool has_past;

    solver->past = past;
    has_past = recall(solver, past.last_step);
    solver->goal = (Goal){.escapes = true, .outlives = solver->start.turn};
    if (!has_past || !step_back(solver))
        solver->status = SOLVER_FOUND_NONE;
    return solver;
}

static SolverStatus try_one(Solver *solver)
{
    if (solver->tried >= solver->effort)
        return SOLVER_FOUND_NONE;
    solver->tried++;

    SearchStatus status = search_try(solver->search);

    if (status == SEARCH_ARRIVED)
        return SOLVER_FOUND;
    if (!solver->goal.escapes)
        return status == SEARCH_HOPELESS ? SOLVER_FOUND_NONE : SOLVER_SEARCHING;
    if (status == SEARCH_HOPELESS || solver->tried - solver->step_tried >= STEP_EFFORT)
        return step_back(solver) ? SOLVER_SEARCHING : SOLVER_FOUND_NONE;
    return SOLVER_SEARCHING;
}

SolverStatus solver_work(Solver *solver, int actions)
{
    for (; actions > 0 && solver->status == SOLVER_SEARCHING; actions--)
        solver->status = try_one(solver);
    return solver->status;
}

SolverProgress solver_progress(const Solver *solver)
{
    int spent = (int)(99LL * solver->tried / int_max(solver->effort, 1));
    int percent = solver->goal.escapes ? spent : int_max(spent, search_percent(solver->search));

    return (SolverProgress){solver->tried, search_floor(solver->search),
                            solver->status == SOLVER_SEARCHING ? percent : 100};
}

SolverAnswer solver_answer(const Solver *solver)
{
    const Line *line = search_line(solver->search);

    if (solver->status != SOLVER_FOUND)
        return (SolverAnswer){0};
    return (SolverAnswer){&solver->start, solver->step, line->count, line->actions};
}
