#include "support/check.h"

#include <string.h>

#include "support/areas.h"

enum { ALL_SIDES = 15 };

static const AreaTheme EVERY_STYLE = {.weights = {1, 1, 1, 1, 1, 1, 1, 1, 1}};

/* The steps that were told, a letter each, and the floor at the last. */
typedef struct {
    char steps[32];
    PanelSet floor;
} Hearing;

static void hear(void *context, AreaStep step, const PanelSet *floor, const AreaLayout *layout)
{
    Hearing *hearing = context;

    (void)layout;
    hearing->steps[strlen(hearing->steps)] = "CRJXW"[step];
    hearing->floor = *floor;
}

static Panel draw_inside(const Plot *plot, int margin, Random *random)
{
    int x = random_between(random, margin, plot->request.grid.width - 1 - margin);
    int y = random_between(random, margin, plot->request.grid.height - 1 - margin);

    return (Panel){x, y};
}

static AreaTheme theme_of(const RoomTemplate *templates, int count)
{
    return (AreaTheme){1, {[STYLE_TEMPLATE] = 1}, templates, count};
}

/* A room that fills an 11 x 11 area, with a bay in the west. */
static RoomTemplate bay_room(void)
{
    static uint8_t cells[] = "######..."
                             "######..."
                             "######.h."
                             "........."
                             "...~.#..."
                             "........."
                             "######..."
                             "######.#."
                             "######...";

    return (RoomTemplate){.grid = grid_over(cells, 9, 9)};
}

static void set_doorway(Plot *plot, Panel at)
{
    plot->doorways[plot->request.doorway_count++] = at;
    *grid_at(plot->request.grid, at) = '+';
}

TEST(a_buried_item_is_dug_out_from_the_nearest_floor)
{
    RoomTemplate room = bay_room();
    AreaTheme theme = theme_of(&room, 1);
    Random random = {1};
    Plot plot;
    static const char *const EXPECTED[] = {
        "#########+#", "#######...#", "##.####...#", "##.####...#", "#.........#", "#.....#...#",
        "#.........#", "#######...#", "#######.#.#", "#######...#", "###########",
    };

    plot_open(&plot, 11, 11, 0, &theme, &random);
    set_doorway(&plot, (Panel){9, 0});
    plot_add_anchor(&plot, (Panel){2, 2});

    AreaLayout layout = plot_generate(&plot, &random);

    for (int y = 0; y < 11; y++)
        assert_memory_equal(grid_at(plot.request.grid, (Panel){0, y}), EXPECTED[y], 11);
    assert_int_equal(layout.chair_count, 1);
    assert_panel(layout.chairs[0], 8, 3);
    assert_int_equal(layout.hazard_count, 1);
    assert_panel(layout.hazards[0], 4, 5);
}

TEST(a_template_is_mirrored_to_meet_its_doorway)
{
    RoomTemplate room = bay_room();
    AreaTheme theme = theme_of(&room, 1);
    Random random = {0};
    Plot plot;

    for (int i = 0; i < 40; i++) {
        bool west = i % 2;

        plot_open(&plot, 11, 11, 0, &theme, &random);
        set_doorway(&plot, (Panel){west ? 2 : 8, 0});
        assert_int_equal(plot_generate(&plot, &random).hazards[0].x, west ? 6 : 4);
    }
}

TEST(only_templates_that_suit_are_drawn)
{
    static uint8_t wide[10];
    RoomTemplate rooms[] = {bay_room(), bay_room(), bay_room(), {.grid = grid_over(wide, 10, 1)}};
    AreaTheme theme = theme_of(rooms, COUNT_OF(rooms));
    Random random = {0};
    Plot plot;
    int arenas = 0;

    rooms[0].theme = 2;
    rooms[1].arena = true;
    for (int i = 0; i < 40; i++) {
        plot_open(&plot, 11, 11, ALL_SIDES, &theme, &random);
        assert_ptr_equal(plot_generate(&plot, &random).drawn_from, &rooms[2]);

        plot_open(&plot, 11, 11, ALL_SIDES, &theme, &random);
        plot.request.need = NEED_ARENA;

        AreaLayout layout = plot_generate(&plot, &random);

        assert_true(layout.style == STYLE_ARENA || layout.drawn_from == &rooms[1]);
        arenas += layout.style == STYLE_ARENA;
    }
    assert_in_range(arenas, 1, 39);
}

TEST(an_area_that_needs_a_room_never_stays_a_passage)
{
    static const AreaTheme PASSAGES = {.weights = {[STYLE_PASSAGE] = 1}};
    Random random = {0};
    Plot plot;

    plot_open(&plot, 17, 13, ALL_SIDES, &PASSAGES, &random);
    assert_int_equal(plot_generate(&plot, &random).style, STYLE_PASSAGE);
    plot.request.need = NEED_ROOM;
    assert_int_equal(plot_generate(&plot, &random).style, STYLE_PILLARS);
}

/* With one template and one way to lay it, each try is the old layout again. */
TEST(change_is_forced_when_every_try_is_alike)
{
    uint8_t cells[9 * 9];
    RoomTemplate room = {.grid = grid_over(memset(cells, '.', sizeof cells), 9, 9)};
    AreaTheme theme = theme_of(&room, 1);
    Hearing hearing = {0};
    Random random = {0};
    Plot plot;

    plot_open(&plot, 11, 11, ALL_SIDES, &theme, &random);
    plot_generate(&plot, &random);
    plot.request.listener = &(AreaListener){hear, &hearing};
    assert_int_equal(plot_generate(&plot, &random).changed, AREA_LEAST_CHANGE);
    assert_string_equal(hearing.steps, "CRJXCRJXCRJXCRJXJW");
}

TEST(a_listener_hears_what_is_written_and_changes_nothing)
{
    Hearing hearing = {0};
    Plot plots[2];

    for (int i = 0; i < 2; i++) {
        Random random = {5};
        AreaListener listener = {hear, &hearing};

        plot_open(&plots[i], 17, 13, ALL_SIDES, &EVERY_STYLE, &random);
        plots[i].request.listener = i ? &listener : NULL;
        plot_generate(&plots[i], &random);
    }
    assert_memory_equal(plots[0].cells, plots[1].cells, sizeof plots[0].cells);
    assert_string_equal(hearing.steps, "CRJW");
    for (int i = 0; i < 17 * 13; i++) {
        Panel at = {i % 17, i / 17};

        assert_int_equal(panel_set_has(&hearing.floor, at),
                         *grid_at(plots[1].request.grid, at) == '.');
    }
}

/* plot_generate() checks the promises. */
static void regenerate_with_items_left(int width, int height, int items, Random *random)
{
    Plot plot;

    plot_open(&plot, width, height, random_below(random, ALL_SIDES + 1), &EVERY_STYLE, random);
    plot.request.need = (AreaNeed)random_below(random, NEED_ARENA + 1);
    if (random_chance(random, 50))
        plot_add_stairs(&plot, draw_inside(&plot, 2, random));
    for (int visit = 0; visit < 4; visit++) {
        plot_generate(&plot, random);
        for (int i = 0; i < items; i++)
            plot_add_anchor(&plot, draw_inside(&plot, 1, random));
    }
}

TEST(the_promises_hold_at_every_size)
{
    Random random = random_stream("sizes", "test", 0);

    for (int width = AREA_LEAST_SIDE; width <= AREA_MOST_SIDE; width++) {
        for (int height = AREA_LEAST_SIDE; height <= AREA_MOST_SIDE; height++) {
            for (int items = 0; items < 3; items++)
                regenerate_with_items_left(width, height, items, &random);
        }
    }
}

TEST(the_promises_hold_in_a_littered_area)
{
    Random random = random_stream("litter", "test", 0);

    for (int i = 0; i < 2000; i++)
        regenerate_with_items_left(17, 13, i % 20, &random);
}

TEST(every_style_of_room_is_roomy_with_chairs_and_mostly_a_chokepoint)
{
    enum { ROOMS = 300 };
    Random random = random_stream("character", "test", 0);
    Plot plot;

    for (AreaStyle style = STYLE_CAVE; style < STYLE_ARENA; style++) {
        AreaTheme theme = {0};
        int chokepoints = 0;
        int chairs = 0;

        theme.weights[style] = 1;
        for (int i = 0; i < ROOMS; i++) {
            plot_open(&plot, 17, 13, 1 + i % ALL_SIDES, &theme, &random);

            AreaLayout layout = plot_generate(&plot, &random);

            assert_int_equal(layout.style, style);
            assert_in_range(layout.changed, 40, 15 * 11); /* from all wall, so all its floor */
            chairs += layout.chair_count;
            chokepoints += plot_has_chokepoint(&plot, layout.room);
        }
        assert_in_range(chairs, ROOMS * 15 / 4, ROOMS * 4);
        assert_in_range(chokepoints, ROOMS * 4 / 5, ROOMS);
    }
}

static AreaRequest *plain_request(Plot *plot)
{
    static const AreaTheme THEME = {0};

    plot_open(plot, 15, 13, 1 << NORTH, &THEME, &(Random){1});
    plot->doorways[0] = (Panel){5, 0};
    plot_add_anchor(plot, (Panel){3, 3});
    return &plot->request;
}

static void assert_invalid(const Plot *plot, const char *message)
{
    const Plot before = *plot;
    Error error;

    assert_true(area_generate(&plot->request, &(Random){1}).invalid);
    assert_memory_equal(plot->cells, before.cells, sizeof before.cells);
    assert_false(area_validate(&plot->request, &error));
    assert_contains(error.message, message);
}

#define ASSERT_NAMED(field, value, message)                                                        \
    (plain_request(&plot)->field = (value), assert_invalid(&plot, message))

TEST(a_bad_field_is_named_and_nothing_is_written)
{
    const Panel corner = {0, 0};
    const Panel mouth = {5, 1};
    const AreaTheme heavy = {.weights[STYLE_CAVE] = INT32_MAX};
    const AreaTheme missing = {.template_count = 1};
    const AreaTheme blank = {.templates = &(RoomTemplate){.title = "blank"}, .template_count = 1};
    Plot plot;

    assert_false(area_generate(plain_request(&plot), &(Random){1}).invalid);
    ASSERT_NAMED(grid.width, 10, "grid.width must be from 11 to 32, not 10");
    ASSERT_NAMED(grid.height, 33, "grid.height must");
    ASSERT_NAMED(grid.cells, NULL, "grid.cells must");
    ASSERT_NAMED(floor, '#', "floor must");
    ASSERT_NAMED(doorways, NULL, "doorways must");
    ASSERT_NAMED(doorways, &corner, "doorways[0] must");
    ASSERT_NAMED(doorways, &mouth, "doorways[0] must");
    ASSERT_NAMED(doorway_count, -1, "doorway_count must");
    ASSERT_NAMED(anchors, NULL, "anchors must");
    ASSERT_NAMED(anchors, &corner, "anchors[0] must");
    ASSERT_NAMED(stairs, &corner, "stairs must be inside");
    ASSERT_NAMED(stairs, &mouth, "stairs must not be");
    ASSERT_NAMED(need, NEED_ARENA + 1, "need must");
    ASSERT_NAMED(theme, NULL, "theme must be given");
    ASSERT_NAMED(theme, &heavy, "theme->weights[2] must");
    ASSERT_NAMED(theme, &missing, "theme->templates must");
    ASSERT_NAMED(theme, &blank, "theme->templates[0].grid.cells must");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buried_item_is_dug_out_from_the_nearest_floor),
        cmocka_unit_test(a_template_is_mirrored_to_meet_its_doorway),
        cmocka_unit_test(only_templates_that_suit_are_drawn),
        cmocka_unit_test(an_area_that_needs_a_room_never_stays_a_passage),
        cmocka_unit_test(change_is_forced_when_every_try_is_alike),
        cmocka_unit_test(a_listener_hears_what_is_written_and_changes_nothing),
        cmocka_unit_test(the_promises_hold_at_every_size),
        cmocka_unit_test(the_promises_hold_in_a_littered_area),
        cmocka_unit_test(every_style_of_room_is_roomy_with_chairs_and_mostly_a_chokepoint),
        cmocka_unit_test(a_bad_field_is_named_and_nothing_is_written),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
