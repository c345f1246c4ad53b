/* What a game leaves in the scores: a place in the table, a best distance or a lesson passed. */
#pragma once

#include "ui/app/profile.h"
#include "ui/play/game_plan.h"

typedef struct {
    int place;         /* among the best scores, from 1; or 0 */
    int best_distance; /* before this flight */
} Award;

/* For a game that has ended, or an endless flight that is given up. It saves the scores. */
Award award_game(Profile *profile, const GamePlan *plan, const Game *game, bool assisted);
