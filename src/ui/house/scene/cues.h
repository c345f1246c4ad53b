/* The events of the last few moments, each with the time at which it was heard.
 *
 * Every animation is a function of these and the clock, and ends at the state as it stands. So
 * there is nothing to update or to wait for, and animations that overlap simply add up. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

enum {
    MAX_CUES = 512,
    CUE_PLAYER = -1, /* in place of a creature's id */

    /* Milliseconds. */
    STEP_TIME = 110,
    CAMERA_TIME = 300,
    FALL_TIME = 120,
    SLIDE_TIME = 120,
    HURT_TIME = 320,
    FADE_TIME = 420,
    SMUDGE_TIME = 1300,
};

typedef struct {
    /* A blow has one cue for each panel that it had marked: `at` is the panel, `from` is where
     * the creature stood, and `amount` counts them from 0. */
    Event event;
    Uint64 start; /* what a chair does begins only when the chair arrives */
} Cue;

typedef struct {
    int count;
    Cue cues[MAX_CUES];
    Uint64 busy_until;

    /* As they were after the last action: a blow's marks are gone by the time it is told. */
    int creature_count;
    Creature creatures[MAX_CREATURES];
} Cues;

void cues_clear(Cues *cues);

/* Adds those events of the last action that the player could notice. */
void cues_note(Cues *cues, const Game *game, Uint64 now);

/* From 0 at its start to 1 after `duration`, and on past both ends. */
float cue_progress(const Cue *cue, Uint64 now, int duration);

/* How much of it is still to come: from 1 down to 0, and 0 before it starts or with reduced motion.
 */
float cue_remaining(const Cue *cue, const Canvas *canvas, int duration);

/* The progress of the latest cue of a type that concerns `id`; 1 if none is under way. */
float cues_progress(const Cues *cues, EventType type, int id, Uint64 now, int duration);

/* Each of these is in pixels of art, and is 0,0 with reduced motion. */

/* How far a creature or the player is drawn from its panel, as it steps, lunges or flinches. */
SDL_Point cues_shift(const Cues *cues, const Canvas *canvas, int id);

/* How far the camera is shaken. */
SDL_Point cues_shake(const Cues *cues, const Canvas *canvas);

/* Whether the chair that stands on a panel is still being drawn on its way there. */
bool cues_carry_chair(const Cues *cues, const Canvas *canvas, Panel panel);
