/* Lights the painted ground, pixel by pixel: warm by the flame, cold grey where it is only
 * remembered, and dark where it is unknown. The flame gutters as the Lodger nears, and its light
 * dies round it. Which panels are lit is for the rules to say. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/shading.h"

/* The scene is the framebuffer's, and `surface` is what it draws on. */
void candlelight_fall(const Scene *scene, const Shading *shading, const Cues *cues,
                      SDL_Surface *surface);

/* The tint for a figure on a panel. It stays bright enough to be read, even in the dark. */
SDL_Color candlelight_tint(const Scene *scene, Panel panel);
