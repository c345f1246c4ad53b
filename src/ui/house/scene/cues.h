/* The events of the last few moments, each with the time at which it is shown.
 *
 * Every animation is a function of these and the clock, and ends at the state as it stands. So
 * there is nothing to update or to wait for, and animations that overlap simply add up. */
#pragma once

#include "ui/house/scene/staging.h"

enum {
    MAX_CUES = 512,
    CUE_PLAYER = -1, /* in place of a creature's id */

    /* Milliseconds. */
    STEP_TIME = 110,
    CAMERA_TIME = 300,
    SETTLE_TIME = 240, /* of a chair that has landed */
    HURT_TIME = 320,
    FADE_TIME = 420,
    SMUDGE_TIME = 1300,
    ENTRANCE_TIME = 1200,
    DEATH_TIME = 1300,
};

typedef struct {
    /* A blow has one cue for each panel that it had marked: `at` is the panel, `from` is where
     * the creature stood, and `amount` counts them from 0. */
    Event event;
    Uint64 start;
    int travel;  /* as in its Beat */
    float shake; /* of the camera as it arrives, in pixels of art */
    bool grand;  /* it is the entrance or the death of a keeper of the stairs */
} Cue;

typedef struct {
    int count;
    Cue cues[MAX_CUES];
    Uint64 busy_until;
} Cues;

void cues_clear(Cues *cues);

/* Adds those events of the last action that the player could notice, as the schedule has them. */
void cues_note(Cues *cues, const Staging *staging);

/* Whatever is still to come, or on its way, arrives now. */
void cues_hurry(Cues *cues, Uint64 now);

void cues_end_entrance(Cues *cues);

/* Whether a keeper of the stairs is dying. */
bool cues_show_a_death(const Cues *cues, Uint64 now);

/* The progress of the entrance of a boss; 1 if none is under way. */
float cues_entrance(const Cues *cues, int id, Uint64 now);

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

/* Whether the chair that stands on a panel is still being drawn on its way there, or settling. */
bool cues_carry_chair(const Cues *cues, const Canvas *canvas, Panel panel);
