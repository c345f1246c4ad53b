/* The screens round the game, one a file. Each function puts its screen on top of the stack. */
#pragma once

#include "ui/menu/page.h"
#include "ui/play/play.h"

void title_open(App *app);

/* Over a game. */
void pause_open(Play *play);
void result_open(Play *play);

/* `lab` is a LabKind. The seed and the level file may be NULL. */
bool lab_screen_open(App *app, int lab, const char *seed, const char *level, Error *error);

bool replay_viewer_open(App *app, const char *run_file, Error *error);

/* Rows that several menus have. */
Choose choose_title, choose_quit;
