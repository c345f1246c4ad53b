#include "bench/race.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "techniques/exit_check.h"

enum { NO_WAY = -1 };

static const char *const RACER_NAMES[] = {"exit check", "A*", "Dijkstra"};

typedef struct {
    Grid grid;
    TCOD_map_t map;
    TCOD_path_t a_star;
    TCOD_dijkstra_t dijkstra;
} Course;

static Course course_make(Grid grid)
{
    const float no_diagonals = 0;
    TCOD_map_t map = TCOD_map_new(grid.width, grid.height);

    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++)
            TCOD_map_set_properties(map, x, y, true, *grid_at(grid, (Panel){x, y}) == RACE_FLOOR);
    }
    return (Course){grid, map, TCOD_path_new_using_map(map, no_diagonals),
                    TCOD_dijkstra_new(map, no_diagonals)};
}

static void course_free(const Course *course)
{
    TCOD_dijkstra_delete(course->dijkstra);
    TCOD_path_delete(course->a_star);
    TCOD_map_delete(course->map);
}

static int exit_check_distance(Grid grid, Trip trip)
{
    static const Footings FOOTINGS = {{[RACE_FLOOR] = FOOTING_CROSSED}};
    ExitQuestion question = {grid, &FOOTINGS, trip.from, .targets = &trip.to, .target_count = 1};
    ExitAnswer answer = exit_check(&question, NULL);

    return answer.reachable ? answer.waves : NO_WAY;
}

static int distance_by(Racer racer, const Course *course, Trip trip)
{
    if (racer == RACER_EXIT_CHECK)
        return exit_check_distance(course->grid, trip);
    if (racer == RACER_A_STAR) {
        bool found =
            TCOD_path_compute(course->a_star, trip.from.x, trip.from.y, trip.to.x, trip.to.y);

        return found ? TCOD_path_size(course->a_star) : NO_WAY;
    }
    TCOD_dijkstra_compute(course->dijkstra, trip.from.x, trip.from.y);
    return (int)lroundf(TCOD_dijkstra_get_distance(course->dijkstra, trip.to.x, trip.to.y));
}

/* Dijkstra's distance is the shortest. libtcod's A* may return a longer path, but never a shorter
 * one, and finds one exactly when there is one. */
static void check_agreement(const Course *course, Trip trip)
{
    int ours = distance_by(RACER_EXIT_CHECK, course, trip);
    int a_star = distance_by(RACER_A_STAR, course, trip);
    int dijkstra = distance_by(RACER_DIJKSTRA, course, trip);

    if (ours == NO_WAY || ours != dijkstra || a_star < ours)
        bench_fail("from %d,%d to %d,%d the exit check counts %d steps, A* %d and Dijkstra %d",
                   trip.from.x, trip.from.y, trip.to.x, trip.to.y, ours, a_star, dijkstra);
}

void race_run(Race *race, Grid grid, const Trip *trips, int count)
{
    Course course = course_make(grid);

    for (int i = 0; i < count; i++)
        check_agreement(&course, trips[i]);
    for (int round = 0; round < RACE_ROUNDS; round++) {
        for (Racer racer = 0; racer < RACER_COUNT; racer++) {
            double began = work_clock();

            for (int i = 0; i < count; i++)
                distance_by(racer, &course, trips[i]);
            race->seconds[racer][round] += work_clock() - began;
        }
    }
    race->trips += count;
    course_free(&course);
}

static Panel draw_floor(Grid grid, Random *random)
{
    Panel panel;

    do {
        panel.x = random_below(random, grid.width);
        panel.y = random_below(random, grid.height);
    } while (*grid_at(grid, panel) != RACE_FLOOR);
    return panel;
}

void race_run_random(Race *race, Grid grid, int count, Random *random)
{
    Trip *trips = memory_new((size_t)count, sizeof *trips);

    for (int i = 0; i < count; i++) {
        do {
            trips[i].from = draw_floor(grid, random);
            trips[i].to = draw_floor(grid, random);
        } while (exit_check_distance(grid, trips[i]) <= 0);
    }
    race_run(race, grid, trips, count);
    free(trips);
}

static double microseconds_a_trip(const Race *race, Racer racer)
{
    Samples rounds = {0};

    for (int round = 0; round < RACE_ROUNDS; round++)
        samples_add(&rounds, race->seconds[racer][round]);
    return samples_take_median(&rounds) / race->trips * MICRO;
}

void race_report(const Race *race, const char *what, int times_wanted)
{
    double ours = microseconds_a_trip(race, RACER_EXIT_CHECK);
    double a_star = microseconds_a_trip(race, RACER_A_STAR);
    double dijkstra = microseconds_a_trip(race, RACER_DIJKSTRA);
    double rival = fmin(a_star, dijkstra);
    char target[32];
    char measured[96];

    snprintf(target, sizeof target, "%d times as fast", times_wanted);
    snprintf(measured, sizeof measured, "%.1f times: %.2f us, libtcod's %s %.2f us", rival / ours,
             ours, RACER_NAMES[a_star < dijkstra ? RACER_A_STAR : RACER_DIJKSTRA], rival);
    if (times_wanted == RACE_NO_TARGET)
        table_figure(what, measured);
    else
        table_row(what, target, rival >= ours * times_wanted, "%s", measured);
}
