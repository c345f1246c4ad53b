#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "support/scene.h"

TEST(a_sleeping_mimic_is_a_chair_until_it_wakes)
{
    Game *game = test_level("1: mimic\n"
                            "@...1.\n"
                            ".....>\n");
    const Creature *mimic = &game->creatures[0];

    assert_int_equal(known_terrain(game, mimic->at), TERRAIN_CHAIR);
    assert_null(known_creature_at(game, mimic->at));
    play(game, "ee");
    assert_int_equal(known_terrain(game, mimic->at), TERRAIN_FLOOR);
    assert_ptr_equal(known_creature_at(game, mimic->at), mimic);
}

TEST(what_is_behind_a_wall_is_unknown_until_it_marks_a_panel)
{
    Game *game = test_level("1: rat\n2: wax\n3: puddle\n"
                            "@#123\n"
                            ".#...\n"
                            "....>\n");
    Creature *rat = &game->creatures[0];

    assert_int_equal(known_terrain(game, rat->at), TERRAIN_UNKNOWN);
    assert_null(known_creature_at(game, rat->at));
    assert_null(known_item_at(game, (Panel){3, 0}));
    assert_int_equal(known_hazard(game, (Panel){4, 0}), HAZARD_NONE);
    rat->aim[rat->aim_count++] = (Panel){2, 1};
    assert_ptr_equal(known_creature_at(game, rat->at), rat);
    assert_ptr_equal(known_striker(game, (Panel){2, 1}), rat);
}

TEST(the_blueprint_shows_rooms_and_keys_but_no_chest_and_no_secret)
{
    Game *game = test_run("blueprint", false);
    const Floor *floor = &game->floor;

    for (const Area *area = floor->areas + 1; area < floor->areas + floor->area_count; area++) {
        Panel centre = box_centre(floor_area_box(floor, area));

        item_add(game, (Item){.kind = ITEM_KEY, .at = centre});
        item_add(game, (Item){.kind = ITEM_CHEST, .at = centre});
        assert_int_not_equal(known_room(game, area), ROOM_CHARTED);
        assert_int_equal(known_in_room(game, area, ITEM_KEY),
                         known_room(game, area) == ROOM_GLIMPSED);

        game->player.relics[RELIC_BLUEPRINT] = true;
        assert_int_equal(known_room(game, area) == ROOM_CHARTED, area->room.type != ROOM_SECRET);
        assert_int_equal(known_in_room(game, area, ITEM_KEY), area->room.type != ROOM_SECRET);
        assert_false(known_in_room(game, area, ITEM_CHEST));
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
            assert_int_not_equal(known_door(game, area, side), DOOR_HIDDEN);
        game->player.relics[RELIC_BLUEPRINT] = false;
    }
}

TEST(at_first_only_the_neighbours_and_the_stairs_are_on_the_map)
{
    for (char seed[] = "a"; seed[0] <= 'z'; seed[0]++) {
        const Game *game = test_run(seed, false);
        const Floor *floor = &game->floor;

        for (const Area *area = floor->areas + 1; area < floor->areas + floor->area_count; area++) {
            bool signed_for = area->room.type == ROOM_EXIT;

            for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
                Door door = known_door(game, floor->areas, side);

                signed_for |= door && floor_area_beyond(floor, floor->areas, side) == area;
            }
            assert_int_equal(known_room(game, area), signed_for ? ROOM_GLIMPSED : ROOM_UNKNOWN);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeping_mimic_is_a_chair_until_it_wakes),
        cmocka_unit_test(what_is_behind_a_wall_is_unknown_until_it_marks_a_panel),
        cmocka_unit_test(the_blueprint_shows_rooms_and_keys_but_no_chest_and_no_secret),
        cmocka_unit_test(at_first_only_the_neighbours_and_the_stairs_are_on_the_map),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
