#include "ui/input/input.h"

void input_begin(Input *input, Uint64 now, CommandHandler *handler, void *context)
{
    input->held.now = now;
    input->held.handler = handler;
    input->held.context = context;
}

/* Lets go of everything. */
static void leave(Input *input)
{
    input->keyboard = (Keyboard){0};
    input->pointer.button = POINTER_NONE;
    input->controller = (Controller){0};
    held_release_all(&input->held);
    held_send(&input->held, (Command){.kind = COMMAND_AWAY});
}

static void follow_focus(Input *input, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input->unfocused = true;
        leave(input);
    } else if (event->event == SDL_WINDOWEVENT_MINIMIZED) {
        leave(input);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED && input->unfocused) {
        input->unfocused = false;
        input->refocus_ends = input->held.now + REFOCUS_MS;
    }
}

static bool is_refocusing(const Input *input)
{
    return input->held.now < input->refocus_ends;
}

/* The click that gives the window the focus may come before the news of it, or after. */
static void press_button(Input *input, const SDL_MouseButtonEvent *event)
{
    if (!input->unfocused && !is_refocusing(input))
        pointer_click(&input->pointer, &input->held, event);
    else
        input->pointer.gesture = ++input->held.gestures;
    input->unfocused = false;
}

static void unplug(Input *input, SDL_JoystickID which)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(which));
    input->held.device = DEVICE_KEYBOARD;
    leave(input);
}

void input_event(Input *input, const SDL_Event *event)
{
    Held *held = &input->held;

    switch (event->type) {
    case SDL_KEYDOWN:
        keyboard_press(&input->keyboard, held, input->settings, &event->key, is_refocusing(input));
        break;
    case SDL_KEYUP:
        keyboard_release(&input->keyboard, held, &event->key);
        break;
    case SDL_TEXTINPUT:
        keyboard_type(&input->keyboard, held, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        pointer_move(&input->pointer, held, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
        press_button(input, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        pointer_click(&input->pointer, held, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        pointer_scroll(&input->pointer, held, &event->wheel);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which); /* SDL_Quit() closes those still in */
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        controller_press(held, input->settings, event->cbutton.button);
        break;
    case SDL_CONTROLLERBUTTONUP:
        controller_release(held, event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        controller_move(&input->controller, held, input->settings, &event->caxis);
        break;
    case SDL_DROPFILE:
        held_send(held, (Command){COMMAND_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        follow_focus(input, &event->window);
        break;
    default:
        break;
    }
}

void input_catch_up(Input *input)
{
    keyboard_catch_up(&input->keyboard, &input->held);
    controller_catch_up(&input->controller, &input->held);
    held_repeat(&input->held);
}

void input_set_mode(Input *input, InputMode mode)
{
    if (mode == INPUT_TYPING && input->held.mode != INPUT_TYPING)
        SDL_StartTextInput();
    else if (mode != INPUT_TYPING && input->held.mode == INPUT_TYPING)
        SDL_StopTextInput();
    input->held.mode = mode;
}

void input_stop_repeating(Input *input)
{
    held_stop_repeating(&input->held);
}

void input_name_controls(const Input *input, char prompts[CONTROL_COUNT][PROMPT_SIZE])
{
    Settings in_force = bindings_in_force(input->settings, input->held.mode == INPUT_TYPING);

    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Label label = bindings_prompt(&in_force, control, input->held.device == DEVICE_CONTROLLER);

        memcpy(prompts[control], label.text, PROMPT_SIZE);
    }
}
