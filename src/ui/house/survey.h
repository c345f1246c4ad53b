/* One frame's sight of the panels on screen, and of the corners between them.
 *
 * Light and knowledge are blended across each panel from its four corners. A corner takes the mean
 * of the open panels that touch it and pays no heed to walls, so shadows on the floor are soft,
 * yet no light gets through a wall. */
#pragma once

#include "ui/house/sight.h"

typedef struct {
    int known, lit; /* each from 0 to SIGHT_FULL */
} Corner;

typedef struct {
    Box box; /* the scene's visible panels and one more all round */
    Glimpse *glimpses;
    Corner *corners;
} Survey;

Survey survey_take(const Sight *sight, const Scene *scene);
void survey_free(Survey *survey);

static inline int survey_index(const Survey *survey, Panel panel)
{
    return (panel.y - survey->box.y) * survey->box.width + panel.x - survey->box.x;
}

/* Of a visible panel, or one that touches it. */
static inline const Glimpse *survey_glimpse(const Survey *survey, Panel panel)
{
    return &survey->glimpses[survey_index(survey, panel)];
}

/* A corner of a visible panel: 0,0 is its top left and 1,1 its bottom right. */
static inline Corner survey_corner(const Survey *survey, Panel panel, int right, int down)
{
    return survey->corners[survey_index(survey, (Panel){panel.x + right, panel.y + down})];
}

/* Whether any of a visible panel stands out from the dark. */
static inline bool survey_shows(const Survey *survey, Panel panel)
{
    return survey_corner(survey, panel, 0, 0).known || survey_corner(survey, panel, 1, 0).known ||
           survey_corner(survey, panel, 0, 1).known || survey_corner(survey, panel, 1, 1).known;
}

static inline bool glimpse_is_wall(const Glimpse *glimpse)
{
    return glimpse->terrain == TERRAIN_WALL || glimpse->terrain == TERRAIN_HIDDEN_DOOR;
}
