/* The controls that are held down, whatever holds them, and the way out for every command.
 *
 * The keyboard, the pointer and the controller each tell it what they have done. It knows none of
 * them, nor the bindings. */
#pragma once

#include "files/profile/settings.h"
#include "ui/input/command.h"

typedef enum {
    INPUT_CONTROLS,
    INPUT_TYPING,    /* keys that type give text, and no control */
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

typedef void CommandHandler(void *context, const Command *command);

typedef struct {
    CommandHandler *handler;
    void *context;
    Uint64 now;
    InputMode mode;

    Device device;     /* the one last used */
    Uint64 pressed_at; /* when a source last went down */
    struct {
        bool down;
        Control control; /* as it was bound when it went down; CONTROL_COUNT for none */
    } sources[SOURCE_COUNT];
    unsigned gestures; /* how many have begun */

    struct {
        Uint64 at; /* 0 for never */
        int source;
        unsigned gesture;
    } repeat;
} Held;

void held_send(const Held *held, Command command);

/* A source goes down, with CONTROL_COUNT if it asks for nothing, or comes up. Saying so twice does
 * nothing. Whatever goes down ends the repeating of what went down before it. */
void held_press(Held *held, int source, Control control);
void held_release(Held *held, int source);
void held_release_all(Held *held);

bool held_has(const Held *held, Control control);

/* Sends the repeating control again, once, if it is due. */
void held_repeat(Held *held);
void held_stop_repeating(Held *held);
