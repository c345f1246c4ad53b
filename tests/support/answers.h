/* Asking the solver, and checking what it says by playing it. The benchmark uses this too, so
 * nothing here fails a test. */
#pragma once

#include "bot/bot.h"
#include "solver/solver.h"

/* Lets it work to the end. */
SolverStatus solver_finish(Solver *solver);

/* Plays an answer on a game. Returns what is wrong with it, or NULL if every action applies, none
 * skips a flight, and none gets the player hurt. */
const char *answer_fault(SolverAnswer answer, Game *game);

/* A run on a numbered seed, with the guests in turn. */
void begin_numbered_run(Game *game, const Content *content, int seed, Difficulty difficulty,
                        int night);

/* What was played since a state, to be recalled by playing it again. */
typedef struct {
    Game first;
    int count;
    Action actions[2000];
} Diary;

Past diary_past(Diary *diary);

/* The bot plays until the game ends, and the diary has its last floor. Returns whether it died. */
bool diary_of_a_death(Diary *diary, Game *game, Temper temper);
