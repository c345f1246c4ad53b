/* Chairs: the countdown, the fall and the kick. */
#pragma once

#include "game/state.h"

/* What the countdown's chair would do after one step. */
typedef struct {
    Panel at;
    Verdict verdict; /* it falls if VERDICT_ALLOWED */
} ChairPreview;

/* False if a step that way would not bring a chair: the countdown is not at 1, or it is no step. */
bool chair_preview(const Game *game, Direction direction, ChairPreview *preview);

/* Whether a step to this panel lowers the countdown: in a boss's room, a retraced one does not. */
bool chair_step_counts(const Game *game, Panel to);

/* Lowers the countdown, and at zero drops a chair in front of the player. */
void chair_count_down(Game *game);

void chair_draw_countdown(Game *game);

/* Returns false if the chair has no room to slide. */
bool chair_kick(Game *game, Panel chair, Direction direction);

/* A creature's kick: the chair slides up to `range` panels, and shatters on the player. */
void chair_hurl(Game *game, const Creature *kicker, Panel chair, Direction direction, int range);

/* A boss or a relic puts a chair down, through the gate. A refused one shatters as a ghost. */
void chair_set(Game *game, Panel at);

void chair_shatter(Game *game, Panel chair);
