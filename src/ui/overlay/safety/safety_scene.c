#include "ui/overlay/safety/safety_scene.h"

#include "base/number.h"
#include "ui/overlay/safety/safety_picture.h"
#include "ui/overlay/safety/safety_words.h"
#include "ui/overlay/safety/trial_art.h"

const Knob SAFETY_SHADE_KNOB = {KNOB_SWITCH, "Reach", .key = CONTROL_SHADE, .half = true};

static void forget(SafetyScene *scene)
{
    trials_free(&scene->trials);
    reach_shade_free(&scene->reach);
}

static void free_scene(Exhibit *exhibit)
{
    forget((SafetyScene *)exhibit);
    free(exhibit);
}

void safety_scene_begin(SafetyScene *scene, ExhibitKind kind)
{
    scene->kind = kind;
    scene->kind.title = "Safety path";
    scene->kind.code = safety_words_code(COURSE_PATH);
    scene->kind.legend = SAFETY_LEGEND;
    scene->kind.draw = safety_picture_draw;
    scene->kind.free = free_scene;
    scene->exhibit = exhibit_of(&scene->kind, TICKS_PER_SECOND);
    scene->exhibit.viewport.content =
        (SDL_FRect){0, 0, (float)SKY_WIDTH / FIXED_ONE, (float)SKY_HEIGHT / FIXED_ONE};
}

void safety_scene_lay(SafetyScene *scene, const FlightTable *table, FlightPlan plan)
{
    forget(scene);

    SafetyListener listener = trials_listener(&scene->trials, &scene->flight.course);

    flight_begin(&scene->flight, table, plan, &listener);
    scene->kind.code = safety_words_code(plan.mode);
}

void safety_scene_lay_ahead(SafetyScene *scene, const FlightTable *table, int tick)
{
    const Course *course = &scene->flight.course;
    SafetyListener listener = trials_listener(&scene->trials, course);

    /* A stretch at a time, so that catching up with a long flight never holds all of it. */
    while (scene->flight.stage == FLIGHT_ENDLESS && tick >= course->ticks - STRETCH_NOTICE_TICKS) {
        flight_lay_ahead(&scene->flight, table, course->ticks - STRETCH_NOTICE_TICKS, &listener);
        trials_drop_before(&scene->trials, course->route.start_tick - COURSE_PASSING_TICKS);
        reach_shade_free(&scene->reach);
    }
}

void safety_scene_go_to(SafetyScene *scene, int tick)
{
    const Course *course = &scene->flight.course;
    Timeline *timeline = &scene->exhibit.timeline;

    timeline->last = course->ticks - course->route.start_tick;
    timeline->step = int_clamp(tick - course->route.start_tick, 0, timeline->last);
}

void safety_scene_explain(SafetyScene *scene, const Canvas *canvas, const Flight *flown,
                          bool shaded)
{
    const Course *course = &scene->flight.course;

    scene->tick = course->route.start_tick + scene->exhibit.timeline.step;
    scene->flown = flown;
    scene->shaded = shaded;
    if (shaded)
        reach_shade_search(&scene->reach, course, scene->tick + 2 * COURSE_VIEW_TICKS);

    const Trial *hovered = trial_art_hovered(scene, canvas);

    scene->focus = hovered ? hovered : trials_latest(&scene->trials, scene->tick);
    safety_words_say(scene);
    if (hovered)
        safety_words_detail(scene, hovered);
}
