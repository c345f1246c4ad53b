#include "ui/input/held.h"

void held_send(const Held *held, Command command)
{
    held->handler(held->context, &command);
}

static bool repeats(Control control)
{
    return control <= CONTROL_WEST || control == CONTROL_WAIT || control == CONTROL_STEP_BACK ||
           control == CONTROL_STEP_FORWARD;
}

bool held_has(const Held *held, Control control)
{
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (held->sources[source].down && held->sources[source].control == control)
            return true;
    }
    return false;
}

void held_press(Held *held, int source, Control control)
{
    bool aimed = source == RIGHT_STICK_SOURCE || held_has(held, CONTROL_AIM);

    if (held->sources[source].down)
        return;
    held->sources[source].down = true;
    held->sources[source].control = control;
    held->device = source < FIRST_BUTTON_SOURCE ? DEVICE_KEYBOARD : DEVICE_CONTROLLER;
    held->pressed_at = held->now;
    held->repeat.source = source;
    held->repeat.gesture = ++held->gestures;
    /* A spark costs wax, so each takes a press of its own. */
    held->repeat.at = repeats(control) && !aimed ? held->now + REPEAT_DELAY_MS : 0;
    if (control != CONTROL_COUNT)
        held_send(held,
                  (Command){COMMAND_PRESS, control, .aimed = aimed, .gesture = held->gestures});
}

void held_release(Held *held, int source)
{
    Control control = held->sources[source].control;

    if (!held->sources[source].down)
        return;
    held->sources[source].down = false;
    if (source == held->repeat.source)
        held_stop_repeating(held);
    if (control != CONTROL_COUNT && !held_has(held, control))
        held_send(held, (Command){.kind = COMMAND_RELEASE, .control = control});
}

void held_release_all(Held *held)
{
    for (int source = 0; source < SOURCE_COUNT; source++)
        held_release(held, source);
}

void held_repeat(Held *held)
{
    if (!held->repeat.at || held->now < held->repeat.at)
        return;
    held->repeat.at = held->now + REPEAT_INTERVAL_MS;
    held_send(held, (Command){COMMAND_PRESS, held->sources[held->repeat.source].control,
                              .repeated = true, .gesture = held->repeat.gesture});
}

void held_stop_repeating(Held *held)
{
    held->repeat.at = 0;
}
