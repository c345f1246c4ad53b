/* A screen is a struct that begins with a Screen. Screens lie on a stack, with the title at the
 * bottom. Only the top one gets commands and time, so whatever lies under it is paused. */
#pragma once

#include "ui/input/input.h"

/* Milliseconds until a screen wants its next frame. A command always brings one. */
enum { NEXT_FRAME_SOON = 0, NEXT_FRAME_FLICKER = 100, NEXT_FRAME_NEVER = 1 << 30 };

typedef struct App App;
typedef struct Screen Screen;

typedef struct {
    void (*draw)(Screen *screen, const Canvas *canvas);
    void (*command)(Screen *screen, const Command *command);

    /* The rest may be NULL. */

    /* It has come to the top, for the first time or again. */
    void (*enter)(Screen *screen);

    /* Catches up with the canvas's clock before a frame, and returns the wait for the next. */
    int (*update)(Screen *screen);

    /* What shows behind the pages that are opened from it. A page itself has none. */
    void (*backdrop)(Screen *screen, const Canvas *canvas);

    /* Releases what it holds, but not the struct itself. */
    void (*release)(Screen *screen);

    /* Whether it has work that only its release would save. */
    bool (*has_unsaved_edits)(const Screen *screen);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    InputMode mode;
};
