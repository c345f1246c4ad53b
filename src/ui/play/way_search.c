#include "ui/play/way_search.h"

#include <SDL.h>

#include "base/memory.h"

/* The clock is looked at after each small piece of work. It decides when the answer comes, and
 * never what it is. */
enum { WORK_MS = 9, PIECE_BYTES = 8 << 10, PIECE_ACTIONS = 32 };

void way_search_ask_way_out(WaySearch *search, const char *run_file, const Content *content)
{
    way_search_drop(search);
    search->past = replay_begin(run_file, content, &search->error);
    search->status = search->past ? WAY_SEARCHING : WAY_FAILED;
}

void way_search_ask_win(WaySearch *search, const GamePlan *plan, const Content *content)
{
    Game *game = memory_new(1, sizeof *game);

    way_search_drop(search);
    if (game_plan_begin(plan, content, game, &(Heading){0}, NULL, &search->error))
        search->solver = solver_seek_win(game, SOLVER_WIN_EFFORT);
    search->status = search->solver ? WAY_SEARCHING : WAY_FAILED;
    free(game);
}

static bool recall(void *replay, int step, Game *game)
{
    return replay_seek(replay, step, game, &(Error){""});
}

static WayStatus read_past(WaySearch *search)
{
    Replay *past = search->past;
    ReplayStatus status = replay_read(past, PIECE_BYTES, &search->error);

    if (status == REPLAY_WHOLE)
        search->solver =
            solver_seek_way_out((Past){replay_length(past), recall, past}, SOLVER_WAY_OUT_EFFORT);
    return status == REPLAY_DAMAGED ? WAY_FAILED : WAY_SEARCHING;
}

void way_search_work(WaySearch *search)
{
    static const WayStatus STATUSES[] = {[SOLVER_SEARCHING] = WAY_SEARCHING,
                                         [SOLVER_FOUND] = WAY_FOUND,
                                         [SOLVER_FOUND_NONE] = WAY_NOT_FOUND};
    Uint64 until = SDL_GetTicks64() + WORK_MS;

    while (search->status == WAY_SEARCHING && SDL_GetTicks64() < until)
        search->status = search->solver ? STATUSES[solver_work(search->solver, PIECE_ACTIONS)]
                                        : read_past(search);
}

int way_search_percent(const WaySearch *search)
{
    return search->solver ? solver_progress(search->solver).percent : 0;
}

void way_search_drop(WaySearch *search)
{
    solver_free(search->solver);
    replay_close(search->past);
    *search = (WaySearch){0};
}
