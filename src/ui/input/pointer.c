#include "ui/input/pointer.h"

#include "base/number.h"

static void point_at(Pointer *pointer, Held *held, int x, int y)
{
    held->device = DEVICE_MOUSE;
    pointer->at = (SDL_Point){(int)((float)x * pointer->pixels_per_point),
                              (int)((float)y * pointer->pixels_per_point)};
}

void pointer_move(Pointer *pointer, Held *held, const SDL_MouseMotionEvent *event)
{
    SDL_Point before = pointer->at;

    point_at(pointer, held, event->x, event->y);
    held_send(held, (Command){COMMAND_POINT, .at = pointer->at,
                              .moved = {pointer->at.x - before.x, pointer->at.y - before.y},
                              .button = pointer->button});
}

void pointer_click(Pointer *pointer, Held *held, const SDL_MouseButtonEvent *event)
{
    static const PointerButton BUTTONS[] = {[SDL_BUTTON_LEFT] = POINTER_LEFT,
                                            [SDL_BUTTON_MIDDLE] = POINTER_MIDDLE,
                                            [SDL_BUTTON_RIGHT] = POINTER_RIGHT};
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    bool doubled = event->clicks > 1;
    PointerButton button =
        event->button < COUNT_OF(BUTTONS) ? BUTTONS[event->button] : POINTER_NONE;

    if (button == POINTER_NONE)
        return;
    point_at(pointer, held, event->x, event->y);
    if (down || pointer->button == button)
        pointer->button = down ? button : POINTER_NONE;
    if (down && !doubled)
        pointer->gesture = ++held->gestures;
    held_send(held, (Command){down ? COMMAND_CLICK : COMMAND_UNCLICK, .doubled = doubled,
                              .gesture = pointer->gesture, .at = pointer->at, .button = button});
}

void pointer_scroll(const Pointer *pointer, const Held *held, const SDL_MouseWheelEvent *event)
{
    held_send(held, (Command){COMMAND_WHEEL, .at = pointer->at, .notches = event->y});
}
