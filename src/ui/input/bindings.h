/* Which key or button asks for which control, and what each is called.
 *
 * A key is its physical position, so the defaults lie under the same fingers on any layout, while
 * its label is the letter that the layout prints on it. A `slot` is an index of Settings.bindings,
 * and tells whether a code is a key or a button. */
#pragma once

#include "ui/gfx/canvas.h"

/* The triggers act as two more buttons. */
enum { BUTTON_LEFT_TRIGGER = BUTTON_LIMIT - 2, BUTTON_RIGHT_TRIGGER };

typedef struct {
    char text[PROMPT_SIZE];
} Label;

void bindings_reset(Settings *settings);

/* "Walk north". */
const char *bindings_title(Control control);

/* The control that this key or button asks for, or CONTROL_COUNT. */
Control bindings_owner(const Settings *settings, int slot, int code);

/* Puts a code, or UNBOUND, in a slot. Any control that had the code gets the slot's old one in
 * exchange. Returns false, changing nothing, if a control would lose its last key. */
bool bindings_assign(Settings *settings, Control control, int slot, int code);

/* Empty for UNBOUND. */
Label bindings_label(int slot, int code);

/* What to press: the control's button if `controller` is set and it has one, or its first key. */
Label bindings_prompt(const Settings *settings, Control control, bool controller);
