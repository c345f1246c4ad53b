#include "support/check.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/random.h"
#include "techniques/exit_trace.h"

enum {
    MOST_SIDE = 40,
    MOST_PANELS = MOST_SIDE * MOST_SIDE,
    FAR = MOST_PANELS,
    MOST_CANDIDATES = 3
};

static const Footings FOOTINGS = {{['.'] = FOOTING_CROSSED, ['>'] = FOOTING_DEAD_END}};

/* A question about a picture, which it owns. */
typedef struct {
    uint8_t cells[MOST_PANELS];
    Panel targets[MOST_PANELS];
    Panel candidates[MOST_CANDIDATES];
    ExitQuestion question;
} Example;

/* Spaces part the rows. '@' is the start, '?' a candidate, and 'k' a target on floor; stairs are
 * targets too. */
static ExitQuestion *example_of(Example *example, const char *picture)
{
    ExitQuestion *question = &example->question;
    int stride = (int)strcspn(picture, " ") + 1;
    Grid grid = {example->cells, stride - 1, (int)strlen(picture) / stride + 1, stride};

    *question = (ExitQuestion){grid, &FOOTINGS, .targets = example->targets};
    for (int i = 0; picture[i]; i++) {
        Panel panel = {i % stride, i / stride};

        example->cells[i] = strchr("@?k", picture[i]) ? '.' : (uint8_t)picture[i];
        if (picture[i] == '@')
            question->start = panel;
        if (picture[i] == '?') {
            question->more_candidates += question->candidate != NULL;
            question->candidate = example->candidates;
            example->candidates[question->more_candidates] = panel;
        }
        if (strchr("k>", picture[i]))
            example->targets[question->target_count++] = panel;
    }
    return question;
}

static ExitAnswer ask(const char *picture)
{
    Example example;

    return exit_check(example_of(&example, picture), NULL);
}

static bool is_candidate(const ExitQuestion *question, Panel panel)
{
    for (int i = 0; question->candidate && i <= question->more_candidates; i++) {
        if (panel_equal(question->candidate[i], panel))
            return true;
    }
    return false;
}

/* The second opinion has no list and no waves: it lowers distances until none will go lower. */
static bool lower_distance(const ExitQuestion *question, int *distances, Panel panel)
{
    Grid grid = question->grid;
    int *here = &distances[panel.y * grid.width + panel.x];
    int before = *here;

    if (*grid_at(grid, panel) == '#' || is_candidate(question, panel))
        return false;
    for (int i = 0; i < 9; i++) {
        Panel from = {panel.x + i % 3 - 1, panel.y + i / 3 - 1};

        if ((i % 2 || question->diagonals) && grid_holds(grid, from) &&
            (*grid_at(grid, from) == '.' || panel_equal(from, question->start)))
            *here = int_min(*here, distances[from.y * grid.width + from.x] + 1);
    }
    return *here < before;
}

static void find_distances(const ExitQuestion *question, int *distances)
{
    Grid grid = question->grid;

    for (int i = 0; i < grid.width * grid.height; i++)
        distances[i] = FAR;
    distances[question->start.y * grid.width + question->start.x] = 0;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (int i = 0; i < grid.width * grid.height; i++)
            lowered |= lower_distance(question, distances, (Panel){i % grid.width, i / grid.width});
    }
}

static ExitAnswer expected_answer(const ExitQuestion *question, const int *distances)
{
    ExitAnswer answer = {.cut_off = -1};

    answer.occupied = is_candidate(question, question->start);
    for (int i = 0; question->candidate && i <= question->more_candidates; i++)
        answer.occupied |= *grid_at(question->grid, question->candidate[i]) != '.';
    for (int i = question->target_count - 1; i >= 0; i--) {
        Panel target = question->targets[i];
        int distance = distances[target.y * question->grid.width + target.x];

        answer.occupied |= is_candidate(question, target);
        answer.waves = int_max(answer.waves, distance);
        if (distance == FAR)
            answer.cut_off = i;
    }
    if (answer.occupied)
        return (ExitAnswer){.occupied = true, .cut_off = -1};
    answer.reachable = answer.cut_off < 0;
    return answer;
}

static void assert_agrees(const ExitQuestion *question, const int *distances, ExitAnswer answer)
{
    ExitAnswer expected = expected_answer(question, distances);

    if (answer.reachable == expected.reachable && answer.occupied == expected.occupied &&
        answer.cut_off == expected.cut_off &&
        (expected.cut_off >= 0 || answer.waves == expected.waves))
        return;
    for (int y = 0; y < question->grid.height; y++)
        print_error("%.*s\n", question->grid.width, grid_at(question->grid, (Panel){0, y}));
    fail_msg("from %d,%d: reachable %d after %d waves, but should be %d after %d",
             question->start.x, question->start.y, answer.reachable, answer.waves,
             expected.reachable, expected.waves);
}

TEST(the_headers_example_takes_three_waves)
{
    static const char *const WAVES[][2] = {
        {"31203", "32303"}, {"33123", "31303"}, {"33313", "33323"}};
    Example example;
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    char row[8];

    exit_check(example_of(&example, "##### #@..# #.#># #####"), &listener);
    assert_true(trace.answer.reachable);
    assert_int_equal(trace.answer.waves, 3);
    assert_int_equal(trace.marked_count, 4);
    for (int wave = 1; wave <= 3; wave++) {
        assert_string_equal(exit_trace_row(&trace, wave, 1, row), WAVES[wave - 1][0]);
        assert_string_equal(exit_trace_row(&trace, wave, 2, row), WAVES[wave - 1][1]);
    }
    assert_int_equal(exit_trace_state(&trace, (Panel){1, 1}, 0, true), WAVE_CURRENT);
    assert_int_equal(exit_trace_state(&trace, (Panel){1, 1}, 1, true), WAVE_BLOCKED);
    assert_int_equal(exit_trace_state(&trace, (Panel){2, 1}, 1, true), WAVE_CURRENT);
    exit_trace_free(&trace);
}

TEST(a_chair_may_lengthen_the_way_but_not_end_it)
{
    assert_int_equal(ask("@.> ...").waves, 2);
    assert_int_equal(ask("@?> ...").waves, 4);
    assert_false(ask("@?> .#.").reachable);
}

TEST(stairs_are_marked_but_not_crossed)
{
    ExitAnswer answer = ask("@>k");

    assert_false(answer.reachable);
    assert_int_equal(answer.cut_off, 1);
    assert_true(ask("@k>").reachable);
}

TEST(the_wave_neither_wraps_round_nor_cuts_corners)
{
    assert_false(ask("##@ >##").reachable);
    assert_false(ask("@# #>").reachable);
}

TEST(with_no_target_but_the_start_no_wave_runs)
{
    Example example;
    ExitQuestion *question = example_of(&example, "@.>");

    question->start = example.targets[0];
    assert_true(exit_check(question, NULL).reachable);
    assert_int_equal(exit_check(question, NULL).waves, 0);
    assert_true(ask("@?").reachable);
}

TEST(a_window_on_a_grid_has_walls_all_round)
{
    Example example;
    ExitQuestion *question = example_of(&example, "@#>. ....");

    assert_true(exit_check(question, NULL).reachable);
    question->grid = grid_window(question->grid, (Box){0, 0, 3, 1});
    assert_false(exit_check(question, NULL).reachable);
}

TEST(the_longest_corridor_is_walked_to_its_end)
{
    enum { SIDE = 255 };
    Grid grid = grid_over(memory_new(SIDE, SIDE), SIDE, SIDE);
    Panel end = {0, SIDE - 1};
    ExitQuestion question = {grid, &FOOTINGS, {0, 0}, .targets = &end, .target_count = 1};

    grid_fill(grid, '.');
    for (int y = 1; y < SIDE; y += 2)
        grid_fill(grid_window(grid, (Box){y / 2 % 2, y, SIDE - 1, 1}), '#');
    assert_int_equal(exit_check(&question, NULL).waves, 128 * (SIDE - 1) + 2 * 127);
    free(grid.cells);
}

static Panel draw_panel(Random *random, Grid grid)
{
    int index = random_below(random, grid.width * grid.height);

    return (Panel){index % grid.width, index / grid.width};
}

/* The start, the candidates and the targets may lie on anything, and on each other. */
static ExitQuestion *draw_example(Example *example, Random *random)
{
    int width = random_between(random, 1, MOST_SIDE);
    Grid grid = grid_over(example->cells, width, random_between(random, 1, MOST_SIDE));
    int walls = random_below(random, 40);
    ExitQuestion *question = &example->question;

    for (int i = 0; i < grid.width * grid.height; i++) {
        int drawn = random_below(random, 100);

        grid.cells[i] = drawn < walls ? '#' : drawn < 97 ? '.' : '>';
    }
    *question =
        (ExitQuestion){grid, &FOOTINGS, draw_panel(random, grid), .targets = example->targets};
    for (int i = 0; i < MOST_CANDIDATES; i++)
        example->candidates[i] = draw_panel(random, grid);
    question->more_candidates = random_below(random, MOST_CANDIDATES);
    if (random_chance(random, 70))
        question->candidate = example->candidates;
    for (int left = random_below(random, 5); left > 0; left--)
        example->targets[question->target_count++] = draw_panel(random, grid);
    return question;
}

TEST(random_grids_agree_with_a_second_search_on_every_panel)
{
    Random random = random_stream("grids", "test", 0);
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    int allowed = 0;
    int cut_off = 0;

    for (int round = 0; round < 3000; round++) {
        Example example;
        ExitQuestion *question = draw_example(&example, &random);
        Grid grid = question->grid;
        int distances[MOST_PANELS];

        question->diagonals = round >= 2000;
        find_distances(question, distances);
        assert_agrees(question, distances, exit_check(question, NULL));
        assert_agrees(question, distances, exit_check(question, &listener));
        assert_agrees(question, distances, exit_check(&trace.question, NULL));
        for (int i = 0; i < grid.width * grid.height; i++)
            assert_int_equal(exit_trace_wave(&trace, (Panel){i % grid.width, i / grid.width}),
                             distances[i] <= trace.answer.waves ? distances[i] : 0);
        allowed += trace.answer.reachable;
        cut_off += trace.answer.cut_off >= 0;
    }
    assert_true(allowed > 375 && cut_off > 375);
    exit_trace_free(&trace);
}

/* The player and the exit stand on every panel that is not wall. The chair goes on every panel, and
 * on none. Returns the number of checks. */
static long check_every_placing(uint8_t cells[16])
{
    Panel chair;
    Panel exit;
    ExitQuestion question = {grid_over(cells, 4, 4), &FOOTINGS, .targets = &exit,
                             .target_count = 1};
    long checks = 0;

    for (int placing = 0; placing < 16 * 17; placing++) {
        int distances[16];

        if (cells[placing % 16] == '#')
            continue;
        question.start = (Panel){placing % 4, placing % 16 / 4};
        chair = (Panel){placing / 16 % 4, placing / 64};
        question.candidate = chair.y < 4 ? &chair : NULL;
        /* The way to the exit never crosses the exit, so one search serves for every exit. */
        find_distances(&question, distances);
        for (int i = 0; i < 16; i++) {
            if (cells[i] == '#')
                continue;
            exit = (Panel){i % 4, i / 4};
            cells[i] = '>';
            assert_agrees(&question, distances, exit_check(&question, NULL));
            cells[i] = '.';
            checks++;
        }
    }
    return checks;
}

TEST(every_4_by_4_grid_agrees_with_a_second_search)
{
    int stride = getenv("FAIRHAUNT_SOAK") ? 1 : 29;
    long checks = 0;

    for (int walls = 0; walls < 1 << 16; walls += stride) {
        uint8_t cells[16];

        for (int i = 0; i < 16; i++)
            cells[i] = walls >> i & 1 ? '#' : '.';
        checks += check_every_placing(cells);
    }
    print_message("%ld checks, on 1 in %d of the 65536 grids\n", checks, stride);
}

TEST(candidates_that_are_each_harmless_may_close_a_gap_together)
{
    assert_true(ask("@?> ...").reachable && ask("@.> .?.").reachable);
    assert_int_equal(ask("@?> .?.").cut_off, 0);
    assert_int_equal(ask("@?> .?. ...").waves, 6);
}

TEST(a_trace_keeps_every_candidate_blocked_after_the_question_has_gone)
{
    Example example;
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    char row[8];

    exit_check(example_of(&example, "@?> .?. ..."), &listener);
    memset(&example, 0, sizeof example);
    assert_int_equal(exit_candidate_count(&trace.question), 2);
    assert_panel(trace.question.candidate[1], 1, 1);
    assert_string_equal(exit_trace_row(&trace, 1, 0, row), "130");
    assert_string_equal(exit_trace_row(&trace, 1, 1, row), "230");
    assert_int_equal(exit_check(&trace.question, NULL).waves, 6);
    exit_trace_free(&trace);
}

TEST(a_candidate_that_hangs_over_the_edge_is_occupied)
{
    Example example;
    ExitQuestion *question = example_of(&example, "@?? ..>");

    example.candidates[1] = (Panel){1, -1};
    assert_true(exit_check(question, NULL).occupied);
}

static ExitAnswer ask_eight_ways(const char *picture)
{
    Example example;

    example_of(&example, picture)->diagonals = true;
    return exit_check(&example.question, NULL);
}

TEST(eight_ways_cut_corners_but_cross_no_stairs_and_do_not_wrap_round)
{
    assert_int_equal(ask_eight_ways("@# #>").waves, 1);
    assert_int_equal(ask_eight_ways("@... .... ...>").waves, 3);
    assert_false(ask_eight_ways("@## #?# ##>").reachable);
    assert_false(ask_eight_ways("@## #># ##k").reachable);
    assert_false(ask_eight_ways(">#@ >#> >##").reachable);
}

static void assert_invalid(ExitQuestion question, const char *message)
{
    Error error;
    ExitAnswer answer = exit_check(&question, NULL);

    assert_true(answer.invalid && !answer.reachable);
    assert_false(exit_validate(&question, &error));
    assert_contains(error.message, message);
}

#define ASSERT_NAMED(field, value, message)                                                        \
    (example_of(&example, "@?> ...")->field = (value), assert_invalid(example.question, message))

TEST(a_bad_field_is_named)
{
    const Panel outside = {3, 0};
    Example example;
    Error error;

    ASSERT_NAMED(grid.cells, NULL, "grid.cells must");
    ASSERT_NAMED(grid.width, 0, "grid.width must");
    ASSERT_NAMED(grid.height, -1, "grid.height must");
    ASSERT_NAMED(grid.stride, 0, "grid.stride must");
    ASSERT_NAMED(grid.height, INT32_MAX, "grid must be small");
    ASSERT_NAMED(footings, NULL, "footings must");
    ASSERT_NAMED(start, outside, "start must");
    ASSERT_NAMED(more_candidates, -1, "more_candidates must");
    ASSERT_NAMED(targets, NULL, "targets must");
    ASSERT_NAMED(targets, &outside, "targets[0] must");
    ASSERT_NAMED(target_count, -1, "target_count must");

    assert_true(exit_validate(example_of(&example, "@.>"), &error));
    example.question.footings = &(Footings){{['>'] = 2}};
    assert_false(exit_validate(&example.question, &error));
    assert_string_equal(error.message, "footings->of[62] must be a Footing, not 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_headers_example_takes_three_waves),
        cmocka_unit_test(a_chair_may_lengthen_the_way_but_not_end_it),
        cmocka_unit_test(stairs_are_marked_but_not_crossed),
        cmocka_unit_test(the_wave_neither_wraps_round_nor_cuts_corners),
        cmocka_unit_test(with_no_target_but_the_start_no_wave_runs),
        cmocka_unit_test(a_window_on_a_grid_has_walls_all_round),
        cmocka_unit_test(the_longest_corridor_is_walked_to_its_end),
        cmocka_unit_test(random_grids_agree_with_a_second_search_on_every_panel),
        cmocka_unit_test(every_4_by_4_grid_agrees_with_a_second_search),
        cmocka_unit_test(candidates_that_are_each_harmless_may_close_a_gap_together),
        cmocka_unit_test(a_trace_keeps_every_candidate_blocked_after_the_question_has_gone),
        cmocka_unit_test(a_candidate_that_hangs_over_the_edge_is_occupied),
        cmocka_unit_test(eight_ways_cut_corners_but_cross_no_stairs_and_do_not_wrap_round),
        cmocka_unit_test(a_bad_field_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
