/* Which key or button asks for which control, and what each is called.
 *
 * A key is a scancode, as layout.h gives it. A `slot` is an index of Settings.bindings, and tells
 * whether a code is a key or a button. */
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

/* The bindings as they work on this keyboard, where the menus always have their keys, whatever was
 * stored. While `typing`, no key that types is bound, and Enter and Esc are always themselves. */
Settings bindings_in_force(const Settings *stored, bool typing);

/* Empty for UNBOUND. */
Label bindings_label(int slot, int code);

/* The first that has a name, or UNBOUND. */
int bindings_first_key(const Settings *settings, Control control);

/* False too if the settings give its button to another control first. */
bool bindings_has_button(const Settings *settings, Control control);

/* What to press: the control's button if `controller` is set and it has one, or its first key. */
Label bindings_prompt(const Settings *settings, Control control, bool controller);
