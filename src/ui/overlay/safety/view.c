#include "ui/overlay/safety/view.h"

#include <stdio.h>

#include "base/number.h"
#include "ui/overlay/safety/art.h"
#include "ui/overlay/safety/words.h"

enum { KNOB_SHADE, KNOB_STEADY };

typedef struct {
    SafetyPlayback playback;
    const Game *game;
    bool laid;
    int seen_tick; /* of the game's flight, when the view last followed it; or -1 */
} SafetyView;

/* Steady mode has no path and no checks, so such a flight is shown only if that is asked for. */
static bool follows_flight(const SafetyView *view)
{
    return view->game->has_flight && (view->game->flight.course.mode == COURSE_PATH ||
                                      view->playback.diagram.knobs.all[KNOB_STEADY].value);
}

/* The first from this one on that is flown in path mode, or else this one. */
static int next_path_stage(const FlightTable *table, int from)
{
    for (int stage = from; stage <= FLIGHT_STAGES; stage++) {
        if (flight_usual_mode(table, stage) == COURSE_PATH)
            return stage;
    }
    return from;
}

static FlightPlan plan_of(const SafetyView *view)
{
    const Game *game = view->game;
    const Flight *flight = &game->flight;
    int from = int_clamp(game->has_flight ? flight->stage : game->floor.number, 1, FLIGHT_STAGES);

    if (follows_flight(view))
        return (FlightPlan){game->setup.seed, flight->stage, flight->course.mode, flight->guards};
    return (FlightPlan){game->setup.seed, next_path_stage(&game->content->flights, from),
                        COURSE_PATH, !game->setup.no_guards};
}

static bool same_obstacles(const Course *a, const Course *b)
{
    return a->obstacle_count == b->obstacle_count &&
           memcmp(a->obstacles, b->obstacles, (size_t)a->obstacle_count * sizeof(Obstacle)) == 0;
}

static void lay_again(SafetyView *view)
{
    SafetyPlayback *playback = &view->playback;
    const Game *game = view->game;
    FlightPlan plan = plan_of(view);

    if (!view->laid || plan.stage != playback->flight.stage ||
        plan.mode != playback->flight.course.mode) {
        safety_playback_lay(playback, &game->content->flights, plan);
        safety_playback_go_to(playback, safety_history_telling_tick(&playback->history));
        view->laid = true;
        view->seen_tick = -1;
    }
    if (!follows_flight(view))
        return;
    safety_playback_lay_ahead(playback, &game->content->flights, game->flight.tick);
    /* A run that was stored under other tables keeps its own course, and has no checks to show. */
    if (!same_obstacles(&playback->flight.course, &game->flight.course)) {
        safety_playback_release(&playback->diagram);
        playback->flight = game->flight;
    }
}

/* In flight the game keeps the clock, and the timeline only sets its pace. Stopping the timeline
 * holds the game, and then any tick can be looked at. So does showing another stage. */
static void keep_time(SafetyView *view)
{
    const Game *game = view->game;
    Diagram *diagram = &view->playback.diagram;
    Timeline *timeline = &diagram->timeline;
    bool flying = game->phase == PHASE_ROCKET;
    bool live = flying && follows_flight(view);

    if (follows_flight(view) &&
        (game->flight.tick != view->seen_tick || (live && timeline->playing))) {
        safety_playback_go_to(&view->playback, game->flight.tick);
        timeline->playing = live && (timeline->playing || view->seen_tick < 0);
        view->seen_tick = game->flight.tick;
    }
    if (live)
        timeline->speed = int_min(timeline->speed, 0);
    timeline->rate = live ? 0 : TICKS_PER_SECOND;
    diagram->game_pace = !flying ? 1 : live && timeline->playing ? timeline_speed(timeline) : 0;
}

static void date(SafetyView *view, int tick)
{
    const SafetyPlayback *playback = &view->playback;
    char *moment = view->playback.diagram.moment;

    if (playback->flown)
        snprintf(moment, MOMENT_SIZE, "Tick %d, now", tick);
    else if (follows_flight(view))
        snprintf(moment, MOMENT_SIZE, "Tick %d, on the path; you are at tick %d", tick,
                 view->game->flight.tick);
    else
        snprintf(moment, MOMENT_SIZE, "Stage %d in path mode, at tick %d%s", playback->flight.stage,
                 tick, view->game->phase == PHASE_ROCKET ? ". Your steady flight is held" : "");
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    SafetyView *view = (SafetyView *)diagram;
    const Game *game = view->game;

    lay_again(view);
    keep_time(view);

    int tick = view->playback.flight.course.route.start_tick + diagram->timeline.step;
    bool is_now = follows_flight(view) && tick == game->flight.tick;

    view->playback.flown = is_now ? &game->flight : NULL;
    view->playback.shaded = diagram->knobs.all[KNOB_SHADE].value;
    safety_words_explain(diagram, canvas);
    date(view, tick);
}

Diagram *safety_view_open(Live *live)
{
    static const DiagramKind KIND = {&SAFETY_WORDS, explain, safety_art_draw,
                                     .release = safety_playback_release};
    SafetyView *view = safety_playback_new(&KIND, sizeof *view);

    view->game = live->game;
    knobs_add(&view->playback.diagram.knobs, SAFETY_SHADE_KNOB);
    knobs_add(&view->playback.diagram.knobs,
              (Knob){KNOB_SWITCH, "Steady too", .key = CONTROL_SHOW_FAILING, .half = true});
    return &view->playback.diagram;
}
