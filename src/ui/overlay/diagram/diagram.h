/* A diagram shows one technique at work: it is a view of the overlay, or a lab. All are laid out
 * alike, and the picture has a box of its own so that no words ever cover it.
 *
 *     +------------------------------------------+
 *     | heading                                  |
 *     +---------------------------+--------------+
 *     |     moment, in a view     | pseudocode   |
 *     |          picture          | legend       |
 *     |                           | knobs        |
 *     +---------------------------+ spare        |
 *     | timeline, speed, zoom     |              |
 *     +---------------------------+--------------+
 *     | sentence, and a line of detail           |
 *     +------------------------------------------+
 *
 * At its smallest that is 480 x 270 units, with space for 19 rows in the side bar, each of about 32
 * letters.
 *
 * Each technique has a folder beside this one, with the same files. Each calls only those above it:
 *
 *     history    what the technique's listener heard
 *     playback   a Diagram with that history on its timeline: all that view and lab share
 *     art        draws the playback's picture
 *     words      its pseudocode and legend, and the sentence for each step
 *     view, lab  feed the playback, from the live game or from knobs
 */
#pragma once

#include "ui/overlay/diagram/knobs.h"
#include "ui/overlay/diagram/legend.h"
#include "ui/overlay/diagram/timeline.h"
#include "ui/overlay/diagram/viewport.h"

enum { SENTENCE_SIZE = 512, MOMENT_SIZE = 96, NO_LINE = -1 };

typedef struct Diagram Diagram;

typedef enum { ANSWER_SAFE, ANSWER_DRASTIC, ANSWER_CANCEL } Answer;

typedef struct {
    const char *title;
    const char *question;    /* in the lab: what the technique answers, in up to 55 letters */
    const char *help;        /* in the lab: what to try, in up to 90 letters */
    const char *const *code; /* the pseudocode; it ends with NULL */
    const Legend *legend;    /* in three columns, of about 9 letters */
} DiagramWords;

typedef struct {
    const DiagramWords *words;

    /* Before each frame, once the timeline has moved: sets the lit line, the sentence, the detail
     * and the viewport's content. The detail has been cleared. */
    void (*explain)(Diagram *diagram, const Canvas *canvas);

    /* Paints the picture, which is cleared and clipped. The canvas's unit is the diagram's own. */
    void (*draw)(Diagram *diagram, const Canvas *canvas);

    /* Releases what it holds, but not the struct itself. */
    void (*release)(Diagram *diagram);

    /* The rest may be NULL. */

    /* Offered what the knobs did not use, before the timeline and the viewport; true if it was
     * used. Clicks come only from the picture. */
    bool (*command)(Diagram *diagram, const Command *command);

    /* The knob of this index has a new value, or is a button and was pressed. */
    void (*turned)(Diagram *diagram, int knob);

    /* The question that it asked is over. */
    void (*answered)(Diagram *diagram, Answer answer);

    /* The player wants to leave a lab. It sets `leaving`, at once or after a question. */
    void (*leave)(Diagram *diagram);

    /* As lab_close(), before the lab is freed. */
    bool (*close)(Diagram *diagram, Error *report);

    /* Whether closing it would have any to keep. */
    bool (*has_unsaved_edits)(const Diagram *diagram);

    /* The live game has taken a step. Called whether or not the view is on show. */
    void (*note)(Diagram *diagram);
} DiagramKind;

struct Diagram {
    const DiagramKind *kind;
    Timeline timeline;
    Viewport viewport;
    Knobs knobs;
    Knobs answers; /* while it asks a question, in place of the knobs */

    const char *const *code;      /* the words' own, unless explaining chooses another */
    const Legend *legend;         /* likewise */
    const Legend *more_legend;    /* under it, for what is drawn only at times; or NULL */
    int legend_height;            /* the most that they have taken, in units */
    int lit_line;                 /* of the pseudocode, from 0, or NO_LINE */
    char sentence[SENTENCE_SIZE]; /* what just happened and why, in up to about 170 letters */
    char detail[SENTENCE_SIZE];   /* what is under the pointer, in 85; if empty, keys are listed */
    char moment[MOMENT_SIZE];     /* over a view's picture: when all that it shows was so */

    bool is_lab;
    bool leaving;
    bool touched;    /* a key or a button has been pressed */
    bool restless;   /* it moves even while the timeline stands still, so keep drawing it */
    float game_pace; /* how fast a live flight runs while this is on show: 1 as usual, 0 held */
};

/* A zeroed struct of `size` bytes, which begins with a Diagram that has no knobs and no steps. */
void *diagram_new(const DiagramKind *kind, size_t size);
void diagram_free(Diagram *diagram);

void diagram_say(Diagram *diagram, int lit_line, const char *format, ...) PRINTF_LIKE(3, 4);
void diagram_detail(Diagram *diagram, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts two answers and Cancel in place of the knobs. Until one is chosen, no command reaches
 * anything else. The question itself belongs in the sentence. */
void diagram_ask(Diagram *diagram, const char *safe, const char *drastic);

static inline bool diagram_is_asking(const Diagram *diagram)
{
    return diagram->answers.count > 0;
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* The least heights, in units. A view has fewer knobs, which leaves room for a replay's bar. */
enum { LAB_HEIGHT = 270, VIEW_HEIGHT = 254 };

/* The same canvas, with a unit at which a diagram of that height fits. Draw with this one. */
Canvas diagram_canvas(const Canvas *canvas, int least_height);

/* Paints the whole window. The heading, and the spare box that it returns, are left for the
 * overlay or the lab to fill. */
SDL_Rect diagram_draw(Diagram *diagram, const Canvas *canvas);

/* Only the picture, in any box. */
void diagram_draw_picture(Diagram *diagram, const Canvas *canvas, SDL_Rect picture);

SDL_Rect diagram_heading(const Canvas *canvas);

/* True if the command was used. */
bool diagram_command(Diagram *diagram, const Command *command);

bool diagram_animating(const Diagram *diagram);
