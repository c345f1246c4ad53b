#include "ui/input/bindings.h"

static const struct {
    const char *title;
    int button;
    SDL_Scancode keys[KEY_SLOTS];
} DEFAULTS[CONTROL_COUNT] = {
    [CONTROL_NORTH] = {"North, or climb",
                       SDL_CONTROLLER_BUTTON_DPAD_UP,
                       {SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_K, SDL_SCANCODE_KP_8}},
    [CONTROL_EAST] = {"East",
                      SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                      {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, SDL_SCANCODE_L, SDL_SCANCODE_KP_6}},
    [CONTROL_SOUTH] = {"South, or dive",
                       SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                       {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SDL_SCANCODE_J, SDL_SCANCODE_KP_2}},
    [CONTROL_WEST] = {"West",
                      SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                      {SDL_SCANCODE_A, SDL_SCANCODE_LEFT, SDL_SCANCODE_H, SDL_SCANCODE_KP_4}},
    [CONTROL_AIM] = {"Aim a spark", UNBOUND, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}},
    [CONTROL_WAIT] = {"Wait", SDL_CONTROLLER_BUTTON_X, {SDL_SCANCODE_SPACE, SDL_SCANCODE_KP_5}},
    [CONTROL_CONFIRM] = {"Choose",
                         SDL_CONTROLLER_BUTTON_A,
                         {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER}},
    [CONTROL_BACK] = {"Go back", SDL_CONTROLLER_BUTTON_B, {SDL_SCANCODE_BACKSPACE}},
    [CONTROL_PAUSE] = {"Pause", SDL_CONTROLLER_BUTTON_START, {SDL_SCANCODE_ESCAPE}},
    [CONTROL_MAP] = {"Map", SDL_CONTROLLER_BUTTON_BACK, {SDL_SCANCODE_M}},
    [CONTROL_LOOK] = {"Look", SDL_CONTROLLER_BUTTON_Y, {SDL_SCANCODE_X}},
    [CONTROL_LOG] = {"Message log", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {SDL_SCANCODE_N}},
    [CONTROL_SKIP] = {"Skip a flight", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {SDL_SCANCODE_C}},
    [CONTROL_FULL_SCREEN] = {"Full screen", UNBOUND, {SDL_SCANCODE_F11}},
    [CONTROL_OVERLAY] = {"Overlay", SDL_CONTROLLER_BUTTON_LEFTSTICK, {SDL_SCANCODE_F1}},
    [CONTROL_NEXT_VIEW] = {"Next view", SDL_CONTROLLER_BUTTON_RIGHTSTICK, {SDL_SCANCODE_TAB}},
    [CONTROL_PLAY] = {"Play or stop", UNBOUND, {SDL_SCANCODE_P}},
    [CONTROL_STEP_BACK] = {"Step back", UNBOUND, {SDL_SCANCODE_COMMA}},
    [CONTROL_STEP_FORWARD] = {"Step forward", UNBOUND, {SDL_SCANCODE_PERIOD}},
    [CONTROL_SLOWER] = {"Slower", BUTTON_LEFT_TRIGGER, {SDL_SCANCODE_LEFTBRACKET}},
    [CONTROL_FASTER] = {"Faster", BUTTON_RIGHT_TRIGGER, {SDL_SCANCODE_RIGHTBRACKET}},
    [CONTROL_ZOOM_OUT] = {"Zoom out", UNBOUND, {SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS}},
    [CONTROL_ZOOM_IN] = {"Zoom in", UNBOUND, {SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS}},
    [CONTROL_SHADE] = {"Shade refusals", UNBOUND, {SDL_SCANCODE_R}},
    [CONTROL_GUARD] = {"Guard switch", UNBOUND, {SDL_SCANCODE_G}},
    [CONTROL_SHOW_FAILING] = {"Show it failing", UNBOUND, {SDL_SCANCODE_F}},
    [CONTROL_SAVE] = {"Save a level", UNBOUND, {SDL_SCANCODE_F2}},
};

void bindings_reset(Settings *settings)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        for (int slot = 0; slot < KEY_SLOTS; slot++) {
            SDL_Scancode key = DEFAULTS[control].keys[slot];

            settings->bindings[control][slot] = key == SDL_SCANCODE_UNKNOWN ? UNBOUND : (int)key;
        }
        settings->bindings[control][BUTTON_SLOT] = DEFAULTS[control].button;
    }
}

const char *bindings_title(Control control)
{
    return DEFAULTS[control].title;
}

/* Where a control has a code among the slots of the same device as `like`, or -1. */
static int find_slot(const Settings *settings, Control control, int like, int code)
{
    for (int slot = 0; slot < BINDING_SLOTS && code != UNBOUND; slot++) {
        if ((slot == BUTTON_SLOT) == (like == BUTTON_SLOT) &&
            settings->bindings[control][slot] == code)
            return slot;
    }
    return -1;
}

Control bindings_owner(const Settings *settings, int slot, int code)
{
    Control control = 0;

    while (control < CONTROL_COUNT && find_slot(settings, control, slot, code) < 0)
        control++;
    return control;
}

static int first_key(const Settings *settings, Control control)
{
    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        if (settings->bindings[control][slot] != UNBOUND)
            return settings->bindings[control][slot];
    }
    return UNBOUND;
}

bool bindings_assign(Settings *settings, Control control, int slot, int code)
{
    Settings changed = *settings;
    Control owner = bindings_owner(settings, slot, code);

    if (owner != CONTROL_COUNT)
        changed.bindings[owner][find_slot(settings, owner, slot, code)] =
            settings->bindings[control][slot];
    changed.bindings[control][slot] = code;
    for (Control each = 0; each < CONTROL_COUNT; each++) {
        if (first_key(&changed, each) == UNBOUND && first_key(settings, each) != UNBOUND)
            return false;
    }
    *settings = changed;
    return true;
}

static const char *button_name(int button)
{
    static const char *const NAMES[BUTTON_LIMIT] = {
        [SDL_CONTROLLER_BUTTON_A] = "A",
        [SDL_CONTROLLER_BUTTON_B] = "B",
        [SDL_CONTROLLER_BUTTON_X] = "X",
        [SDL_CONTROLLER_BUTTON_Y] = "Y",
        [SDL_CONTROLLER_BUTTON_BACK] = "Select",
        [SDL_CONTROLLER_BUTTON_START] = "Start",
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "L3",
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "R3",
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = "↑",
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "↓",
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "←",
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "→",
        [BUTTON_LEFT_TRIGGER] = "LT",
        [BUTTON_RIGHT_TRIGGER] = "RT",
    };

    return button < BUTTON_LIMIT && NAMES[button] ? NAMES[button] : "Extra";
}

static const char *key_name(SDL_Scancode key)
{
    enum { LAST_IN_FONT = 0xff };
    static const char *const SHORTER[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_UP] = "↑",         [SDL_SCANCODE_DOWN] = "↓",
        [SDL_SCANCODE_LEFT] = "←",       [SDL_SCANCODE_RIGHT] = "→",
        [SDL_SCANCODE_ESCAPE] = "Esc",   [SDL_SCANCODE_RETURN] = "Enter",
        [SDL_SCANCODE_LSHIFT] = "Shift", /* the right one keeps its full name */
    };
    SDL_Keycode printed = SDL_GetKeyFromScancode(key);

    if (SHORTER[key])
        return SHORTER[key];
    if (printed == SDLK_UNKNOWN || printed > LAST_IN_FONT)
        return SDL_GetScancodeName(key);
    return SDL_GetKeyName(printed);
}

Label bindings_label(int slot, int code)
{
    Label label = {""};

    if (code != UNBOUND)
        SDL_utf8strlcpy(label.text,
                        slot == BUTTON_SLOT ? button_name(code) : key_name((SDL_Scancode)code),
                        sizeof label.text);
    return label;
}

Label bindings_prompt(const Settings *settings, Control control, bool controller)
{
    int button = settings->bindings[control][BUTTON_SLOT];

    if (controller && button != UNBOUND)
        return bindings_label(BUTTON_SLOT, button);
    if (controller && control == CONTROL_AIM)
        return (Label){"Right stick"};
    return bindings_label(0, first_key(settings, control));
}
