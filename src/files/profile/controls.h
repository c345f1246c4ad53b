/* What a player can ask for, whatever the device. Settings bind keys and buttons to these. */
#pragma once

typedef enum {
    /* In the order of Direction. */
    CONTROL_NORTH,
    CONTROL_EAST,
    CONTROL_SOUTH,
    CONTROL_WEST,

    CONTROL_AIM, /* held, it makes a direction a spark */
    CONTROL_WAIT,
    CONTROL_CONFIRM,
    CONTROL_BACK,
    CONTROL_PAUSE,
    CONTROL_MAP,
    CONTROL_LOOK,
    CONTROL_LOG,
    CONTROL_SKIP,
    CONTROL_FULL_SCREEN,
    CONTROL_OVERLAY,

    /* The overlay, the labs and the replay viewer. */
    CONTROL_NEXT_VIEW,
    CONTROL_PLAY,
    CONTROL_STEP_BACK,
    CONTROL_STEP_FORWARD,
    CONTROL_SLOWER,
    CONTROL_FASTER,
    CONTROL_ZOOM_OUT,
    CONTROL_ZOOM_IN,
    CONTROL_SHADE,
    CONTROL_GUARD,
    CONTROL_SHOW_FAILING,
    CONTROL_SAVE,

    CONTROL_COUNT
} Control;
