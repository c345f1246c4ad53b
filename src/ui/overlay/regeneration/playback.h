/* The history of a floor on a timeline: all that the view and the lab of regeneration share. */
#pragma once

#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/hearing.h"
#include "ui/overlay/regeneration/history.h"

typedef struct {
    Diagram diagram;
    RegenerationHistory history;
    AreaListener listener;
    const Hearing *hearing;
} RegenerationPlayback;

/* As diagram_new(), for a struct that begins with one of these; and its kind's `release`. */
void *regeneration_playback_new(const DiagramKind *kind, size_t size);
void regeneration_playback_release(Diagram *diagram);

/* Hangs its listener there. */
void regeneration_playback_listen(RegenerationPlayback *playback, Hearing *hearing);

/* Records the turn that the game has just taken, and turns to it. If an area was
 * generated in it, that is played step by step, until the next turn is noted. */
void regeneration_playback_note(RegenerationPlayback *playback, const Game *game);

/* Stops at a part; one beyond the last means the last. */
void regeneration_playback_turn_to(RegenerationPlayback *playback, int part);

/* Plays the latest regeneration, if there has been one. */
void regeneration_playback_replay(RegenerationPlayback *playback);

/* The part that the timeline is at. */
TurnPart regeneration_playback_part(const RegenerationPlayback *playback);

/* Before a frame: sets the pace and the content. */
void regeneration_playback_follow(RegenerationPlayback *playback);
