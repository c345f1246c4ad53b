#include "files/profile/settings.h"

#include "base/number.h"
#include "files/profile/kept_file.h"

static const char *const CONTROL_NAMES[CONTROL_COUNT] = {
    [CONTROL_NORTH] = "north",
    [CONTROL_EAST] = "east",
    [CONTROL_SOUTH] = "south",
    [CONTROL_WEST] = "west",
    [CONTROL_AIM] = "aim",
    [CONTROL_WAIT] = "wait",
    [CONTROL_CONFIRM] = "confirm",
    [CONTROL_BACK] = "back",
    [CONTROL_PAUSE] = "pause",
    [CONTROL_MAP] = "map",
    [CONTROL_LOOK] = "look",
    [CONTROL_LOG] = "log",
    [CONTROL_SKIP] = "skip",
    [CONTROL_FULL_SCREEN] = "full_screen",
    [CONTROL_OVERLAY] = "overlay",
    [CONTROL_NEXT_VIEW] = "next_view",
    [CONTROL_PLAY] = "play",
    [CONTROL_STEP_BACK] = "step_back",
    [CONTROL_STEP_FORWARD] = "step_forward",
    [CONTROL_SLOWER] = "slower",
    [CONTROL_FASTER] = "faster",
    [CONTROL_ZOOM_OUT] = "zoom_out",
    [CONTROL_ZOOM_IN] = "zoom_in",
    [CONTROL_SHADE] = "shade",
    [CONTROL_GUARD] = "guard",
    [CONTROL_SHOW_FAILING] = "show_failing",
    [CONTROL_SAVE] = "save",
};

const char *const TEXT_SIZE_NAMES[] = {"small", "medium", "large", NULL};

Settings settings_default(void)
{
    return (Settings){.effects_volume = 80,
                      .music_volume = 60,
                      .text_size = TEXT_SIZE_MEDIUM,
                      .brightness = 100,
                      .flight_speed = 100,
                      .hints = true,
                      .window_width = 1280,
                      .window_height = 720};
}

static void read_number(const Node *root, const char *key, int low, int high, int *number)
{
    if (node_has(root, key))
        *number = node_int(root, key, low, high);
}

static void read_switch(const Node *root, const char *key, bool *on)
{
    if (node_has(root, key))
        *on = node_bool(root, key);
}

/* A control that shared a key, or a basic one with none, could lock the player out of the menus. */
static void read_binding(const Node *node, Control control, int *slots, bool taken[KEY_LIMIT])
{
    bool has_key = false;

    node_ints(node, "keys", slots, KEY_SLOTS, UNBOUND, KEY_LIMIT - 1);
    slots[BUTTON_SLOT] = node_int(node, "button", UNBOUND, BUTTON_LIMIT - 1);
    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        if (slots[slot] == UNBOUND)
            continue;
        if (taken[slots[slot]])
            node_refuse(node, "key %d is bound twice", slots[slot]);
        taken[slots[slot]] = has_key = true;
    }
    if (!has_key && control <= CONTROL_PAUSE)
        node_refuse(node, "it has no key");
}

/* A control that the file leaves out keeps those of its keys that the file gives to no other. */
static void read_bindings(const Node *all, Settings *settings)
{
    bool taken[KEY_LIMIT] = {false};

    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Node node = node_member(all, CONTROL_NAMES[control]);

        if (node.json)
            read_binding(&node, control, settings->bindings[control], taken);
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        int *keys = settings->bindings[control];

        for (int slot = 0; slot < KEY_SLOTS && !node_has(all, CONTROL_NAMES[control]); slot++) {
            if (keys[slot] != UNBOUND && taken[keys[slot]])
                keys[slot] = UNBOUND;
        }
    }
}

static void read_settings(const Node *root, void *value)
{
    Settings *settings = value;
    Node bindings = node_member(root, "bindings");

    read_number(root, "effects_volume", 0, 100, &settings->effects_volume);
    read_number(root, "music_volume", 0, 100, &settings->music_volume);
    read_switch(root, "mute", &settings->mute);
    read_switch(root, "colour_blind", &settings->colour_blind);
    if (node_has(root, "text_size"))
        settings->text_size = node_name(root, "text_size", TEXT_SIZE_NAMES);
    read_number(root, "brightness", LEAST_BRIGHTNESS, MOST_BRIGHTNESS, &settings->brightness);
    read_switch(root, "reduced_motion", &settings->reduced_motion);
    read_number(root, "flight_speed", LEAST_FLIGHT_SPEED, 100, &settings->flight_speed);
    read_switch(root, "hints", &settings->hints);
    read_number(root, "hints_seen", INT_MIN, INT_MAX, &settings->hints_seen);
    read_switch(root, "full_screen", &settings->full_screen);
    read_number(root, "window_width", LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE, &settings->window_width);
    read_number(root, "window_height", LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE,
                &settings->window_height);
    if (bindings.json)
        read_bindings(&bindings, settings);
}

static json_t *write_bindings(const Settings *settings)
{
    json_t *all = json_object();

    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const int *slots = settings->bindings[control];

        json_object_set_new(all, CONTROL_NAMES[control],
                            json_pack("{s[iiii] si}", "keys", slots[0], slots[1], slots[2],
                                      slots[3], "button", slots[BUTTON_SLOT]));
    }
    return all;
}

static json_t *write_settings(const void *value)
{
    const Settings *settings = value;

    return json_pack(
        "{si si sb sb ss si sb si sb si sb si si so}", "effects_volume", settings->effects_volume,
        "music_volume", settings->music_volume, "mute", settings->mute, "colour_blind",
        settings->colour_blind, "text_size", TEXT_SIZE_NAMES[settings->text_size], "brightness",
        settings->brightness, "reduced_motion", settings->reduced_motion, "flight_speed",
        settings->flight_speed, "hints", settings->hints, "hints_seen", settings->hints_seen,
        "full_screen", settings->full_screen, "window_width", settings->window_width,
        "window_height", settings->window_height, "bindings", write_bindings(settings));
}

static const KeptFile SETTINGS_FILE = {"settings.json", 1, sizeof(Settings), read_settings,
                                       write_settings};

bool settings_read(const char *folder, bool may_move, Settings *settings, Error *error)
{
    return kept_file_read(&SETTINGS_FILE, folder, may_move, settings, error);
}

bool settings_write(const char *folder, const Settings *settings, Error *error)
{
    return kept_file_write(&SETTINGS_FILE, folder, settings, error);
}
