#include "verify/trial.h"

#include <stdio.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "verify/audit.h"
#include "verify/flight.h"
#include "verify/flight_reach.h"
#include "verify/saboteur.h"

enum {
    MISCHIEF_ACTIONS = 700, /* on one floor; after that the bot is left to finish it */
    PATIENCE = 4000,        /* actions on one floor, before the run is given up */
    ERRAND_ACTIONS = 400,
    SIEGE_ACTIONS = 50,
};

typedef struct {
    Trial trial;
    Game game;
    Audit *audit;
    Bot *bot;
    Saboteur *saboteur;
    Random spells;
    int script_room;
    int floor_began; /* the script's length then */
} Court;

static void note(Court *court, Promise promise, Violation violation)
{
    if (violation.breach.cause && !court->trial.violations[promise].breach.cause)
        court->trial.violations[promise] = violation;
}

static void look(Court *court)
{
    const Game *game = &court->game;
    Findings findings = audit_look(court->audit, game);

    for (Promise promise = PROMISE_ROUTE; promise < PROMISE_FLIGHT; promise++)
        note(court, promise,
             (Violation){.breach = findings.of[promise],
                         .floor = game->floor.number,
                         .turn = game->turn,
                         .actions = court->trial.script_length,
                         .on_arrival = court->trial.script_length == court->floor_began,
                         .keys_carried = game->floor.keys_carried});
}

static void act(Court *court, Action action, const char *word)
{
    Trial *trial = &court->trial;

    if (trial->script_length == court->script_room) {
        court->script_room = 2 * court->script_room + 1024;
        trial->script = memory_resize(trial->script, (size_t)court->script_room, sizeof word);
    }
    trial->script[trial->script_length++] = word;
    game_act(&court->game, action);
}

static int actions_on_floor(const Court *court)
{
    return court->trial.script_length - court->floor_began;
}

static void let_bot_play(Court *court, int actions)
{
    for (int i = 0; i < actions && court->game.phase == PHASE_HOUSE; i++) {
        act(court, bot_choose(court->bot, &court->game), "auto");
        look(court);
    }
}

static void make_mischief(Court *court, Mischief mischief, int actions)
{
    Action action;

    for (int i = 0; i < actions && court->game.phase == PHASE_HOUSE &&
                    saboteur_choose(court->saboteur, &court->game, mischief, &action);
         i++) {
        act(court, action, ACTION_NAMES[action]);
        look(court);
    }
}

/* The errands come first, while every key is still there to be misspent. Then the bot takes turns
 * with the saboteur, so that mischief is done in every kind of room, the boss's included. */
static void play_in_spells(Court *court)
{
    Random *random = &court->spells;

    if (random_chance(random, 50))
        make_mischief(court, MISCHIEF_SQUANDER, ERRAND_ACTIONS);
    if (random_chance(random, 50)) {
        make_mischief(court, MISCHIEF_BROWSE, ERRAND_ACTIONS);
        make_mischief(court, MISCHIEF_WALL_IN, SIEGE_ACTIONS);
        make_mischief(court, MISCHIEF_DOUBLE_BACK, SIEGE_ACTIONS);
    }
    if (random_chance(random, 30))
        make_mischief(court, MISCHIEF_RANSACK, ERRAND_ACTIONS);
    for (int spent = 0; spent < MISCHIEF_ACTIONS && court->game.phase == PHASE_HOUSE;) {
        Mischief mischief = (Mischief)random_between(random, MISCHIEF_FLAIL, MISCHIEF_DOUBLE_BACK);
        int mischief_actions = random_between(random, 10, 70);
        int bot_actions = random_between(random, 30, 130);

        make_mischief(court, mischief, mischief_actions);
        let_bot_play(court, bot_actions);
        spent += mischief_actions + bot_actions;
    }
}

static void play_floor(Court *court, bool bot_alone)
{
    const Floor *floor = &court->game.floor;

    court->floor_began = court->trial.script_length;
    look(court);
    if (!bot_alone)
        play_in_spells(court);
    let_bot_play(court, PATIENCE - actions_on_floor(court));
    court->trial.counts.floors++;
    for (int i = 0; i < floor->area_count; i++)
        court->trial.counts.regenerations += floor->areas[i].regenerated;
}

static void note_flight(Court *court, int stage, FlightVerdict verdict)
{
    static const char *const CAUSES[] = {
        [FLIGHT_FAIR] = NULL,
        [FLIGHT_ROUTE_HITS] = "the route hits an obstacle",
        [FLIGHT_HOLD_TOO_SHORT] = "an input is held for fewer than 12 ticks",
        [FLIGHT_TOO_SUDDEN] = "an obstacle gives fewer than 36 ticks of warning",
        [FLIGHT_FREE_LANE] = "a lane is free",
    };

    note(court, PROMISE_FLIGHT,
         (Violation){.breach.cause = CAUSES[verdict.fault], .floor = stage, .turn = verdict.tick});
}

/* The route is judged by the checker's own collisions, and then flown through the rules' own. */
static void fly_stage(Court *court)
{
    const Game *game = &court->game;
    int stage = game->flight.stage;
    FlightVerdict verdict = verify_flight(&game->flight);

    note_flight(court, stage, verdict);
    if (verdict.fault == FLIGHT_ROUTE_HITS && !court->trial.dead_end)
        court->trial.dead_end = flight_dead_end(&game->flight.course) > 0;
    while (game->phase == PHASE_ROCKET) {
        int tick = game->flight.tick + 1;
        Action action = action_steer(route_steer(&game->flight.course.route, tick));

        act(court, action, ACTION_NAMES[action]);
        if (game_event(game, EVENT_FLIGHT_CRASHED))
            note_flight(court, stage, (FlightVerdict){FLIGHT_ROUTE_HITS, tick});
    }
    court->trial.counts.stages++;
}

static void play_run(Court *court, const Content *content, bool bot_alone)
{
    Trial *trial = &court->trial;
    Game *game = &court->game;

    game_begin_run(game, content, &trial->setup);
    while (game->phase == PHASE_HOUSE) {
        play_floor(court, bot_alone);
        if (game->phase != PHASE_ROCKET)
            break;
        fly_stage(court);
    }
    trial->won = game->phase == PHASE_WON;
    trial->counts.turns = game->turn;
    trial->counts.chairs_refused = game->chairs_refused;

    for (int stage = (int)trial->counts.stages + 1; stage <= FLIGHT_STAGES; stage++) {
        Setup setup = trial->setup;

        setup.mode = MODE_STAGE;
        game_begin_flight(game, content, &setup, stage,
                          flight_usual_mode(&content->flights, stage));
        fly_stage(court);
    }
}

Trial trial_run(const Content *content, TrialPlan plan)
{
    Court *court = memory_new(1, sizeof *court);
    Setup *setup = &court->trial.setup;

    *setup = (Setup){.mode = MODE_RUN,
                     .difficulty = (Difficulty)(plan.seed % DIFFICULTY_COUNT),
                     .guest = (Guest)(plan.seed % GUEST_COUNT),
                     .night = plan.seed % (LAST_NIGHT + 1),
                     .no_guards = plan.no_guards,
                     .invulnerable = true};
    snprintf(setup->seed, sizeof setup->seed, "%d", plan.seed);
    court->audit = audit_new();
    court->bot = bot_new();
    court->saboteur = saboteur_new(random_stream(setup->seed, "saboteur", 0));
    court->spells = random_stream(setup->seed, "spells", 0);
    play_run(court, content, plan.bot_alone);

    Trial trial = court->trial;

    free(court->saboteur);
    bot_free(court->bot);
    free(court->audit);
    free(court);
    return trial;
}

void trial_free(Trial *trial)
{
    free(trial->script);
}
