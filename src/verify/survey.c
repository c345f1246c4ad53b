#include "verify/survey.h"

#include "game/floor.h"

enum { KEEP_OFF = UNREACHED - 1 };

static inline int place_of(const Survey *survey, Panel panel)
{
    return (panel.y - survey->box.y) * survey->box.width + panel.x - survey->box.x;
}

static inline void step_to(Survey *survey, Panel panel, int steps, Direction way)
{
    if (!box_holds(survey->box, panel) || survey->steps[place_of(survey, panel)] != UNREACHED)
        return;

    int place = place_of(survey, panel);
    Terrain terrain = survey->floor->terrain[floor_index(survey->floor, panel)];

    if (steps > 0 && (terrain == TERRAIN_WALL || terrain == TERRAIN_CHAIR))
        return;
    survey->steps[place] = steps;
    survey->arrival[place] = (uint8_t)way;
    survey->reached[survey->count++] = panel;
}

void survey_begin(Survey *survey, const Floor *floor, Box box, Panel start, const Panel *blocked)
{
    survey->floor = floor;
    survey->box = box;
    survey->count = survey->visited = 0;
    for (int i = 0; i < box.width * box.height; i++)
        survey->steps[i] = UNREACHED;
    step_to(survey, start, 0, NORTH);
    if (blocked && box_holds(box, *blocked) && !panel_equal(*blocked, start))
        survey->steps[place_of(survey, *blocked)] = KEEP_OFF;
}

bool survey_next(Survey *survey, Panel *panel)
{
    if (survey->visited == survey->count)
        return false;

    Panel from = survey->reached[survey->visited++];
    int steps = survey->steps[place_of(survey, from)];

    if (steps == 0 || terrain_is_walkable(floor_terrain(survey->floor, from))) {
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
            step_to(survey, panel_toward(from, way), steps + 1, way);
    }
    *panel = from;
    return true;
}

void survey_finish(Survey *survey)
{
    for (Panel panel; survey_next(survey, &panel);)
        continue;
}

int survey_steps(const Survey *survey, Panel panel)
{
    return box_holds(survey->box, panel)
               ? int_max(survey->steps[place_of(survey, panel)], UNREACHED)
               : UNREACHED;
}

Direction survey_first_step(const Survey *survey, Panel goal)
{
    while (survey_steps(survey, goal) > 1)
        goal = panel_along(goal, survey->arrival[place_of(survey, goal)], -1);
    return survey->arrival[place_of(survey, goal)];
}
