/* The screens round the game, one a file. Each function puts its screen on top of the stack. */
#pragma once

#include "ui/menu/page.h"
#include "ui/overlay/lab.h"
#include "ui/play/play.h"
#include "ui/screens/replay_viewer.h"

void title_open(App *app);

/* Leads into the lessons, if the player's folder holds nothing yet. */
void welcome_open_if_new(App *app);

/* From the title. */
void new_run_open(App *app);
void lessons_open(App *app);
void my_levels_open(App *app);
void endless_open(App *app);
void labs_open(App *app);
void past_runs_open(App *app);
void guest_book_open(App *app);
void best_scores_open(App *app);
void settings_open(App *app);
void controls_open(App *app);

/* These two, with a copy of this file added. */
void my_levels_open_with(App *app, const char *path);
void past_runs_open_with(App *app, const char *path);

void night_rules_open(App *app, int night);
void score_table_open(App *app, Guest guest, int night, Difficulty difficulty);

/* The seed is lent until the page closes, and changes only if the player accepts. */
void seed_entry_open(App *app, char seed[SEED_SIZE]);

/* Over a game. */
void pause_open(Play *play);
void ending_open(Play *play);
void run_result_open(Play *play);
void result_open(Play *play); /* of any other game */

/* It leaves the screens as they were if it fails. The seed and the level file may be NULL. */
bool lab_screen_open(App *app, LabKind lab, const char *seed, const char *level, Error *error);
