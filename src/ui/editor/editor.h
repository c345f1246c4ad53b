/* The screen on which levels and room templates are made. In this folder, each file calls only
 * those above it:
 *
 *     strokes, showroom      change a sheet, and build a template
 *     draft, win_search      what is edited, its history, and what is known of it
 *     sheet_art, palette     the pieces
 *     board, board_art       painting them
 *     details, question      two pages
 *     workbench              the layout
 *     editor                 the commands, playing, saving and leaving */
#pragma once

#include "files/levels/saving.h"
#include "ui/editor/workbench.h"
#include "ui/play/play.h"

/* What follows once the edits have been saved or discarded. */
typedef enum { AFTER_SAVING_STAY, AFTER_SAVING_LEAVE, AFTER_SAVING_OPEN_DROPPED } AfterSaving;

typedef struct {
    Screen screen;
    Workbench bench;
    int searched_version; /* of the draft */
    bool named_by_title;  /* no file has been chosen for it */
    Saving saving;
    AfterSaving after_saving;
    Path dropped;
    bool leaving; /* by choice, so that what is unsaved is not wanted */
} Editor;

/* The folder of "My levels", or its `rooms`. It may not be there yet. */
Path editor_folder(const App *app, bool of_rooms);

/* A file that is not there begins blank. It leaves the screens as they were if it fails. */
bool editor_open(App *app, const char *path, Error *error);
bool editor_open_blank(App *app, bool is_room, Error *error);

/* Closes a game that the editor began, and tells how it went. */
void editor_come_back(Play *play);
