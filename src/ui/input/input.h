/* The one layer that turns SDL's events, from any device, into commands.
 *
 * Presses come from events and never from polling, so a tap shorter than a frame counts. The
 * system's key repeat is ignored: a held control repeats at the game's pace, by input_repeat(). */
#pragma once

#include "ui/input/bindings.h"
#include "ui/input/command.h"

typedef enum {
    INPUT_CONTROLS,
    INPUT_TYPING,    /* keys that print something give text, and no control */
    INPUT_LISTENING, /* any key or button gives COMMAND_BIND */
} InputMode;

typedef enum { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_CONTROLLER } Device;

/* Whatever can hold a control down: each key, each button, and the two sticks. */
enum {
    FIRST_BUTTON_SOURCE = KEY_LIMIT,
    LEFT_STICK_SOURCE = FIRST_BUTTON_SOURCE + BUTTON_LIMIT,
    RIGHT_STICK_SOURCE,
    SOURCE_COUNT
};

enum { REPEAT_DELAY_MS = 230, REPEAT_INTERVAL_MS = 120 };

typedef struct {
    /* Set by the owner. */
    const Settings *settings;
    void (*send)(void *context, const Command *command);
    void *context;
    float pixels_per_point; /* above 1 on a HiDPI display */
    Uint64 now;

    InputMode mode;
    Device device; /* the one last used */
    SDL_Point pointer;
    PointerButton pointer_button;
    struct {
        bool down;
        Control control; /* as it was bound when it went down; CONTROL_COUNT for none */
    } sources[SOURCE_COUNT];
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX];
    int repeating; /* the source, if repeat_at is set */
    Uint64 repeat_at;
} Input;

/* Sends the commands that an event stands for, if any. */
void input_event(Input *input, const SDL_Event *event);

/* Sends a held control again if it is due. Call it once the waiting events are handled: however
 * late that is, it sends one command at most, and none for a key that has come up. */
void input_repeat(Input *input);

void input_set_mode(Input *input, InputMode mode);

/* What is held repeats no more until it is pressed again. */
void input_stop_repeating(Input *input);

bool input_held(const Input *input, Control control);

/* For the files of each device: a source goes down or comes up. Saying so twice does nothing. */
void input_press(Input *input, int source, Control control);
void input_release(Input *input, int source);

/* A key or a button goes down, and means what the bindings and the mode say. */
void input_press_bound(Input *input, int slot, int code);

/* Lets go of everything, and sends COMMAND_AWAY. */
void input_leave(Input *input);
