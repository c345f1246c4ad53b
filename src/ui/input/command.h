/* What any device's input becomes. Screens and views see commands and never SDL's events. */
#pragma once

#include <stdbool.h>

#include <SDL.h>

#include "base/panel.h"
#include "files/profile/controls.h"

typedef enum {
    COMMAND_PRESS,    /* control, aimed, repeated, gesture */
    COMMAND_RELEASE,  /* control */
    COMMAND_POINT,    /* the pointer moved: at, moved, and the button held if any */
    COMMAND_CLICK,    /* a pointer button went down: at, button, doubled, gesture */
    COMMAND_UNCLICK,  /* it came up: at, button */
    COMMAND_WHEEL,    /* at, and notches: positive away from the player */
    COMMAND_TEXT,     /* text was typed or pasted; sent only to a screen that asks for typing */
    COMMAND_ERASE,    /* Backspace, likewise */
    COMMAND_SHORTCUT, /* Ctrl with Z, Y or S: the control for a step back, one forward, or saving */
    COMMAND_DROP,     /* a file was dropped on the window: text is its path */
    COMMAND_BIND,     /* the key or button that a screen was listening for: code, from_controller */
    COMMAND_AWAY,     /* the window lost focus, or a controller was unplugged */
} CommandKind;

typedef enum { POINTER_NONE, POINTER_LEFT, POINTER_MIDDLE, POINTER_RIGHT } PointerButton;

typedef struct {
    CommandKind kind;
    Control control;
    bool aimed;          /* a direction given with the other hand: a spark */
    bool repeated;       /* made by holding, not by pressing */
    bool doubled;        /* a click that follows closely on another */
    unsigned gesture;    /* shared by a press and its repeats, or by a click and its doubles */
    SDL_Point at, moved; /* in the canvas's pixels */
    PointerButton button;
    int notches;
    const char *text; /* valid only while the command is handled */
    int code;
    bool from_controller;
} Command;

static inline bool command_is(const Command *command, Control control)
{
    return command->kind == COMMAND_PRESS && command->control == control;
}

/* True for a press of one of the four directions, which it stores. */
static inline bool command_direction(const Command *command, Direction *direction)
{
    if (command->kind != COMMAND_PRESS || command->control > CONTROL_WEST)
        return false;
    *direction = (Direction)command->control;
    return true;
}

/* True for a left click inside the box. */
static inline bool command_clicks(const Command *command, SDL_Rect box)
{
    return command->kind == COMMAND_CLICK && command->button == POINTER_LEFT &&
           SDL_PointInRect(&command->at, &box);
}

/* In a menu, waiting chooses too. */
static inline bool command_chooses(const Command *command)
{
    return command_is(command, CONTROL_CONFIRM) ||
           (command_is(command, CONTROL_WAIT) && !command->repeated);
}

/* In a menu, pausing and the right button go back too. */
static inline bool command_goes_back(const Command *command)
{
    return command_is(command, CONTROL_BACK) || command_is(command, CONTROL_PAUSE) ||
           (command->kind == COMMAND_CLICK && command->button == POINTER_RIGHT);
}
