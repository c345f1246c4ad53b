#include "ui/play/reel.h"

#include "base/memory.h"

/* A way is played again from the last bookmark before the step, which takes a few milliseconds. */
enum { BOOKMARK_STEPS = 256 };

typedef struct {
    Action action; /* that leads to it; step 0 has none */
    Panel at;      /* the player, afterwards */
    bool in_house;
} Step;

struct Reel {
    Replay *replay; /* or NULL, and then the rest is of a way */

    int length;
    Step *steps;
    Game *bookmarks;
    int floor_steps[FLOOR_COUNT + 1];
    Game *game; /* at step `played` */
    int played;
};

Reel *reel_of_replay(Replay *replay)
{
    Reel *reel = memory_new(1, sizeof *reel);

    reel->replay = replay;
    return reel;
}

static void note_step(Reel *reel)
{
    const Game *game = reel->game;
    Step *step = &reel->steps[reel->played];

    step->at = game->player.at;
    step->in_house = game->phase == PHASE_HOUSE;
    if (reel->played % BOOKMARK_STEPS == 0)
        game_copy(&reel->bookmarks[reel->played / BOOKMARK_STEPS], game);
    if (reel->floor_steps[game->floor.number] < 0)
        reel->floor_steps[game->floor.number] = reel->played;
}

static void play_step(Reel *reel)
{
    game_act(reel->game, reel->steps[++reel->played].action);
}

Reel *reel_of_way(SolverAnswer way)
{
    Reel *reel = memory_new(1, sizeof *reel);

    reel->length = way.count;
    reel->steps = memory_new((size_t)way.count + 1, sizeof *reel->steps);
    reel->bookmarks = memory_new((size_t)way.count / BOOKMARK_STEPS + 1, sizeof *reel->bookmarks);
    reel->game = memory_new(1, sizeof *reel->game);
    for (int floor = 0; floor <= FLOOR_COUNT; floor++)
        reel->floor_steps[floor] = -1;
    game_copy(reel->game, way.start);
    reel->game->event_count = 0; /* they were the player's doing, and not the ghost's */
    note_step(reel);
    for (int i = 0; i < way.count; i++) {
        reel->steps[i + 1].action = way.actions[i];
        play_step(reel);
        note_step(reel);
    }
    return reel;
}

void reel_free(Reel *reel)
{
    replay_close(reel->replay);
    free(reel->steps);
    free(reel->bookmarks);
    free(reel->game);
    free(reel);
}

int reel_length(const Reel *reel)
{
    return reel->replay ? replay_length(reel->replay) : reel->length;
}

int reel_floor_step(const Reel *reel, int floor)
{
    return reel->replay ? replay_floor_step(reel->replay, floor) : reel->floor_steps[floor];
}

bool reel_seek(Reel *reel, int step, Game *game, Error *error)
{
    int bookmark = step / BOOKMARK_STEPS;

    if (reel->replay)
        return replay_seek(reel->replay, step, game, error);
    if (reel->played > step || reel->played < bookmark * BOOKMARK_STEPS) {
        game_copy(reel->game, &reel->bookmarks[bookmark]);
        reel->played = bookmark * BOOKMARK_STEPS;
    }
    while (reel->played < step)
        play_step(reel);
    game_copy(game, reel->game);
    return true;
}

const Game *reel_start(const Reel *reel)
{
    return &reel->bookmarks[0];
}

Ghost reel_ghost(const Reel *reel, int step)
{
    Ghost ghost = {.plays = !reel->replay};

    while (ghost.plays && step < reel->length && reel->steps[step].in_house &&
           ghost.ahead_count < GHOST_MOST_AHEAD)
        ghost.ahead[ghost.ahead_count++] = reel->steps[++step].at;
    return ghost;
}
