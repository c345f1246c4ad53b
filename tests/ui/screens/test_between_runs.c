/* What playing earns, and the screens that show it. */
#include <unistd.h>

#include "files/whole_file.h"
#include "game/model/floor.h"
#include "game/stage.h"
#include "support/check.h"
#include "support/seat.h"
#include "ui/screens/parts/book_entries.h"

static Error error;

static void put(const char *name, const char *text)
{
    assert_true(whole_file_replace(seat_path(name).text, text, &error));
}

static void put_book_won_to_night_3(void)
{
    put("guest_book.json", "{\"guests\": {\"governess\": {}, \"porter\": {}}, "
                           "\"highest_night_won\": {\"porter\": 3}}");
}

static GuestBook stored_book(void)
{
    GuestBook book = {0};

    assert_true(guest_book_read(seat_path("").text, false, &book, &error));
    return book;
}

static const Setup *setup_on_screen(void)
{
    return &seat_play()->view.game->setup;
}

static void turn(const char *label, int steps)
{
    seat_select(label);
    for (int i = 0; i < steps; i++)
        seat_tap(SDL_SCANCODE_RIGHT);
}

static void assert_row(const char *label, const char *value)
{
    seat_select(label);
    assert_string_equal(menu_selected(&seat_page(NULL)->menu)->cells[1], value);
}

/* Whatever the seed has made, this earns FEAT_SECRET with one real action. */
static void open_a_hidden_door(Play *play)
{
    Game *game = play->view.game;
    Panel door = panel_toward(game->player.at, NORTH);

    floor_set_terrain(&game->floor, door, TERRAIN_HIDDEN_DOOR);
    play_act(play, ACTION_NORTH);
}

static void climb_a_floor(Play *play)
{
    stage_take_stairs(play->view.game, play->view.game->floor.stairs);
    play_act(play, ACTION_SKIP);
}

static void win(Play *play)
{
    while (play->view.game->phase != PHASE_WON)
        climb_a_floor(play);
    seat_wait(1500);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_tap(SDL_SCANCODE_RETURN);
    seat_page("You got out");
}

TEST(a_shut_guest_or_night_can_be_looked_at_and_not_played)
{
    seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    turn("Guest", 1);
    seat_choose("Begin");
    seat_choose("Daily run");
    turn("Guest", GUEST_COUNT - 1);
    turn("Night", 1);
    seat_choose("Begin");
    seat_page("New run");
    turn("Night", 1);
    seat_choose("Begin");
    assert_true(setup_on_screen()->guest == GUEST_SLEEPWALKER && setup_on_screen()->night == 0);
}

TEST(the_last_choice_is_remembered_but_a_seed_on_the_command_line_ignores_it)
{
    put_book_won_to_night_3();
    seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    turn("Guest", GUEST_PORTER);
    turn("Night", 4);
    turn("Difficulty", 1);
    seat_choose("Begin");

    seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    seat_choose("Begin");
    assert_int_equal(setup_on_screen()->guest, GUEST_PORTER);
    assert_int_equal(setup_on_screen()->night, 4);
    assert_int_equal(setup_on_screen()->difficulty, DIFFICULTY_HARD);

    seat_run("seat");
    assert_true(setup_on_screen()->guest == GUEST_SLEEPWALKER && setup_on_screen()->night == 0);
}

TEST(flags_open_what_they_name_for_their_own_window_only)
{
    seat_open(
        (Launch){.setup = {.guest = GUEST_CONJUROR, .night = 9}, .given = {true, true, true}});
    seat_choose_on_title(TITLE_NEW_RUN);
    seat_choose("Begin");
    assert_true(setup_on_screen()->guest == GUEST_CONJUROR && setup_on_screen()->night == 9);

    seat_title();
    seat_choose_on_title(TITLE_NEW_RUN);
    assert_row("Night", "0");
    seat_choose("Begin");
    assert_int_equal(setup_on_screen()->guest, GUEST_SLEEPWALKER);
}

TEST(the_mouse_picks_a_guest_by_its_portrait_and_a_night_by_its_number)
{
    put_book_won_to_night_3();

    const App *app = seat_title();

    seat_choose_on_title(TITLE_NEW_RUN);

    const Menu *menu = &seat_page("New run")->menu;
    SDL_Rect rows = menu->box;

    /* Down a line that passes through the second portrait, and then the fourth number. */
    for (int y = 0; y < 5 * ROW_HEIGHT; y += 4)
        seat_click((SDL_Point){rows.x + rows.w * 33 / 100, rows.y + rows.h + y * menu->unit},
                   SDL_BUTTON_LEFT);
    seat_click_box(menu_row_box(menu, 0));
    assert_true(app->guest == GUEST_GOVERNESS && app->night == 3);
}

TEST(a_feat_is_saved_at_once_and_told_once)
{
    Play *play = seat_run("seat");

    open_a_hidden_door(play);
    seat_frame(1);
    assert_true(stored_book().feats[FEAT_SECRET].earned);
    assert_int_equal(play->toasts.count, 1);
    assert_contains(play->toasts.queue[0].title, FEAT_WORDS[FEAT_SECRET].title);
    assert_true(play->toasts.until > 0);
    seat_wait(6000);
    open_a_hidden_door(play);
    assert_int_equal(play->toasts.count, 0);

    play = seat_run("another");
    open_a_hidden_door(play);
    assert_false(play->earnings.feats[FEAT_SECRET]);
}

TEST(an_assisted_run_opens_guests_and_nights_but_earns_no_feat)
{
    Play *play = seat_run("seat");

    seat_tap(SDL_SCANCODE_F1);
    seat_tap(SDL_SCANCODE_F1);
    open_a_hidden_door(play);
    win(play);

    GuestBook book = stored_book();

    assert_int_equal(guest_book_feats(&book), 0);
    assert_int_equal(guest_book_last_night(&book), 1);
    assert_true(guest_book_has_guest(&book, GUEST_CONJUROR));
}

TEST(a_demo_and_a_level_earn_nothing)
{
    open_a_hidden_door(seat_level("1: hound\n2: magnet\n.....\n@2.1>\n"));
    seat_open((Launch){LAUNCH_GAME, .setup = {.seed = "bot"}, .demo = true});
    win(seat_play());
    seat_title();
    seat_close();
    assert_int_equal(access(seat_path("guest_book.json").text, F_OK), -1);
}

TEST(a_continued_run_keeps_its_route_and_its_earnings_and_is_not_told_them_again)
{
    Play *play = seat_run("seat");

    climb_a_floor(play);
    assert_true(play->earnings.guests[GUEST_GOVERNESS]);
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    play = seat_play();
    assert_true(play->earnings.guests[GUEST_GOVERNESS] && !play->earnings.guests[GUEST_PORTER]);
    assert_int_equal(play->toasts.count, 0);
    assert_true(play->view.game->route[0].room_count == 1 &&
                play->view.game->route[1].room_count == 1);

    seat_run("another");
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    assert_false(seat_play()->earnings.guests[GUEST_GOVERNESS]);
}

TEST(a_turn_that_was_saved_without_the_book_is_judged_on_continuing)
{
    climb_a_floor(seat_run("seat"));
    seat_close();
    assert_int_equal(unlink(seat_path("guest_book.json").text), 0);
    seat_title();
    seat_tap(SDL_SCANCODE_RETURN);
    assert_true(stored_book().guests[GUEST_GOVERNESS].earned);
}

TEST(a_book_that_cannot_be_saved_is_told_and_still_holds_for_the_window)
{
    put("guest_book.json", "{\"version\": 2}");

    Play *play = seat_run("seat");
    const App *app = play->screen.app;

    assert_contains(app->notice.text, "The guest book was not saved.");
    seat_wait(10000);
    climb_a_floor(play);
    assert_string_equal(app->notice.text, "");
    assert_true(app_has_guest(app, GUEST_GOVERNESS));
    assert_int_equal(unlink(seat_path("guest_book.json").text), 0);
    seat_close();
    assert_true(stored_book().guests[GUEST_GOVERNESS].earned);
}

TEST(a_win_of_release_1_0_outlasts_its_score)
{
    size_t size;
    char *old =
        whole_file_read(SOURCE_FOLDER "/tests/fixtures/format-1/scores.json", &size, &error);

    put("scores.json", old);
    free(old);
    assert_int_equal(app_last_night(seat_title()), 1);
    seat_close();
    put("scores.json", "{}");
    assert_true(app_has_guest(seat_title(), GUEST_CONJUROR));
}

TEST(the_result_plays_again_or_the_same_seed_with_one_press_each)
{
    Play *play;

    seat_open((Launch){LAUNCH_GAME, .setup = {"seat", .guest = GUEST_PORTER, .night = 2}});
    play = seat_play();
    win(play);
    assert_int_equal(play->earnings.night, 3);
    assert_int_equal(play->award.place, 1);
    seat_tap(SDL_SCANCODE_C);
    assert_string_equal(setup_on_screen()->seed, "seat");

    play = seat_play();
    win(play);
    assert_int_equal(play->earnings.night, 0);
    seat_tap(SDL_SCANCODE_RETURN);
    assert_string_not_equal(setup_on_screen()->seed, "seat");
    assert_true(setup_on_screen()->guest == GUEST_PORTER && setup_on_screen()->night == 2);
}

TEST(a_score_is_found_under_its_guest_and_night_and_plays_as_it_was)
{
    seat_open((Launch){LAUNCH_GAME, .setup = {"seat", .guest = GUEST_PORTER, .night = 2}});
    win(seat_play());
    seat_title();
    seat_choose_on_title(TITLE_PAST_RUNS);
    assert_string_equal(menu_selected(&seat_page("Past runs")->menu)->cells[3], "2");
    seat_title();
    seat_choose_on_title(TITLE_BEST_SCORES);
    assert_row("2", "–");
    turn("2", GUEST_PORTER);
    seat_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(seat_page(NULL)->menu.count, 1);
    seat_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(setup_on_screen()->seed, "seat");
    assert_true(setup_on_screen()->guest == GUEST_PORTER && setup_on_screen()->night == 2);
}

TEST(the_pause_screen_leads_to_every_rule_of_the_night)
{
    const App *app = seat_open((Launch){LAUNCH_GAME, .setup = {"seat", .night = 6}});

    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_choose("The night's rules");
    assert_int_equal(seat_page("Night 6")->menu.count, 6);
    assert_row("1", app->content->nights[1].description.text);
}

TEST(the_guest_book_names_only_what_has_been_met_and_every_feat)
{
    static Entries entries;

    put("guest_book.json",
        "{\"creatures\": [\"keg\"], \"chairs\": [\"sofa\"], \"relics\": [\"magnet\"]}");

    const App *app = seat_title();

    seat_choose_on_title(TITLE_GUEST_BOOK);
    assert_int_equal(seat_page("Guest book")->menu.count, CREATURE_KIND_COUNT);
    seat_select(app->content->creatures[CREATURE_KEG].description.title);
    for (Chapter chapter = 0; chapter < CHAPTER_FEATS; chapter++) {
        book_entries_list(&entries, chapter, &app->profile.book, app->content);
        assert_int_equal(entries.known, 1);
        for (const Entry *entry = entries.each; entry < entries.each + entries.count; entry++) {
            assert_true(sprites_has(app_canvas(app)->sprites, "%s", entry->sprite));
            assert_int_equal(strcmp(entry->sprite, "icon.unknown") != 0, entry->known);
            assert_int_equal(strcmp(entry->title, "Not met yet") != 0, entry->known);
        }
        seat_tap(SDL_SCANCODE_RIGHT);
    }
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        seat_select(FEAT_WORDS[feat].title);
}

static void assert_every_row_shows(const char *title)
{
    const Page *page = seat_page(title);
    const Canvas *canvas = app_canvas(page->screen.app);

    assert_int_equal(page->menu.shown, page->menu.count);
    assert_true(page->back_button.y + page->back_button.h <= canvas->height);
}

TEST(the_pages_fit_the_least_window_at_their_fullest)
{
    Play *play;

    seat_open((Launch){LAUNCH_GAME, .setup = {"seat", .night = LAST_NIGHT},
                       .width = THEME_LEAST_WIDTH, .height = THEME_LEAST_HEIGHT});
    play = seat_play();
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_every_row_shows("Paused");
    seat_choose("The night's rules");
    assert_every_row_shows(NULL);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_tap(SDL_SCANCODE_ESCAPE);
    memset(play->earnings.feats, true, sizeof play->earnings.feats);
    win(play);
    assert_every_row_shows("You got out");
    seat_choose("New run…");
    assert_every_row_shows("New run");
    play_restart(play, true);
    seat_frame(17);
    play = seat_play();
    memset(play->earnings.feats, true, sizeof play->earnings.feats);
    while (play->view.game->phase == PHASE_HOUSE)
        play_act(play, ACTION_WAIT);
    seat_wait(2000);
    assert_every_row_shows("The house keeps you");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_shut_guest_or_night_can_be_looked_at_and_not_played,
                                  seat_clear),
        cmocka_unit_test_teardown(
            the_last_choice_is_remembered_but_a_seed_on_the_command_line_ignores_it, seat_clear),
        cmocka_unit_test_teardown(flags_open_what_they_name_for_their_own_window_only, seat_clear),
        cmocka_unit_test_teardown(the_mouse_picks_a_guest_by_its_portrait_and_a_night_by_its_number,
                                  seat_clear),
        cmocka_unit_test_teardown(a_feat_is_saved_at_once_and_told_once, seat_clear),
        cmocka_unit_test_teardown(an_assisted_run_opens_guests_and_nights_but_earns_no_feat,
                                  seat_clear),
        cmocka_unit_test_teardown(a_demo_and_a_level_earn_nothing, seat_clear),
        cmocka_unit_test_teardown(
            a_continued_run_keeps_its_route_and_its_earnings_and_is_not_told_them_again,
            seat_clear),
        cmocka_unit_test_teardown(a_turn_that_was_saved_without_the_book_is_judged_on_continuing,
                                  seat_clear),
        cmocka_unit_test_teardown(
            a_book_that_cannot_be_saved_is_told_and_still_holds_for_the_window, seat_clear),
        cmocka_unit_test_teardown(a_win_of_release_1_0_outlasts_its_score, seat_clear),
        cmocka_unit_test_teardown(the_result_plays_again_or_the_same_seed_with_one_press_each,
                                  seat_clear),
        cmocka_unit_test_teardown(a_score_is_found_under_its_guest_and_night_and_plays_as_it_was,
                                  seat_clear),
        cmocka_unit_test_teardown(the_pause_screen_leads_to_every_rule_of_the_night, seat_clear),
        cmocka_unit_test_teardown(the_guest_book_names_only_what_has_been_met_and_every_feat,
                                  seat_clear),
        cmocka_unit_test_teardown(the_pages_fit_the_least_window_at_their_fullest, seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
