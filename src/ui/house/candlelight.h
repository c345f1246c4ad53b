/* Lights the painted ground, pixel by pixel: warm by the flame, cold grey where it is only
 * remembered, and dark where it is unknown. Which panels are lit is for the rules to say. */
#pragma once

#include "ui/house/survey.h"

/* The scene is the easel's, and `surface` is what it draws on. `shift` is how far the player is
 * drawn from their panel. */
void candlelight_fall(const Scene *scene, const Survey *survey, SDL_Surface *surface,
                      SDL_Point shift);

/* The tint for a figure on a panel. It stays bright enough to be read, even in the dark. */
SDL_Color candlelight_tint(const Scene *scene, Panel panel);
