/* A diagram's sliders, switches and buttons. */
#pragma once

#include "ui/gfx/canvas.h"
#include "ui/input/command.h"

enum { MAX_KNOBS = 16, NO_KNOB = -1 };

typedef enum {
    KNOB_SLIDER, /* from low to high; finer at the low end if the range is over 200 */
    KNOB_SWITCH, /* 0 or 1 */
    KNOB_CHOICE, /* an index into `choices`; a press takes the next */
    KNOB_BUTTON
} KnobKind;

typedef struct {
    KnobKind kind;
    const char *label;
    int value;
    int low, high;
    const char *suffix;         /* after a slider's number, such as "%"; may be NULL */
    const char *shown;          /* if not NULL, it stands in place of the number */
    const char *const *choices; /* ends with NULL */
    Control key;                /* presses it; left out, there is none */
    bool half;                  /* shares its row with the next or last half */
    SDL_Rect box;               /* where it was last drawn */
} Knob;

typedef struct {
    Knob all[MAX_KNOBS];
    int count;
    int focus;   /* the one that the keyboard works, or NO_KNOB */
    int dragged; /* or NO_KNOB */
} Knobs;

/* Knobs are numbered from 0, in the order in which they are added. */
void knobs_add(Knobs *knobs, Knob knob);

/* Every lab begins with these two, in one row. */
enum { KNOB_GUARD, KNOB_FAILING, FIRST_OWN_KNOB };

void knobs_add_guard(Knobs *knobs, bool guard);

/* Takes its rows off the top of `space`. */
void knobs_draw(Knobs *knobs, const Canvas *canvas, SDL_Rect *space);

/* True if the command was used; `turned` is then the knob that changed, or NO_KNOB. The control
 * for the next view gives the keyboard a knob: north and south then move to another, east, west and
 * confirm work it, and pause lets go of it. */
bool knobs_command(Knobs *knobs, const Command *command, int *turned);

/* The plate of anything that can be clicked, with its label in the middle. */
void knobs_draw_button(const Canvas *canvas, SDL_Rect box, const char *label, bool chosen);

/* A button that stands alone, at the right-hand end of a bar, and names its key. */
Knob knobs_cut_button(const Canvas *canvas, SDL_Rect *bar, const char *label, Control key);
void knobs_draw_one(const Canvas *canvas, Knob knob);
