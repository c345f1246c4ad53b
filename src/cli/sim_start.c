#include "cli/sim_start.h"

#include "base/memory.h"
#include "cli/run_step.h"
#include "files/levels/level_file.h"
#include "files/runs/replay.h"
#include "files/seed.h"
#include "game/model/floor.h"
#include "platform/file.h"

static bool begin(const SimFlags *flags, const Content *content, Game *game, Error *error)
{
    int stage = given_or(flags->stage, 1);
    Warnings warnings = warnings_to_console();
    Setup setup = {
        .mode = flags->rocket ? MODE_STAGE : MODE_RUN,
        .difficulty = given_or(flags->difficulty, DIFFICULTY_NORMAL),
        .guest = given_or(flags->guest, GUEST_SLEEPWALKER),
        .night = given_or(flags->night, 0),
        .no_guards = flags->no_guards,
        .invulnerable = flags->invulnerable,
    };

    if (!seed_set(&setup, flags->seed ? flags->seed : "1", error))
        return false;
    if (flags->level)
        return level_play_file(flags->level, content, &setup, game, &(Heading){0}, &warnings,
                               error);
    if (flags->rocket)
        game_begin_flight(game, content, &setup, stage,
                          flight_usual_mode(&content->flights, stage));
    else
        game_begin_run(game, content, &setup);
    return true;
}

/* The name of a flag that says other than the game does, or NULL. */
static const char *contradiction(const SimFlags *flags, const Game *game)
{
    const Setup *setup = &game->setup;

    if (flags->seed && strcmp(flags->seed, setup->seed) != 0)
        return "seed";
    if (flags->difficulty != NOT_GIVEN && flags->difficulty != (int)setup->difficulty)
        return "difficulty";
    if (flags->guest != NOT_GIVEN && flags->guest != (int)setup->guest)
        return "guest";
    if (flags->night != NOT_GIVEN && flags->night != setup->night)
        return "night";
    if (flags->level && setup->mode != MODE_LEVEL)
        return "level";
    if (flags->rocket && setup->mode != MODE_STAGE)
        return "rocket";
    if (flags->stage != NOT_GIVEN && flags->stage != game->flight.stage)
        return "stage";
    if (flags->no_guards && !setup->no_guards)
        return "no-guards";
    return flags->invulnerable && !setup->invulnerable ? "invulnerable" : NULL;
}

static bool contradicts(const SimFlags *flags, const char *flag, Error *error)
{
    return error_set(error,
                     "%s: --%s contradicts the run in this file; leave the flag out to resume it",
                     flags->run, flag);
}

/* Only what a level file draws is compared, as the rules may have changed since the run began. */
static bool drawn_alike(const Game *a, const Game *b)
{
    Box bounds = a->floor.bounds;
    size_t panels = (size_t)bounds.width * (size_t)bounds.height;
    bool alike = memcmp(&bounds, &b->floor.bounds, sizeof bounds) == 0 &&
                 memcmp(a->floor.terrain, b->floor.terrain, panels) == 0 &&
                 memcmp(a->floor.hazards, b->floor.hazards, panels) == 0 &&
                 panel_equal(a->player.at, b->player.at) && a->item_count == b->item_count &&
                 a->creature_count == b->creature_count;

    for (int i = 0; alike && i < a->item_count; i++)
        alike = a->items[i].kind == b->items[i].kind && a->items[i].relic == b->items[i].relic &&
                panel_equal(a->items[i].at, b->items[i].at);
    for (int i = 0; alike && i < a->creature_count; i++)
        alike = a->creatures[i].kind == b->creatures[i].kind &&
                panel_equal(a->creatures[i].at, b->creatures[i].at);
    return alike;
}

static bool began_on_level(const SimFlags *flags, const Game *game, Error *error)
{
    Game *stored = memory_new(1, sizeof *stored);
    Game *fresh = memory_new(1, sizeof *fresh);
    Replay *replay = replay_open(flags->run, game->content, error);
    bool same = replay && replay_seek(replay, 0, stored, error) &&
                level_play_file(flags->level, game->content, &game->setup, fresh, &(Heading){0},
                                NULL, error) &&
                (drawn_alike(stored, fresh) || contradicts(flags, "level", error));

    replay_close(replay);
    free(stored);
    free(fresh);
    return same;
}

static bool agrees(const SimFlags *flags, const Game *game, Error *error)
{
    const char *flag = contradiction(flags, game);

    if (flag)
        return contradicts(flags, flag, error);
    return !flags->level || began_on_level(flags, game, error);
}

bool sim_start(const SimFlags *flags, const Content *content, Game *game, Recorder **recorder,
               Error *error)
{
    if (flags->run && file_exists(flags->run)) {
        *recorder = recorder_resume(flags->run, content, game, error);
        return *recorder && agrees(flags, game, error);
    }
    if (!begin(flags, content, game, error))
        return false;
    *recorder = flags->run ? recorder_begin(flags->run, game,
                                            (RunMarks){.assisted = true, .by_sim = true}, error)
                           : NULL;
    return *recorder || !flags->run;
}

bool sim_start_unrecorded(const SimFlags *flags, int step, const Content *content, Game *game,
                          Error *error)
{
    if (!flags->run)
        return begin(flags, content, game, error);
    return run_step_read(flags->run, step, content, game, error) && agrees(flags, game, error);
}
