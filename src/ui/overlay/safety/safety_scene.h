/* What the safety path's view and its lab share: a course, all that was heard as it was laid, and
 * one moment of its flight. The timeline's steps are ticks, from the route's start. */
#pragma once

#include "game/flight/flight.h"
#include "ui/overlay/exhibit.h"
#include "ui/overlay/safety/reach_shade.h"
#include "ui/overlay/safety/trials.h"

typedef struct {
    Exhibit exhibit;
    ExhibitKind kind; /* its own copy, since the pseudocode follows the mode */

    Flight flight; /* as it was laid */
    Trials trials;
    ReachShade reach;

    /* The moment on show. */
    int tick;
    const Flight *flown; /* whose rocket to show, or NULL for one that keeps to the route */
    bool shaded;
    const Trial *focus; /* the one under the pointer, or else the latest; may be NULL */
} SafetyScene;

/* Switches the shading of what can be reached. */
extern const Knob SAFETY_SHADE_KNOB;

/* `kind` needs only what differs between the two: explain, and the optional members. The scene must
 * begin a zeroed struct on the heap, which the kind's `free` frees. */
void safety_scene_begin(SafetyScene *scene, ExhibitKind kind);

/* Lays a new flight, and listens. */
void safety_scene_lay(SafetyScene *scene, const FlightTable *table, FlightPlan plan);

/* Lays as much more of an endless one as is needed by a tick. */
void safety_scene_lay_ahead(SafetyScene *scene, const FlightTable *table, int tick);

/* Moves the timeline to a tick, playing or not. */
void safety_scene_go_to(SafetyScene *scene, int tick);

/* Takes the moment from the timeline and explains it. `flown` may be NULL. */
void safety_scene_explain(SafetyScene *scene, const Canvas *canvas, const Flight *flown,
                          bool shaded);
