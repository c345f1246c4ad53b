/* Colours as three kinds of colour-blind eye see them. */
#pragma once

#include <SDL.h>

enum { EYES = 3 };

extern const char *const EYE_NAMES[EYES];

SDL_Color eye_sees(int eye, SDL_Color colour);

/* In CIE76, in which about 2 can just be noticed. */
double eye_distance(int eye, SDL_Color first, SDL_Color second);
