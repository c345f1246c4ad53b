/* The guest book's file, what goes into it, and scores by guest and night. */
#include "files/profile/progress.h"
#include "files/whole_file.h"
#include "game/model/item.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/system.h"

static const Deed TODAY = {true, "2000-01-02", "run.jsonl"};
static Error error;
static Scores scores, gains;

static GuestBook stored_book(void)
{
    GuestBook book = {0};

    guest_book_read(scratch_path("").text, true, &book, &error);
    return book;
}

static bool save(const GuestBook *book)
{
    return guest_book_save(scratch_path("").text, book, &error);
}

TEST(all_of_it_is_stored_by_name_and_saving_twice_changes_nothing)
{
    GuestBook book = {.creatures[CREATURE_KEG] = true,
                      .chairs[CHAIR_SOFA] = true,
                      .relics[RELIC_MAGNET] = true,
                      .feats[FEAT_LURE] = TODAY,
                      .guests[GUEST_PORTER] = TODAY,
                      .nights_won[GUEST_PORTER] = 4};
    json_t *expected = json_pack(
        "{s{s{ss ss}} s{si} s{s{ss ss}} s[s] s[s] s[s] si}", "guests", "porter", "date", TODAY.date,
        "run", TODAY.run, "highest_night_won", "porter", 3, "feats", "lure", "date", TODAY.date,
        "run", TODAY.run, "creatures", "keg", "chairs", "sofa", "relics", "magnet", "version", 1);

    assert_true(save(&book));
    assert_true(save(&book));

    json_t *stored = json_loads(scratch_text("guest_book.json"), 0, NULL);
    GuestBook read = stored_book();

    assert_true(json_equal(stored, expected));
    assert_false(guest_book_merge(&book, &read));
    assert_false(guest_book_merge(&read, &book));
    assert_string_equal(read.feats[FEAT_LURE].run, TODAY.run);
    json_decref(stored);
    json_decref(expected);
}

TEST(a_later_save_neither_redates_a_deed_nor_lowers_a_night)
{
    assert_true(save(&(GuestBook){.feats[FEAT_LURE] = TODAY, .nights_won[GUEST_PORTER] = 4}));
    assert_true(save(
        &(GuestBook){.feats[FEAT_LURE] = {true, "2001-01-01", ""}, .nights_won[GUEST_PORTER] = 2}));

    GuestBook book = stored_book();

    assert_string_equal(book.feats[FEAT_LURE].date, TODAY.date);
    assert_int_equal(guest_book_last_night(&book), 4);
}

TEST(a_bad_value_costs_no_other_and_what_is_unknown_outlasts_a_save)
{
    scratch_put(
        "guest_book.json",
        "{\"diary\": 1, \"creatures\": [\"rat\", 7, \"basilisk\", \"moth\"], \"chairs\": 3,"
        " \"feats\": {\"lure\": 1, \"burst\": {\"date\": 5, \"mood\": \"glad\"}, \"juggle\": {}},"
        " \"highest_night_won\": {\"porter\": 99, \"governess\": 2, \"cook\": 1}}");
    assert_true(save(&(GuestBook){.creatures[CREATURE_KEG] = true, .feats[FEAT_BURST] = TODAY}));

    static const char *const FAULTS[] = {"creatures[1]", "chairs", "feats.lure", "feats.burst.date",
                                         "highest_night_won.porter"};
    static const char *const KEPT[] = {"diary", "basilisk", "glad", "juggle", "cook", "99"};
    GuestBook book = stored_book();

    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        assert_contains(error.message, FAULTS[i]);
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        assert_contains(scratch_text("guest_book.json"), KEPT[i]);
    assert_null(strstr(error.message, "basilisk"));
    assert_true(book.creatures[CREATURE_RAT] && book.creatures[CREATURE_MOTH] &&
                book.creatures[CREATURE_KEG]);
    assert_true(book.feats[FEAT_BURST].earned && !book.feats[FEAT_LURE].earned);
    assert_int_equal(guest_book_last_night(&book), 3);
}

TEST(a_damaged_book_is_kept_aside_and_a_newer_one_is_left_alone)
{
    scratch_put("guest_book.json", "{\"feats\": ");
    stored_book();
    assert_string_equal(scratch_text("guest_book.json.damaged-1"), "{\"feats\": ");

    scratch_put("guest_book.json", "{\"version\": 2}");
    assert_false(save(&(GuestBook){.feats[FEAT_LURE] = TODAY}));
    assert_string_equal(scratch_text("guest_book.json"), "{\"version\": 2}");
}

static bool save_feat(int number, const char *folder)
{
    GuestBook own = {0};

    own.feats[number] = TODAY;
    return guest_book_save(folder, &own, &error);
}

TEST(processes_that_save_at_once_lose_nothing)
{
    enum { PROCESSES = 8 };

    assert_int_equal(system_run_processes(PROCESSES, save_feat, scratch_path("").text), PROCESSES);

    GuestBook book = stored_book();

    assert_int_equal(guest_book_feats(&book), PROCESSES);
}

TEST(only_what_the_player_could_know_is_met)
{
    Game *game = test_level("1: rat\n2: hound\n3: mimic\n4: wallflower\n5: magnet\n"
                            "@..1...3.#2\n"
                            "5...4...>#.\n");
    GuestBook book = {0};

    first_of_kind(game, CREATURE_WALLFLOWER)->awake = false;
    game->floor.areas[0].visited = false;
    item_add(game, (Item){.kind = ITEM_RELIC, .at = {10, 1}, .relic = RELIC_LOCKET});
    item_add(game, (Item){.kind = ITEM_CHAIR, .at = {10, 1}, .chair = CHAIR_IRON});
    item_add(game, (Item){.kind = ITEM_CHAIR, .at = {1, 1}, .chair = CHAIR_SOFA});
    progress_meet(&book, game);
    assert_true(book.creatures[CREATURE_RAT] && book.relics[RELIC_MAGNET]);
    assert_true(book.chairs[CHAIR_PLAIN] && book.chairs[CHAIR_SOFA]);
    assert_false(book.creatures[CREATURE_HOUND] || book.creatures[CREATURE_MIMIC] ||
                 book.creatures[CREATURE_WALLFLOWER]);
    assert_false(book.relics[RELIC_LOCKET] || book.chairs[CHAIR_IRON]);
}

TEST(a_creature_that_is_beaten_as_it_is_first_seen_is_met)
{
    Game *game = test_level("1: rat\n@h1\n..>\n");
    GuestBook book = {0};

    play(game, "e");
    assert_int_equal(game->creature_count, 0);
    progress_meet(&book, game);
    assert_true(book.creatures[CREATURE_RAT]);
}

TEST(each_guest_is_opened_by_what_is_stated_and_no_sooner)
{
    Game *game = test_steady_run("book");

    for (Guest guest = GUEST_SLEEPWALKER + 1; guest < GUEST_COUNT; guest++) {
        Invitation needs = INVITATIONS[guest];
        GuestBook book = {0};

        for (int short_by = 1; short_by >= 0; short_by--) {
            game->floor.number = int_max(1, needs.floor - short_by);
            for (int feat = 0; feat < needs.feats - short_by; feat++)
                book.feats[feat] = TODAY;
            progress_open(&book, game, &TODAY);
            assert_int_equal(guest_book_has_guest(&book, guest), short_by == 0);
        }
        assert_int_equal(guest_book_last_night(&book), 0);
    }
}

TEST(a_win_opens_every_guest_and_the_next_night_up_to_the_last)
{
    Game *game = test_steady_run("book");
    GuestBook book = {0};

    game->phase = PHASE_WON;
    for (int night = 0; night <= LAST_NIGHT; night++) {
        game->setup.night = night;
        progress_open(&book, game, &TODAY);
        progress_open(&book, game, &TODAY);
        assert_int_equal(guest_book_last_night(&book), int_min(night + 1, LAST_NIGHT));
    }
    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        assert_true(guest_book_has_guest(&book, guest));
}

static void put_old_scores(void)
{
    size_t size;
    char *text =
        whole_file_read(SOURCE_FOLDER "/tests/fixtures/format-1/scores.json", &size, &error);

    scratch_put("scores.json", text);
    free(text);
}

static void save_win(Guest guest, int night, Difficulty difficulty, int points)
{
    memset(&gains, 0, sizeof gains);
    scores_add(&gains.tables[scores_table_of(guest, night, difficulty)],
               &(Score){"new", "2000-01-02", .score = points, .floor = FLOOR_COUNT, .won = true});
    assert_true(scores_save(scratch_path("").text, &gains, &error));
    assert_true(scores_read(scratch_path("").text, true, &scores, &error));
}

TEST(a_win_of_release_1_0_counts_and_a_later_score_alone_does_not)
{
    GuestBook book = {0};

    save_win(GUEST_SLEEPWALKER, 0, DIFFICULTY_HARD, 1);
    progress_open_by_old_scores(&book, &scores);
    assert_int_equal(guest_book_last_night(&book), 0);

    put_old_scores();
    save_win(GUEST_SLEEPWALKER, 0, DIFFICULTY_HARD, 1);
    progress_open_by_old_scores(&book, &scores);
    assert_int_equal(guest_book_last_night(&book), 1);
    assert_string_equal(book.guests[GUEST_CONJUROR].date, "2026-10-31");
}

TEST(each_guest_and_night_has_its_own_tables_and_the_old_ones_stay_as_they_were)
{
    put_old_scores();

    json_t *before = json_loads(scratch_text("scores.json"), 0, NULL);

    for (int i = 0; i <= BEST_SCORES; i++)
        save_win(GUEST_PORTER, 0, DIFFICULTY_HARD, 100000 + i);
    save_win(GUEST_SLEEPWALKER, LAST_NIGHT, DIFFICULTY_HARD, 7);
    assert_int_equal(scores.tables[scores_table_of(GUEST_PORTER, 0, DIFFICULTY_HARD)].count,
                     BEST_SCORES);
    assert_int_equal(scores.tables[scores_table_of(GUEST_SLEEPWALKER, LAST_NIGHT, DIFFICULTY_HARD)]
                         .best[0]
                         .score,
                     7);

    json_t *after = json_loads(scratch_text("scores.json"), 0, NULL);
    int points = 0;

    assert_true(json_equal(json_object_get(before, "best"), json_object_get(after, "best")));
    json_unpack(after, "{s{s{s{s[{si}]}}}}", "best_by_guest", "sleepwalker", "10", "hard", "score",
                &points);
    assert_int_equal(points, 7);
    json_decref(before);
    json_decref(after);
}

TEST(one_guests_bad_table_costs_no_other)
{
    save_win(GUEST_PORTER, 2, DIFFICULTY_EASY, 7);

    json_t *file = json_loads(scratch_text("scores.json"), 0, NULL);

    json_object_set_new(json_object_get(file, "best_by_guest"), "governess",
                        json_pack("{si}", "1", 5));

    char *text = json_dumps(file, 0);

    scratch_put("scores.json", text);
    assert_false(scores_read(scratch_path("").text, true, &scores, &error));
    assert_contains(error.message, "best_by_guest.governess.1");
    assert_int_equal(scores.tables[scores_table_of(GUEST_PORTER, 2, DIFFICULTY_EASY)].count, 1);
    free(text);
    json_decref(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(all_of_it_is_stored_by_name_and_saving_twice_changes_nothing,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_later_save_neither_redates_a_deed_nor_lowers_a_night,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_bad_value_costs_no_other_and_what_is_unknown_outlasts_a_save,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_damaged_book_is_kept_aside_and_a_newer_one_is_left_alone,
                                  scratch_clear),
        cmocka_unit_test_teardown(processes_that_save_at_once_lose_nothing, scratch_clear),
        cmocka_unit_test_teardown(only_what_the_player_could_know_is_met, scratch_clear),
        cmocka_unit_test_teardown(a_creature_that_is_beaten_as_it_is_first_seen_is_met,
                                  scratch_clear),
        cmocka_unit_test_teardown(each_guest_is_opened_by_what_is_stated_and_no_sooner,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_win_opens_every_guest_and_the_next_night_up_to_the_last,
                                  scratch_clear),
        cmocka_unit_test_teardown(a_win_of_release_1_0_counts_and_a_later_score_alone_does_not,
                                  scratch_clear),
        cmocka_unit_test_teardown(
            each_guest_and_night_has_its_own_tables_and_the_old_ones_stay_as_they_were,
            scratch_clear),
        cmocka_unit_test_teardown(one_guests_bad_table_costs_no_other, scratch_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
