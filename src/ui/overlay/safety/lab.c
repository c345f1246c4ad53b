#include "ui/overlay/safety/lab.h"

#include <stdio.h>

#include "base/number.h"
#include "game/model/state.h"
#include "ui/overlay/safety/art.h"
#include "ui/overlay/safety/plot.h"
#include "ui/overlay/safety/words.h"

enum { LAB_TICKS = STRETCH_LEAST_TICKS, MOST_RATE = 10, CANDIDATES_A_SECOND = 4 };

enum {
    KNOB_MODE = FIRST_OWN_KNOB,
    KNOB_PILOT,
    KNOB_FIRST_KIND,
    KNOB_RATE = KNOB_FIRST_KIND + OBSTACLE_KIND_COUNT,
    KNOB_SPEED,
    KNOB_MARGIN,
    KNOB_SHADE,
    KNOB_NEW_SKY,
    KNOB_PLOT,
};

enum { PILOT_ROUTE, PILOT_YOU };

typedef struct {
    SafetyPlayback playback;
    char seed[SEED_SIZE];
    int sky;            /* which of the seed's skies */
    bool search_failed; /* the last search for a dead end, until something else is done */
    FlightTable table;  /* its first stage is the lab's */
    Trials trials;

    /* For the player's own flying. */
    Flight flown;
    Rocket rockets[LAB_TICKS + 1]; /* after each tick so far, so that time can be wound back */
    bool held[STEER_COUNT];
    Steer tapped; /* pressed since the last tick, however briefly */
} SafetyLab;

static int *knob(SafetyLab *lab, int index)
{
    return &lab->playback.diagram.knobs.all[index].value;
}

static CourseRules rules_on_knobs(SafetyLab *lab, CourseMode mode)
{
    Fixed speed = *knob(lab, KNOB_SPEED) * FIXED_ONE;
    int gap = TICKS_PER_SECOND / *knob(lab, KNOB_RATE);
    CourseRules rules = {
        .mode = mode,
        .scroll = {speed, speed, LAB_TICKS},
        .first_gap = int_min(2 * gap, COURSE_MOST_GAP),
        .last_gap = gap,
        .least_size = 16 * FIXED_ONE,
        .most_size = 36 * FIXED_ONE,
        .margin = *knob(lab, KNOB_MARGIN) * FIXED_ONE,
        .volley_percent = 10,
    };

    if (mode == COURSE_STEADY) {
        rules.first_gap = gap;
        rules.scroll.last = int_min(2 * speed, SCROLL_FASTEST);
    }
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        rules.weights[kind] = *knob(lab, KNOB_FIRST_KIND + kind);
    return rules;
}

/* The moment on show is kept, so that what a knob changes can be seen. */
static void lay(SafetyLab *lab)
{
    Knob *rate = &lab->playback.diagram.knobs.all[KNOB_RATE];
    bool steady = *knob(lab, KNOB_MODE) == COURSE_STEADY;
    char seed[SEED_SIZE + 16];

    rate->high = steady ? TICKS_PER_SECOND / STEADY_LEAST_GAP : MOST_RATE;
    rate->value = int_min(rate->value, rate->high);
    lab->table.stages[0] = (FlightRules){rules_on_knobs(lab, steady ? COURSE_STEADY : COURSE_PATH),
                                         LAB_TICKS, .pickup_gap = LAB_TICKS};
    snprintf(seed, sizeof seed, "%s %d", lab->seed, lab->sky);
    safety_playback_lay(
        &lab->playback, &lab->table,
        (FlightPlan){seed, 1, lab->table.stages[0].course.mode, *knob(lab, KNOB_GUARD)});
    safety_playback_go_to(&lab->playback, lab->playback.diagram.timeline.step);
    *knob(lab, KNOB_PILOT) = PILOT_ROUTE;
}

/* The player takes the rocket over from the route, at the moment on show. */
static void take_over(SafetyLab *lab)
{
    const Route *route = &lab->playback.flight.course.route;
    Timeline *timeline = &lab->playback.diagram.timeline;

    timeline_play(timeline);
    lab->flown = lab->playback.flight;
    lab->flown.pickup_count = 0;
    lab->flown.tick = timeline->step;
    lab->rockets[0] = route->start;
    for (int tick = 1; tick <= timeline->step; tick++)
        lab->rockets[tick] = rocket_step(lab->rockets[tick - 1], route_steer(route, tick));
    lab->flown.rocket = lab->rockets[timeline->step];
    *knob(lab, KNOB_PILOT) = PILOT_YOU;
}

static Steer steer_asked(SafetyLab *lab)
{
    Steer tapped = lab->tapped;

    lab->tapped = STEER_COAST;
    if (lab->held[STEER_UP] == lab->held[STEER_DOWN])
        return tapped;
    return lab->held[STEER_UP] ? STEER_UP : STEER_DOWN;
}

/* Brings the player's rocket to the timeline's tick, or the timeline to a crash. */
static void fly(SafetyLab *lab)
{
    Timeline *timeline = &lab->playback.diagram.timeline;
    Flight *flown = &lab->flown;

    if (timeline->step < flown->tick) {
        flown->tick = timeline->step;
        flown->rocket = lab->rockets[flown->tick];
        flown->status = FLIGHT_FLYING;
    }
    while (flown->tick < timeline->step && flown->status == FLIGHT_FLYING) {
        flight_tick(flown, &lab->table, steer_asked(lab));
        lab->rockets[flown->tick] = flown->rocket;
    }
    if (flown->status == FLIGHT_CRASHED)
        timeline_load(timeline, LAB_TICKS, flown->tick);
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    SafetyLab *lab = (SafetyLab *)diagram;
    bool flying = *knob(lab, KNOB_PILOT) == PILOT_YOU;

    diagram->restless = *knob(lab, KNOB_PLOT) && !trials_go_on(&lab->trials);
    if (*knob(lab, KNOB_PLOT)) {
        diagram->timeline.playing = false;
        plot_explain(&lab->trials, diagram, canvas);
        return;
    }
    if (flying)
        fly(lab);
    lab->playback.flown = flying ? &lab->flown : NULL;
    lab->playback.shaded = *knob(lab, KNOB_SHADE);
    safety_words_explain(diagram, canvas);
    if (lab->search_failed)
        diagram_detail(diagram, "No dead end was found. Try again, or with other kinds.");
    else if (flying && !diagram->detail[0])
        diagram_detail(diagram, "%s climbs and %s dives. Drag the timeline back to try again.",
                       canvas->prompts[CONTROL_NORTH], canvas->prompts[CONTROL_SOUTH]);
}

static void draw(Diagram *diagram, const Canvas *canvas)
{
    SafetyLab *lab = (SafetyLab *)diagram;

    if (*knob(lab, KNOB_PLOT))
        plot_draw(&lab->trials, diagram, canvas);
    else
        safety_art_draw(diagram, canvas);
}

/* Tries one sky after another, and turns the rate up while they prove too thin. */
static bool find_dead_end(SafetyLab *lab)
{
    enum { MOST_SKIES = 40, SKIES_A_RATE = 3 };
    SafetyPlayback *playback = &lab->playback;

    *knob(lab, KNOB_GUARD) = false;
    *knob(lab, KNOB_MODE) = COURSE_PATH;
    for (int tried = 1; tried <= MOST_SKIES; tried++) {
        lab->sky++;
        *knob(lab, KNOB_RATE) += tried % SKIES_A_RATE == 0;
        lay(lab);
        reach_shade_search(&playback->reach, &playback->flight.course, LAB_TICKS);
        if (playback->reach.dead_end)
            return true;
    }
    return false;
}

static void show_failing(SafetyLab *lab)
{
    /* Moving obstacles match the holes that they leave in the shading only as they pass. */
    enum { TICKS_BEFORE = 6, LOOK_BACK = 280 };
    Diagram *diagram = &lab->playback.diagram;

    lab->search_failed = !find_dead_end(lab);
    if (lab->search_failed)
        return;
    *knob(lab, KNOB_SHADE) = true;
    timeline_load(&diagram->timeline, LAB_TICKS, lab->playback.reach.dead_end - TICKS_BEFORE);
    viewport_fit(&diagram->viewport);
    diagram->viewport.pan.x = -LOOK_BACK;
}

/* The last kind cannot be switched off. */
static void keep_a_kind(SafetyLab *lab, int turned)
{
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        if (*knob(lab, KNOB_FIRST_KIND + kind))
            return;
    }
    *knob(lab, turned) = true;
}

static void begin_trials(SafetyLab *lab)
{
    trials_begin(&lab->trials, rules_on_knobs(lab, COURSE_PATH), lab->seed);
}

static bool bears_on_trials(int index)
{
    return (index >= KNOB_FIRST_KIND && index < KNOB_RATE) || index == KNOB_SPEED ||
           index == KNOB_MARGIN;
}

static void turned(Diagram *diagram, int index)
{
    SafetyLab *lab = (SafetyLab *)diagram;

    lab->search_failed = false;
    if (index == KNOB_FAILING) {
        show_failing(lab);
    } else if (index == KNOB_PILOT && *knob(lab, index) == PILOT_YOU) {
        viewport_fit(&diagram->viewport);
        take_over(lab);
    } else if (index != KNOB_PILOT && index != KNOB_SHADE && index != KNOB_PLOT) {
        lab->sky += index == KNOB_NEW_SKY;
        keep_a_kind(lab, index);
        lay(lab);
    }
    /* Any other knob works on the sky, which must then be seen. */
    if (bears_on_trials(index))
        begin_trials(lab);
    else if (index != KNOB_PLOT)
        *knob(lab, KNOB_PLOT) = false;
    diagram->restless = *knob(lab, KNOB_PLOT);
}

static bool take_command(Diagram *diagram, const Command *command)
{
    SafetyLab *lab = (SafetyLab *)diagram;
    bool pressed = command->kind == COMMAND_PRESS;
    Steer steer = command->control == CONTROL_NORTH ? STEER_UP : STEER_DOWN;

    if (command->kind == COMMAND_AWAY) {
        lab->held[STEER_UP] = lab->held[STEER_DOWN] = false;
        diagram->timeline.playing = false;
    }
    if ((pressed ? command->aimed : command->kind != COMMAND_RELEASE) ||
        (command->control != CONTROL_NORTH && command->control != CONTROL_SOUTH))
        return false;
    lab->held[steer] = pressed;
    if (!pressed || command->repeated)
        return true;
    lab->tapped = steer;
    *knob(lab, KNOB_PLOT) = false;
    if (*knob(lab, KNOB_PILOT) == PILOT_ROUTE)
        take_over(lab);
    else if (lab->flown.status == FLIGHT_FLYING && !diagram->timeline.playing)
        timeline_play(&diagram->timeline);
    return true;
}

static void add_knobs(Knobs *knobs, bool guard)
{
    static const char *const PILOTS[] = {[PILOT_ROUTE] = "route", [PILOT_YOU] = "you", NULL};

    knobs_add_guard(knobs, guard);
    knobs_add(knobs, (Knob){KNOB_CHOICE, "Mode", .choices = COURSE_MODE_NAMES, .half = true});
    knobs_add(knobs, (Knob){KNOB_CHOICE, "Pilot", .choices = PILOTS, .half = true});
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        knobs_add(knobs, (Knob){KNOB_SWITCH, OBSTACLE_KIND_NAMES[kind], true, .half = true});
    knobs_add(knobs,
              (Knob){KNOB_SLIDER, "Rate", CANDIDATES_A_SECOND, 1, MOST_RATE, "/s", .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Speed", 3, SCROLL_SLOWEST / FIXED_ONE,
                            SCROLL_FASTEST / FIXED_ONE, .half = true});
    knobs_add(knobs,
              (Knob){KNOB_SLIDER, "Margin", 12, 1, COURSE_MOST_MARGIN / FIXED_ONE, .half = true});
    knobs_add(knobs, SAFETY_SHADE_KNOB);
    knobs_add(knobs, (Knob){KNOB_BUTTON, "Another sky", .half = true});
    knobs_add(knobs, (Knob){KNOB_SWITCH, "Plot dead ends", .half = true});
}

Diagram *safety_lab_open(const LabRequest *request, Error *error)
{
    static const DiagramKind KIND = {
        &SAFETY_WORDS,           explain,         draw, safety_playback_release,
        .command = take_command, .turned = turned};
    SafetyLab *lab = safety_playback_new(&KIND, sizeof *lab);

    (void)error;
    snprintf(lab->seed, sizeof lab->seed, "%s", request->seed ? request->seed : "rocket");
    add_knobs(&lab->playback.diagram.knobs, request->guard);
    begin_trials(lab);
    lay(lab);
    safety_playback_go_to(&lab->playback, safety_history_telling_tick(&lab->playback.history));
    return &lab->playback.diagram;
}
