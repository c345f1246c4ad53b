/* What the command line asked the window to open on. */
#pragma once

#include "base/error.h"
#include "game/action.h"
#include "game/model/state.h"

typedef enum { LAUNCH_TITLE, LAUNCH_GAME, LAUNCH_REPLAY, LAUNCH_LAB, LAUNCH_EDITOR } LaunchKind;

typedef struct {
    LaunchKind kind;
    Setup setup;      /* its seed is empty if none was given */
    const char *file; /* the level or the run file, or NULL */
    int stage;
    CourseMode course;
    int lab; /* a LabKind */
    bool demo, debug;
    bool welcomes; /* a newcomer, over the title */
    struct {
        bool difficulty, guest, night;
    } given; /* each that was holds for later games too, in place of the player's last choice */

    int width, height;       /* 0 for the size in the settings */
    int frames;              /* how many to draw, or 0 for no limit */
    const char *data_folder; /* NULL for the user's own */

    const char *screenshot; /* the PNG file, or NULL for a window */
    bool has_step, bare;    /* for a screenshot of a lab */
    int step;               /* as lab_go_to() takes it */

    /* The actions to play before a screenshot, or NULL. At their end it returns false, and leaves
     * the error empty. */
    bool (*next_action)(void *script, const Game *game, Action *action, Error *error);
    void *script;
} Launch;
