/* What the house view says: messages, the log, hints and cards. */
#include "support/scene.h"

#include "bot/bot.h"
#include "support/studio.h"
#include "ui/house/house_view.h"
#include "ui/house/hud/look.h"
#include "ui/house/hud/message_log.h"
#include "ui/house/words/cards.h"
#include "ui/house/words/hints.h"

static const char *const ROOM = "1: kettle\n"
                                "########\n"
                                "#@h.1..#\n"
                                "#k.....=\n"
                                "#######>\n";

/* These are acted out on every other turn, and would drown the rest. */
static bool goes_without_saying(EventType type)
{
    static const EventType SHOWN[] = {
        EVENT_PLAYER_MOVED, EVENT_SPARK_THROWN, EVENT_CHAIR_FELL, EVENT_CHAIR_KICKED,
        EVENT_CHAIR_SHATTERED, EVENT_ITEM_DROPPED, EVENT_AREA_ENTERED, EVENT_CREATURE_MOVED,
        EVENT_CREATURE_AIMED, EVENT_CREATURE_STRUCK, EVENT_FLIGHT_SCORED, EVENT_NEAR_MISS,
        EVENT_CHAIR_LIFTED, EVENT_CHAIR_CALLED, EVENT_CHAIR_FLARED, EVENT_CHAIR_FOLDED,
        EVENT_ITEM_DRAWN,
        /* These come with an event that is told. */
        EVENT_CHAIR_BURST, EVENT_CHOICE_MADE, EVENT_WAX_SPENT};

    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (SHOWN[i] == type)
            return true;
    return false;
}

TEST(every_event_has_a_sentence_or_goes_without_saying)
{
    const Game *game = test_run("words", false);

    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        const char *const *subjects = EVENT_FORMS[type].subject_names;
        int told = 0;

        for (int subject = 0; subjects ? subjects[subject] != NULL : subject == 0; subject++) {
            Message message =
                message_for(game, &(Event){type, game->player.at, .subject = subject, .amount = 1});

            if (!message.text[0])
                continue;
            assert_true(SDL_isupper(message.text[0]));
            assert_non_null(strchr(".!", message.text[strlen(message.text) - 1]));
            told++;
        }
        if ((told == 0) != goes_without_saying(type))
            fail_msg("%s has %d sentences", EVENT_FORMS[type].name, told);
    }
}

TEST(creatures_are_named_as_a_sentence_would_name_them)
{
    const Game *game = test_level(ROOM);
    Event hurt = {EVENT_PLAYER_HURT, .subject = CREATURE_ARMOUR, .amount = 1};
    Event died = {EVENT_PLAYER_DIED, .subject = CREATURE_BUTLER};

    assert_string_equal(message_for(game, &hurt).text, "The suit of armour costs you 1 heart.");
    assert_string_equal(message_for(game, &died).text, "You fall to the Butler.");
}

TEST(what_happens_in_the_dark_is_not_told)
{
    const Game *game = test_level(ROOM);
    Event beaten = {EVENT_CREATURE_BEATEN, {40, 40}, .subject = CREATURE_RAT};

    assert_string_equal(message_for(game, &beaten).text, "");
}

TEST(the_log_tells_the_worst_of_a_blow_and_counts_repeats)
{
    static MessageLog log;
    Game *game = test_level(ROOM);

    play(game, "e");
    assert_event(game, EVENT_CREATURE_STUNNED);
    message_log_note(&log, game);
    message_log_note(&log, game);
    assert_int_equal(message_log_length(&log), 1);
    assert_string_equal(message_log_line(&log, 0)->message.text, "The kettle is hurt.");
    assert_int_equal(message_log_line(&log, 0)->times, 2);
}

TEST(a_hint_comes_when_it_applies_and_only_once)
{
    Game *game = test_level("1: rat\n########\n#@...1>#\n########\n");
    int seen = ~(1 << HINT_MARKS);
    Hints hints = {0};

    for (; game->creatures[0].aim_count == 0; play(game, ".")) {
        hints_note(&hints, game, &seen);
        assert_false(hints.showing);
    }
    hints_note(&hints, game, &seen);
    assert_true(hints.showing);
    assert_int_equal(hints.hint, HINT_MARKS);

    game->turn += HINT_TURNS;
    hints_note(&hints, game, &seen);
    assert_false(hints.showing);
}

TEST(a_few_runs_bring_up_every_hint)
{
    enum { ALL = (1 << HINT_COUNT) - 1, MOST_RUNS = 6 };
    Bot *bot = bot_new();
    int seen = 0;

    for (char seed[] = "1"; seen != ALL && seed[0] < '1' + MOST_RUNS; seed[0]++) {
        Game *game = test_run(seed, true);
        Hints hints = {0};

        while (seen != ALL && game->phase != PHASE_WON) {
            hints_note(&hints, game, &seen);
            game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
        }
    }
    assert_int_equal(seen, ALL);
    bot_free(bot);
}

TEST(a_hint_names_the_key_and_never_swallows_one)
{
    const Canvas *canvas = studio_open(960, 540);
    HouseView *view = house_view_new();
    const Game *game = test_run("words", false);
    char text[HINT_SIZE];
    int seen = 0;

    hint_text(HINT_MAP, canvas, text);
    assert_string_equal(text, "Press M for the map.");
    house_view_lend_hints(view, &seen);
    house_view_note(view, canvas, game);
    assert_int_equal(seen, 1 << HINT_CANDLE);
    for (Control control = 0; control <= CONTROL_PAUSE; control++)
        assert_false(
            house_view_command(view, canvas, game, &(Command){COMMAND_PRESS, .control = control}));
    house_view_free(view);
}

TEST(looking_goes_round_the_creatures_the_things_and_the_relics)
{
    Game *game = test_level(ROOM);
    Look look = look_begin(game, game->floor.bounds);

    game->player.relics[RELIC_MAGNET] = true;
    assert_string_equal(card_for_panel(game, look.panel).text,
                        game->content->creatures[CREATURE_KETTLE].description.text);
    look_next(&look, game, game->floor.bounds);
    assert_string_equal(card_for_panel(game, look.panel).title, "Key");
    look_next(&look, game, game->floor.bounds);
    assert_string_equal(card_for_panel(game, look.panel).title, "Locked door");
    look_next(&look, game, game->floor.bounds);
    assert_string_equal(card_for_panel(game, look.panel).title, "Stairs");
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        look_next(&look, game, game->floor.bounds);
        assert_true(look.on_hud && look.slot == GAUGE_QUEUE + i);
    }
    look_next(&look, game, game->floor.bounds);
    assert_true(look.on_hud && look.slot == GAUGE_COUNT + RELIC_MAGNET);
    look_next(&look, game, game->floor.bounds);
    assert_panel(look.panel, 4, 1);
}

TEST(looking_betrays_neither_a_mimic_nor_what_is_unseen)
{
    const Game *game = test_level("1: mimic\n2: rat\n#########\n#@....1>#\n#########\n#2......#\n");

    assert_string_equal(card_for_panel(game, (Panel){6, 1}).title,
                        game->content->chairs[CHAIR_PLAIN].description.title);
    assert_string_equal(card_for_panel(game, (Panel){1, 3}).title, "Darkness");
}

TEST(no_hint_outlives_the_player)
{
    Game *game = test_level("1: rat\n@1.>\n");
    Hints hints = {0};
    int seen = 0;

    hints_note(&hints, game, &seen);
    assert_true(hints.showing);
    game->player.hearts = 1;
    game_act(game, ACTION_EAST);
    hints_note(&hints, game, &seen);
    assert_false(hints.showing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_has_a_sentence_or_goes_without_saying),
        cmocka_unit_test(creatures_are_named_as_a_sentence_would_name_them),
        cmocka_unit_test(what_happens_in_the_dark_is_not_told),
        cmocka_unit_test(the_log_tells_the_worst_of_a_blow_and_counts_repeats),
        cmocka_unit_test(a_hint_comes_when_it_applies_and_only_once),
        cmocka_unit_test(a_few_runs_bring_up_every_hint),
        cmocka_unit_test(a_hint_names_the_key_and_never_swallows_one),
        cmocka_unit_test(looking_goes_round_the_creatures_the_things_and_the_relics),
        cmocka_unit_test(looking_betrays_neither_a_mimic_nor_what_is_unseen),
        cmocka_unit_test(no_hint_outlives_the_player),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
