#include "balance/playthrough.h"

#include <stdio.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/hand.h"
#include "game/rules/lodger.h"
#include "game/rules/pickup.h"
#include "game/step.h"

void playthrough_begin(Game *game, const Contestant *contestant, int seed)
{
    Setup setup = contestant->setup;
    Gift gift = contestant->gift;

    snprintf(setup.seed, sizeof setup.seed, "%d", seed);
    game_begin_run(game, contestant->content, &setup);
    if (gift.kind == GIFT_RELIC) {
        pickup_give_relic(game, gift.which);
        lodger_expect(game);
    }
    for (int i = 0; gift.kind == GIFT_CHAIRS && i < GIFT_CHAIR_COUNT; i++) {
        hand_remove(game, CHAIR_PLAIN);
        hand_add(game, gift.which);
    }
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

static bool marks_on_or_beside(const Creature *creature, Panel panel)
{
    for (int i = 0; i < creature->aim_count; i++) {
        if (panel_steps(creature->aim[i], panel) <= 1)
            return true;
    }
    return false;
}

/* Returns whether the turn is quiet. */
static bool note_company(Counts *counts, const Game *game)
{
    bool quiet = true;
    bool marked = false;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        bool near = panel_steps(each->at, game->player.at) <= QUIET_STEPS;

        if (creature_is_lodger(each)) {
            counts->lodger_turns += near;
        } else {
            quiet &= !near;
            marked |= marks_on_or_beside(each, game->player.at);
        }
    }
    counts->quiet_turns += quiet;
    counts->marked_turns += marked;
    return quiet;
}

static void note_turn(Counts *counts, const Game *game, Game *scratch)
{
    counts->turns++;
    counts->floor_turns[game->floor.number - 1]++;
    counts->dark_turns += player_in_the_dark(game);
    counts->bright_turns +=
        game->player.light >= stat_of(game, STAT_LIGHT, game_house(game)->light.high);
    if (is_near_a_creature(game)) {
        counts->near_turns++;
        counts->useful_turns += a_chair_could_tell(game, scratch);
    }
}

static void note_event(Counts *counts, const Event *event)
{
    if (counts->last_fight_turns > 0) {
        counts->last_fight_hearts += event->type == EVENT_PLAYER_HURT;
        return;
    }
    counts->relics += event->type == EVENT_RELIC_TAKEN;
    counts->choices += event->type == EVENT_CHOICE_MADE;
    counts->purchases += event->type == EVENT_WAX_SPENT;
    /* A wide chair tells of each half. */
    counts->chairs_fallen += event->type == EVENT_CHAIR_FELL &&
                             event->at.x + event->at.y <= event->from.x + event->from.y;
    counts->chairs_refused += event->type == EVENT_CHAIR_REFUSED && event->subject == VERDICT_ROUTE;
    if (event->type == EVENT_PLAYER_HURT) {
        counts->hearts_lost += event->amount;
        counts->hearts_lost_to[event->subject] += event->amount;
    } else if (event->type == EVENT_CREATURE_HURT) {
        counts->wounds++;
        counts->wounds_by[event->cause]++;
    } else if (event->type == EVENT_AREA_REGENERATED) {
        counts->regenerations++;
        counts->comebacks[event->subject]++;
        counts->runs_with[event->subject] = 1;
    }
}

static Action choose(const Contestant *contestant, Bot *bot, const Game *game)
{
    if (game->phase == PHASE_ROCKET && contestant->skips_flights)
        return ACTION_SKIP;
    return bot_choose_as(bot, game, contestant->temper);
}

Playthrough playthrough_play(const Contestant *contestant, int seed)
{
    Game *game = memory_new(2, sizeof *game);
    Bot *bot = bot_new();
    Playthrough run = {0};
    Counts *counts = &run.counts;
    int lull = 0;

    playthrough_begin(game, contestant, seed);
    while (game->phase != PHASE_WON && game->phase != PHASE_DEAD && game->turn < STUCK_TURNS) {
        for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
             each++)
            counts->met[each->kind] |= known_creature(game, each);
        if (game->phase == PHASE_HOUSE &&
            (counts->last_fight_turns > 0 || game_in_last_fight(game))) {
            counts->last_fight_turns++;
        } else if (game->phase == PHASE_HOUSE) {
            note_turn(counts, game, &game[1]);
            lull = note_company(counts, game) ? lull + 1 : 0;
            run.longest_lull = int_max(run.longest_lull, lull);
        }
        game_act(game, choose(contestant, bot, game));
        for (int i = 0; i < game->event_count; i++)
            note_event(counts, &game->events[i]);
    }
    run.won = game->phase == PHASE_WON;
    run.stuck = !run.won && game->phase != PHASE_DEAD;
    run.in_last_fight = counts->last_fight_turns > 0;
    run.floor = game->floor.number;
    bot_free(bot);
    free(game);
    return run;
}
