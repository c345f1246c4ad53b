/* The editor and My levels, from the player's seat. */
#include "support/check.h"

#include <stdio.h>

#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"
#include "support/seat.h"
#include "ui/editor/editor.h"

static const char SHED[] =
    "Title: Shed\r\n; keep me\r\n#######\r\n#@...>#\r\n#.....#\r\n#######\r\n";

static App *app;
static Editor *editor;

static Path put(const char *name, const char *text)
{
    Path path = seat_path(name);
    Error error;

    assert_true(folder_make(path_folder(path.text).text, &error));
    assert_true(file_replace(path.text, text, strlen(text), &error));
    return path;
}

static void assert_file(const char *name, const char *wanted)
{
    size_t size;
    Error error;
    char *text = whole_file_read(seat_path(name).text, &size, &error);

    assert_non_null(text);
    assert_int_equal(size, strlen(wanted));
    assert_memory_equal(text, wanted, size);
    free(text);
}

static void edit(const char *name, const char *text)
{
    static Path path;

    path = put(name, text);
    app = seat_open((Launch){LAUNCH_EDITOR, .file = path.text});
    editor = (Editor *)app->top;
}

static SDL_Point pixel_of(int x, int y)
{
    SDL_Rect box = viewport_panel(&editor->bench.board.viewport, (Panel){x, y});

    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

static void drag(Panel from, Panel to, int button)
{
    SDL_Point end = pixel_of(to.x, to.y);

    seat_button(pixel_of(from.x, from.y), button, true);
    seat_push((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = end.x, .y = end.y}});
    seat_button(end, button, false);
    seat_frame(1);
}

static void paint(Piece piece, int x, int y)
{
    palette_choose(&editor->bench.palette, piece);
    seat_click(pixel_of(x, y), SDL_BUTTON_LEFT);
}

/* A piece that needs a digit is '*'. */
static void assert_sheet(const char *wanted)
{
    Grid pieces = editor->bench.draft.document.sheet.pieces;
    char rows[256] = "";
    int length = 0;

    for (int i = 0; i < pieces.width * pieces.height; i++) {
        if (i > 0 && i % pieces.width == 0)
            rows[length++] = ' ';
        rows[length++] = (char)(piece_needs_digit(pieces.cells[i]) ? '*' : pieces.cells[i]);
    }
    assert_string_equal(rows, wanted);
}

TEST(a_stroke_is_undone_and_redone_whole_and_the_check_follows)
{
    edit("shed.txt", SHED);
    drag((Panel){3, 1}, (Panel){3, 2}, SDL_BUTTON_LEFT);
    assert_sheet("####### #@.#.># #..#..# #######");
    assert_contains(editor->bench.draft.findings.message, "staircase at 5,1 is cut off");
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Z);
    assert_sheet("####### #@...># #.....# #######");
    assert_true(editor->bench.draft.sound && !editor->bench.draft.unsaved);
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_Y);
    assert_sheet("####### #@.#.># #..#..# #######");
    seat_tap(SDL_SCANCODE_COMMA);
    paint(PIECE_KEY, 2, 2);
    seat_tap(SDL_SCANCODE_PERIOD);
    assert_sheet("####### #@...># #.k...# #######");
}

TEST(every_piece_is_on_the_palette_and_is_saved_as_itself)
{
    int painted = 0;

    edit("shed.txt", SHED);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        Piece first = editor->bench.palette.chosen;

        do {
            Piece piece = editor->bench.palette.chosen;

            seat_click(pixel_of(3, 2), SDL_BUTTON_LEFT);

            Grid saved = pieces_of_level(&editor->bench.draft.level);

            assert_int_equal(*grid_at(saved, (Panel){3, 2}), piece);
            free(saved.cells);
            painted++;
            seat_tap(SDL_SCANCODE_COMMA);
            seat_tap(SDL_SCANCODE_RIGHTBRACKET);
        } while (editor->bench.palette.chosen != first);
        seat_tap(SDL_SCANCODE_TAB);
    }
    assert_int_equal(painted, strlen(LEVEL_GLYPHS) + ITEM_RELIC - 2 + HAZARD_COUNT - 1 +
                                  RELIC_COUNT + CREATURE_KIND_COUNT);
}

TEST(the_player_and_the_last_stairs_are_moved_but_never_lost)
{
    edit("shed.txt", SHED);
    drag((Panel){0, 1}, (Panel){6, 1}, SDL_BUTTON_RIGHT);
    drag((Panel){5, 1}, (Panel){4, 2}, SDL_BUTTON_LEFT);
    paint(PIECE_PLAYER, 2, 2);
    assert_sheet("####### ....... #.@.>.# #######");
    seat_chord(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_UP);
    assert_contains(editor->bench.report.message, "no further in");
    assert_sheet("####### ....... #.@.>.# #######");
}

TEST(a_box_of_wall_is_hollow_and_a_fill_stops_at_it)
{
    edit("yard.txt", "@.....\n......\n.....>\n");
    seat_tap(SDL_SCANCODE_F);
    drag((Panel){1, 0}, (Panel){4, 2}, SDL_BUTTON_LEFT);
    seat_tap(SDL_SCANCODE_F);
    paint(PIECE_HAZARDS + HAZARD_WEB, 2, 1);
    assert_sheet("@####. .#**#. .####>");
}

TEST(an_eleventh_kind_is_refused_with_the_reason)
{
    edit("row.txt", "@...........>\n");
    for (int i = 0; i <= DIGIT_COUNT; i++)
        paint((Piece)(PIECE_RELICS + i), 1 + i, 0);
    assert_sheet("@**********.>");
    assert_contains(editor->bench.report.message, "ten digits");
}

TEST(saving_changes_only_what_was_edited)
{
    edit("shed.txt", SHED);
    seat_click_box(editor->bench.board.handles[WEST][1]);
    paint(PIECE_CREATURES + CREATURE_RAT, 1, 2);
    seat_tap(SDL_SCANCODE_M);
    seat_type(" two");
    seat_select("Countdown");
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_tap(SDL_SCANCODE_F2);
    assert_file("shed.txt", "Title: Shed two\r\ncountdown: 1\r\n1: rat\r\n; keep me\r\n"
                            "########\r\n#.@...>#\r\n#1.....#\r\n########\r\n");
    for (int i = 0; i < 3; i++)
        seat_tap(SDL_SCANCODE_COMMA);
    seat_chord(SDL_SCANCODE_LCTRL, SDL_SCANCODE_S);
    assert_file("shed.txt", SHED);
}

TEST(no_edit_and_no_other_programs_change_is_lost_unasked)
{
    edit("shed.txt", "@..>\n");
    paint(PIECE_KEY, 1, 0);
    put("shed.txt", "@....>\n");
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_choose("Save the edits");
    seat_choose("Keep both: save under a new name");
    seat_expect_title();
    assert_file("shed.txt", "@....>\n");
    assert_file("shed-2.txt", "@k.>\n");

    edit("shed.txt", "@..>\n");
    paint(PIECE_CHEST, 1, 0);
    seat_drop(seat_path("shed-2.txt").text);
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_sheet("@$.>");
    seat_close();
    assert_file("levels/unsaved-level.txt", "@$.>\n");
}

TEST(one_key_plays_it_and_comes_back_and_the_search_finds_a_way)
{
    edit("lock.txt", "@.=>\n");
    seat_tap(SDL_SCANCODE_P);
    assert_contains(editor->bench.report.message, "no key can be reached");
    paint(PIECE_KEY, 1, 0);
    seat_tap(SDL_SCANCODE_P);
    assert_int_equal(seat_play()->view.game->item_count, 1);
    seat_tap(SDL_SCANCODE_P);
    assert_ptr_equal(app->top, editor);
    seat_tap(SDL_SCANCODE_C);
    seat_wait(100);
    assert_contains(win_search_words(&editor->bench.search).message, "wins unhurt in 4 turns");
    seat_tap(SDL_SCANCODE_COMMA);
    assert_null(editor->bench.search.way);
}

TEST(a_room_is_shown_as_the_house_builds_it)
{
    const Showroom *showroom;

    edit("rooms/nook.txt", "floor: attic\n.......\n.......\n.......\n.......\n.......\n");
    showroom = &editor->bench.draft.showroom;
    paint(PIECE_FLOORS_HAZARD, 1, 1);
    assert_string_equal(showroom->floor->name, "attic");
    assert_int_equal(showroom->pieces.width, showroom->floor->area_width);
    assert_non_null(memchr(showroom->pieces.cells, PIECE_HAZARDS + (int)showroom->floor->hazard,
                           (size_t)(showroom->pieces.width * showroom->pieces.height)));
    while (editor->bench.draft.document.sheet.pieces.width < showroom->floor->area_width - 1 &&
           showroom->pieces.cells)
        seat_chord(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RIGHT);
    assert_contains(editor->bench.draft.findings.message, "too large");
}

TEST(a_new_level_is_named_after_its_title_and_listed)
{
    put("levels/my-den.txt", "@>");
    app = seat_title();
    seat_choose_on_title(TITLE_MY_LEVELS);
    seat_choose("New level");
    seat_tap(SDL_SCANCODE_M);
    seat_type("My Den!");
    seat_tap(SDL_SCANCODE_ESCAPE);
    seat_tap(SDL_SCANCODE_F2);
    seat_tap(SDL_SCANCODE_ESCAPE);
    assert_file("levels/my-den.txt", "@>");
    seat_choose("My Den!");
    assert_string_equal(path_name(seat_play()->plan.file.text), "my-den-2.txt");
}

TEST(a_dropped_file_is_copied_in_once_unless_it_is_no_level)
{
    Path shed = put("elsewhere/shed", SHED);
    Path letter = put("elsewhere/letter.txt", "Dear Sir");

    app = seat_title();
    seat_drop(shed.text);
    seat_drop(shed.text);
    seat_drop(letter.text);
    assert_contains(app->notice.text, "letter.txt:1:1: ");
    assert_file("levels/shed.txt", SHED);
    assert_int_equal(seat_page("My levels")->menu.count, 3);
    seat_tap(SDL_SCANCODE_RIGHT);
    seat_tap(SDL_SCANCODE_RETURN);
    editor = (Editor *)app->top;
    assert_sheet("####### #@...># #.....# #######");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_stroke_is_undone_and_redone_whole_and_the_check_follows,
                                  seat_clear),
        cmocka_unit_test_teardown(every_piece_is_on_the_palette_and_is_saved_as_itself, seat_clear),
        cmocka_unit_test_teardown(the_player_and_the_last_stairs_are_moved_but_never_lost,
                                  seat_clear),
        cmocka_unit_test_teardown(a_box_of_wall_is_hollow_and_a_fill_stops_at_it, seat_clear),
        cmocka_unit_test_teardown(an_eleventh_kind_is_refused_with_the_reason, seat_clear),
        cmocka_unit_test_teardown(saving_changes_only_what_was_edited, seat_clear),
        cmocka_unit_test_teardown(no_edit_and_no_other_programs_change_is_lost_unasked, seat_clear),
        cmocka_unit_test_teardown(one_key_plays_it_and_comes_back_and_the_search_finds_a_way,
                                  seat_clear),
        cmocka_unit_test_teardown(a_room_is_shown_as_the_house_builds_it, seat_clear),
        cmocka_unit_test_teardown(a_new_level_is_named_after_its_title_and_listed, seat_clear),
        cmocka_unit_test_teardown(a_dropped_file_is_copied_in_once_unless_it_is_no_level,
                                  seat_clear),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
