#include "ui/editor/win_search.h"

#include "base/memory.h"

enum { ACTIONS_A_FRAME = 4000 };

void win_search_begin(WinSearch *search, const Game *game)
{
    win_search_end(search);
    search->solver = solver_seek_win(game, SOLVER_WIN_EFFORT);
}

void win_search_end(WinSearch *search)
{
    solver_free(search->solver);
    free(search->way);
    *search = (WinSearch){0};
}

static void follow_answer(WinSearch *search, SolverAnswer answer)
{
    Game *game = memory_new(1, sizeof *game);

    search->way = memory_new((size_t)answer.count + 1, sizeof *search->way);
    game_copy(game, answer.start);
    search->way[search->way_length++] = game->player.at;
    for (int i = 0; i < answer.count; i++) {
        game_act(game, answer.actions[i]);

        const Event *stairs = game_event(game, EVENT_STAIRS_TAKEN);

        search->way[search->way_length++] = stairs ? stairs->at : game->player.at;
    }
    free(game);
}

void win_search_work(WinSearch *search)
{
    if (!search->solver)
        return;

    SolverStatus status = solver_work(search->solver, ACTIONS_A_FRAME);

    if (status == SOLVER_SEARCHING)
        return;
    if (status == SOLVER_FOUND)
        follow_answer(search, solver_answer(search->solver));
    solver_free(search->solver);
    search->solver = NULL;
    search->has_answer = true;
}

Error win_search_words(const WinSearch *search)
{
    int turns = search->way_length - 1;
    Error words = {""};

    if (search->solver)
        error_set(&words, "Searching for a way to win unhurt… %d actions tried.",
                  solver_progress(search->solver).tried);
    else if (search->way)
        error_set(&words, "Yes: the line wins unhurt in %d turn%s. The search sees the future.",
                  turns, turns == 1 ? "" : "s");
    else if (search->has_answer)
        error_set(&words, "The search found no way to win unhurt. There may still be one.");
    return words;
}
