/* The player's choices. None of them reaches the rules by itself. */
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "files/profile/controls.h"

typedef enum { TEXT_SIZE_SMALL, TEXT_SIZE_MEDIUM, TEXT_SIZE_LARGE } TextSize;

extern const char *const TEXT_SIZE_NAMES[]; /* ends with NULL */

/* A control has up to four keys and one controller button. */
enum { KEY_SLOTS = 4, BUTTON_SLOT = KEY_SLOTS, BINDING_SLOTS, UNBOUND = -1 };

enum {
    KEY_LIMIT = 512,
    BUTTON_LIMIT = 32,
    LEAST_BRIGHTNESS = 50,
    MOST_BRIGHTNESS = 200,
    LEAST_FLIGHT_SPEED = 50,
    LEAST_WINDOW_SIDE = 64,
    MOST_WINDOW_SIDE = 8192,
};

typedef struct {
    int effects_volume, music_volume; /* per cent */
    bool mute;
    bool colour_blind;
    int text_size;  /* a TextSize */
    int brightness; /* per cent of the usual light in the house */
    bool reduced_motion;
    int flight_speed; /* per cent of 60 ticks a second */
    bool hints;
    int hints_seen; /* a bit for each */
    bool full_screen;
    int window_width, window_height;
    int last_guest, last_night, last_difficulty; /* that New run offers first */

    /* Keys by physical position (USB usage codes), then the button, in SDL's numbering. */
    int bindings[CONTROL_COUNT][BINDING_SLOTS];
} Settings;

/* All but the bindings, which only ui/ can name. */
Settings settings_default(void);

/* settings.json in a folder, kept as kept_file.h describes. What the file leaves out or has wrong
 * stays as it is in `settings`. */
bool settings_read(const char *folder, bool may_move, Settings *settings, Error *error);

/* Saves only what differs between the two, so whatever another window has saved meanwhile stays. */
bool settings_save(const char *folder, const Settings *before, const Settings *now, Error *error);
