/* Game controllers, plugged in or pulled out at any time. All that are present act as one: the
 * left stick walks, and the right stick throws sparks. */
#pragma once

#include "ui/input/input.h"

/* Ignores an event that is not a controller's. */
void controller_event(Input *input, const SDL_Event *event);
