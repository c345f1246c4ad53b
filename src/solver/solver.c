#include "solver/solver.h"

#include "base/memory.h"
#include "solver/search.h"

enum {
    STEP_EFFORT = 4000, /* for a way out from one step of the past, */
    BACK_EFFORT = 200,  /* and more for each step that it lies before the death */
    STRIDE_DIVISOR = 8,
};

/* The steps of the past that may yet be the latest with a way out lie between `early` and `late`.
 */
typedef struct {
    Past past;
    Game game; /* as it was last recalled */
    Goal goal;
    int floor;
    int early;  /* it has a way out, or comes before the floor */
    int late;   /* no way out was found from it */
    int step;   /* that is being searched from */
    int effort; /* that is left for that step; with none, the next is due */
} Rewind;

struct Solver {
    SolverStatus status;
    int effort, tried;
    Search *search;
    Rewind *rewind; /* NULL if the question is a win */

    bool has_answer;
    Game start;
    int step;
    Line line;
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
    if (!solver)
        return;
    search_free(solver->search);
    free(solver->rewind);
    line_free(&solver->line);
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

static bool recall(Rewind *rewind, int step)
{
    bool recalled = rewind->past.recall(rewind->past.context, step, &rewind->game);

    rewind->game.observer = NULL;
    rewind->step = step;
    return recalled;
}

Solver *solver_seek_way_out(Past past, int effort)
{
    Solver *solver = solver_new(effort);
    Rewind *rewind = solver->rewind = memory_new(1, sizeof *rewind);

    rewind->past = past;
    if (!recall(rewind, past.last_step))
        solver->status = SOLVER_FOUND_NONE;
    rewind->goal = (Goal){.escapes = true, .outlives = rewind->game.turn};
    rewind->floor = rewind->game.floor.number;
    rewind->early = -1;
    rewind->late = past.last_step;
    return solver;
}

static void finish(Solver *solver)
{
    solver->status = solver->has_answer ? SOLVER_FOUND : SOLVER_FOUND_NONE;
}

static void keep_answer(Solver *solver)
{
    line_copy(&solver->line, search_line(solver->search));
    solver->has_answer = true;
}

static void try_to_win(Solver *solver)
{
    SearchStatus status = search_try(solver->search);

    if (status == SEARCH_ARRIVED)
        keep_answer(solver);
    if (status != SEARCH_GOING)
        finish(solver);
}

static void try_to_get_out(Solver *solver)
{
    Rewind *rewind = solver->rewind;
    SearchStatus status = search_try(solver->search);

    rewind->effort = status == SEARCH_GOING ? rewind->effort - 1 : 0;
    if (status == SEARCH_ARRIVED) {
        keep_answer(solver);
        game_copy(&solver->start, &rewind->game);
        solver->step = rewind->early = rewind->step;
    } else if (rewind->effort == 0) {
        rewind->late = rewind->step;
    }
}

/* A step at a time at first, and then in strides that grow. Once a stride has gone far enough, or
 * off the floor, the gap that it left is halved. */
static void go_back(Solver *solver)
{
    Rewind *rewind = solver->rewind;
    int back = rewind->past.last_step - rewind->late;
    int step =
        int_max(rewind->late - 1 - back / STRIDE_DIVISOR, (rewind->early + rewind->late) / 2);

    if (rewind->late - rewind->early <= 1 || !recall(rewind, step)) {
        finish(solver);
    } else if (rewind->game.phase != PHASE_HOUSE || rewind->game.floor.number != rewind->floor) {
        rewind->early = step;
    } else {
        rewind->effort = STEP_EFFORT + BACK_EFFORT * back;
        search_begin(solver->search, &rewind->game, rewind->goal);
    }
}

SolverStatus solver_work(Solver *solver, int actions)
{
    for (; actions > 0 && solver->status == SOLVER_SEARCHING; actions--) {
        if (solver->tried >= solver->effort) {
            finish(solver);
        } else if (solver->rewind && solver->rewind->effort == 0) {
            go_back(solver);
            break;
        } else {
            solver->tried++;
            (solver->rewind ? try_to_get_out : try_to_win)(solver);
        }
    }
    return solver->status;
}

SolverProgress solver_progress(const Solver *solver)
{
    int floor = search_floor(solver->search);
    int climbed = solver->rewind ? 0 : 100 * (floor - 1) / FLOOR_COUNT;
    int spent = (int)(99LL * solver->tried / int_max(solver->effort, 1));

    return (SolverProgress){solver->tried, floor,
                            solver->status == SOLVER_SEARCHING ? int_max(climbed, spent) : 100};
}

SolverAnswer solver_answer(const Solver *solver)
{
    if (solver->status != SOLVER_FOUND)
        return (SolverAnswer){0};
    return (SolverAnswer){&solver->start, solver->step, solver->line.count, solver->line.actions};
}
