/* What the room map's view and its lab share: the history of one map, on a timeline. */
#pragma once

#include "ui/overlay/exhibit.h"
#include "ui/overlay/map/history.h"

typedef struct {
    Exhibit exhibit;
    MapHistory history;
    const char *seed; /* lent */
    int here;         /* the room that the player is in, or NO_ROOM */
    int hovered;      /* or NO_ROOM */
} Atlas;

extern const char *const MAP_CODE[];
extern const Legend MAP_LEGEND[];

/* The history has changed: puts it on the timeline, at its end. */
void atlas_show(Atlas *atlas);

static inline MapStep atlas_step(const Atlas *atlas)
{
    return atlas->history.steps[atlas->exhibit.timeline.step];
}

/* For the ExhibitKind of a struct that begins with an Atlas. */
void atlas_explain(Exhibit *exhibit, const Canvas *canvas);
void atlas_free(Exhibit *exhibit);

/* In picture.c. */
void atlas_draw(Exhibit *exhibit, const Canvas *canvas);

/* In words.c: the lit line and the sentence, and the hovered room's record as the detail. */
void atlas_say(Atlas *atlas);
