/* What playing adds to the guest book. Each function only adds, and stamps what is new with `deed`.
 */
#pragma once

#include "files/profile/guest_book.h"

/* Any one of these opens a guest, and so does any win. */
typedef struct {
    int floor; /* reached; or 0 */
    int feats; /* earned, in any runs; or 0 */
} Invitation;

extern const Invitation INVITATIONS[GUEST_COUNT];

/* The creatures, chairs and relics that the player can know of now. */
void progress_meet(GuestBook *book, const Game *game);

/* Those of the last action. */
void progress_earn_feats(GuestBook *book, const Game *game, const Deed *deed);

/* The guests that a run has opened so far, and its night if it is won. */
void progress_open(GuestBook *book, const Game *game, const Deed *deed);

/* The same for the runs of release 1.0, by their scores. */
void progress_open_by_old_scores(GuestBook *book, const Scores *scores);
