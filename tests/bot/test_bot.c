#include "support/scene.h"

#include "bot/belief.h"
#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "game/turn.h"

static Game other;

static bool hurts(const Game *game, Action action)
{
    game_copy(&other, game);
    return !game_act(&other, action) || game_event(&other, EVENT_PLAYER_HURT) ||
           game_event(&other, EVENT_PLAYER_SAVED);
}

/* Whether a chair bursts may hang on panels that have not been seen. */
static bool counts_on_a_burst(const Game *game, Action action)
{
    belief_form(&other, game);
    return turn_play(&other, action) && game_event(&other, EVENT_CHAIR_BURST) &&
           !game_event(&other, EVENT_PLAYER_HURT);
}

static bool takes_an_offer(const Game *game, Direction way)
{
    return floor_terrain(&game->floor, panel_toward(game->player.at, way)) == TERRAIN_PLINTH;
}

TEST(it_takes_no_hit_that_one_step_would_have_avoided)
{
    Bot *bot = bot_new();
    int hits = 0;

    for (int i = 0; i < 6; i++) {
        Game *game = test_run((char[]){(char)('a' + i), '\0'}, false);

        while (game->phase == PHASE_HOUSE || game->phase == PHASE_ROCKET) {
            Action choice = game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game);

            if (game->phase == PHASE_HOUSE && hurts(game, choice) &&
                !counts_on_a_burst(game, choice)) {
                hits++;
                for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
                    assert_true(hurts(game, action_step(direction)) ||
                                takes_an_offer(game, direction));
            }
            assert_true(game_act(game, choice));
        }
    }
    assert_true(hits > 0);
    bot_free(bot);
}

TEST(it_heeds_the_marks_of_a_chair_that_it_cannot_see)
{
    Bot *bot = bot_new();
    Game *game = test_level("1: poltergeist\n"
                            "..1..>##\n"
                            "#......h\n"
                            "###@####\n");
    Creature *ghost = &game->creatures[0];

    *ghost = (Creature){.id = ghost->id,
                        .kind = ghost->kind,
                        .at = ghost->at,
                        .health = 2,
                        .awake = true,
                        .facing = WEST,
                        .origin = {7, 1},
                        .intent = INTENT_HURL};
    for (int x = 6; x > 0; x--)
        ghost->aim[ghost->aim_count++] = (Panel){x, 1};
    game->floor.memory[floor_index(&game->floor, ghost->origin)] = TERRAIN_UNKNOWN;
    assert_true(hurts(game, action_step(NORTH)));
    assert_false(hurts(game, bot_choose(bot, game)));
    bot_free(bot);
}

static void make_a_chair(Game *game, Panel at)
{
    floor_set_terrain(&game->floor, at, TERRAIN_CHAIR);
    game->floor.memory[floor_index(&game->floor, at)] = TERRAIN_CHAIR;
}

/* Changes the dice, what lies in rooms that have never been seen, and which chairs are mimics. */
static void scramble_the_unknown(Game *game)
{
    int kept = 0;

    memset(&game->random, 1, sizeof game->random);
    for (int i = 0; i < game->creature_count; i++) {
        if (known_creature(game, &game->creatures[i]) ||
            creature_is_boss(game, &game->creatures[i]))
            game->creatures[kept++] = game->creatures[i];
        else if (known_as_chair(game, &game->creatures[i]))
            make_a_chair(game, game->creatures[i].at);
    }
    game->creature_count = kept;
    for (int i = 0; i < game->floor.area_count; i++) {
        Area *area = &game->floor.areas[i];

        if (known_room(game, area) == ROOM_UNKNOWN)
            area->purpose = PURPOSE_HEARTH;
        if (!area->visited && !known_in_room(game, area, ITEM_CHEST) &&
            known_terrain(game, box_centre(floor_area_box(&game->floor, area))) == TERRAIN_UNKNOWN)
            item_add(game, (Item){.kind = ITEM_CHEST,
                                  .at = box_centre(floor_area_box(&game->floor, area))});
    }
    for (int i = 0; i < game->floor.bounds.width * game->floor.bounds.height; i++) {
        Panel panel = {i % game->floor.bounds.width, i / game->floor.bounds.width};

        if (game->floor.memory[i] == TERRAIN_UNKNOWN && game->chair_in > 1 &&
            !known_item_at(game, panel))
            game->floor.terrain[i] = TERRAIN_WALL;
    }
}

static void assert_blind(Game *game, int turns)
{
    Bot *bot = bot_new();

    while (game->turn < turns && game->phase != PHASE_WON) {
        Action choice = game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game);

        game_copy(&other, game);
        scramble_the_unknown(&other);
        if (game->phase == PHASE_HOUSE)
            assert_int_equal(bot_choose(bot, &other), choice);
        game_act(game, choice);
    }
    bot_free(bot);
}

TEST(it_knows_only_what_a_player_could)
{
    Game *game = test_run("blindfold", true);

    assert_blind(game, 600);
    game = test_run("blueprint", true);
    game->player.relics[RELIC_BLUEPRINT] = true;
    assert_blind(game, 300);
    assert_blind(test_level_with("countdown: 20\n1: mimic\n"
                                 "@...1...>\n"
                                 ".........\n",
                                 (Setup){"mimic", .invulnerable = true}),
                 20);
}

TEST(it_does_not_keep_walking_into_a_chair_that_cannot_slide)
{
    Game *game = test_level("1: rat\n"
                            "1..@h#>\n"
                            "###....\n");
    Bot *bot = bot_new();

    /* As if the wall behind the chair had not been seen, and the stairs had. */
    game->floor.memory[floor_index(&game->floor, (Panel){5, 0})] = TERRAIN_UNKNOWN;
    game->floor.memory[floor_index(&game->floor, (Panel){6, 0})] = TERRAIN_STAIRS;
    game->floor.memory[floor_index(&game->floor, (Panel){3, 1})] = TERRAIN_WALL;
    assert_true(game_act(game, bot_choose(bot, game)));
    bot_free(bot);
}

TEST(it_explores_a_level_in_the_dark)
{
    Game *game = test_level("wax: 0\n"
                            "....#.......#...\n"
                            ".##.#.#####.#.#.\n"
                            "@#..#.....#...#.\n"
                            ".####.###.#####.\n"
                            "......#...#>....\n");
    Bot *bot = bot_new();

    while (game->phase == PHASE_HOUSE && game->turn < 200)
        assert_true(game_act(game, bot_choose(bot, game)));
    assert_int_equal(game->phase, PHASE_WON);
    bot_free(bot);
}

TEST(it_goes_to_look_at_a_far_chair_when_the_near_one_is_stuck)
{
    Game *game = test_level("wax: 0\n"
                            "countdown: 20\n"
                            "#h@.....................\n"
                            "#.#####################.\n"
                            "#.#####################.\n"
                            "#.#####################.\n"
                            "#k......................\n"
                            "#>######################\n");
    Floor *floor = &game->floor;
    Bot *bot = bot_new();

    game->setup.invulnerable = true;
    memcpy(floor->memory, floor->terrain, sizeof floor->memory);
    floor->memory[floor_index(floor, (Panel){21, 4})] = TERRAIN_CHAIR;
    for (int i = 0; i < 400 && game->phase == PHASE_HOUSE; i++)
        game_act(game, bot_choose(bot, game));
    assert_int_equal(game->phase, PHASE_WON);
    bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_no_hit_that_one_step_would_have_avoided),
        cmocka_unit_test(it_heeds_the_marks_of_a_chair_that_it_cannot_see),
        cmocka_unit_test(it_knows_only_what_a_player_could),
        cmocka_unit_test(it_does_not_keep_walking_into_a_chair_that_cannot_slide),
        cmocka_unit_test(it_goes_to_look_at_a_far_chair_when_the_near_one_is_stuck),
        cmocka_unit_test(it_explores_a_level_in_the_dark),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
