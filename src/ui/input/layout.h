/* What the system's keyboard layout makes of each key.
 *
 * The game knows a key by a scancode. For a key that types, that is its position, so that W, A, S
 * and D lie under the same fingers on any layout. For any other it is what the layout says it is,
 * so that a Caps Lock which has been made into Esc is Esc. */
#pragma once

#include <stdbool.h>

#include <SDL.h>

SDL_Scancode layout_key(SDL_Keysym pressed);

/* The key itself if the layout has it anywhere, and otherwise the one that has taken its place. */
SDL_Scancode layout_stand_in(SDL_Scancode key);

/* Whether it plays a part in typing: a letter, an accent, Backspace, Shift and so on. */
bool layout_types_with(SDL_Scancode key);

/* What the layout prints on it, or "" if it has no name. Good until the next call. */
const char *layout_name(SDL_Scancode key);
