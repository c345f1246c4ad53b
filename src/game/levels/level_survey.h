/* A level with its geometry taken out, for level_locks.h to search: which locks matter, and for
 * each thing that must be reached, which of them it lies behind. */
#pragma once

#include "game/levels/level_locks.h"

/* A bit for each lock that matters, and one for the player's own panel. */
typedef uint32_t Entrances;

enum { ENTRANCE_START = 1 << MOST_LOCKS_SEARCHED };

typedef enum { GOAL_PLAIN, GOAL_KEY, GOAL_IDLE_LOCK, GOAL_BOSS } GoalKind;

typedef struct {
    GoalKind kind;
    Panel at;
    Entrances from; /* it can be reached from any of these, with no other lock opened */
    bool walled_off;
} SurveyGoal;

typedef struct {
    SurveyGoal *goals; /* the doorways and stairs, row by row; then the items; then the bosses */
    int goal_count;
    int lock_count; /* that matter. If they are too many, only ENTRANCE_START is filled in */
    const SurveyGoal *locks[MOST_LOCKS_SEARCHED];
} Survey;

/* The caller frees the goals. */
Survey level_survey(const Level *level, const Content *content, const Panel *chair);
