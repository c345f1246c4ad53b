/* The exit check on a timeline: all that its view and its lab share.
 *
 * Step 0 of the timeline is the grid as it was laid. Wave w is marked in step 2w - 1 and promoted
 * in step 2w, except that the last step gives the answer, over the last wave as it was marked.
 *
 * Panels count from the corner of the checked grid, which is made of Terrain. */
#pragma once

#include "game/model/state.h"
#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/exit/history.h"

typedef struct {
    Diagram diagram;
    ExitHistory history;

    /* The owner sets these. */
    Panel origin; /* added to a panel whenever it is named */
    const LevelItem *items;
    int item_count;
    const LevelCreature *creatures;
    int creature_count;
    const Game *game; /* if not NULL, it says of what kind each chair is */
    bool guard;
    bool shading;
    bool may_hover;

    const ExitTrace *shown; /* the check on the timeline */
    bool hovering;          /* the history's hovered chair is under the pointer */
} ExitPlayback;

/* As diagram_new(), for a struct that begins with an ExitPlayback; and its kind's `release`. */
void *exit_playback_new(const DiagramKind *kind, size_t size);
void exit_playback_release(Diagram *diagram);

/* As exit_history_renew(). */
ExitListener exit_playback_renew(ExitPlayback *playback);

/* Puts a check of that grid on the timeline, at its answer. */
void exit_playback_show(ExitPlayback *playback, const ExitTrace *trace);

/* Runs the check with a chair on a panel, and shows it. */
void exit_playback_try(ExitPlayback *playback, Panel chair);

/* The grid's panel under a pixel, if there is one. */
bool exit_playback_panel_at(const ExitPlayback *playback, SDL_Point pixel, Panel *panel);

/* The wave that the timeline is at, and the state that it gives a panel. */
int exit_playback_wave(const ExitPlayback *playback);
WaveState exit_playback_state(const ExitPlayback *playback, Panel panel);

static inline bool exit_playback_answered(const ExitPlayback *playback)
{
    return playback->diagram.timeline.step == playback->diagram.timeline.last;
}

/* Before a frame: tries a chair under the pointer, and goes on with the shading. */
void exit_playback_follow(ExitPlayback *playback, const Canvas *canvas);
