/* An exhibit is one technique on show: a view of the overlay, or a lab. This is the frame that
 * they share, which gives the picture a stage of its own so that no words ever cover it.
 *
 *     +------------------------------------------+
 *     | heading                                  |
 *     +---------------------------+--------------+
 *     |                           | pseudocode   |
 *     |          stage            | legend       |
 *     |                           | knobs        |
 *     +---------------------------+ spare        |
 *     | timeline, speed, zoom     |              |
 *     +---------------------------+--------------+
 *     | sentence, and a line of detail           |
 *     +------------------------------------------+
 *
 * A view or lab is a struct that begins with an Exhibit. It says what is to be shown by setting
 * the Exhibit's fields, and paints only the stage. At its smallest the frame is 480 x 270 units,
 * with space for 19 rows in the side bar, each of about 32 letters. */
#pragma once

#include "ui/overlay/knobs.h"
#include "ui/overlay/legend.h"
#include "ui/overlay/timeline.h"
#include "ui/overlay/viewport.h"

enum { SENTENCE_SIZE = 512, NO_LINE = -1 };

typedef struct Exhibit Exhibit;

typedef struct {
    const char *title;
    const char *question;    /* a lab's alone: what the technique answers, in up to 55 letters */
    const char *help;        /* a lab's alone: what to try, in up to 90 letters */
    const char *const *code; /* the pseudocode; it ends with NULL */
    const Legend *legend;    /* in two columns; it ends with an entry that has no label */

    /* Before each frame, once the timeline has moved: sets the lit line, the sentence, the detail
     * and the viewport's content. The detail has been cleared. */
    void (*explain)(Exhibit *exhibit, const Canvas *canvas);

    /* Paints the stage, which is cleared and clipped. The canvas's unit is the frame's own. */
    void (*draw)(Exhibit *exhibit, const Canvas *canvas);

    /* Frees the struct too. */
    void (*free)(Exhibit *exhibit);

    /* The rest may be NULL. */

    /* Offered what the knobs did not use, before the timeline and the viewport; true if it was
     * used. Clicks come only from the stage. */
    bool (*command)(Exhibit *exhibit, const Command *command);

    /* The knob of this index has a new value, or is a button and was pressed. */
    void (*turned)(Exhibit *exhibit, int knob);

    /* The live game has taken a step. Called whether or not the view is on show. */
    void (*note)(Exhibit *exhibit);
} ExhibitKind;

struct Exhibit {
    const ExhibitKind *kind;
    Timeline timeline;
    Viewport viewport;
    Knobs knobs;

    int lit_line;                 /* of the pseudocode, from 0, or NO_LINE */
    char sentence[SENTENCE_SIZE]; /* what just happened and why, in up to about 170 letters */
    char detail[SENTENCE_SIZE];   /* what is under the pointer, in 85; if empty, keys are listed */

    bool touched;    /* a key or a button has been pressed */
    bool restless;   /* it moves even while the timeline stands still, so keep drawing it */
    bool shows_game; /* the live game can be played from the stage, and needs no pane of its own */
    float game_pace; /* how fast a live flight runs while this is on show: 1 as usual, 0 held */
};

/* With no knobs, no steps and the usual pace. `rate` is the timeline's steps a second. */
Exhibit exhibit_of(const ExhibitKind *kind, int rate);

void exhibit_say(Exhibit *exhibit, int lit_line, const char *format, ...) PRINTF_LIKE(3, 4);
void exhibit_detail(Exhibit *exhibit, const char *format, ...) PRINTF_LIKE(2, 3);

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* The least heights, in units. A view has fewer knobs, which leaves room for a replay's bar. */
enum { LAB_HEIGHT = 270, VIEW_HEIGHT = 254 };

/* The same canvas, with a unit at which a frame of that height fits. Draw with this one. */
Canvas exhibit_canvas(const Canvas *canvas, int least_height);

/* Paints the whole window. The heading, and the spare box that it returns, are left for the
 * overlay or the lab to fill. */
SDL_Rect exhibit_draw(Exhibit *exhibit, const Canvas *canvas);
SDL_Rect exhibit_heading(const Canvas *canvas);

/* True if the command was used. */
bool exhibit_command(Exhibit *exhibit, const Command *command);

bool exhibit_animating(const Exhibit *exhibit);
