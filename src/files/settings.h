/* The player's choices. None of them reaches the rules. */
#pragma once

#include <stdbool.h>

#include "files/controls.h"

typedef enum { TEXT_SIZE_SMALL, TEXT_SIZE_MEDIUM, TEXT_SIZE_LARGE } TextSize;

/* A control has up to four keys and one controller button. */
enum { KEY_SLOTS = 4, BUTTON_SLOT = KEY_SLOTS, BINDING_SLOTS, UNBOUND = -1 };

typedef struct {
    int effects_volume, music_volume; /* per cent */
    bool mute;
    bool colour_blind;
    int text_size;  /* a TextSize */
    int brightness; /* per cent of the usual light in the house: 50 to 200 */
    bool reduced_motion;
    int flight_speed; /* per cent of 60 ticks a second */
    bool hints;
    bool full_screen;
    int window_width, window_height;

    /* Keys by physical position (USB usage codes), then the button, in SDL's numbering. */
    int bindings[CONTROL_COUNT][BINDING_SLOTS];
} Settings;
