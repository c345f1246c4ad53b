#include "verify/survey.h"

#include "game/floor.h"

static int place_of(const Survey *survey, Panel panel)
{
    return (panel.y - survey->box.y) * survey->box.width + panel.x - survey->box.x;
}

static void reach(Survey *survey, Panel panel, int steps, Direction arrival)
{
    survey->reached[survey->count++] = panel;
    survey->steps[place_of(survey, panel)] = steps;
    survey->arrival[place_of(survey, panel)] = (uint8_t)arrival;
}

static void look_round(Survey *survey, const Floor *floor, Panel from, const Panel *blocked)
{
    int steps = survey->steps[place_of(survey, from)] + 1;

    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Panel next = panel_toward(from, way);

        if (!box_holds(survey->box, next) || survey->steps[place_of(survey, next)] != UNREACHED)
            continue;

        Terrain terrain = floor_terrain(floor, next);

        if (terrain != TERRAIN_WALL && terrain != TERRAIN_CHAIR &&
            !(blocked && panel_equal(next, *blocked)))
            reach(survey, next, steps, way);
    }
}

void survey_walk(Survey *survey, const Floor *floor, Box box, Panel start, const Panel *blocked)
{
    survey->box = box;
    survey->count = 0;
    for (int i = 0; i < box.width * box.height; i++)
        survey->steps[i] = UNREACHED;
    reach(survey, start, 0, NORTH);
    for (int i = 0; i < survey->count; i++) {
        if (i == 0 || terrain_is_walkable(floor_terrain(floor, survey->reached[i])))
            look_round(survey, floor, survey->reached[i], blocked);
    }
}

int survey_steps(const Survey *survey, Panel panel)
{
    return box_holds(survey->box, panel) ? survey->steps[place_of(survey, panel)] : UNREACHED;
}

Direction survey_first_step(const Survey *survey, Panel goal)
{
    while (survey_steps(survey, goal) > 1)
        goal = panel_along(goal, survey->arrival[place_of(survey, goal)], -1);
    return survey->arrival[place_of(survey, goal)];
}
