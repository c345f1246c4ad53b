#include "bot/bot.h"
#include "files/json/merge_patch.h"
#include "files/state/state_json.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "game/rules/hand.h"
#include "support/check.h"
#include "support/games.h"
#include "support/stored.h"

static Game loaded;

static json_t *json_of(const char *text)
{
    char quoted[400] = "";

    for (int i = 0; text[i]; i++)
        quoted[i] = (char)(text[i] == '\'' ? '"' : text[i]);

    json_t *json = json_loads(quoted, JSON_DECODE_ANY, NULL);

    assert_non_null(json);
    return json;
}

/* Takes both over. */
static void assert_same_json(json_t *got, json_t *wanted)
{
    if (!json_equal(got, wanted))
        fail_msg("they differ by %s", json_dumps(merge_patch_between(got, wanted), 0));
    json_decref(got);
    json_decref(wanted);
}

TEST(patches_apply_as_in_rfc_7386)
{
    static const char *const EXAMPLES[][3] = {
        {"{'a':'b'}", "{'a':'c'}", "{'a':'c'}"},
        {"{'a':'b'}", "{'b':'c'}", "{'a':'b','b':'c'}"},
        {"{'a':'b','b':'c'}", "{'a':null}", "{'b':'c'}"},
        {"{'a':['b']}", "{'a':'c'}", "{'a':'c'}"},
        {"{'a':{'b':'c'}}", "{'a':{'b':'d','c':null}}", "{'a':{'b':'d'}}"},
        {"{'a':[{'b':'c'}]}", "{'a':[1]}", "{'a':[1]}"},
        {"{'a':'b'}", "['c']", "['c']"},
        {"[1,2]", "{'a':'b','c':null}", "{'a':'b'}"},
        {"{}", "{'a':{'bb':{'ccc':null}}}", "{'a':{'bb':{}}}"},
    };

    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        json_t *snapshot = json_of(EXAMPLES[i][0]);
        json_t *patch = json_of(EXAMPLES[i][1]);

        assert_same_json(merge_patch_apply(json_incref(snapshot), patch), json_of(EXAMPLES[i][2]));
        assert_same_json(snapshot, json_of(EXAMPLES[i][0]));
        json_decref(patch);
    }
}

static void assert_same_unstored(const Game *a, const Game *b)
{
    size_t panels = (size_t)a->floor.bounds.width * (size_t)a->floor.bounds.height;

    assert_memory_equal(&a->floor.bounds, &b->floor.bounds, sizeof(Box));
    assert_memory_equal(a->floor.terrain, b->floor.terrain, panels);
    assert_memory_equal(a->floor.hazards, b->floor.hazards, panels);
    assert_memory_equal(a->floor.memory, b->floor.memory, panels);
    assert_memory_equal(a->lit, b->lit, sizeof a->lit);
    assert_memory_equal(a->events, b->events, (size_t)a->event_count * sizeof(Event));
}

/* A field that was not stored would make the twin, read afresh before every action, go astray. */
static void play_beside_a_reloaded_twin(Game *game, Bot *bot, Random *random)
{
    Snapshot unbroken = {0};
    Error error;

    snapshot_take(&unbroken, game);
    for (int step = 0; step < 250; step++) {
        if (!state_from_json(unbroken.json, game->content, &loaded, &error))
            fail_msg("step %d: %s", step, error.message);
        assert_same_unstored(&loaded, game);

        Action action = random_chance(random, 15) ? (Action)random_below(random, ACTION_COUNT)
                                                  : bot_choose_as(bot, game, TEMPER_RECKLESS);

        game_act(game, action);
        game_act(&loaded, action);
        snapshot_take(&unbroken, game);
        assert_same_json(stored_state(&loaded), json_incref(unbroken.json));
    }
    snapshot_free(&unbroken);
}

TEST(a_state_holds_all_that_play_depends_on)
{
    Game *game = test_run("twin", true);
    Bot *bot = bot_new();
    Random random = random_stream("twin", "actions", 0);
    int one_of_each[CHAIR_KIND_COUNT];

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        one_of_each[kind] = 1;
    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        Setup setup = {"twin", .no_guards = floor == 2, .invulnerable = floor != 3};

        begin_on_floor(game, test_content(), &setup, floor, random_bits(&random));
        hand_begin(game, one_of_each);
        play_beside_a_reloaded_twin(game, bot, &random);
    }
    bot_free(bot);
}

/* Both ways of reading must refuse it: whole, and by following the patch. */
static void assert_patch_refused(const Game *game, json_t *patch, const char *fault)
{
    json_t *broken = merge_patch_apply(stored_state(game), patch);
    Error error;

    if (state_from_json(broken, game->content, &loaded, &error))
        fail_msg("accepted, in place of: %s", fault);
    assert_contains(error.message, fault);
    game_copy(&loaded, game);
    assert_false(state_follow(broken, patch, &loaded, &error));
    json_decref(broken);
    json_decref(patch);
}

TEST(a_value_out_of_place_is_named)
{
    static const char *const CASES[][2] = {
        {"{'turn':4294967297}", "turn: must be from 0 to"},
        {"{'turn':'1'}", "turn: must be a whole number"},
        {"{'phase':'limbo'}", "phase: \"limbo\" is not one of"},
        {"{'phase':'rocket'}", "a rocket must be flying"},
        {"{'chair_in':0}", "chair_in: must be from 1"},
        {"{'floor':6}", "floor: must be from 1 to 5"},
        {"{'area_width':8}", "areas.0.rows[0]: must be 8 of the glyphs"},
        {"{'areas':null}", "areas: is missing"},
        {"{'areas':{'0':null}}", "a level must be one area"},
        {"{'areas':{'0':{'status':1}}}", "the status must be 0 where the player is"},
        {"{'areas':{'0':{'rows':['.......']}}}", "areas.0.rows: must be a list of 2"},
        {"{'areas':{'0':{'rows':['...?..>','#######']}}}", "areas.0.rows[0]: must be 7 of"},
        {"{'areas':{'0':{'rows':['.h....>','#######']}}}", "no route joins all of its targets"},
        {"{'player':{'y':1}}", "the player is at 0,1, where nobody can stand"},
        {"{'player':{'x':-1}}", "the player is at -1,0"},
        {"{'player':{'hearts':0}}", "no hearts when dead"},
        {"{'player':{'hearts':12}}", "player.hearts: must be from 0 to"},
        {"{'items':{'1':{'y':1}}}", "item 1: it is at 2,1, which is not floor"},
        {"{'items':{'9':{'kind':'key','x':1,'y':0}}}", "internal.items.9: is missing"},
        {"{'creatures':{'2':{'x':0}}}", "creature 2: it shares the panel 0,0"},
        {"{'creatures':{'2':{'aim':[[7,0]]}}}", "creature 2: it aims outside the floor"},
        {"{'creatures':{'2':{'health':0}}}", "creatures.2.health: must be from 1"},
        {"{'events':[{'type':'floor_entered','x':0,'y':0,'amount':9}]}", "floor_entered tells of"},
        {"{'internal':{'next_id':2}}", "creature 2: its id has not been given out"},
        {"{'internal':{'countdown':[8,4]}}", "internal.countdown: must give the lower"},
        {"{'internal':{'random':{'relics':'xyz'}}}", "internal.random.relics: must be 16 hex"},
        {"{'internal':{'setup':{'mode':'endless'}}}", "an endless flight is never stored"},
        {"{'internal':{'setup':{'mode':'run'}}}", "an area's sides must be from"},
        {"{'internal':{'areas':7}}", "internal.areas: must be an object"},
        {"{'chair_queue':['plain']}", "chair_queue: must be a list of 3"},
        {"{'chair_queue':['plain','plain','bench']}", "\"bench\" is not one of"},
        {"{'areas':{'0':{'purpose':'attic'}}}", "areas.0.purpose: \"attic\" is not one of"},
        {"{'areas':{'0':{'rows':['..._..>','#######']}}}", "areas.0.rows[0]: must be 7 of"},
        {"{'events':[{'type':'chair_fell','x':0,'y':0,'from':[0,0],'kind':'rat'}]}",
         "\"rat\" is not"},
        {"{'internal':{'chairs':{'set':{'plain':null}}}}", "the set must have from 1 to 30"},
        {"{'internal':{'chairs':{'set':{'iron':30}}}}", "the set must have from 1 to 30"},
        {"{'internal':{'chairs':{'undealt':{'iron':-1}}}}", "undealt.iron: must be from 0"},
        {"{'internal':{'chairs':{'standing':{'0':{'kind':'iron','at':[1,0],'other':[1,0],'turns':0}"
         "}}}}",
         "no iron stands at 1,0"},
        {"{'internal':{'chairs':{'standing':{'5':{}}}}}", "standing.5"},
        {"{'internal':{'areas':{'0':{'comeback':'tidy'}}}}", "comeback: \"tidy\" is not one of"},
        {"{'internal':{'areas':{'0':{'spent':['tidy']}}}}", "spent[0]: \"tidy\" is not one of"},
        {"{'internal':{'areas':{'0':{'plinths':[[9,9]]}}}}", "must be on the area's floor"},
        {"{'internal':{'areas':{'0':{'plinths':[[1,0]]}}}}", "the plinth at 1,0 is bare"},
        {"{'internal':{'areas':{'0':{'plinths':[[2,0]]}}}}", "no route joins"},
        {"{'internal':{'items':{'1':{'price':5}}}}", "item 1: it must have a plinth"},
        {"{'internal':{'items':{'1':{'price':-5}}}}", "price: must be from 0"},
        {"{'items':{'1':{'kind':'scrap'}}}", "item 1: it must have a plinth"},
        {"{'items':{'1':{'kind':'chair'}}}", "items.1.chair: is missing"},
        {"{'internal':{'lodger_in':-1}}", "lodger_in: must be from 0"},
        {"{'internal':{'version':0}}", "internal.version: must be from 1"},
        {"{'internal':{'version':1000}}", "version 1000 is newer than this game"},
    };
    const Game *game = test_level("1: rat\n@.k.1.>\n#");

    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_patch_refused(game, json_of(CASES[i][0]), CASES[i][1]);
}

static void assert_game_refused(const Game *broken, const char *fault)
{
    json_t *json = stored_state(broken);
    Error error;

    if (state_from_json(json, broken->content, &loaded, &error))
        fail_msg("accepted, in place of: %s", fault);
    assert_contains(error.message, fault);
    json_decref(json);
}

static Direction first_door(const Area *area)
{
    Direction side = NORTH;

    while (!area->room.doors[side])
        side++;
    return side;
}

TEST(a_map_that_does_not_fit_together_is_refused)
{
    Game *game = test_run("map", false);
    Floor *floor = &game->floor;
    Area *area = &floor->areas[1];
    Box box = floor_area_box(floor, area);
    Direction side = first_door(area);

    floor_set_terrain(floor, (Panel){box.x, box.y}, TERRAIN_FLOOR);
    assert_game_refused(game, "room 1: '.' does not belong at");

    test_run("map", false);
    floor_set_terrain(floor, floor_doorway(floor, area, side), TERRAIN_WALL);
    assert_game_refused(game, "doorway must be");

    test_run("map", false);
    area->doorway_along[side]++;
    assert_game_refused(game, "has no match on the other side");

    test_run("map", false);
    floor_set_terrain(floor, floor->stairs, TERRAIN_FLOOR);
    assert_game_refused(game, "the exit room has no stairs");

    test_run("map", false);
    floor_set_terrain(floor, floor_threshold(floor, area, side), TERRAIN_CHAIR);
    assert_game_refused(game, "room 1: no route joins");
}

TEST(half_a_sofa_a_shared_plinth_and_one_by_a_wall_are_refused)
{
    Game *game = test_level("@hh.\n...>\n");

    game->chairs[game->chair_count++] = (Chair){CHAIR_SOFA, {1, 0}, .other = {2, 0}};
    assert_game_refused(game, "no sofa stands at 1,0");

    game = test_level("@...\n....\n...>\n");
    gate_try_offer(game, (Item){.kind = ITEM_HEART, .at = {1, 0}});
    game->items[game->item_count++] = (Item){.id = game->next_id++, ITEM_KEY, .at = {1, 0}};
    assert_game_refused(game, "it must have a plinth to itself");

    game = test_run("map", false);
    game->items[0].at =
        floor_threshold(&game->floor, game->floor.areas, first_door(game->floor.areas));
    floor_set_plinth(&game->floor, game->items[0].at);
    assert_game_refused(game, "has no room round it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patches_apply_as_in_rfc_7386),
        cmocka_unit_test(a_state_holds_all_that_play_depends_on),
        cmocka_unit_test(a_value_out_of_place_is_named),
        cmocka_unit_test(a_map_that_does_not_fit_together_is_refused),
        cmocka_unit_test(half_a_sofa_a_shared_plinth_and_one_by_a_wall_are_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
