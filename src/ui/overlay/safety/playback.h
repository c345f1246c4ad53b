/* What the safety path's view and its lab share: a course, all that was heard as it was laid, and
 * one moment of its flight. The timeline's steps are ticks, from the route's start. */
#pragma once

#include "game/flight/flight.h"
#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/safety/history.h"
#include "ui/overlay/safety/reach_shade.h"

typedef struct {
    Diagram diagram;

    Flight flight; /* as it was laid */
    SafetyHistory history;
    ReachShade reach;

    /* The owner sets these. */
    const Flight *flown; /* whose rocket to show, or NULL for one that keeps to the route */
    bool shaded;

    int tick;                 /* the moment on show */
    const Candidate *hovered; /* if its trial has begun; or NULL */
    const Candidate *focus;   /* that one, or else the latest; may be NULL */
} SafetyPlayback;

/* Switches the shading of what can be reached. */
extern const Knob SAFETY_SHADE_KNOB;

/* As diagram_new(), for a struct that begins with a SafetyPlayback; and its kind's `release`, which
 * forgets all that was heard and searched. */
void *safety_playback_new(const DiagramKind *kind, size_t size);
void safety_playback_release(Diagram *diagram);

/* Lays a new flight, and listens. */
void safety_playback_lay(SafetyPlayback *playback, const FlightTable *table, FlightPlan plan);

/* Lays as much more of an endless one as is needed by a tick. */
void safety_playback_lay_ahead(SafetyPlayback *playback, const FlightTable *table, int tick);

/* Moves the timeline to a tick, playing or not. */
void safety_playback_go_to(SafetyPlayback *playback, int tick);

/* Before a frame: takes the moment from the timeline, and goes on with the shading. */
void safety_playback_follow(SafetyPlayback *playback, const Canvas *canvas);
