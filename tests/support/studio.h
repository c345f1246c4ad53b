/* An unseen window for tests to draw in, and photographs of it. There is one at a time. */
#pragma once

#include "ui/gfx/canvas.h"

typedef struct {
    int width, height;
    SDL_Color *pixels;
} Photo;

/* With the default settings and the usual names of the keys. It closes the one before. */
Canvas *studio_open(int width, int height);

/* For cmocka to call after a group of tests. */
int studio_close(void **state);

/* Change these, and then call studio_apply(). */
Settings *studio_settings(void);
void studio_apply(void);

/* What has been drawn so far. The caller frees its pixels. */
Photo studio_photo(void);

static inline SDL_Color photo_at(Photo photo, int x, int y)
{
    return photo.pixels[y * photo.width + x];
}

static inline bool same_colour(SDL_Color a, SDL_Color b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

/* How many pixels of a box differ. */
int photo_difference(Photo a, Photo b, SDL_Rect box);
