#include "files/profile/bindings_json.h"

#include <string.h>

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

/* What the file says, in the rows of the controls for which it says something good. */
typedef struct {
    bool has[CONTROL_COUNT];
    int slots[CONTROL_COUNT][BINDING_SLOTS];
} Stated;

static bool same_device(int slot, int other)
{
    return (slot == BUTTON_SLOT) == (other == BUTTON_SLOT);
}

/* Where a control has this code on the device of the slot `like`, or -1. */
static int find_code(const int slots[BINDING_SLOTS], int like, int code)
{
    for (int slot = 0; slot < BINDING_SLOTS && code != UNBOUND; slot++) {
        if (same_device(slot, like) && slots[slot] == code)
            return slot;
    }
    return -1;
}

/* The control that the file gives this code to, or CONTROL_COUNT. */
static Control stated_owner(const Stated *stated, int like, int code)
{
    Control control = 0;

    while (control < CONTROL_COUNT &&
           !(stated->has[control] && find_code(stated->slots[control], like, code) >= 0))
        control++;
    return control;
}

static int first_key(const int slots[BINDING_SLOTS])
{
    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        if (slots[slot] != UNBOUND)
            return slots[slot];
    }
    return UNBOUND;
}

static bool lacks_needed_key(Control control, const int slots[BINDING_SLOTS])
{
    return control <= CONTROL_PAUSE && first_key(slots) == UNBOUND;
}

static void read_binding(const Node *node, Control control, Stated *stated)
{
    int *slots = stated->slots[control];

    node_ints(node, "keys", slots, KEY_SLOTS, UNBOUND, KEY_LIMIT - 1);
    slots[BUTTON_SLOT] = node_int(node, "button", UNBOUND, BUTTON_LIMIT - 1);
    for (int slot = 0; slot < KEY_SLOTS; slot++) {
        int key = slots[slot];

        if (key != UNBOUND &&
            (find_code(slots, slot, key) < slot || stated_owner(stated, slot, key) < control))
            node_refuse(node, "key %d is bound twice", key);
    }
    if (lacks_needed_key(control, slots))
        node_refuse(node, "it has no key");
}

/* Gives each control that is not stated what is left of its usual keys. Returns one that is then
 * short of a key, or CONTROL_COUNT. */
static Control fill_in(Stated *stated, const Settings *usual)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        int *slots = stated->slots[control];

        for (int slot = 0; slot < BINDING_SLOTS && !stated->has[control]; slot++) {
            int code = usual->bindings[control][slot];

            slots[slot] = stated_owner(stated, slot, code) == CONTROL_COUNT ? code : UNBOUND;
        }
        if (lacks_needed_key(control, slots) && first_key(usual->bindings[control]) != UNBOUND)
            return control;
    }
    return CONTROL_COUNT;
}

void bindings_from_json(const Node *all, Settings *settings, Error *faults)
{
    Stated stated = {0};
    Control robbed;

    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Node node = node_member(all, CONTROL_NAMES[control]);

        if (node.json) {
            read_binding(&node, control, &stated);
            stated.has[control] = kept_value_is_good(&node, faults);
        }
    }
    while ((robbed = fill_in(&stated, settings)) != CONTROL_COUNT) {
        Control taker = stated_owner(&stated, 0, first_key(settings->bindings[robbed]));
        Node node = node_member(all, CONTROL_NAMES[taker]);

        node_refuse(&node, "it leaves %s with no key", CONTROL_NAMES[robbed]);
        stated.has[taker] = kept_value_is_good(&node, faults);
    }
    memcpy(settings->bindings, stated.slots, sizeof stated.slots);
}

json_t *bindings_to_json(const Settings *settings)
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

static void bind_by_exchange(Settings *settings, Control control, int slot, int code)
{
    for (Control other = 0; other < CONTROL_COUNT; other++) {
        int held = find_code(settings->bindings[other], slot, code);

        if (held >= 0) {
            settings->bindings[other][held] = settings->bindings[control][slot];
            break;
        }
    }
    settings->bindings[control][slot] = code;
}

void bindings_merge(Settings *stored, const Settings *before, const Settings *now)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            if (now->bindings[control][slot] != before->bindings[control][slot])
                bind_by_exchange(stored, control, slot, now->bindings[control][slot]);
        }
    }
    /* Where the two windows' changes cannot both stand, the later one's bindings do. */
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (lacks_needed_key(control, stored->bindings[control]))
            memcpy(stored->bindings, now->bindings, sizeof now->bindings);
    }
}
