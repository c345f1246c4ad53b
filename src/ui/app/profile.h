/* The player's own folder: settings.json, scores.json and runs/. Nothing here stops the game.
 * Whatever goes wrong is posted as a notice, and play goes on with what is in memory. */
#pragma once

#include "files/profile/scores.h"
#include "platform/folder.h"
#include "ui/app/notice.h"

typedef struct {
    Path folder, runs; /* empty if there is none */
    bool writes;
    Notice *notice;

    Settings settings;
    bool settings_unsaved; /* they have a change too slight to be saved at once */
    Scores scores;
    bool scores_unsaved;
} Profile;

/* With no folder given, one that writes takes the user's own, and one that does not has none. */
void profile_open(Profile *profile, const char *folder, bool writes, Notice *notice);
void profile_close(Profile *profile);

void profile_save_settings(Profile *profile);

/* Reads the scores again, since another window may have added to them. Change them, then save. */
Scores *profile_fresh_scores(Profile *profile);
void profile_save_scores(Profile *profile);

/* A path in runs/ that is not taken, named by the time: a seed is never part of a path. */
bool profile_new_run_path(const Profile *profile, Path *path, Error *error);
