#include "ui/overlay/safety/view.h"

#include "base/number.h"
#include "ui/overlay/safety/art.h"
#include "ui/overlay/safety/words.h"

enum { KNOB_SHADE };

typedef struct {
    SafetyPlayback playback;
    const Game *game;
    bool laid;
    int seen_tick; /* of the game's flight, when the view last followed it; or -1 */
} SafetyView;

static FlightPlan plan_of(const Game *game)
{
    const Flight *flight = &game->flight;
    int stage = int_clamp(game->floor.number, 1, FLIGHT_STAGES);

    if (game->has_flight)
        return (FlightPlan){game->setup.seed, flight->stage, flight->course.mode, flight->guards};
    return (FlightPlan){game->setup.seed, stage, flight_usual_mode(&game->content->flights, stage),
                        !game->setup.no_guards};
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
    FlightPlan plan = plan_of(game);

    if (!view->laid || plan.stage != playback->flight.stage) {
        safety_playback_lay(playback, &game->content->flights, plan);
        safety_playback_go_to(playback, safety_history_telling_tick(&playback->history));
        view->laid = true;
        view->seen_tick = -1;
    }
    if (!game->has_flight)
        return;
    safety_playback_lay_ahead(playback, &game->content->flights, game->flight.tick);
    /* A run that was stored under other tables keeps its own course, and has no checks to show. */
    if (!same_obstacles(&playback->flight.course, &game->flight.course)) {
        safety_playback_release(&playback->diagram);
        playback->flight = game->flight;
    }
}

/* In flight the game keeps the clock, and the timeline only sets its pace. Stopping the timeline
 * holds the game, and then any tick can be looked at. */
static void keep_time(SafetyView *view)
{
    const Game *game = view->game;
    Diagram *diagram = &view->playback.diagram;
    Timeline *timeline = &diagram->timeline;
    bool live = game->phase == PHASE_ROCKET;

    if (game->has_flight && (game->flight.tick != view->seen_tick || (live && timeline->playing))) {
        safety_playback_go_to(&view->playback, game->flight.tick);
        timeline->playing = live && (timeline->playing || view->seen_tick < 0);
        view->seen_tick = game->flight.tick;
    }
    if (live)
        timeline->speed = int_min(timeline->speed, 0);
    timeline->rate = live ? 0 : TICKS_PER_SECOND;
    diagram->game_pace = !live ? 1 : timeline->playing ? timeline_speed(timeline) : 0;
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    SafetyView *view = (SafetyView *)diagram;
    const Game *game = view->game;

    lay_again(view);
    keep_time(view);

    int tick = view->playback.flight.course.route.start_tick + diagram->timeline.step;
    bool is_now = game->has_flight && tick == game->flight.tick;

    view->playback.flown = is_now ? &game->flight : NULL;
    view->playback.shaded = diagram->knobs.all[KNOB_SHADE].value;
    safety_words_explain(diagram, canvas);
    if (!game->has_flight && !diagram->detail[0] && !diagram->timeline.playing)
        diagram_detail(diagram, "This is stage %d, which follows this floor. %s plays it.",
                       view->playback.flight.stage, canvas->prompts[CONTROL_PLAY]);
}

Diagram *safety_view_open(Live *live)
{
    static const DiagramKind KIND = {&SAFETY_WORDS, explain, safety_art_draw,
                                     .release = safety_playback_release};
    SafetyView *view = safety_playback_new(&KIND, sizeof *view);

    view->game = live->game;
    knobs_add(&view->playback.diagram.knobs, SAFETY_SHADE_KNOB);
    return &view->playback.diagram;
}
