/* What each action of the next turn would do, as far as the player can know, and which of them the
 * screen should show. */
#pragma once

#include "game/preview.h"

enum { HOUSE_ACTIONS = ACTION_WAIT + 1 };

/* What the player is attending to. */
typedef struct {
    bool aiming;  /* the next direction will be a spark, or the Conjuror's call */
    bool looking; /* at `panel`, by the mouse or the cursor */
    Panel panel;
} Focus;

/* All zeros is ready for use. */
typedef struct {
    unsigned stamp; /* of the state that it was worked out for */
    StepPreview previews[HOUSE_ACTIONS];
    bool fight; /* a waking creature is in sight */
    bool close; /* and it, or a mark, is near enough to bear on the next step */
    Game copy;
} Outlook;

/* Works it out, unless it is that of this state already. */
void outlook_update(Outlook *outlook, const Game *game);

/* The preview for a direction's key: its step, or while aiming its spark. */
const StepPreview *outlook_toward(const Outlook *outlook, Focus focus, Direction way);

/* Whether an action's chair and hits belong on the floor. Looking at a panel beside the player
 * singles out the action that goes that way. */
bool outlook_shows(const Outlook *outlook, const Game *game, Focus focus, Action action);

/* The worst that a safe action among those would do to a creature by the player's hand, or NULL. */
const Hit *outlook_hit_on(const Outlook *outlook, const Game *game, Focus focus, int id);

/* Whether an action would cost the last heart, when some other would not. */
bool outlook_is_a_blunder(const Outlook *outlook, Action action);

/* By a chair or a spark. */
bool hit_is_the_players(const StepPreview *preview, const Hit *hit);

/* By the player or by a marked blow, and not by where a creature may choose to tread. */
bool hit_is_foreseen(const StepPreview *preview, const Hit *hit);

/* The player hits something, and is not struck. */
bool preview_strikes_home(const StepPreview *preview);
