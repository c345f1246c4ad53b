/* The four techniques' rules, as a careless caller might fill them in. Each is either refused, with
 * the name of a field, or keeps its promise. The first byte picks which. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "support/areas.h"
#include "support/worlds.h"
#include "techniques/exit_trace.h"
#include "techniques/room_map.h"

typedef struct {
    const uint8_t *next, *end;
    Random random;
} Input;

static int byte(Input *input)
{
    return input->next < input->end ? *input->next++ : 0;
}

/* Mostly from low to high, so that one bad field is met among good ones. */
static int number(Input *input, int low, int high)
{
    const int wild[] = {INT_MIN, INT_MAX, -1, 0, 1, low - 1, high + 1, high / 16, 10 * high};
    int kind = byte(input);
    int part = byte(input);

    if (kind > UINT8_MAX - COUNT_OF(wild))
        return wild[UINT8_MAX - kind];
    return low + (high - low) * part / UINT8_MAX;
}

static const void *or_null(Input *input, const void *pointer)
{
    return byte(input) > UINT8_MAX - 8 ? NULL : pointer;
}

static Panel panel_in(Input *input, Box box)
{
    int x = number(input, box.x, box.x + box.width - 1);

    return (Panel){x, number(input, box.y, box.y + box.height - 1)};
}

/* No more than the array holds, which is beyond any check. */
static int count_of(Input *input, int room)
{
    return int_min(number(input, 0, room), room);
}

static void check_refusal(const Error *error)
{
    const char *must = strstr(error->message, " must ");

    fuzz_require(must && must > error->message && must == strchr(error->message, ' '),
                 "no field is named: %s", error->message);
}

/* A grid that claims no more than `side` x `side` bytes, whatever else is wrong with it. */
static Grid grid_in(Input *input, uint8_t *cells, int side)
{
    Grid grid = {.cells = or_null(input, cells) ? cells : NULL};

    grid.width = int_min(number(input, 1, side), side);
    grid.height = int_min(number(input, 1, side), side);
    grid.stride = int_clamp(number(input, side, side), 0, side);
    return grid;
}

static void try_exit_check(Input *input)
{
    enum { SIDE = 40, MOST = 4 };
    uint8_t cells[SIDE * SIDE];
    Footings footings = {{FOOTING_BLOCKED, FOOTING_CROSSED, FOOTING_CROSSED, FOOTING_DEAD_END}};
    ExitQuestion question = {.grid = grid_in(input, cells, SIDE)};
    Box box = {0, 0, int_max(question.grid.width, 1), int_max(question.grid.height, 1)};
    Panel panels[2 * MOST + 1];
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    Error error;

    for (int i = 0; i < COUNT_OF(cells); i++)
        cells[i] = (uint8_t)random_below(&input->random, 5);
    footings.of[4] = (uint8_t)number(input, FOOTING_CROSSED, FOOTING_CROSSED);
    for (int i = 0; i < COUNT_OF(panels); i++)
        panels[i] = panel_in(input, box);
    question.footings = or_null(input, &footings);
    question.start = panel_in(input, box);
    question.targets = or_null(input, panels);
    question.target_count = count_of(input, MOST);
    question.candidate = or_null(input, panels + MOST);
    question.more_candidates = count_of(input, MOST);
    question.diagonals = byte(input) % 2;

    ExitAnswer answer = exit_check(&question, &listener);

    if (!exit_validate(&question, &error)) {
        check_refusal(&error);
        fuzz_require(answer.invalid || strstr(error.message, "->of"), "%s", error.message);
    } else {
        fuzz_require(!answer.invalid, "a good question was refused");
        for (int i = 0; answer.reachable && i < question.target_count; i++)
            fuzz_require(exit_trace_wave(&trace, panels[i]) > 0 ||
                             panel_equal(panels[i], question.start),
                         "target %d was never marked", i);
    }
    exit_trace_free(&trace);
}

static void try_room_map(Input *input)
{
    RoomMapRules rules = room_map_rules(number(input, ROOM_LIMIT_LOW, ROOM_LIMIT_HIGH / 10));
    int *const chances[] = {&rules.door_chance, &rules.lock_chance, &rules.secret_chance,
                            &rules.key_chance, &rules.chest_chance};
    int short_of = 0;
    Error error;

    for (int i = 0; i < COUNT_OF(chances); i++)
        *chances[i] = number(input, 0, 100);
    rules.keys_carried = number(input, 0, 3);

    RoomMap map = room_map_make(&rules, input->random, NULL);
    bool valid = room_map_validate(&rules, &error);

    if (!valid)
        check_refusal(&error);
    fuzz_require(map.room_count == (valid ? rules.limit : 0), "%d rooms", map.room_count);
    for (int i = 0; i < map.room_count; i++)
        short_of += (map.rooms[i].key_room != NO_ROOM) - map.rooms[i].key;
    fuzz_require(!valid || short_of <= rules.keys_carried, "%d keys are missing", short_of);
    room_map_free(&map);
}

static void try_area(Input *input)
{
    enum { MOST = 3 };
    uint8_t drawn[AREA_MOST_SIDE * AREA_MOST_SIDE];
    RoomTemplate room = {.grid = grid_in(input, drawn, AREA_MOST_SIDE)};
    AreaTheme theme = {.templates = or_null(input, &room)};
    int width = AREA_LEAST_SIDE + byte(input) % (AREA_MOST_SIDE - AREA_LEAST_SIDE + 1);
    int height = AREA_LEAST_SIDE + byte(input) % (AREA_MOST_SIDE - AREA_LEAST_SIDE + 1);
    Box inside = {1, 1, width - 2, height - 2};
    Plot plot;
    AreaRequest *request = &plot.request;
    Error error;

    for (int i = 0; i < COUNT_OF(drawn); i++)
        drawn[i] = (uint8_t) "....#h~"[random_below(&input->random, 7)];
    theme.template_count = count_of(input, 1);
    for (int i = 0; i < STYLE_COUNT; i++)
        theme.weights[i] = number(input, 0, 3);
    plot_open(&plot, width, height, byte(input), or_null(input, &theme), &input->random);
    for (int i = 0; i < MOST; i++)
        plot_add_anchor(&plot, panel_in(input, inside));
    if (byte(input) % 2 && box_holds(inside, plot.anchors[0]))
        plot_add_stairs(&plot, plot.anchors[0]);
    if (byte(input) % 2 && request->doorway_count > 0) {
        *grid_at(request->grid, plot.doorways[0]) = request->wall;
        plot.doorways[0] = panel_in(input, box_grown(inside, 1));
    }
    request->need = (AreaNeed)number(input, NEED_NOTHING, NEED_ARENA);
    if (area_validate(request, &error)) {
        plot_generate(&plot, &input->random);
        return;
    }
    check_refusal(&error);
    fuzz_require(area_generate(request, &input->random).invalid, "%s", error.message);
}

static void check_rocket(const Course *course)
{
    Fixed heights[STRETCH_MOST_TICKS + 1];

    fuzz_require(route_end_tick(&course->route) == course->ticks, "the route stops short");
    route_heights(&course->route, 0, course->ticks + 1, heights);
    for (int tick = 1; tick <= course->ticks; tick++) {
        ObstacleRange near = course_near(course, tick, 2 * COURSE_PASSING_TICKS);

        for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
            Shape pose = obstacle_pose(obstacle, &course->scroll, tick);

            fuzz_require(
                !shape_touches_disc(&pose, (Vector){ROCKET_X, heights[tick]}, ROCKET_RADIUS - 4),
                "hit at tick %d", tick);
        }
    }
}

static void try_rocket(Input *input)
{
    CourseRules rules = {.mode = (CourseMode)number(input, COURSE_PATH, COURSE_STEADY)};
    int ticks = number(input, STRETCH_LEAST_TICKS, STRETCH_LEAST_TICKS + 100);
    Course course;
    Error error;

    rules.scroll.first = number(input, SCROLL_SLOWEST, SCROLL_FASTEST);
    rules.scroll.last = number(input, SCROLL_SLOWEST, SCROLL_FASTEST);
    rules.scroll.ramp_ticks = number(input, 1, STRETCH_MOST_TICKS);
    rules.first_gap = number(input, PATH_LEAST_GAP, COURSE_MOST_GAP);
    rules.last_gap = number(input, PATH_LEAST_GAP, COURSE_MOST_GAP);
    for (int i = 0; i < OBSTACLE_KIND_COUNT; i++)
        rules.weights[i] = number(input, 0, 3);
    rules.least_size = number(input, OBSTACLE_LEAST_SIZE, OBSTACLE_MOST_SIZE / 2);
    rules.most_size = number(input, OBSTACLE_MOST_SIZE / 2, OBSTACLE_MOST_SIZE);
    rules.margin = number(input, 0, COURSE_MOST_MARGIN);
    rules.volley_percent = number(input, 0, 100);
    safety_path_begin(&course, &rules);

    bool valid = course_validate(&rules, ticks, &error);

    fuzz_require(safety_path_lay(&course, &rules, ticks, &input->random, NULL) == valid,
                 "laying and validating disagree");
    if (valid)
        check_rocket(&course);
    else
        check_refusal(&error);
}

static void try_world(Input *input)
{
    enum { TICKS = 300, STRETCHES = 3, MOST_OBSTACLES = 100 };
    Toy toy = TOY_BIRD;

    toy.gravity = byte(input);
    toy.flap = -8 * byte(input);
    toy.size = (1 + byte(input) / 2) * FIXED_ONE;
    toy.speed = FIXED_ONE + 8 * byte(input);

    SafetyRules rules = toy_rules(&toy);
    SafetyWorld *world = &rules.world;
    int *const fields[] = {&world->height,      &world->start.y,      &world->radius,
                           &world->margin,      &world->least_hold,   &world->most_hold,
                           &rules.calm_ticks,   &rules.first_gap,     &rules.last_gap,
                           &rules.ramp_ticks,   &rules.least_gap,     &rules.volley_percent,
                           &world->input_count, &world->passing_ticks};
    SafetyCourse course = {.route_room = 2 * TICKS + 1, .obstacle_room = MOST_OBSTACLES};
    Error error;

    for (int i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = number(input, *fields[i], *fields[i] + *fields[i] / 2 + 2);
    rules.mode = (CourseMode)number(input, COURSE_PATH, COURSE_STEADY);
    rules.lanes_allowed = byte(input) != UINT8_MAX;
    world->taps = byte(input) % 2;
    course.route = memory_new((size_t)course.route_room, sizeof *course.route);
    course.obstacles = memory_new(MOST_OBSTACLES, sizeof *course.obstacles);
    for (int i = 0; i < STRETCHES; i++) {
        if (!safety_path_extend(&course, &rules, number(input, 1, TICKS), &input->random, NULL,
                                &error)) {
            check_refusal(&error);
            break;
        }
        fuzz_require(toy_check(&rules, &course, &error), "%s", error.message);
        safety_path_forget(&course, &rules, course.ticks - byte(input));
    }
    free(course.route);
    free(course.obstacles);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const TRY[])(Input *) = {try_exit_check, try_room_map, try_area, try_rocket,
                                           try_world};
    Input input = {data, data + size, fuzz_stream(data, size)};

    TRY[byte(&input) % COUNT_OF(TRY)](&input);
    return 0;
}
