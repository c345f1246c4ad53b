#include "ui/input/bindings.h"

#include "base/number.h"
#include "ui/input/layout.h"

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

int bindings_first_key(const Settings *settings, Control control)
{
    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        int key = settings->bindings[control][slot];

        if (key != UNBOUND && *layout_name((SDL_Scancode)key))
            return key;
    }
    return UNBOUND;
}

bool bindings_has_button(const Settings *settings, Control control)
{
    return bindings_owner(settings, BUTTON_SLOT, settings->bindings[control][BUTTON_SLOT]) ==
           control;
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
        if (bindings_first_key(&changed, each) == UNBOUND &&
            bindings_first_key(settings, each) != UNBOUND)
            return false;
    }
    *settings = changed;
    return true;
}

/* A key that the layout lacks gives way to its stand-in, unless that has work of its own. */
static int key_in_force(const Settings *settings, int key, bool typing)
{
    if (key == UNBOUND)
        return UNBOUND;

    SDL_Scancode stand_in = layout_stand_in((SDL_Scancode)key);
    bool taken = (int)stand_in != key && bindings_owner(settings, 0, stand_in) != CONTROL_COUNT;

    return taken || (typing && layout_types_with(stand_in)) ? UNBOUND : (int)stand_in;
}

/* Makes a key the control's first, and no other's. */
static void seize(Settings *settings, Control control, int key)
{
    Control owner = bindings_owner(settings, 0, key);
    int *keys = settings->bindings[control];

    if (owner != CONTROL_COUNT)
        settings->bindings[owner][find_slot(settings, owner, 0, key)] =
            owner == control ? keys[0] : UNBOUND;
    keys[0] = key;
}

Settings bindings_in_force(const Settings *stored, bool typing)
{
    static const struct {
        Control control;
        SDL_Scancode key;
    } MENU_KEYS[] = {{CONTROL_NORTH, SDL_SCANCODE_UP},       {CONTROL_EAST, SDL_SCANCODE_RIGHT},
                     {CONTROL_SOUTH, SDL_SCANCODE_DOWN},     {CONTROL_WEST, SDL_SCANCODE_LEFT},
                     {CONTROL_CONFIRM, SDL_SCANCODE_RETURN}, {CONTROL_PAUSE, SDL_SCANCODE_ESCAPE}};
    Settings settings = *stored;

    for (Control control = 0; control < CONTROL_COUNT; control++) {
        int *keys = settings.bindings[control];

        for (int slot = 0; slot < KEY_SLOTS; slot++)
            keys[slot] = key_in_force(&settings, keys[slot], typing);
    }
    /* One that takes its key back may leave another with none, so there is a round for each. */
    for (int turn = 0; turn < COUNT_OF(MENU_KEYS) * COUNT_OF(MENU_KEYS); turn++) {
        int i = turn % COUNT_OF(MENU_KEYS);

        if (typing || bindings_first_key(&settings, MENU_KEYS[i].control) == UNBOUND)
            seize(&settings, MENU_KEYS[i].control, layout_stand_in(MENU_KEYS[i].key));
    }
    return settings;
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

Label bindings_label(int slot, int code)
{
    Label label = {""};

    if (code != UNBOUND)
        SDL_utf8strlcpy(label.text,
                        slot == BUTTON_SLOT ? button_name(code) : layout_name((SDL_Scancode)code),
                        sizeof label.text);
    return label;
}

Label bindings_prompt(const Settings *settings, Control control, bool controller)
{
    if (controller && bindings_has_button(settings, control))
        return bindings_label(BUTTON_SLOT, settings->bindings[control][BUTTON_SLOT]);
    if (controller && control == CONTROL_AIM)
        return (Label){"Right stick"};
    return bindings_label(0, bindings_first_key(settings, control));
}
