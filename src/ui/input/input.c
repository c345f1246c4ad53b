#include "ui/input/input.h"

#include "ui/input/controller.h"

static void send(Input *input, Command command)
{
    input->send(input->context, &command);
}

static bool repeats(Control control)
{
    return control <= CONTROL_WEST || control == CONTROL_WAIT || control == CONTROL_STEP_BACK ||
           control == CONTROL_STEP_FORWARD;
}

bool input_held(const Input *input, Control control)
{
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (input->sources[source].down && input->sources[source].control == control)
            return true;
    }
    return false;
}

void input_set_mode(Input *input, InputMode mode)
{
    if (mode == INPUT_TYPING && input->mode != INPUT_TYPING)
        SDL_StartTextInput();
    else if (mode != INPUT_TYPING && input->mode == INPUT_TYPING)
        SDL_StopTextInput();
    input->mode = mode;
}

void input_stop_repeating(Input *input)
{
    input->repeat_at = 0;
}

void input_press(Input *input, int source, Control control)
{
    bool aimed = source == RIGHT_STICK_SOURCE || input_held(input, CONTROL_AIM);

    if (input->sources[source].down)
        return;
    input->sources[source].down = true;
    input->sources[source].control = control;
    input->device = source < FIRST_BUTTON_SOURCE ? DEVICE_KEYBOARD : DEVICE_CONTROLLER;
    if (control == CONTROL_COUNT)
        return;
    /* A spark costs wax, so each takes a press of its own. */
    input->repeating = source;
    input->repeat_at = repeats(control) && !aimed ? input->now + REPEAT_DELAY_MS : 0;
    send(input, (Command){.kind = COMMAND_PRESS, .control = control, .aimed = aimed});
}

void input_release(Input *input, int source)
{
    Control control = input->sources[source].control;

    if (!input->sources[source].down)
        return;
    input->sources[source].down = false;
    if (source == input->repeating)
        input_stop_repeating(input);
    if (control != CONTROL_COUNT && !input_held(input, control))
        send(input, (Command){.kind = COMMAND_RELEASE, .control = control});
}

void input_press_bound(Input *input, int slot, int code)
{
    bool from_controller = slot == BUTTON_SLOT;
    int source = from_controller ? FIRST_BUTTON_SOURCE + code : code;

    if (input->mode != INPUT_LISTENING) {
        input_press(input, source, bindings_owner(input->settings, slot, code));
    } else if (!input->sources[source].down) {
        input_press(input, source, CONTROL_COUNT);
        send(input,
             (Command){.kind = COMMAND_BIND, .code = code, .from_controller = from_controller});
    }
}

void input_repeat(Input *input)
{
    if (!input->repeat_at || input->now < input->repeat_at)
        return;
    input->repeat_at = input->now + REPEAT_INTERVAL_MS;
    send(input, (Command){.kind = COMMAND_PRESS,
                          .control = input->sources[input->repeating].control,
                          .repeated = true});
}

void input_leave(Input *input)
{
    for (int source = 0; source < SOURCE_COUNT; source++)
        input_release(input, source);
    SDL_zeroa(input->axes);
    input->pointer_button = POINTER_NONE;
    send(input, (Command){.kind = COMMAND_AWAY});
}

static bool prints(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD)
        return key.scancode != SDL_SCANCODE_KP_ENTER;
    return key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && !(key.sym & SDLK_SCANCODE_MASK);
}

static void press_key(Input *input, const SDL_KeyboardEvent *event)
{
    SDL_Keysym key = event->keysym;
    bool typing = input->mode == INPUT_TYPING;

    if (typing && key.sym == SDLK_BACKSPACE)
        send(input, (Command){.kind = COMMAND_ERASE});
    else if (!event->repeat && key.scancode != SDL_SCANCODE_UNKNOWN && !(typing && prints(key)))
        input_press_bound(input, 0, key.scancode);
}

static void point_at(Input *input, int x, int y)
{
    input->device = DEVICE_MOUSE;
    input->pointer = (SDL_Point){(int)((float)x * input->pixels_per_point),
                                 (int)((float)y * input->pixels_per_point)};
}

static void move_pointer(Input *input, const SDL_MouseMotionEvent *event)
{
    SDL_Point before = input->pointer;

    point_at(input, event->x, event->y);
    send(input, (Command){.kind = COMMAND_POINT,
                          .at = input->pointer,
                          .moved = {input->pointer.x - before.x, input->pointer.y - before.y},
                          .button = input->pointer_button});
}

static void click(Input *input, const SDL_MouseButtonEvent *event)
{
    static const PointerButton BUTTONS[] = {[SDL_BUTTON_LEFT] = POINTER_LEFT,
                                            [SDL_BUTTON_MIDDLE] = POINTER_MIDDLE,
                                            [SDL_BUTTON_RIGHT] = POINTER_RIGHT};
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    PointerButton button =
        event->button < COUNT_OF(BUTTONS) ? BUTTONS[event->button] : POINTER_NONE;

    if (button == POINTER_NONE)
        return;
    point_at(input, event->x, event->y);
    if (down || input->pointer_button == button)
        input->pointer_button = down ? button : POINTER_NONE;
    send(input, (Command){.kind = down ? COMMAND_CLICK : COMMAND_UNCLICK,
                          .at = input->pointer,
                          .button = button});
}

void input_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        press_key(input, &event->key);
        break;
    case SDL_KEYUP:
        input_release(input, event->key.keysym.scancode);
        break;
    case SDL_TEXTINPUT:
        if (input->mode == INPUT_TYPING)
            send(input, (Command){.kind = COMMAND_TEXT, .text = event->text.text});
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        click(input, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        send(input,
             (Command){.kind = COMMAND_WHEEL, .at = input->pointer, .notches = event->wheel.y});
        break;
    case SDL_DROPFILE:
        send(input, (Command){.kind = COMMAND_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED)
            input_leave(input);
        break;
    default:
        controller_event(input, event);
    }
}
