/* The search for a way to play on unhurt, behind `solve` and "There was a way".
 *
 * It sees the whole state, and tries actions on copies by the real rules, so it sees the future
 * too. What it finds is a list of actions that anyone can play; that it finds none proves nothing.
 *
 * Ask a question, and then let it work, in slices of any size:
 *
 *     Solver *solver = solver_seek_win(game, SOLVER_WIN_EFFORT);
 *
 *     while (solver_work(solver, 1000) == SOLVER_SEARCHING)
 *         show(solver_progress(solver));
 *     play(solver_answer(solver));
 *     solver_free(solver);
 *
 * Effort is counted in actions tried, each of which takes a few microseconds. The answer depends on
 * the question alone: not on the machine, nor on how the work was sliced. A solver keeps within
 * 48 MiB, and seldom needs a fifth of that. */
#pragma once

#include "game/game.h"

/* The efforts after which the game gives up. */
enum { SOLVER_WIN_EFFORT = 10000000, SOLVER_WAY_OUT_EFFORT = 1000000 };

typedef struct Solver Solver;

typedef enum { SOLVER_SEARCHING, SOLVER_FOUND, SOLVER_FOUND_NONE } SolverStatus;

/* A win with no EVENT_PLAYER_HURT, from any state of a run, a level or a stage. The game is copied,
 * and its observer hears nothing. Its content must outlive the solver. */
Solver *solver_seek_win(const Game *game, int effort);

/* The states that a run has been in, as the steps of a replay number them. */
typedef struct {
    int last_step; /* the one in which the player is dead */
    /* Fills in the game as it was at a step from 0 to the last, or returns false. */
    bool (*recall)(void *context, int step, Game *game);
    void *context;
} Past;

/* The way out of a death: the latest step on that floor from which it finds a way to outlive the
 * fatal turn unhurt, and to end the fight. A fight is over when the stairs are taken, or when no
 * creature is awake in the player's room and the Lodger is far off or held.
 *
 * The past is recalled during solver_work(), mostly backwards, so its context must last. */
Solver *solver_seek_way_out(Past past, int effort);

/* Also cancels, at any time. NULL is allowed. */
void solver_free(Solver *solver);

/* Tries up to this many more actions, and stops short after recalling a step, which may be slow.
 * Once the search is over, it only repeats how it ended. */
SolverStatus solver_work(Solver *solver, int actions);

typedef struct {
    int tried;   /* actions, so far */
    int floor;   /* the highest that the search has come to */
    int percent; /* for a bar: it never falls, and is 100 once the search is over */
} SolverProgress;

SolverProgress solver_progress(const Solver *solver);

/* It is the solver's, and goes with it. */
typedef struct {
    const Game *start; /* the state to play from */
    int step;          /* of that state in the past, for a way out */
    int count;
    const Action *actions; /* each applies, and none is ACTION_SKIP */
} SolverAnswer;

/* All zero, unless the search has ended in SOLVER_FOUND. */
SolverAnswer solver_answer(const Solver *solver);
