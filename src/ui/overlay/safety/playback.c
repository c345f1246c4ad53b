#include "ui/overlay/safety/playback.h"

#include "base/number.h"

const Knob SAFETY_SHADE_KNOB = {KNOB_SWITCH, "Reach", .key = CONTROL_SHADE, .half = true};

void *safety_playback_new(const DiagramKind *kind, size_t size)
{
    Diagram *diagram = diagram_new(kind, size);

    diagram->timeline.rate = TICKS_PER_SECOND;
    diagram->viewport.content =
        (SDL_FRect){0, 0, (float)SKY_WIDTH / FIXED_ONE, (float)SKY_HEIGHT / FIXED_ONE};
    return diagram;
}

void safety_playback_release(Diagram *diagram)
{
    SafetyPlayback *playback = (SafetyPlayback *)diagram;

    safety_history_free(&playback->history);
    reach_shade_free(&playback->reach);
}

void safety_playback_lay(SafetyPlayback *playback, const FlightTable *table, FlightPlan plan)
{
    safety_playback_release(&playback->diagram);

    SafetyListener listener = safety_history_listener(&playback->history, &playback->flight.course);

    flight_begin(&playback->flight, table, plan, &listener);
}

void safety_playback_lay_ahead(SafetyPlayback *playback, const FlightTable *table, int tick)
{
    const Course *course = &playback->flight.course;
    SafetyListener listener = safety_history_listener(&playback->history, course);

    /* A stretch at a time, so that catching up with a long flight never holds all of it. */
    while (playback->flight.stage == FLIGHT_ENDLESS &&
           tick >= course->ticks - STRETCH_NOTICE_TICKS) {
        flight_lay_ahead(&playback->flight, table, course->ticks - STRETCH_NOTICE_TICKS, &listener);
        safety_history_drop_before(&playback->history,
                                   course->route.start_tick - COURSE_PASSING_TICKS);
        reach_shade_free(&playback->reach);
    }
}

void safety_playback_go_to(SafetyPlayback *playback, int tick)
{
    const Course *course = &playback->flight.course;
    Timeline *timeline = &playback->diagram.timeline;

    timeline->last = course->ticks - course->route.start_tick;
    timeline->step = int_clamp(tick - course->route.start_tick, 0, timeline->last);
}

static const Candidate *candidate_under_pointer(const SafetyPlayback *playback,
                                                const Canvas *canvas)
{
    enum { NEAR_ENOUGH = 3 * FIXED_ONE };
    Panel pixel;

    if (!viewport_hovers(&playback->diagram.viewport, canvas, &pixel))
        return NULL;
    for (int i = playback->history.count - 1; i >= 0; i--) {
        const Candidate *candidate = &playback->history.candidates[i];
        Shape pose = obstacle_pose(&candidate->verdict.obstacle, &playback->flight.course.scroll,
                                   playback->tick);

        if (candidate_progress(candidate, playback->tick) != PROGRESS_WAITING &&
            !candidate_is_gone(candidate, playback->tick) &&
            shape_touches_disc(&pose, (Vector){pixel.x * FIXED_ONE, pixel.y * FIXED_ONE},
                               NEAR_ENOUGH))
            return candidate;
    }
    return NULL;
}

void safety_playback_follow(SafetyPlayback *playback, const Canvas *canvas)
{
    const Course *course = &playback->flight.course;

    playback->tick = course->route.start_tick + playback->diagram.timeline.step;
    if (playback->shaded)
        reach_shade_search(&playback->reach, course, playback->tick + 2 * COURSE_VIEW_TICKS);
    playback->hovered = candidate_under_pointer(playback, canvas);
    playback->focus = playback->hovered ? playback->hovered
                                        : safety_history_latest(&playback->history, playback->tick);
}
