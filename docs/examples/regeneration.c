/* Two areas side by side. The player walks east out of the first, and it is made again. */
#include <stdio.h>

#include "techniques/area.h"
#include "techniques/regeneration.h"

enum { WIDTH = 15, HEIGHT = 11, DOOR_ROW = 5, LIGHT = 5 };

static const AreaTheme THEME = {.weights = {[STYLE_CAVE] = 1, [STYLE_VAULTS] = 1}};
static const Box BOXES[] = {{0, 0, WIDTH, HEIGHT}, {WIDTH, 0, WIDTH, HEIGHT}};
static const Panel DOORWAYS[] = {{WIDTH - 1, DOOR_ROW}, {0, DOOR_ROW}};
static const Panel KEY = {2, 2};

static bool any_lit(const void *player, Box area)
{
    return box_span(area, *(const Panel *)player) <= LIGHT;
}

/* A key lies in the first area, and must stay within reach whatever is built round it. */
static AreaLayout generate(Grid map, int area, Random *random)
{
    AreaRequest request = {.grid = grid_window(map, BOXES[area]),
                           .wall = '#',
                           .floor = '.',
                           .doorways = &DOORWAYS[area],
                           .doorway_count = 1,
                           .anchors = &KEY,
                           .anchor_count = area == 0,
                           .theme = &THEME};

    *grid_at(request.grid, DOORWAYS[area]) = '+';
    return area_generate(&request, random);
}

static void print(Grid map)
{
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++)
            putchar(panel_equal((Panel){x, y}, KEY) ? 'k' : *grid_at(map, (Panel){x, y}));
        putchar('\n');
    }
}

int main(void)
{
    uint8_t cells[2 * WIDTH * HEIGHT];
    Grid map = grid_over(cells, 2 * WIDTH, HEIGHT);
    Random random = random_stream("example", "areas", 0);
    AreaStatus status[] = {AREA_OCCUPIED, AREA_GENERATED};

    grid_fill(map, '#');
    generate(map, 0, &random);
    generate(map, 1, &random);
    print(map);

    regeneration_cross(&status[0], &status[1]);
    for (Panel player = {WIDTH, DOOR_ROW}; status[0] == AREA_LEFT; player.x++) {
        RegenerationWatch watch = {player, REGENERATION_DISTANCE, any_lit, &player, false};

        if (regeneration_claim(&status[0], BOXES[0], &watch))
            printf("%d away: %d panels changed\n", box_span(BOXES[0], player),
                   generate(map, 0, &random).changed);
    }
    print(map);
    return 0;
}
