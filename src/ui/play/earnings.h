/* What a game adds to the guest book as it is played.
 *
 * A run opens guests and nights, assisted or not, since a flag would do as much; but only an
 * unassisted one earns feats. A lesson adds only what is met in it. Any other level could be made
 * to hold anything, so it adds nothing. */
#pragma once

#include "ui/play/game_plan.h"
#include "ui/play/record.h"
#include "ui/play/toast.h"

/* What this run was the first to earn. */
typedef struct {
    bool feats[FEAT_COUNT], guests[GUEST_COUNT];
    int night; /* that it opened, or 0 */
} Earnings;

/* Those of a run that is being continued. */
Earnings earnings_recall(Profile *profile, const Record *record);

/* At the start, and after each of the player's own actions. It saves the book, and posts what is
 * new. */
void earnings_note(Earnings *earnings, Profile *profile, const GamePlan *plan, const Record *record,
                   const Game *game, Toasts *toasts);
