#include "ui/overlay/regeneration/lab.h"

#include <stdio.h>

#include "game/model/floor.h"
#include "game/sandbox.h"
#include "ui/overlay/regeneration/art.h"
#include "ui/overlay/regeneration/words.h"

enum {
    USUAL_LIGHT = 7,
    MOST_DISTANCE = 20,
    LONGEST_WALK = 400,
    HOUSES_SEARCHED = 500,
    PLAIN_FAILURE = 4, /* panels seen to change */
};

enum { KNOB_LIGHT = FIRST_OWN_KNOB, KNOB_DISTANCE, KNOB_REPLAY, KNOB_NEW_HOUSE };

typedef struct {
    RegenerationPlayback playback;
    Sandbox *sandbox;
    Hearing hearing;
    int houses; /* how many have been tried; each one's seed is its number */
    bool dragging;
} RegenerationLab;

static int knob(const RegenerationLab *lab, int index)
{
    return lab->playback.diagram.knobs.all[index].value;
}

static SandboxRules rules_on_knobs(const RegenerationLab *lab)
{
    return (SandboxRules){knob(lab, KNOB_LIGHT), knob(lab, KNOB_DISTANCE), knob(lab, KNOB_GUARD)};
}

/* Play goes on from the turn on show, so what was done after that is undone. */
static void resume(RegenerationLab *lab)
{
    const Moment *moment = regeneration_playback_part(&lab->playback).moment;

    sandbox_rewind(lab->sandbox, moment->game, rules_on_knobs(lab));
    regeneration_history_cut(&lab->playback.history, moment);
    regeneration_playback_turn_to(&lab->playback,
                                  regeneration_history_last_part(&lab->playback.history));
}

static void act(RegenerationLab *lab, Action action)
{
    if (sandbox_act(lab->sandbox, action))
        regeneration_playback_note(&lab->playback, sandbox_game(lab->sandbox));
}

/* Dragging is walking too, so that every doorway on the way is really crossed. */
static void walk_to(RegenerationLab *lab, Panel goal)
{
    Action step;

    for (int left = LONGEST_WALK; left > 0 && sandbox_way_to(lab->sandbox, goal, &step); left--)
        act(lab, step);
}

static void build(RegenerationLab *lab, const char *seed)
{
    sandbox_build(lab->sandbox, seed, rules_on_knobs(lab));
    regeneration_history_clear(&lab->playback.history);
    regeneration_playback_note(&lab->playback, sandbox_game(lab->sandbox));
    viewport_fit(&lab->playback.diagram.viewport);
}

/* The next house that is two areas by two, which is drawn largest. */
static void build_next(RegenerationLab *lab)
{
    const Floor *floor = &sandbox_game(lab->sandbox)->floor;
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
static void leave_start_room(RegenerationLab *lab)
{
    const Floor *floor = &sandbox_game(lab->sandbox)->floor;
    const Area *start = &floor->areas[0];
    Direction side = NORTH;

    while (side < WEST && start->room.doors[side] == DOOR_NONE)
        side++;
    walk_to(lab, floor_threshold(floor, start, side));
    act(lab, action_step(side)); /* which opens it, if it is shut */
    walk_to(lab, panel_toward(floor_doorway(floor, start, side), side));
}

/* Records a walk across the next area, and stops on the last turn before the start room changes. */
static void set_example(RegenerationLab *lab)
{
    const Floor *floor = &sandbox_game(lab->sandbox)->floor;

    leave_start_room(lab);
    walk_to(lab, sandbox_furthest_from(lab->sandbox, floor_area_box(floor, &floor->areas[0])));

    int first = regeneration_history_latest(&lab->playback.history);

    if (first != NO_PART)
        regeneration_playback_turn_to(&lab->playback, first - 1);
}

/* The lab's own example is one in which both waits are met: for distance, and then for the dark. */
static void find_example(RegenerationLab *lab)
{
    for (int left = HOUSES_SEARCHED; left > 0; left--) {
        build_next(lab);
        set_example(lab);
        if (regeneration_playback_part(&lab->playback).moment->waits[0] == WAIT_FOR_DARK)
            return;
    }
}

/* Searches for a house where panels change in plain view, with the guard off. The dimmest lights
 * show nothing through a doorway, so the light is turned up first. */
static void show_failing(RegenerationLab *lab)
{
    Knob *knobs = lab->playback.diagram.knobs.all;
    const RegenerationHistory *history = &lab->playback.history;

    knobs[KNOB_GUARD].value = false;
    knobs[KNOB_LIGHT].value = int_max(knobs[KNOB_LIGHT].value, USUAL_LIGHT);
    for (int left = HOUSES_SEARCHED; left > 0; left--) {
        build_next(lab);
        leave_start_room(lab);
        regeneration_playback_turn_to(&lab->playback, regeneration_history_last_part(history));
        if (turn_part_count(
                regeneration_history_part(history, regeneration_history_last_part(history)), 0,
                turn_part_changed_in_view) >= PLAIN_FAILURE)
            return;
    }
}

static void turned(Diagram *diagram, int index)
{
    RegenerationLab *lab = (RegenerationLab *)diagram;

    if (index == KNOB_FAILING) {
        show_failing(lab);
    } else if (index == KNOB_REPLAY) {
        regeneration_playback_replay(&lab->playback);
    } else if (index == KNOB_NEW_HOUSE) {
        build_next(lab);
    } else {
        resume(lab);
        act(lab, ACTION_WAIT);
    }
}

static bool take_command(Diagram *diagram, const Command *command)
{
    RegenerationLab *lab = (RegenerationLab *)diagram;
    Direction direction;
    Panel goal;

    if (command->kind == COMMAND_CLICK || command->kind == COMMAND_UNCLICK)
        lab->dragging = command_clicks(command, diagram->viewport.box);
    if (!command->aimed && command_direction(command, &direction)) {
        resume(lab);
        act(lab, action_step(direction));
    } else if (lab->dragging &&
               (command->kind == COMMAND_CLICK || command->kind == COMMAND_POINT) &&
               viewport_panel_at(&diagram->viewport, command->at, &goal)) {
        resume(lab);
        walk_to(lab, goal);
    } else {
        return false;
    }
    return true;
}

static void release(Diagram *diagram)
{
    regeneration_playback_release(diagram);
    free(((RegenerationLab *)diagram)->sandbox);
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

Diagram *regeneration_lab_open(const LabRequest *request, Error *error)
{
    static const DiagramKind KIND = {&REGENERATION_WORDS,     regeneration_words_explain,
                                     regeneration_art_draw,   release,
                                     .command = take_command, .turned = turned};
    RegenerationLab *lab = regeneration_playback_new(&KIND, sizeof *lab);

    (void)error;
    hearing_begin(&lab->hearing);
    regeneration_playback_listen(&lab->playback, &lab->hearing);
    lab->sandbox = sandbox_new(request->content, &lab->hearing.observer);
    add_knobs(&lab->playback.diagram.knobs, request);
    if (request->seed) {
        build(lab, request->seed);
        set_example(lab);
    } else if (request->guard) {
        find_example(lab);
    } else {
        show_failing(lab);
    }
    return &lab->playback.diagram;
}
