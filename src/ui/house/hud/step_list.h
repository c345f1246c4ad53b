/* The plate that lists, in a fight, what each step and a wait would do: whether it is safe, who
 * would strike, and whom it would beat, wound or stun. */
#pragma once

#include "ui/house/foresight/outlook.h"
#include "ui/house/scene/scene.h"

/* At the top of a column of the screen. Returns its box, which is empty if there is nothing to
 * tell, or if it would hide any of the fight. */
SDL_Rect step_list_draw(const Scene *screen, const Outlook *outlook, Focus focus, SDL_Rect column);
