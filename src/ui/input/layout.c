#include "ui/input/layout.h"

static bool is_character(SDL_Keycode meaning)
{
    return meaning >= SDLK_SPACE && meaning != SDLK_DELETE && !(meaning & SDLK_SCANCODE_MASK);
}

SDL_Scancode layout_key(SDL_Keysym pressed)
{
    int named = pressed.sym ^ SDLK_SCANCODE_MASK;

    switch (pressed.sym) {
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default:
        /* SDL makes the keycode of any other key that has no character out of its scancode. */
        return named > 0 && named < SDL_NUM_SCANCODES ? (SDL_Scancode)named : pressed.scancode;
    }
}

static SDL_Scancode key_at(SDL_Scancode position)
{
    return layout_key((SDL_Keysym){position, .sym = SDL_GetKeyFromScancode(position)});
}

SDL_Scancode layout_stand_in(SDL_Scancode key)
{
    SDL_Scancode in_its_place = key_at(key);

    for (SDL_Scancode other = 0; in_its_place != key && other < SDL_NUM_SCANCODES; other++) {
        if (key_at(other) == key)
            return key;
    }
    return in_its_place;
}

bool layout_types_with(SDL_Scancode key)
{
    /* A dead key has no character of its own, so the main block is known by position. */
    bool in_main_block = (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
                         (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_CAPSLOCK);
    bool in_keypad = key >= SDL_SCANCODE_KP_DIVIDE && key <= SDL_SCANCODE_KP_PERIOD &&
                     key != SDL_SCANCODE_KP_ENTER;
    bool modifies =
        (key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI) || key == SDL_SCANCODE_MODE;

    return in_main_block || in_keypad || modifies || key == SDL_SCANCODE_BACKSPACE ||
           is_character(SDL_GetKeyFromScancode(key));
}

const char *layout_name(SDL_Scancode key)
{
    enum { LAST_IN_FONT = 0xff };
    static const char *const SHORTER[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_UP] = "↑",         [SDL_SCANCODE_DOWN] = "↓",
        [SDL_SCANCODE_LEFT] = "←",       [SDL_SCANCODE_RIGHT] = "→",
        [SDL_SCANCODE_ESCAPE] = "Esc",   [SDL_SCANCODE_RETURN] = "Enter",
        [SDL_SCANCODE_LSHIFT] = "Shift", /* the right one keeps its full name */
    };
    SDL_Keycode printed = SDL_GetKeyFromScancode(key);

    if (is_character(printed) && printed <= LAST_IN_FONT)
        return SDL_GetKeyName(printed);
    return SHORTER[key] ? SHORTER[key] : SDL_GetScancodeName(key);
}
