/* The history of one room map on a timeline: all that its view and its lab share. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/map/history.h"

typedef struct {
    Diagram diagram;
    MapHistory history;
    const char *seed; /* lent */
    int hovered;      /* or NO_ROOM */
} MapPlayback;

/* As diagram_new(), for a struct that begins with a MapPlayback; and its kind's `release`. */
void *map_playback_new(const DiagramKind *kind, size_t size);
void map_playback_release(Diagram *diagram);

/* The history has changed: puts it on the timeline, at its end. */
void map_playback_show(MapPlayback *playback);

static inline MapStep map_playback_step(const MapPlayback *playback)
{
    return playback->history.steps[playback->diagram.timeline.step];
}

/* Before a frame: finds the room under the pointer. */
void map_playback_follow(MapPlayback *playback, const Canvas *canvas);
