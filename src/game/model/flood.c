#include "game/model/flood.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "game/model/floor.h"

const Ways WAYS_FLOOR = {{[TERRAIN_FLOOR] = true}};
const Ways WAYS_WALKING = {{[TERRAIN_FLOOR] = true, [TERRAIN_OPEN_DOOR] = true}};
const Ways WAYS_SMASHING = {
    {[TERRAIN_FLOOR] = true, [TERRAIN_OPEN_DOOR] = true, [TERRAIN_CHAIR] = true}};

static uint16_t *steps_at(const Flood *flood, Panel panel)
{
    return &flood->steps[(panel.y - flood->box.y) * flood->box.width + panel.x - flood->box.x];
}

Flood flood_begin(const Floor *floor, const Ways *ways, Box box, Panel start)
{
    Flood flood = {floor, ways, .box = box_overlap(box, floor->bounds), .reached_count = 1};
    size_t panels = (size_t)flood.box.width * (size_t)flood.box.height;

    assert(box_holds(flood.box, start));
    flood.reached = memory_resize(NULL, panels, sizeof *flood.reached + sizeof *flood.steps);
    flood.steps = (uint16_t *)(flood.reached + panels);
    memset(flood.steps, UINT8_MAX, panels * sizeof *flood.steps);
    flood.reached[0] = start;
    *steps_at(&flood, start) = 0;
    return flood;
}

void flood_end(Flood *flood)
{
    free(flood->reached);
}

static inline void reach(Flood *flood, Panel panel, uint16_t *steps, const uint8_t *terrain,
                         int distance)
{
    if (*steps == FLOOD_FAR && flood->ways->over[*terrain]) {
        *steps = (uint16_t)distance;
        flood->reached[flood->reached_count++] = panel;
    }
}

/* Spreads from one more panel. False once there is none. */
static bool spread(Flood *flood)
{
    if (flood->spread_count == flood->reached_count)
        return false;

    Box box = flood->box;
    Panel at = flood->reached[flood->spread_count++];
    uint16_t *steps = steps_at(flood, at);
    const uint8_t *terrain = &flood->floor->terrain[floor_index(flood->floor, at)];
    int stride = flood->floor->bounds.width;
    int next = *steps + 1;

    if (at.y > box.y)
        reach(flood, panel_toward(at, NORTH), steps - box.width, terrain - stride, next);
    if (at.x < box.x + box.width - 1)
        reach(flood, panel_toward(at, EAST), steps + 1, terrain + 1, next);
    if (at.y < box.y + box.height - 1)
        reach(flood, panel_toward(at, SOUTH), steps + box.width, terrain + stride, next);
    if (at.x > box.x)
        reach(flood, panel_toward(at, WEST), steps - 1, terrain - 1, next);
    return true;
}

int flood_steps(Flood *flood, Panel panel)
{
    if (!box_holds(flood->box, panel))
        return FLOOD_FAR;

    const uint16_t *steps = steps_at(flood, panel);

    if (flood->ways->over[floor_terrain(flood->floor, panel)]) {
        while (*steps == FLOOD_FAR && spread(flood))
            continue;
    }
    return *steps;
}

bool flood_nth(Flood *flood, int n, Panel *panel)
{
    while (flood->reached_count <= n) {
        if (!spread(flood))
            return false;
    }
    *panel = flood->reached[n];
    return true;
}

Descents flood_descents(const Flood *flood, Panel from, Direction first)
{
    Descents down = {0};

    for (int i = 0; i < DIRECTION_COUNT && box_holds(flood->box, from); i++) {
        Direction way = direction_turned(first, i);
        Panel to = panel_toward(from, way);

        if (box_holds(flood->box, to) && *steps_at(flood, to) < *steps_at(flood, from))
            down.ways[down.count++] = way;
    }
    return down;
}
