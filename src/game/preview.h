/* What a step would do with a chair, worked out before it is taken. */
#pragma once

#include "game/model/state.h"

enum { MOST_HITS = 9 };

/* What the countdown's chair would do after one step. */
typedef struct {
    Panel at;
    Verdict verdict; /* it falls if VERDICT_ALLOWED */
} ChairPreview;

/* False if a step that way would not bring a chair: the countdown is not at 1, or it is no step. */
bool preview_chair(const Game *game, Direction direction, ChairPreview *preview);

/* The same as the player may know it: a creature that passes for a chair leaves no room. */
bool preview_known_chair(const Game *game, Direction direction, ChairPreview *preview);

typedef struct {
    bool drops;
    ChairPreview chair; /* if it drops one */
    bool costly;        /* the player would be struck all the same */
    int hit_count;
    Panel hits[MOST_HITS]; /* of the creatures that its chair, or its kick, would hurt or stun */
} StepPreview;

/* Plays the step by the real rules, among the creatures that the player knows of, so it follows
 * every relic and every trait and gives nothing away. It writes over `scratch`. */
StepPreview preview_step(const Game *game, Direction direction, Game *scratch);
