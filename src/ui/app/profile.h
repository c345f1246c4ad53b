/* The player's own folder: settings.json, scores.json, guest_book.json and runs/. Nothing here
 * stops the game. Whatever goes wrong is posted as a notice, and play goes on with what is in
 * memory. */
#pragma once

#include "files/profile/guest_book.h"
#include "files/profile/settings.h"
#include "platform/path.h"
#include "ui/app/notice.h"

typedef struct {
    Path folder, runs; /* empty if there is none */
    bool writes;
    Notice *notice;

    Settings settings;
    Settings saved_settings; /* as they were when they were last read or saved */
    bool settings_unsaved;   /* they have a change too slight to be saved at once */

    Scores scores; /* the file's, with the gains */
    Scores gains;  /* what has been achieved here, and is not in the file yet */
    bool has_gains;

    GuestBook book;
    bool book_unsaved; /* it has something that the file lacks */
    bool book_failing; /* the player has been told that it cannot be saved */
} Profile;

/* With no folder given, one that writes takes the user's own, and one that does not has none. */
void profile_open(Profile *profile, const char *folder, bool writes, Notice *notice);
void profile_close(Profile *profile);

void profile_save_settings(Profile *profile);

/* Reads the scores again, since another window may have added to them. */
const Scores *profile_fresh_scores(Profile *profile);

/* Adds to the scores, and saves that. */
void profile_add_scores(Profile *profile, const Scores *gains);

/* The same two for the guest book. Adding nothing new costs next to nothing. */
const GuestBook *profile_fresh_book(Profile *profile);
void profile_add_to_book(Profile *profile, const GuestBook *gains);
