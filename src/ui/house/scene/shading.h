/* One frame's sight of the panels on screen, and of the corners between them.
 *
 * Light and knowledge are blended across each panel from its four corners. A corner takes the mean
 * of the open panels that touch it and pays no heed to walls, so shadows on the floor are soft,
 * yet no light gets through a wall. */
#pragma once

#include "ui/house/scene/sight.h"

typedef struct {
    int known, lit; /* each from 0 to SIGHT_FULL */
} Corner;

typedef struct {
    Box box; /* the scene's visible panels and one more all round */
    Glimpse *glimpses;
    Corner *corners;
} Shading;

Shading shading_take(const Sight *sight, const Scene *scene);
void shading_free(Shading *shading);

static inline int shading_index(const Shading *shading, Panel panel)
{
    return (panel.y - shading->box.y) * shading->box.width + panel.x - shading->box.x;
}

/* Of a visible panel, or one that touches it. */
static inline const Glimpse *shading_glimpse(const Shading *shading, Panel panel)
{
    return &shading->glimpses[shading_index(shading, panel)];
}

/* A corner of a visible panel: 0,0 is its top left and 1,1 its bottom right. */
static inline Corner shading_corner(const Shading *shading, Panel panel, int right, int down)
{
    return shading->corners[shading_index(shading, (Panel){panel.x + right, panel.y + down})];
}

/* Whether any of a visible panel stands out from the dark. */
static inline bool shading_shows(const Shading *shading, Panel panel)
{
    return shading_corner(shading, panel, 0, 0).known ||
           shading_corner(shading, panel, 1, 0).known ||
           shading_corner(shading, panel, 0, 1).known || shading_corner(shading, panel, 1, 1).known;
}

static inline bool glimpse_is_wall(const Glimpse *glimpse)
{
    return glimpse->terrain == TERRAIN_WALL || glimpse->terrain == TERRAIN_HIDDEN_DOOR;
}
