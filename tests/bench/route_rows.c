#include "base/memory.h"
#include "bench/measure.h"
#include "bench/movingai.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "game/house/build.h"
#include "game/model/floor.h"

/* Every area of every floor of a few seeds, with its furniture. */
static void rooms_row(const Content *content, Random *random)
{
    enum { SEEDS = 3, TRIPS = 100 };
    Game *game = memory_new(1, sizeof *game);
    const Floor *floor = &game->floor;
    Race race = {0};

    for (int i = 0; i < SEEDS * FLOOR_COUNT; i++) {
        bench_begin_run(game, content, 1 + i / FLOOR_COUNT);
        build_floor(game, 1 + i % FLOOR_COUNT);
        for (int number = 0; number < floor->area_count; number++) {
            Box box = floor_area_box(floor, &floor->areas[number]);

            race_run_random(&race, floor_window(floor, floor->terrain, box), TRIPS, random);
        }
    }
    race_report(&race, "exit check: random pairs in game rooms", RACE_NO_TARGET);
    free(game);
}

static void scattered_row(Random *random)
{
    enum { SIDE = 256, BLOCKED_PERCENT = 25, TRIPS = 100 };
    Grid grid = grid_over(memory_new(SIDE, SIDE), SIDE, SIDE);
    Race race = {0};

    for (int i = 0; i < SIDE * SIDE; i++)
        grid.cells[i] = random_chance(random, BLOCKED_PERCENT) ? RACE_WALL : RACE_FLOOR;
    race_run_random(&race, grid, TRIPS, random);
    race_report(&race, "exit check: 256 x 256, a quarter blocked", 5);
    free(grid.cells);
}

static void movingai_row(const char *folder)
{
    const char *what = "exit check: Moving AI scenarios";
    Race race = {0};

    if (!folder) {
        table_row_not_run(what, "8 times as fast", "name their folder to run them");
        return;
    }
    movingai_race(&race, folder);
    race_report(&race, what, 8);
}

static void serpentine_row(Random *random)
{
    enum { SIDE = 255, TRIPS = 100 };
    Grid grid = grid_over(memory_new(SIDE, SIDE), SIDE, SIDE);
    Race race = {0};

    grid_fill(grid, RACE_FLOOR);
    for (int y = 1; y < SIDE; y += 2)
        grid_fill(grid_window(grid, (Box){y / 2 % 2, y, SIDE - 1, 1}), RACE_WALL);
    race_run_random(&race, grid, TRIPS, random);
    race_report(&race, "exit check: 255 x 255 serpentine", 2);
    free(grid.cells);
}

void route_rows(const Content *content, const char *movingai_folder)
{
    Random random = random_stream("bench", "trips", 0);

    rooms_row(content, &random);
    scattered_row(&random);
    movingai_row(movingai_folder);
    serpentine_row(&random);
}
