#include "balance/playthrough.h"

#include <stdio.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/light.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/rules/pickup.h"
#include "game/step.h"

void playthrough_begin(Game *game, const Contestant *contestant, int seed)
{
    Setup setup = {.difficulty = contestant->difficulty, .invulnerable = contestant->invulnerable};

    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    game_begin_run(game, contestant->content, &setup);
    if (contestant->relic != NO_RELIC)
        pickup_give_relic(game, contestant->relic);
}

static bool is_near_a_creature(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        Panel at = game->creatures[i].at;

        if (panel_steps(at, game->player.at) <= NEAR_STEPS && light_reaches(game, at))
            return true;
    }
    return false;
}

static bool a_chair_could_tell(const Game *game, Game *scratch)
{
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        Terrain terrain = floor_terrain(&game->floor, panel_toward(game->player.at, direction));

        if (terrain != TERRAIN_CHAIR && (game->chair_in > 1 || !terrain_is_walkable(terrain)))
            continue;
        game_copy(scratch, game);
        scratch->event_count = 0;
        step_take(scratch, direction);
        if (game_event(scratch, EVENT_CREATURE_HURT) || game_event(scratch, EVENT_CREATURE_STUNNED))
            return true;
    }
    return false;
}

static void note_turn(Playthrough *run, const Game *game, Game *scratch)
{
    run->turns++;
    run->least_wax = int_min(run->least_wax, game->player.wax);
    run->floor_turns[game->floor.number - 1]++;
    run->dark_turns += player_in_the_dark(game);
    if (is_near_a_creature(game)) {
        run->near_turns++;
        run->useful_turns += a_chair_could_tell(game, scratch);
    }
}

static void note_events(Playthrough *run, const Game *game)
{
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];

        run->relics += event->type == EVENT_RELIC_TAKEN;
        run->chairs_fallen += event->type == EVENT_CHAIR_FELL;
        run->chairs_refused +=
            event->type == EVENT_CHAIR_REFUSED && event->subject == VERDICT_ROUTE;
        if (event->type == EVENT_PLAYER_HURT)
            run->hearts_lost_to[event->subject] += event->amount;
    }
}

Playthrough playthrough_play(const Contestant *contestant, int seed)
{
    Game *game = memory_new(2, sizeof *game);
    Bot *bot = bot_new();
    Playthrough run = {.least_wax = MAX_WAX};

    playthrough_begin(game, contestant, seed);
    while (game->phase != PHASE_WON && game->phase != PHASE_DEAD && run.turns < STUCK_TURNS) {
        if (game->phase == PHASE_HOUSE)
            note_turn(&run, game, &game[1]);
        game_act(game, (contestant->reckless ? bot_choose_recklessly : bot_choose)(bot, game));
        note_events(&run, game);
    }
    run.won = game->phase == PHASE_WON;
    run.stuck = !run.won && game->phase != PHASE_DEAD;
    run.floor = game->floor.number;
    bot_free(bot);
    free(game);
    return run;
}
