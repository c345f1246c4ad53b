#include "ui/house/scene/shading.h"

#include "base/memory.h"

/* The corner at the top left of a panel. */
static Corner blend_corner(const Shading *shading, Panel panel)
{
    Corner open = {0, 0};
    Corner walls = {0, 0};
    int open_count = 0;

    for (int i = 0; i < 4; i++) {
        const Glimpse *glimpse =
            shading_glimpse(shading, (Panel){panel.x - i % 2, panel.y - i / 2});

        if (terrain_stops_light(glimpse->terrain)) {
            walls.known = int_max(walls.known, glimpse->known);
            walls.lit = int_max(walls.lit, glimpse->lit);
        } else {
            open.known += glimpse->known;
            open.lit += glimpse->lit;
            open_count++;
        }
    }
    if (open_count == 0)
        return (Corner){walls.known, walls.lit * 2 / 3};
    /* A wall that has been seen must show, even where the floor beyond it has not. */
    return (Corner){int_max(open.known / open_count, walls.known / 2), open.lit / open_count};
}

Shading shading_take(const Sight *sight, const Scene *scene)
{
    Box box = {scene->visible.x - 1, scene->visible.y - 1, scene->visible.width + 2,
               scene->visible.height + 2};
    size_t count = (size_t)box.width * (size_t)box.height;
    Shading shading = {box, memory_new(count, sizeof(Glimpse)), memory_new(count, sizeof(Corner))};

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Panel panel = {x, y};
            int index = shading_index(&shading, panel);

            shading.glimpses[index] = sight_glimpse(sight, scene, panel);
            if (x > box.x && y > box.y)
                shading.corners[index] = blend_corner(&shading, panel);
        }
    }
    return shading;
}

void shading_free(Shading *shading)
{
    free(shading->glimpses);
    free(shading->corners);
}
