/* Good news in the midst of play, such as a feat. Each shows in its turn for a few seconds, with a
 * sound, and takes no key. */
#pragma once

#include "game/model/content.h"
#include "ui/house/house_view.h"

enum { MOST_TOASTS = 8 };

typedef struct {
    char sprite[TITLE_SIZE];
    char title[2 * TITLE_SIZE];
    const char *text; /* a literal */
} Toast;

typedef struct {
    Toast queue[MOST_TOASTS];
    int count;
    Uint64 until; /* when the first goes, or 0 before it has come */
} Toasts;

/* One too many is left out. */
void toasts_post(Toasts *toasts, Toast toast);

/* Brings on whichever is due, and returns the wait until the next change. */
int toasts_update(Toasts *toasts, const Canvas *canvas);

/* It keeps clear of the plates of the house, which is NULL in the sky. */
void toasts_draw(const Toasts *toasts, const Canvas *canvas, const HouseView *house);
