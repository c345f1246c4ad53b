/* The regeneration lab: walk or drag the player through a small house. */
#include "ui/overlay/lab.h"

#include <stdio.h>

#include "base/memory.h"
#include "game/model/floor.h"
#include "ui/overlay/regeneration/plan.h"
#include "ui/overlay/regeneration/sandbox.h"
#include "ui/overlay/regeneration/show.h"
#include "ui/overlay/regeneration/story.h"

enum {
    USUAL_LIGHT = 7,
    MOST_DISTANCE = 20,
    LONGEST_WALK = 400,
    HOUSES_SEARCHED = 500,
    PLAIN_FAILURE = 4, /* panels seen to change */
};

enum { KNOB_GUARD, KNOB_FAILING, KNOB_LIGHT, KNOB_DISTANCE, KNOB_REPLAY, KNOB_NEW_HOUSE };

typedef struct {
    Show show;
    Sandbox sandbox;
    int houses; /* how many have been tried; each one's seed is its number */
    bool dragging;
} Lab;

static int knob(const Lab *lab, int which)
{
    return lab->show.exhibit.knobs.all[which].value;
}

static void apply_knobs(Lab *lab)
{
    HouseRules *house = &lab->sandbox.content.house;

    house->light = (Range){knob(lab, KNOB_LIGHT), knob(lab, KNOB_LIGHT)};
    house->regeneration_distance = knob(lab, KNOB_DISTANCE);
    lab->sandbox.game.setup.no_guards = !knob(lab, KNOB_GUARD);
}

/* Play goes on from the turn on show, so what was done after that is undone. */
static void resume(Lab *lab)
{
    const Moment *moment = show_moment(&lab->show);

    game_copy(&lab->sandbox.game, moment->game);
    chronicle_cut(&lab->show.chronicle, moment);
    if (!lab->show.following)
        show_turn_to(&lab->show, chronicle_last_page(&lab->show.chronicle));
    apply_knobs(lab);
}

static void act(Lab *lab, Action action)
{
    if (sandbox_act(&lab->sandbox, action))
        show_note(&lab->show, &lab->sandbox.game);
}

/* Dragging is walking too, so that every doorway on the way is really crossed. */
static void walk_to(Lab *lab, Panel goal)
{
    Action step;

    for (int left = LONGEST_WALK; left > 0 && sandbox_way_to(&lab->sandbox, goal, &step); left--)
        act(lab, step);
}

static void build(Lab *lab, const char *seed)
{
    apply_knobs(lab);
    sandbox_build(&lab->sandbox, seed, knob(lab, KNOB_GUARD));
    chronicle_clear(&lab->show.chronicle);
    show_note(&lab->show, &lab->sandbox.game);
    viewport_fit(&lab->show.exhibit.viewport);
}

/* The next house that is two areas by two, which is drawn largest. */
static void build_next(Lab *lab)
{
    const Floor *floor = &lab->sandbox.game.floor;
    char seed[SEED_SIZE];

    for (int left = HOUSES_SEARCHED; left > 0; left--) {
        snprintf(seed, sizeof seed, "%d", ++lab->houses);
        build(lab, seed);
        if (floor->bounds.width == 2 * floor->area_width &&
            floor->bounds.height == 2 * floor->area_height)
            return;
    }
}

/* Through the start room's first door, as far as the doorway beyond. */
static void leave_start_room(Lab *lab)
{
    const Floor *floor = &lab->sandbox.game.floor;
    const Area *start = &floor->areas[0];
    Direction side = NORTH;

    while (side < WEST && start->room.doors[side] == DOOR_NONE)
        side++;
    walk_to(lab, floor_threshold(floor, start, side));
    act(lab, action_step(side)); /* which opens it, if it is shut */
    walk_to(lab, panel_toward(floor_doorway(floor, start, side), side));
}

/* Records a walk across the next area, and stops on the last turn before the start room changes. */
static void set_example(Lab *lab)
{
    const Floor *floor = &lab->sandbox.game.floor;

    leave_start_room(lab);
    walk_to(lab, sandbox_furthest_from(&lab->sandbox, floor_area_box(floor, &floor->areas[0])));

    int first = chronicle_latest_regeneration(&lab->show.chronicle);

    if (first != NO_PAGE)
        show_turn_to(&lab->show, first - 1);
}

/* The lab's own example is one in which both waits are met: for distance, and then for the dark. */
static void find_example(Lab *lab)
{
    for (int left = HOUSES_SEARCHED; left > 0; left--) {
        build_next(lab);
        set_example(lab);
        if (show_moment(&lab->show)->waits[0] == WAIT_FOR_DARK)
            return;
    }
}

/* Searches for a house where panels change in plain view, with the guard off. The dimmest lights
 * show nothing through a doorway, so the light is turned up first. */
static void show_failing(Lab *lab)
{
    Knob *knobs = lab->show.exhibit.knobs.all;
    const Chronicle *chronicle = &lab->show.chronicle;

    knobs[KNOB_GUARD].value = false;
    knobs[KNOB_LIGHT].value = int_max(knobs[KNOB_LIGHT].value, USUAL_LIGHT);
    for (int left = HOUSES_SEARCHED; left > 0; left--) {
        build_next(lab);
        leave_start_room(lab);
        show_turn_to(&lab->show, chronicle_last_page(chronicle));
        if (page_count(chronicle_page(chronicle, chronicle_last_page(chronicle)), 0,
                       page_changed_in_view) >= PLAIN_FAILURE)
            return;
    }
}

static void turned(Exhibit *exhibit, int which)
{
    Lab *lab = (Lab *)exhibit;

    if (which == KNOB_FAILING) {
        show_failing(lab);
    } else if (which == KNOB_REPLAY) {
        show_replay(&lab->show);
    } else if (which == KNOB_NEW_HOUSE) {
        build_next(lab);
    } else {
        resume(lab);
        act(lab, ACTION_WAIT);
    }
}

static bool command(Exhibit *exhibit, const Command *command)
{
    Lab *lab = (Lab *)exhibit;
    Direction direction;
    Panel goal;

    if (command->kind == COMMAND_CLICK || command->kind == COMMAND_UNCLICK)
        lab->dragging = command_clicks(command, exhibit->viewport.stage);
    if (!command->aimed && command_direction(command, &direction)) {
        resume(lab);
        act(lab, action_step(direction));
    } else if (lab->dragging &&
               (command->kind == COMMAND_CLICK || command->kind == COMMAND_POINT) &&
               viewport_panel_at(&exhibit->viewport, command->at, &goal)) {
        resume(lab);
        walk_to(lab, goal);
    } else {
        return false;
    }
    return true;
}

static void add_knobs(Knobs *knobs, const LabRequest *request)
{
    int distance = request->content->house.regeneration_distance;

    knobs_add_guard(knobs, request->guard);
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Light", USUAL_LIGHT, 1, MAX_LIGHT, .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Distance", int_clamp(distance, 1, MOST_DISTANCE), 1,
                            MOST_DISTANCE, .half = true});
    knobs_add(knobs, (Knob){KNOB_BUTTON, "Replay", .key = CONTROL_SHADE, .half = true});
    knobs_add(knobs, (Knob){KNOB_BUTTON, "New house", .half = true});
}

Exhibit *regeneration_lab_open(const LabRequest *request, Error *error)
{
    static const ExhibitKind KIND = {
        .title = "Regeneration",
        .question = "When can a room change without being seen to?",
        .help = "Walk or drag the player out of a room, and watch it change behind you.",
        .code = STORY_CODE,
        .legend = PLAN_LEGEND,
        .explain = show_explain,
        .draw = show_draw,
        .free = show_free,
        .command = command,
        .turned = turned};
    Lab *lab = memory_new(1, sizeof *lab);

    (void)error;
    show_open(&lab->show, &KIND, &lab->sandbox.heard_area);
    sandbox_open(&lab->sandbox, request->content, &lab->show.listener);
    add_knobs(&lab->show.exhibit.knobs, request);
    if (request->seed) {
        build(lab, request->seed);
        set_example(lab);
    } else if (request->guard) {
        find_example(lab);
    } else {
        show_failing(lab);
    }
    return &lab->show.exhibit;
}
