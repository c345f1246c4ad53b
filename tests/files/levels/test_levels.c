#include <stdio.h>

#include "base/memory.h"
#include "files/levels/level_file.h"
#include "files/levels/room_file.h"
#include "files/state/state_json.h"
#include "support/check.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/stored.h"

static const char FURNISHED[] = "title: Caf\xc3\xa9 %s%n\n"
                                "hint: Kick it: it slides.\n"
                                "countdown: 3\n"
                                "wax: 0\n"
                                "1: dust_bunny\n"
                                "2: metronome\n"
                                "3: heart\n"
                                "4: web\n"
                                "##+####\n"
                                "#@1.2k=\n"
                                "#h$344%\n"
                                "#>#####\n";

static void assert_reads_as(const char *text, const char *clean)
{
    Level level = parsed(text);
    Level wanted = parsed(clean);

    assert_true(same_level(&level, &wanted));
    level_free(&level);
    level_free(&wanted);
}

static void assert_refused(const char *text, const char *fault)
{
    Level level;
    Error error;

    assert_false(level_parse("level", text, strlen(text), &level, NULL, &error));
    assert_contains(error.message, fault);
}

TEST(headers_and_digits_furnish_a_level)
{
    Level level = parsed(FURNISHED);

    assert_string_equal(level.title, "Caf\xc3\xa9 %s%n");
    assert_string_equal(level.hint, "Kick it: it slides.");
    assert_int_equal(level.countdown, 3);
    assert_int_equal(level.wax, 0);
    assert_panel(level.player, 1, 1);
    assert_memory_equal(level.terrain.cells, "##+#####.....=#h....%#>#####", 28);
    assert_int_equal(level.creature_count, 1);
    assert_int_equal(level.creatures[0].kind, CREATURE_DUST_BUNNY);
    assert_int_equal(level.item_count, 4);
    assert_int_equal(level.items[0].relic, RELIC_METRONOME);
    assert_int_equal(level.items[1].kind, ITEM_KEY);
    assert_int_equal(level.items[2].kind, ITEM_CHEST);
    assert_int_equal(level.items[3].kind, ITEM_HEART);
    assert_panel(level.items[3].at, 3, 2);
    assert_int_equal(*grid_at(level.hazards, (Panel){5, 2}), HAZARD_WEB);
    level_free(&level);
}

TEST(what_an_editor_leaves_changes_nothing)
{
    static const char CLEAN[] = "title: Hall\n1: dust_bunny\n##h##\n@1k.>\n";
    static const char *const SAVED[] = {
        "title: Hall\r\n1: dust_bunny\r\n##h##\r\n@1k.>\r\n",
        "title: Hall\r1: dust_bunny\r##h##\r@1k.>",
        "\xef\xbb\xbftitle: Hall\n1: dust_bunny\n##h##\n@1k.>\n",
        "TITLE: Hall\n1: Dust Bunny\n##H##\n@1K.>\n",
        "\n \n title :\tHall \t\n\n1:dust_bunny\n\n##h##  \n\t\n@1k.>\t\n\n",
        "cr\xc3\xa9\xc3\xa9 par (l'auteur): moi\ntitle: Hall\n1: dust_bunny\n##h##\f\n@1k.>\n",
        "; a comment\ntitle: Hall\nauthor: me\n1: dust_bunny\n  h\n; another\n@1k.>",
    };

    for (int i = 0; i < COUNT_OF(SAVED); i++)
        assert_reads_as(SAVED[i], CLEAN);
}

TEST(a_fault_gives_its_place_and_cause)
{
    assert_refused("", "level:1:1: there is no grid");
    assert_refused("title: x\n", "level:1:1: there is no grid");
    assert_refused("\n..>", "level:2:1: the grid has no player");
    assert_refused("@", "level:1:1: the grid has no stairs");
    assert_refused("@>\n\n.@", "level:3:2: a second player ('@'); the first is at 1:1");
    assert_refused("\xef\xbb\xbf@?>", "level:1:2: '?' is no glyph");
    assert_refused("#:#\n@>", "level:1:2: ':' is no glyph");
    assert_refused("@\t>", "level:1:2: a tab");
    assert_refused("@\xe9>", "level:1:2: byte 0xE9 is no glyph; level files are UTF-8");
    assert_refused("title: Caf\xe9\n@>", "level:1:8: this text is in another encoding");
    assert_refused("@7>", "level:1:2: '7' is no glyph until");
    assert_refused("@>\nwax: 3", "level:2:1: a header must come before the grid");
    assert_refused("1: dragon\n@>", "level:1:4: \"dragon\" is not the name of");
    assert_refused("1: relic\n@>", "level:1:4: \"relic\" is not the name of");
    assert_refused("1: rat\n1: moth\n@>", "level:2:1: '1' is bound twice");
    assert_refused("countdown: 0\n@>", "level:1:12: countdown must be a whole number from 1 to 20");
    assert_refused("wax: 4294967297\n@>", "level:1:6: wax must be");
    assert_refused("wax:\n@>", "level:1:5: wax must be");
}

static char *open_floor(int width, int height)
{
    char *text = memory_new((size_t)(width + 1) * (size_t)height + 1, 1);

    for (int i = 0; i < (width + 1) * height; i++)
        text[i] = i % (width + 1) == width ? '\n' : '.';
    text[0] = '@';
    text[1] = '>';
    return text;
}

TEST(the_limit_is_256_by_256)
{
    char *largest = open_floor(256, 256);
    char *wide = open_floor(257, 1);
    char *tall = open_floor(2, 257);
    Level level = parsed(largest);

    assert_int_equal(level.terrain.width, 256);
    assert_int_equal(level.terrain.height, 256);
    assert_int_equal(*grid_at(level.terrain, (Panel){255, 255}), TERRAIN_FLOOR);
    level_free(&level);
    assert_refused(wide, "level:1:257: the grid is over 256 panels wide");
    assert_refused(tall, "level:257:1: the grid is over 256 panels tall");
    free(largest);
    free(wide);
    free(tall);
}

TEST(a_long_title_is_cut_between_characters)
{
    char text[400];

    snprintf(text, sizeof text, "title: %0254d\xc3\xa9\n@>", 0);

    Level level = parsed(text);

    assert_int_equal(strlen(level.title), 254);
    level_free(&level);
}

static bool room_from(const char *text, RoomTemplate *room, Error *error)
{
    return room_parse("room", text, strlen(text), test_content(), room, NULL, error);
}

TEST(a_template_keeps_only_walls_chairs_and_hazards)
{
    RoomTemplate room;
    Error error;

    assert_true(room_from("Title: Nook\nFLOOR: Gallery\narena: Yes\n @H~\n>k", &room, &error));
    assert_string_equal(room.title, "Nook");
    assert_int_equal(room.theme, 3);
    assert_true(room.arena);
    assert_memory_equal(room.grid.cells, "#.h~..##", 8);
    free(room.grid.cells);
}

TEST(a_template_that_could_never_be_drawn_is_refused)
{
    RoomTemplate room;
    Error error;

    assert_false(room_from("..................", &room, &error));
    assert_contains(error.message,
                    "room:1:1: the room is 18 x 1, and the largest area has room for 17 x 17");
    assert_false(room_from("floor: roof\n.", &room, &error));
    assert_contains(error.message, "room:1:8: floor must be one of: any, cellar, kitchens");
    assert_false(room_from("##", &room, &error));
    assert_contains(error.message, "no floor");
}

static void keep_warning(void *kept, const char *message)
{
    error_set(kept, "%s", message);
}

TEST(a_template_that_fits_no_floor_loads_with_a_word)
{
    enum { WIDTH = 15, HEIGHT = 11 }; /* the largest of release 1.0 */
    static Content content;
    Error told;
    Warnings warnings = {keep_warning, .context = &told};
    char text[(WIDTH + 1) * HEIGHT];
    RoomTemplate room;
    Error error;

    content = *test_content();
    for (int i = 0; i < COUNT_OF(text); i++)
        text[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    for (int fits = true; fits >= false; fits--) {
        for (int i = 0; i < FLOOR_COUNT; i++) {
            content.floors[i].area_width = WIDTH + 2;
            content.floors[i].area_height = HEIGHT + 1 + (fits && i == 2);
        }
        assert_true(room_parse("hall", text, sizeof text, &content, &room, &warnings, &error));
        assert_int_equal(warnings.count, !fits);
        free(room.grid.cells);
    }
    assert_contains(told.message,
                    "hall: no floor has room for this; it needs an \"area\" of [17, 13]");
}

TEST(a_level_may_set_hearts_a_goal_and_an_offer)
{
    Game *game = test_level("hearts: 2\ngoal: Clear\noffer: High chair ,iron\n1: rat\n2: lodger\n"
                            ".....#1\n@....##\n>....#2\n");
    static Game opened;
    json_t *stored = stored_state(game);
    Error error;

    assert_int_equal(game->player.most_hearts, 2);
    assert_int_equal(game->item_count, 2);
    assert_int_equal(game->items[0].chair, CHAIR_HIGH_CHAIR);
    assert_int_equal(game->items[1].chair, CHAIR_IRON);
    assert_int_equal(game->items[1].offer, game->items[0].offer);
    assert_int_equal(game->items[1].price, test_rules()->chairs[CHAIR_IRON].price);

    assert_true(state_from_json(stored, game->content, &opened, &error));
    json_decref(stored);
    assert_false(game_act(&opened, ACTION_SOUTH));
    first_of_kind(&opened, CREATURE_RAT)->health = 0;
    assert_true(game_act(&opened, ACTION_SOUTH));
    assert_int_equal(opened.phase, PHASE_WON);
}

TEST(a_note_under_the_name_of_a_later_header_is_passed_over_with_a_word)
{
    static const char NOTED[] = "hearts: 12\ngoal: get out\noffer: iron, a sum of money\n"
                                "OFFER: iron, iron, iron, iron\n@>\n";
    Warnings warnings = warnings_to_console();
    Level level;
    Error error;

    assert_reads_as(NOTED, "@>\n");
    assert_true(level_parse("level", NOTED, strlen(NOTED), &level, &warnings, &error));
    assert_int_equal(warnings.count, 5); /* one is for the header that comes twice */
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_and_digits_furnish_a_level),
        cmocka_unit_test(a_level_may_set_hearts_a_goal_and_an_offer),
        cmocka_unit_test(a_note_under_the_name_of_a_later_header_is_passed_over_with_a_word),
        cmocka_unit_test(what_an_editor_leaves_changes_nothing),
        cmocka_unit_test(a_fault_gives_its_place_and_cause),
        cmocka_unit_test(the_limit_is_256_by_256),
        cmocka_unit_test(a_long_title_is_cut_between_characters),
        cmocka_unit_test(a_template_that_could_never_be_drawn_is_refused),
        cmocka_unit_test(a_template_keeps_only_walls_chairs_and_hazards),
        cmocka_unit_test(a_template_that_fits_no_floor_loads_with_a_word),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
