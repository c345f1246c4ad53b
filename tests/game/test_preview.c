/* A preview neither lies nor gives a mimic away. */
#include "support/scene.h"

#include <stdio.h>

#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/preview.h"
#include "game/rules/hand.h"
#include "support/stored.h"

static Game scratch, real;

/* With a mimic that only wakes when it is touched. */
static StepPreview preview_east(const char *level, Relic relic)
{
    Game *game = test_level(level);

    test_rules()->creatures[CREATURE_MIMIC].range = 0;
    game->player.relics[relic] = true;
    for (int i = 0; i < game->creature_count; i++)
        game->creatures[i].awake = false;
    return preview_step(game, EAST, &scratch);
}

TEST(a_preview_does_not_tell_a_mimic_from_a_chair)
{
    StepPreview chair = preview_east("countdown: 1\n1: rat\n@.h1\n...>\n", RELIC_THIMBLE);
    StepPreview mimic = preview_east("countdown: 1\n1: rat\n2: mimic\n@.21\n...>\n", RELIC_THIMBLE);

    assert_true(chair.drops && mimic.drops);
    assert_int_equal(mimic.chair.verdict, chair.chair.verdict);
    assert_int_equal(mimic.hit_count, chair.hit_count);

    chair = preview_east("1: rat\n@h.h.1\n.....>\n", RELIC_CROQUET_MALLET);
    mimic = preview_east("1: rat\n2: mimic\n@h.2.1\n.....>\n", RELIC_CROQUET_MALLET);
    assert_int_equal(chair.hit_count, 1);
    assert_int_equal(mimic.hit_count, 1);
}

static StepPreview sofa_beside(const char *level)
{
    Game *game = skittles(CHAIR_SOFA, level);
    ChairPreview shadow;

    test_rules()->creatures[CREATURE_MIMIC].range = 0;
    for (int i = 0; i < game->creature_count; i++)
        game->creatures[i].awake = false;

    StepPreview preview = preview_step(game, EAST, &scratch);

    assert_true(preview_known_chair(game, EAST, &shadow));
    assert_memory_equal(&shadow, &preview.chair, sizeof shadow);
    if (shadow.verdict == VERDICT_ALLOWED) {
        play(game, "e");
        assert_true(panel_equal(game_event(game, EVENT_CHAIR_FELL)->from, shadow.chair.other));
    }
    return preview;
}

TEST(a_sofa_lies_beside_a_mimic_as_it_would_beside_a_chair)
{
    static const char *const PAIRS[][2] = {
        {"1: rat\n"
         "...1\n"
         "@...\n"
         "..h.\n"
         ">...\n",
         "1: rat\n2: mimic\n"
         "...1\n"
         "@...\n"
         "..2.\n"
         ">...\n"},
        {"1: rat\n"
         "...1\n"
         "@.h.\n"
         "....\n"
         ">...\n",
         "1: rat\n2: mimic\n"
         "...1\n"
         "@.2.\n"
         "....\n"
         ">...\n"},
    };

    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        StepPreview chair = sofa_beside(PAIRS[i][0]);
        StepPreview mimic = sofa_beside(PAIRS[i][1]);

        assert_memory_equal(&mimic.chair, &chair.chair, sizeof chair.chair);
        assert_int_equal(chair.hit_count, i == 0);
        assert_int_equal(mimic.hit_count, i == 0);
    }
}

static bool all_near_are_known(const Game *game, Panel to)
{
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (!known_creature(game, each) &&
            (creature_is_lodger(each) || floor_same_area(&game->floor, each->at, to)))
            return false;
    }
    return true;
}

static int damage_done(const Game *after, int id)
{
    int damage = 0;

    for (const Event *event = after->events; event < after->events + after->event_count; event++)
        damage += event->type == EVENT_CREATURE_HURT && event->id == id ? event->amount : 0;
    return damage;
}

static int damage_foretold(const StepPreview *preview, int id)
{
    for (int i = 0; i < preview->hit_count; i++) {
        if (preview->hits[i].id == id)
            return preview->hits[i].damage;
    }
    return 0;
}

typedef struct {
    int falls[CHAIR_KIND_COUNT];
    int bursts, wounds, blows;
} Seen;

static void assert_foretold(const Game *game, Direction way, Seen *seen)
{
    StepPreview preview = preview_step(game, way, &scratch);

    game_copy(&real, game);
    game_act(&real, action_step(way));

    const Event *refused = game_event(&real, EVENT_CHAIR_REFUSED);
    const Event *chair = refused ? refused : game_event(&real, EVENT_CHAIR_FELL);

    assert_int_equal(preview.drops, chair != NULL);
    assert_int_equal(preview.costly, game_event(&real, EVENT_PLAYER_HURT) != NULL);
    assert_int_equal(preview.burst.width > 0, game_event(&real, EVENT_CHAIR_BURST) != NULL);
    if (chair) {
        assert_true(panel_equal(preview.chair.chair.at, chair->at));
        assert_true(panel_equal(preview.chair.chair.other, chair->from));
        assert_int_equal(preview.chair.verdict, refused ? refused->subject : VERDICT_ALLOWED);
        seen->falls[preview.chair.chair.kind]++;
    }
    for (int i = 0; i < game->creature_count && preview.hit_count < MOST_HITS; i++)
        assert_int_equal(damage_foretold(&preview, game->creatures[i].id),
                         damage_done(&real, game->creatures[i].id));
    seen->bursts += preview.burst.width > 0;
    seen->wounds += preview.hit_count;
    seen->blows += preview.costly;
}

TEST(with_every_creature_in_sight_a_preview_is_what_happens)
{
    static Game game;
    Bot *bot = bot_new();
    Random random = random_stream("previews", "test", 0);
    int one_of_each[CHAIR_KIND_COUNT];
    Seen seen = {0};

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        one_of_each[kind] = 1;
    for (int seed = 0; seed < 40; seed++) {
        Setup setup = {.guest = (Guest)(seed % GUEST_COUNT), .invulnerable = true};
        uint64_t relics = random_bits(&random);

        snprintf(setup.seed, sizeof setup.seed, "%d", seed);
        begin_on_floor(&game, test_content(), &setup, 1 + seed % FLOOR_COUNT,
                       relics & random_bits(&random));
        hand_begin(&game, one_of_each);
        for (int i = 0; i < 200 && game.phase == PHASE_HOUSE; i++) {
            for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
                if (all_near_are_known(&game, panel_toward(game.player.at, way)))
                    assert_foretold(&game, way, &seen);
            }
            game_act(&game, bot_choose(bot, &game));
        }
    }
    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        assert_true(seen.falls[kind] > 0);
    assert_true(seen.bursts > 0 && seen.wounds > 0 && seen.blows > 0);
    bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preview_does_not_tell_a_mimic_from_a_chair),
        cmocka_unit_test(a_sofa_lies_beside_a_mimic_as_it_would_beside_a_chair),
        cmocka_unit_test(with_every_creature_in_sight_a_preview_is_what_happens),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
