/* What an action would do, and why a walk cannot be taken, in words. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/foresight/walk.h"
#include "ui/house/words/cards.h"

/* Adds to a panel's card whatever the actions that go to it, or bring a chair down on it, would do.
 */
void outcomes_add(Card *card, const Game *game, const Outlook *outlook, Focus focus);

/* Empty for SNAG_NONE. */
const char *outcome_of_snag(Snag snag);
