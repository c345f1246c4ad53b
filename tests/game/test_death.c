#include <stdio.h>

#include "support/scene.h"
#include "support/stored.h"

/* A step that was fatal has still been taken, so it may have crossed into another room. */
static void assert_nothing_follows_death(const Game *game)
{
    const Event *died = game_event(game, EVENT_PLAYER_DIED);

    assert_non_null(died);
    for (const Event *event = died + 1; event < game->events + game->event_count; event++)
        assert_string_equal(EVENT_FORMS[event->type].name, "area_entered");
}

TEST(the_first_fatal_blow_is_the_last_thing_that_happens)
{
    Game *game = test_level("1: rat\n2: lodger\n"
                            "1.@.1..2\n"
                            "..1....>\n");

    game->player.hearts = 1;
    play(game, "..");
    assert_nothing_follows_death(game);
}

TEST(no_chair_falls_after_a_fatal_swap)
{
    Game *game = test_level("countdown: 1\n1: rat\n"
                            "@1...\n"
                            "....>\n");

    game->player.hearts = 1;
    play(game, "e");
    assert_nothing_follows_death(game);
}

TEST(nor_does_anything_follow_any_other_death)
{
    static Game game;

    for (int seed = 0; seed < 300; seed++) {
        Setup setup = {.difficulty = DIFFICULTY_HARD};
        Random random = {(uint64_t)seed};

        snprintf(setup.seed, sizeof setup.seed, "%d", seed);
        begin_on_floor(&game, test_content(), &setup, 1 + seed % FLOOR_COUNT, 0);
        for (int i = 0; i < 3; i++) {
            Creature *creature = creature_summon(
                &game, (CreatureKind)random_below(&random, CREATURE_KIND_COUNT), game.player.at);

            assert_non_null(creature);
        }
        game.player.hearts = 1;
        while (game.phase == PHASE_HOUSE)
            game_act(&game, (Action)random_below(&random, ACTION_WAIT + 1));
        assert_nothing_follows_death(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_fatal_blow_is_the_last_thing_that_happens),
        cmocka_unit_test(no_chair_falls_after_a_fatal_swap),
        cmocka_unit_test(nor_does_anything_follow_any_other_death),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
