/* The safety path over the live game. The game lays its course unheard, so the view lays the same
 * flight again, and listens. Between flights it shows the one to come. */
#include "base/memory.h"
#include "base/number.h"
#include "ui/overlay/safety/safety_scene.h"
#include "ui/overlay/views.h"

enum { KNOB_SHADE };

typedef struct {
    SafetyScene scene;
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
    SafetyScene *scene = &view->scene;
    const Game *game = view->game;
    FlightPlan plan = plan_of(game);

    if (!view->laid || plan.stage != scene->flight.stage) {
        safety_scene_lay(scene, &game->content->flights, plan);
        safety_scene_go_to(scene, trials_telling_tick(&scene->trials));
        view->laid = true;
        view->seen_tick = -1;
    }
    if (!game->has_flight)
        return;
    safety_scene_lay_ahead(scene, &game->content->flights, game->flight.tick);
    /* A run that was stored under other tables keeps its own course, and has no checks to show. */
    if (!same_obstacles(&scene->flight.course, &game->flight.course)) {
        trials_free(&scene->trials);
        reach_shade_free(&scene->reach);
        scene->flight = game->flight;
    }
}

/* In flight the game keeps the clock, and the timeline only sets its pace. Stopping the timeline
 * holds the game, and then any tick can be looked at. */
static void keep_time(SafetyView *view)
{
    const Game *game = view->game;
    Exhibit *exhibit = &view->scene.exhibit;
    Timeline *timeline = &exhibit->timeline;
    bool live = game->phase == PHASE_ROCKET;

    if (game->has_flight && (game->flight.tick != view->seen_tick || (live && timeline->playing))) {
        safety_scene_go_to(&view->scene, game->flight.tick);
        timeline->playing = live && (timeline->playing || view->seen_tick < 0);
        view->seen_tick = game->flight.tick;
    }
    if (live)
        timeline->speed = int_min(timeline->speed, 0);
    timeline->rate = live ? 0 : TICKS_PER_SECOND;
    exhibit->game_pace = !live ? 1 : timeline->playing ? timeline_speed(timeline) : 0;
}

static void explain(Exhibit *exhibit, const Canvas *canvas)
{
    SafetyView *view = (SafetyView *)exhibit;
    const Game *game = view->game;

    lay_again(view);
    keep_time(view);

    int tick = view->scene.flight.course.route.start_tick + exhibit->timeline.step;
    bool is_now = game->has_flight && tick == game->flight.tick;

    safety_scene_explain(&view->scene, canvas, is_now ? &game->flight : NULL,
                         exhibit->knobs.all[KNOB_SHADE].value);
    if (!game->has_flight && !exhibit->detail[0] && !exhibit->timeline.playing)
        exhibit_detail(exhibit, "This is stage %d, which follows this floor. %s plays it.",
                       view->scene.flight.stage, canvas->prompts[CONTROL_PLAY]);
}

Exhibit *safety_view_open(Live *live)
{
    SafetyView *view = memory_new(1, sizeof *view);

    view->game = live->game;
    safety_scene_begin(&view->scene, (ExhibitKind){.explain = explain});
    knobs_add(&view->scene.exhibit.knobs, SAFETY_SHADE_KNOB);
    return &view->scene.exhibit;
}
