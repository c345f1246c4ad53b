#include "verify/distances.h"

#include "game/model/floor.h"

enum { KEEP_OFF = UNREACHED - 1 };

static inline int place_of(const Distances *distances, Panel panel)
{
    return (panel.y - distances->box.y) * distances->box.width + panel.x - distances->box.x;
}

static inline void step_to(Distances *distances, Panel panel, int steps, Direction way)
{
    if (!box_holds(distances->box, panel) ||
        distances->steps[place_of(distances, panel)] != UNREACHED)
        return;

    int place = place_of(distances, panel);
    Terrain terrain = distances->floor->terrain[floor_index(distances->floor, panel)];

    if (steps > 0 && (terrain == TERRAIN_WALL || terrain == TERRAIN_CHAIR))
        return;
    distances->steps[place] = steps;
    distances->arrival[place] = (uint8_t)way;
    distances->reached[distances->count++] = panel;
}

void distances_begin(Distances *distances, const Floor *floor, Box box, Panel start,
                     const Chair *blocked)
{
    distances->floor = floor;
    distances->box = box;
    distances->opens_secrets = distances->opens_locks = false;
    distances->count = distances->visited = 0;
    for (int i = 0; i < box.width * box.height; i++)
        distances->steps[i] = UNREACHED;
    step_to(distances, start, 0, NORTH);
    for (int i = 0; blocked && i < 2; i++) {
        Panel half = i ? blocked->other : blocked->at;

        if (box_holds(box, half) && !panel_equal(half, start))
            distances->steps[place_of(distances, half)] = KEEP_OFF;
    }
}

bool distances_next(Distances *distances, Panel *panel)
{
    if (distances->visited == distances->count)
        return false;

    Panel from = distances->reached[distances->visited++];
    int steps = distances->steps[place_of(distances, from)];
    Terrain terrain = floor_terrain(distances->floor, from);

    if (steps == 0 || terrain_is_walkable(terrain) ||
        (distances->opens_secrets && terrain == TERRAIN_HIDDEN_DOOR) ||
        (distances->opens_locks && terrain == TERRAIN_LOCKED_DOOR)) {
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
            step_to(distances, panel_toward(from, way), steps + 1, way);
    }
    *panel = from;
    return true;
}

void distances_finish(Distances *distances)
{
    for (Panel panel; distances_next(distances, &panel);)
        continue;
}

int distances_steps(const Distances *distances, Panel panel)
{
    return box_holds(distances->box, panel)
               ? int_max(distances->steps[place_of(distances, panel)], UNREACHED)
               : UNREACHED;
}

Direction distances_first_step(const Distances *distances, Panel goal)
{
    while (distances_steps(distances, goal) > 1)
        goal = panel_along(goal, distances->arrival[place_of(distances, goal)], -1);
    return distances->arrival[place_of(distances, goal)];
}
