#include "ui/input/controller.h"

#include "ui/input/bindings.h"

/* An axis lets go well inside where it takes hold, so that a trembling thumb is one press. */
enum { AXIS_TAKES_HOLD = 18000, AXIS_LETS_GO = 11000 };

void controller_press(Held *held, const Settings *settings, int button)
{
    int source = FIRST_BUTTON_SOURCE + button;

    if (held->mode != INPUT_LISTENING) {
        held_press(held, source, bindings_owner(settings, BUTTON_SLOT, button));
    } else if (!held->sources[source].down) {
        held_press(held, source, CONTROL_COUNT);
        held_send(held, (Command){COMMAND_BIND, .code = button, .from_controller = true});
    }
}

void controller_release(Held *held, int button)
{
    held_release(held, FIRST_BUTTON_SOURCE + button);
}

static void follow_stick(Stick *stick, Held *held, int source)
{
    const int lean[DIRECTION_COUNT] = {
        [NORTH] = -stick->y, [EAST] = stick->x, [SOUTH] = stick->y, [WEST] = -stick->x};
    Direction strongest = panel_bearing((Panel){0, 0}, (Panel){stick->x, stick->y});

    if (held->sources[source].down) {
        Direction pushed = (Direction)held->sources[source].control;

        if (lean[pushed] > AXIS_LETS_GO &&
            lean[strongest] - lean[pushed] < AXIS_TAKES_HOLD - AXIS_LETS_GO)
            return;
        stick->rebound = direction_turned(pushed, 2);
        stick->rebound_ends = held->now + REBOUND_MS;
        held_release(held, source);
    }
    if (lean[strongest] > AXIS_TAKES_HOLD &&
        (strongest != stick->rebound || held->now >= stick->rebound_ends))
        held_press(held, source, (Control)strongest);
}

void controller_catch_up(Controller *controller, Held *held)
{
    follow_stick(&controller->left, held, LEFT_STICK_SOURCE);
    follow_stick(&controller->right, held, RIGHT_STICK_SOURCE);
}

static void pull_trigger(Held *held, const Settings *settings, int button, int pull)
{
    if (pull > AXIS_TAKES_HOLD)
        controller_press(held, settings, button);
    else if (pull < AXIS_LETS_GO)
        controller_release(held, button);
}

void controller_move(Controller *controller, Held *held, const Settings *settings,
                     const SDL_ControllerAxisEvent *event)
{
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        controller->left.x = event->value;
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        controller->left.y = event->value;
        break;
    case SDL_CONTROLLER_AXIS_RIGHTX:
        controller->right.x = event->value;
        break;
    case SDL_CONTROLLER_AXIS_RIGHTY:
        controller->right.y = event->value;
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        pull_trigger(held, settings, BUTTON_LEFT_TRIGGER, event->value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        pull_trigger(held, settings, BUTTON_RIGHT_TRIGGER, event->value);
        break;
    default:
        break;
    }
    controller_catch_up(controller, held);
}
