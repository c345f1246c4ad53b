/* The route of a run: how it is kept, stored and refused. */
#include "bot/bot.h"
#include "files/json/merge_patch.h"
#include "files/state/state_json.h"
#include "game/model/floor.h"
#include "game/model/leg.h"
#include "support/scene.h"

static Error error;

/* The stored state with a patch on its `internal`, read back; or NULL. */
static const Game *read_back(const Game *game, const char *internal)
{
    static Game read;
    Snapshot snapshot = {0};
    json_t *patch = json_pack("{so}", "internal", json_loads(internal, 0, NULL));

    snapshot_take(&snapshot, game);

    json_t *json = merge_patch_apply(json_deep_copy(snapshot.json), patch);
    bool good = state_from_json(json, game->content, &read, &error);

    json_decref(json);
    json_decref(patch);
    snapshot_free(&snapshot);
    return good ? &read : NULL;
}

TEST(it_has_each_room_once_in_the_order_of_entering_and_each_heart_lost)
{
    Game *game = test_steady_run("route");
    Bot *bot = bot_new();
    Leg expected = {1, {PURPOSE_START}, .hearts_lost = 0};
    bool entered[MAX_AREAS] = {true};

    while (game->phase == PHASE_HOUSE) {
        game_act(game, bot_choose(bot, game));

        const Area *here = floor_area_at(&game->floor, game->player.at);

        if (!entered[here->room.number])
            expected.rooms[expected.room_count++] = (uint8_t)here->purpose;
        entered[here->room.number] = true;
        for (int i = 0; i < game->event_count; i++)
            expected.hearts_lost += game->events[i].type == EVENT_PLAYER_HURT;
    }
    bot_free(bot);
    game_act(game, ACTION_SKIP);
    assert_true(expected.room_count > 1);
    assert_int_equal(game->route[0].room_count, expected.room_count);
    assert_memory_equal(game->route[0].rooms, expected.rooms, sizeof expected.rooms);
    assert_int_equal(game->route[0].hearts_lost, expected.hearts_lost);
    assert_int_equal(leg_now(game)->room_count, 1);
    assert_memory_equal(read_back(game, "{}")->route, game->route, sizeof game->route);
}

TEST(a_state_may_do_without_one)
{
    assert_false(leg_is_whole(leg_now(read_back(test_steady_run("route"), "{\"route\": null}"))));
}

TEST(a_bad_one_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        {"{\"route\": 3}", "internal.route: must be an object"},
        {"{\"route\": {\"6\": {}}}", "internal.route.6"},
        {"{\"route\": {\"1\": {\"rooms\": [\"moat\"]}}}", "internal.route.1.rooms[0]"},
        {"{\"route\": {\"1\": {\"hearts_lost_to_boss\": 1}}}",
         "internal.route.1.hearts_lost_to_boss"},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(read_back(test_steady_run("route"), CASES[i][0]));
        assert_contains(error.message, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_each_room_once_in_the_order_of_entering_and_each_heart_lost),
        cmocka_unit_test(a_state_may_do_without_one),
        cmocka_unit_test(a_bad_one_is_refused_with_its_place),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
