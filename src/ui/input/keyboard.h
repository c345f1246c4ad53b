/* Keys and typed text.
 *
 * A chord with Ctrl, Alt or Super belongs to the desktop, and is not its plain key. A modifier that
 * the player has bound to a control is a key like any other, and makes no chord. */
#pragma once

#include "ui/input/held.h"

typedef struct {
    int bound_modifiers; /* the KMOD_ bits whose keys asked for a control when they went down */
    SDL_Keysym typist;   /* the key that any text now comes from */
    bool typist_is_control;

    /* While listening: a modifier that has gone down alone. It is heard once it has come up alone,
     * since it might be the start of Alt+Tab. */
    SDL_Keysym lone_modifier;
} Keyboard;

/* A `stale` key was down before the window had the focus. It can aim, and do nothing else. */
void keyboard_press(Keyboard *keyboard, Held *held, const Settings *settings,
                    const SDL_KeyboardEvent *event, bool stale);
void keyboard_release(Keyboard *keyboard, Held *held, const SDL_KeyboardEvent *event);
void keyboard_type(const Keyboard *keyboard, const Held *held, const char *text);

/* Call it once the waiting events are handled. */
void keyboard_catch_up(Keyboard *keyboard, const Held *held);
