#include "ui/input/controller.h"

/* An axis lets go well inside where it takes hold, so that a trembling thumb is one press. */
enum { AXIS_TAKES_HOLD = 18000, AXIS_LETS_GO = 11000 };

static void move_stick(Input *input, int source, int x, int y)
{
    const int lean[DIRECTION_COUNT] = {[NORTH] = -y, [EAST] = x, [SOUTH] = y, [WEST] = -x};
    Direction strongest = panel_bearing((Panel){0, 0}, (Panel){x, y});

    if (input->sources[source].down) {
        int held = lean[input->sources[source].control];

        if (held > AXIS_LETS_GO && lean[strongest] - held < AXIS_TAKES_HOLD - AXIS_LETS_GO)
            return;
        input_release(input, source);
    }
    if (lean[strongest] > AXIS_TAKES_HOLD)
        input_press(input, source, (Control)strongest);
}

static void move_trigger(Input *input, int button, int pull)
{
    if (pull > AXIS_TAKES_HOLD)
        input_press_bound(input, BUTTON_SLOT, button);
    else if (pull < AXIS_LETS_GO)
        input_release(input, FIRST_BUTTON_SOURCE + button);
}

static void move_axis(Input *input, const SDL_ControllerAxisEvent *event)
{
    Sint16 *axes = input->axes;

    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY:
        axes[event->axis] = event->value;
        move_stick(input, LEFT_STICK_SOURCE, axes[SDL_CONTROLLER_AXIS_LEFTX],
                   axes[SDL_CONTROLLER_AXIS_LEFTY]);
        break;
    case SDL_CONTROLLER_AXIS_RIGHTX:
    case SDL_CONTROLLER_AXIS_RIGHTY:
        axes[event->axis] = event->value;
        move_stick(input, RIGHT_STICK_SOURCE, axes[SDL_CONTROLLER_AXIS_RIGHTX],
                   axes[SDL_CONTROLLER_AXIS_RIGHTY]);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        move_trigger(input, BUTTON_LEFT_TRIGGER, event->value);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        move_trigger(input, BUTTON_RIGHT_TRIGGER, event->value);
        break;
    default:
        break;
    }
}

void controller_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which); /* SDL_Quit() closes those still in */
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        input->device = DEVICE_KEYBOARD;
        input_leave(input);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        input_press_bound(input, BUTTON_SLOT, event->cbutton.button);
        break;
    case SDL_CONTROLLERBUTTONUP:
        input_release(input, FIRST_BUTTON_SOURCE + event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(input, &event->caxis);
        break;
    default:
        break;
    }
}
