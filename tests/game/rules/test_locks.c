/* Levels with shut doors: the search of every order, its rounds, and the gate in play. */
#include "support/scene.h"

#include <stdio.h>

#include "base/memory.h"
#include "files/levels/level_file.h"
#include "game/levels/level_rounds.h"
#include "game/model/chair.h"
#include "game/rules/gate.h"
#include "game/rules/level_check.h"
#include "game/validate.h"
#include "support/levels.h"
#include "verify/route.h"

enum { WIDTH = 7, HEIGHT = 4, ROW = WIDTH + 1, SIZE = ROW * HEIGHT, MOST_LOCKS = 5 };

static const char HEADER[] = "1: butler\n";

/* The reference knows only a level's text, in which it opens doors one by one. */
typedef struct {
    char glyphs[SIZE + 1];
    int spent;
} Sketch;

static void flood(const Sketch *sketch, const char *crossed, bool reached[SIZE])
{
    memset(reached, 0, SIZE);
    reached[strchr(sketch->glyphs, '@') - sketch->glyphs] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < SIZE * DIRECTION_COUNT; i++) {
            int from = i / DIRECTION_COUNT;
            int to = from + (int[]){-ROW, 1, ROW, -1}[i % DIRECTION_COUNT];

            if (to >= 0 && to < SIZE && reached[from] && !reached[to] &&
                strchr(crossed, sketch->glyphs[from]))
                grew = reached[to] = true;
        }
    }
}

typedef struct {
    bool finished;
    int lock_count; /* that could be opened next */
    int locks[MOST_LOCKS];
} Prospect;

static Prospect prospect_of(const Sketch *sketch)
{
    Prospect prospect = {.finished = true};
    bool walked[SIZE];
    bool kicked[SIZE];
    int keys = -sketch->spent;

    flood(sketch, "@.k$+%1", walked);
    flood(sketch, "@.k$+%1h", kicked);
    for (int i = 0; i < SIZE; i++) {
        char glyph = sketch->glyphs[i];

        prospect.finished &= glyph == '1' ? kicked[i] : walked[i] || !strchr("k$+%=>", glyph);
        keys += walked[i] && glyph == 'k';
        if (walked[i] && glyph == '=')
            prospect.locks[prospect.lock_count++] = i;
    }
    prospect.lock_count *= keys > 0;
    return prospect;
}

/* Plays out every order in full. */
static void try_every_order(Sketch first, bool *some_finish, bool *all_finish)
{
    Sketch pending[MOST_LOCKS * MOST_LOCKS] = {first};

    *some_finish = false;
    *all_finish = true;
    for (int count = 1; count > 0;) {
        Sketch sketch = pending[--count];
        Prospect prospect = prospect_of(&sketch);

        *some_finish |= prospect.finished;
        *all_finish &= prospect.finished || prospect.lock_count > 0;
        for (int i = 0; i < prospect.lock_count; i++) {
            pending[count] = sketch;
            pending[count].spent++;
            pending[count++].glyphs[prospect.locks[i]] = '+';
        }
    }
}

static Sketch any_sketch(Random *random)
{
    static const char GROUND[] = "#######...............h";
    static const char *const THINGS[] = {"=k",       "==k",    "==kk%",     "===kkk$",
                                         "====kkk1", "==k1h+", "=====kkkkk"};
    Sketch sketch = {0};
    char things[32];

    for (int i = 0; i < SIZE; i++)
        sketch.glyphs[i] =
            (char)(i % ROW == WIDTH ? '\n' : GROUND[random_below(random, COUNT_OF(GROUND) - 1)]);
    snprintf(things, sizeof things, "@>%s", THINGS[random_below(random, COUNT_OF(THINGS))]);
    for (const char *thing = things; *thing;) {
        char *glyph = &sketch.glyphs[random_below(random, SIZE)];

        if (*glyph == '.' || *glyph == '#')
            *glyph = *thing++;
    }
    return sketch;
}

static void assert_order_is_a_dead_end(Sketch sketch, const LevelVerdict *verdict)
{
    for (int i = 0; i < verdict->order_count; i++) {
        Prospect prospect = prospect_of(&sketch);
        int lock = verdict->order[i].y * ROW + verdict->order[i].x;
        bool at_hand = false;

        for (int j = 0; j < prospect.lock_count; j++)
            at_hand |= prospect.locks[j] == lock;
        assert_true(at_hand);
        sketch.glyphs[lock] = '+';
        sketch.spent++;
    }
    assert_false(prospect_of(&sketch).finished);
    assert_int_equal(prospect_of(&sketch).lock_count, 0);
}

TEST(the_search_agrees_with_trying_every_order)
{
    int outcomes[LEVEL_TOO_MANY_LOCKS + 1] = {0};
    int by_order_alone = 0;

    for (int seed = 0; seed < 6000; seed++) {
        Random random = random_stream("locks", "sketch", seed);
        Sketch sketch = any_sketch(&random);
        char text[sizeof HEADER + SIZE];
        bool some;
        bool all;

        snprintf(text, sizeof text, "%s%s", HEADER, sketch.glyphs);
        try_every_order(sketch, &some, &all);

        Level level = parsed(text);
        LevelVerdict verdict = level_search_locks(&level, test_content(), NULL);
        ExitAnswer first = level_check(&level, NULL, NULL);
        ExitAnswer rounds = level_check_rounds(&level, NULL, &verdict, NULL);

        if ((verdict.outcome == LEVEL_PASSES) != (first.reachable ? some : all))
            fail_msg("the outcome is %d for\n%s", verdict.outcome, text);
        if (verdict.outcome == LEVEL_LOCKED_OUT)
            assert_order_is_a_dead_end(sketch, &verdict);
        if (verdict.outcome == LEVEL_PASSES)
            assert_true(rounds.reachable);
        if (first.reachable)
            assert_int_equal(rounds.waves, first.waves);
        outcomes[verdict.outcome]++;
        by_order_alone += some && !all;
        level_free(&level);
    }
    assert_true(outcomes[LEVEL_PASSES] > 300 && outcomes[LEVEL_LOCKED_OUT] > 300);
    assert_true(by_order_alone > 50);
}

static Verdict judged(const Game *game, int x, int y)
{
    return gate_judge(game, chair_plain((Panel){x, y}), game->player.at);
}

TEST(a_chair_keeps_the_way_to_a_shut_door_and_to_all_that_is_before_it)
{
    Game *game = test_level("k.@..=.>\n"
                            "##.#####");

    assert_int_equal(judged(game, 2, 1), VERDICT_ALLOWED);
    assert_int_equal(judged(game, 1, 0), VERDICT_ROUTE);
    assert_int_equal(judged(game, 4, 0), VERDICT_ROUTE);
}

TEST(a_chair_that_lands_behind_a_shut_door_cuts_nothing_off_there)
{
    Game *game = test_level("@%..k.>\n"
                            "##.#.##");

    assert_int_equal(judged(game, 2, 1), VERDICT_ALLOWED);
    assert_int_equal(judged(game, 2, 0), VERDICT_ROUTE);
    assert_int_equal(judged(game, 5, 0), VERDICT_ROUTE);
    assert_int_equal(judged(game, 4, 0), VERDICT_OCCUPIED);
}

TEST(a_state_with_a_target_behind_a_lock_is_valid_and_one_walled_off_is_not)
{
    Game *game = test_level("@k=..>");
    Distances *distances = memory_new(1, sizeof *distances);
    Error error;

    assert_true(game_validate(game, &error));
    assert_null(verify_route(distances, game, game->floor.areas, NULL).cause);
    game->floor.terrain[4] = TERRAIN_CHAIR;
    assert_false(game_validate(game, &error));
    assert_non_null(verify_route(distances, game, game->floor.areas, NULL).cause);
    free(distances);
}

TEST(no_play_among_falling_chairs_breaks_the_route)
{
    Distances *distances = memory_new(1, sizeof *distances);
    int unlocked = 0;

    for (int seed = 0; seed < 60; seed++) {
        Random random = random_stream("locks", "play", seed);
        Game *game = test_level_with("countdown: 2\n"
                                     "k..#..k#...\n"
                                     ".@.=...=..>\n"
                                     "...#.%.#...\n",
                                     (Setup){.seed = "locks", .invulnerable = true});

        for (int turn = 0; turn < 300 && game->phase == PHASE_HOUSE; turn++) {
            game_act(game, (Action)(ACTION_NORTH + random_below(&random, DIRECTION_COUNT)));
            unlocked += game_event(game, EVENT_DOOR_UNLOCKED) != NULL;
            assert_null(verify_route(distances, game, game->floor.areas, NULL).cause);
        }
    }
    assert_true(unlocked > 20);
    free(distances);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_agrees_with_trying_every_order),
        cmocka_unit_test(a_chair_keeps_the_way_to_a_shut_door_and_to_all_that_is_before_it),
        cmocka_unit_test(a_chair_that_lands_behind_a_shut_door_cuts_nothing_off_there),
        cmocka_unit_test(a_state_with_a_target_behind_a_lock_is_valid_and_one_walled_off_is_not),
        cmocka_unit_test(no_play_among_falling_chairs_breaks_the_route),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
