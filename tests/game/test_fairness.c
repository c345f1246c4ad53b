/* What must hold after every action, whoever plays and however badly. */
#include "support/scene.h"

#include <stdio.h>

#include "bot/bot.h"
#include "files/state/state_json.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/preview.h"
#include "game/validate.h"
#include "support/stored.h"

enum { SEEDS = 2, TURNS = 300, SAVED_EVERY = 10 };

static Game game, before, scratch;
static int blows, previews;

static void fault(const char *what)
{
    fail_msg("seed %s, the %s, night %d, floor %d, turn %d: %s", game.setup.seed,
             GUEST_NAMES[game.setup.guest], game.setup.night, game.floor.number, game.turn, what);
}

/* On a mark that could be seen, or by walking into a creature that could. */
static bool was_fair(const Event *hurt)
{
    for (int i = 0; i < before.creature_count; i++) {
        const Creature *each = &before.creatures[i];

        if ((int)each->kind == hurt->subject && known_creature(&before, each) &&
            (creature_aims_at(each, hurt->at) || panel_equal(each->at, hurt->at)))
            return true;
    }
    return false;
}

static void check_blows(void)
{
    for (const Event *event = game.events; event < game.events + game.event_count; event++) {
        if (event->type == EVENT_PLAYER_HURT && !was_fair(event))
            fault("a blow fell on a panel that was not marked");
        blows += event->type == EVENT_PLAYER_HURT;
    }
}

/* A creature in another room sleeps, and nothing reaches it across a door. */
static bool hides_a_creature_near(const Game *state)
{
    for (const Creature *each = state->creatures; each < state->creatures + state->creature_count;
         each++) {
        if (!known_creature(state, each) && panel_span(each->at, state->player.at) <= MAX_RANGE &&
            (creature_is_lodger(each) ||
             floor_same_area(&state->floor, each->at, state->player.at) ||
             floor_same_area(&state->floor, each->at, game.player.at)))
            return true;
    }
    return false;
}

static void check_preview(Direction way)
{
    if (hides_a_creature_near(&before))
        return;

    StepPreview preview = preview_step(&before, way, &scratch);
    ChairPreview shadow;
    const Event *fell = game_event(&game, EVENT_CHAIR_FELL);
    const Event *refused = game_event(&game, EVENT_CHAIR_REFUSED);
    const Event *drop = refused ? refused : fell;

    if (preview.costly != (game_event(&game, EVENT_PLAYER_HURT) != NULL) ||
        preview.drops != (drop != NULL) || (drop && !panel_equal(preview.chair.chair.at, drop->at)))
        fault("the preview was wrong");
    if (game.phase == PHASE_DEAD && !drop) /* a fatal swap comes before the chair */
        return;
    if (preview_chair(&before, way, &shadow) != (drop != NULL) ||
        (drop && (!panel_equal(shadow.chair.at, drop->at) ||
                  (shadow.verdict == VERDICT_ALLOWED) != !refused)))
        fault("the chair's shadow was wrong");
    previews += drop != NULL;
}

static void check_state(void)
{
    Error error;

    if (!game_validate(&game, &error))
        fault(error.message);
    if (game.turn % SAVED_EVERY != 0)
        return;

    json_t *saved = stored_state(&game);

    if (!state_from_json(saved, game.content, &scratch, &error))
        fault(error.message);
    json_decref(saved);
}

/* So that a short game meets the boss. */
static void start_in_the_exit_room(void)
{
    Area *exit = floor_area_to_change(&game.floor, game.floor.stairs);
    Direction side = NORTH;

    while (!exit->room.doors[side])
        side++;
    game.floor.areas[0].status = AREA_LEFT;
    exit->status = AREA_OCCUPIED;
    exit->visited = true;
    game.player.at = game.player.left = floor_threshold(&game.floor, exit, side);
    if (creature_at(&game, game.player.at))
        creature_at(&game, game.player.at)->health = 0;
    creatures_clear_beaten(&game);
    light_update(&game);
}

static void play_a_floor(const Setup *setup, int floor, int random_percent, Bot *bot)
{
    Random random = random_stream(setup->seed, "test", floor);
    uint64_t relics = 0;

    for (int i = 1; i < floor; i++)
        relics |= 1ULL << random_below(&random, RELIC_COUNT);
    begin_on_floor(&game, test_content(), setup, floor, relics);
    if (random_chance(&random, 60))
        start_in_the_exit_room();
    for (int i = 0; i < TURNS && game.phase == PHASE_HOUSE; i++) {
        Action action = random_chance(&random, random_percent)
                            ? (Action)random_below(&random, ACTION_WAIT + 1)
                            : bot_choose(bot, &game);

        game_copy(&before, &game);
        game_act(&game, action);
        check_state();
        check_blows();
        if (action_is_step(action))
            check_preview(action_direction(action));
    }
}

TEST(every_state_is_valid_every_blow_marked_and_every_preview_true)
{
    static const int RANDOM_PERCENTS[] = {0, 30, 100};
    Bot *bot = bot_new();

    for (int i = 0; i < SEEDS * GUEST_COUNT * FLOOR_COUNT * 2 * COUNT_OF(RANDOM_PERCENTS); i++) {
        Setup setup = {.difficulty = DIFFICULTY_NORMAL,
                       .guest = (Guest)(i % GUEST_COUNT),
                       .night = i / (GUEST_COUNT * FLOOR_COUNT) % 2 * LAST_NIGHT,
                       .invulnerable = i % 7 != 0};

        snprintf(setup.seed, sizeof setup.seed, "%d", i);
        play_a_floor(&setup, 1 + i % FLOOR_COUNT, RANDOM_PERCENTS[i % COUNT_OF(RANDOM_PERCENTS)],
                     bot);
    }
    assert_true(blows > 1000 && previews > 1000);
    bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_is_valid_every_blow_marked_and_every_preview_true),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
