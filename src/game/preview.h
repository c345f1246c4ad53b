/* What a step would do, worked out before it is taken. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

enum { MOST_HITS = 9 };

/* What the countdown's chair would do after one step. */
typedef struct {
    Chair chair;
    Verdict verdict; /* it falls if VERDICT_ALLOWED */
} ChairPreview;

/* False if a step that way would not bring a chair: the countdown is not at 1, or it is no step. */
bool preview_chair(const Game *game, Direction direction, ChairPreview *preview);

/* The same as the player may know it: a creature that passes for a chair leaves no room. */
bool preview_known_chair(const Game *game, Direction direction, ChairPreview *preview);

/* A creature that would be hurt or stunned. */
typedef struct {
    int id;
    Panel at;        /* now */
    Harm cause;      /* the first, if there are several */
    CreatureKind by; /* whose blow, if that is HARM_CREATURE */
    int damage;      /* 0 if it is only stunned */
    bool beaten;
} Hit;

typedef struct {
    Action action;
    bool applies; /* it would take a turn */
    bool drops;
    ChairPreview chair; /* if it drops one */
    Box burst;          /* empty if there is none */
    bool flares;        /* a chair would */
    bool struck;        /* the player would be */
    bool costly;        /* and no relic would turn the blow aside */
    bool fatal;
    CreatureKind striker; /* if struck */
    int hit_count;
    Hit hits[MOST_HITS];
} StepPreview;

/* Plays an action of the house by the real rules, among the creatures that the player knows of, so
 * it follows every relic and every trait and gives nothing away. It writes over `scratch`. */
StepPreview preview_action(const Game *game, Action action, Game *scratch);

static inline StepPreview preview_step(const Game *game, Direction direction, Game *scratch)
{
    return preview_action(game, action_step(direction), scratch);
}
