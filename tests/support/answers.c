#include "support/answers.h"

#include <limits.h>
#include <stdio.h>

SolverStatus solver_finish(Solver *solver)
{
    SolverStatus status = SOLVER_SEARCHING;

    while (status == SOLVER_SEARCHING)
        status = solver_work(solver, INT_MAX);
    return status;
}

const char *answer_fault(SolverAnswer answer, Game *game)
{
    for (int i = 0; i < answer.count; i++) {
        if (answer.actions[i] == ACTION_SKIP)
            return "it skips a flight";
        if (!game_act(game, answer.actions[i]))
            return "an action does not apply";
        if (game_event(game, EVENT_PLAYER_HURT))
            return "the player is hurt";
    }
    return NULL;
}

void begin_numbered_run(Game *game, const Content *content, int seed, Difficulty difficulty,
                        int night)
{
    Setup setup = {.difficulty = difficulty, .guest = seed % GUEST_COUNT, .night = night};

    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    game_begin_run(game, content, &setup);
}

static bool recall(void *context, int step, Game *game)
{
    const Diary *diary = context;

    if (step < 0 || step > diary->count)
        abort();
    game_copy(game, &diary->first);
    for (int i = 0; i < step; i++)
        game_act(game, diary->actions[i]);
    return true;
}

Past diary_past(Diary *diary)
{
    return (Past){diary->count, recall, diary};
}

bool diary_of_a_death(Diary *diary, Game *game, Temper temper)
{
    Bot *bot = bot_new();

    game_copy(&diary->first, game);
    diary->count = 0;
    while (game->phase == PHASE_HOUSE && diary->count < COUNT_OF(diary->actions)) {
        diary->actions[diary->count] = bot_choose_as(bot, game, temper);
        game_act(game, diary->actions[diary->count++]);
        if (game->phase == PHASE_ROCKET) {
            game_copy(&diary->first, game);
            diary->actions[0] = ACTION_SKIP;
            diary->count = 1;
            game_act(game, ACTION_SKIP);
        }
    }
    bot_free(bot);
    return game->phase == PHASE_DEAD;
}
