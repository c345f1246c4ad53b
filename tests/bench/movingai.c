#include "bench/movingai.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>

#include "base/memory.h"
#include "bench/measure.h"

enum { MOST_SIDE = 4096 };

static FILE *open_in(const char *folder, const char *name, const char *suffix)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s/%s%s", folder, name, suffix);
    FILE *file = fopen(path, "r");

    if (!file)
        bench_fail("%s: %s", path, strerror(errno));
    return file;
}

static Grid read_map(const char *folder, const char *name)
{
    FILE *file = open_in(folder, name, "");
    int width = 0;
    int height = 0;

    if (fscanf(file, "type %*s height %5d width %5d map", &height, &width) != 2 ||
        int_min(width, height) < 1 || int_max(width, height) > MOST_SIDE)
        bench_fail("%s/%s: no map header with sides from 1 to %d", folder, name, MOST_SIDE);
    Grid grid = grid_over(memory_new((size_t)width, (size_t)height), width, height);

    for (int i = 0; i < width * height; i++) {
        char glyph;

        if (fscanf(file, " %c", &glyph) != 1)
            bench_fail("%s/%s: the grid ends in row %d", folder, name, i / width + 1);
        grid.cells[i] = glyph == '.' || glyph == 'G' ? RACE_FLOOR : RACE_WALL;
    }
    fclose(file);
    return grid;
}

static void race_map(Race *race, const char *folder, const char *name)
{
    Grid grid = read_map(folder, name);
    FILE *file = open_in(folder, name, ".scen");
    Trip *trips = NULL;
    Trip trip;
    int count = 0;

    /* Each pass skips the rest of the line before: the header, or an eight-way length. */
    while (fscanf(file, "%*[^\n] %*d %*s %*d %*d %5d %5d %5d %5d", &trip.from.x, &trip.from.y,
                  &trip.to.x, &trip.to.y) == 4 &&
           grid_holds(grid, trip.from) && grid_holds(grid, trip.to)) {
        trips = memory_resize(trips, (size_t)count + 1, sizeof *trips);
        trips[count++] = trip;
    }
    if (!feof(file))
        bench_fail("%s/%s.scen:%d: not a scenario on this map", folder, name, count + 2);
    race_run(race, grid, trips, count);
    fclose(file);
    free(trips);
    free(grid.cells);
}

void movingai_race(Race *race, const char *folder)
{
    DIR *listing = opendir(folder);

    if (!listing)
        bench_fail("%s: %s", folder, strerror(errno));
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (fnmatch("*.map", entry->d_name, 0) == 0)
            race_map(race, folder, entry->d_name);
    }
    closedir(listing);
    if (race->trips == 0)
        bench_fail("%s: no NAME.map with scenarios in NAME.map.scen", folder);
}
