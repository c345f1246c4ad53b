#include "solver/atlas.h"

#include "game/model/floor.h"

static void draw_ways_to(Atlas *atlas, const Floor *floor, int to)
{
    const Area *queue[MAX_AREAS] = {&floor->areas[to]};
    bool reached[MAX_AREAS] = {false};
    int count = 1;

    reached[to] = true;
    for (int i = 0; i < count; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            const Area *beyond = floor_area_beyond(floor, queue[i], side);

            if (!queue[i]->room.doors[side] || !beyond || reached[beyond->room.number])
                continue;

            int from = beyond->room.number;

            reached[from] = true;
            atlas->doors[from][to] = atlas->doors[queue[i]->room.number][to] + 1;
            atlas->first_door[from][to] = direction_opposite(side);
            queue[count++] = beyond;
        }
    }
}

void atlas_draw(Atlas *atlas, const Floor *floor)
{
    memset(atlas, 0, sizeof *atlas);
    for (int to = 0; to < floor->area_count; to++)
        draw_ways_to(atlas, floor, to);
}
