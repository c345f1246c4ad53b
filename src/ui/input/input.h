/* The one layer that turns SDL's events, from any device, into commands. It hands each event to
 * the keyboard, the pointer or the controller, and they all speak through held.h.
 *
 * Presses come from events and never from polling, so a tap shorter than a frame counts. The
 * system's key repeat is ignored: a held control repeats at the game's pace. */
#pragma once

#include "ui/input/bindings.h"
#include "ui/input/controller.h"
#include "ui/input/keyboard.h"
#include "ui/input/pointer.h"

/* A key or a click that comes this soon after the focus has returned is what brought it back. */
enum { REFOCUS_MS = 100 };

typedef struct {
    const Settings *settings; /* set by the owner */

    Held held;
    Keyboard keyboard;
    Pointer pointer;
    Controller controller;
    bool unfocused;
    Uint64 refocus_ends;
} Input;

/* Before each batch of events: the time, and who is to have the commands. */
void input_begin(Input *input, Uint64 now, CommandHandler *handler, void *context);

/* Sends the commands that an event stands for, if any. */
void input_event(Input *input, const SDL_Event *event);

/* After the batch, sends what has come due. However late that is, a held control repeats once at
 * most, and not at all if it has come up. */
void input_catch_up(Input *input);

void input_set_mode(Input *input, InputMode mode);

/* What is held repeats no more until it is pressed again. */
void input_stop_repeating(Input *input);

/* What to press for each control, in this mode and on the device last used. */
void input_name_controls(const Input *input, char prompts[CONTROL_COUNT][PROMPT_SIZE]);
