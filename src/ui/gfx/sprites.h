/* The game's pixel art: named sprites, and a few large pictures. The title needs no masonry or
 * decor, so those lie on a page of their own, which is loaded when one of them is first drawn.
 *
 * Find a sprite once, by a name from docs/assets.md, and keep the value. It is only a place in
 * the atlas, so it stays good when the Sprites are freed and loaded again, as they must be after
 * SDL_RENDER_DEVICE_RESET. Every `assets` argument is the path of the assets folder. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "base/error.h"
#include "base/panel.h"

enum { SPRITE_PANEL = 16 }; /* pixels of art along one side of a panel */

typedef struct Sprites Sprites;

typedef struct {
    SDL_Rect source; /* of the frame that is drawn */
    int frames;      /* how many lie side by side, from this one on */
    bool opaque;     /* has no clear pixel, so it is copied without blending */
    bool mirrored;
    bool decor; /* lies on that page, and cannot be mirrored */
} Sprite;

/* The masonry of one floor. */
typedef struct {
    Sprite sides;   /* "FLOOR.wall" */
    Sprite corners; /* "FLOOR.corner" */
} WallSprites;

/* NULL if the atlas or its index is missing or damaged. */
Sprites *sprites_load(SDL_Renderer *renderer, const char *assets, Error *error);
void sprites_free(Sprites *sprites);

/* Names are formats: sprites_find(sprites, "%s.aim", kind). Tables can name a kind that has no
 * art, so an unknown name gives a question mark. */
Sprite sprites_find(const Sprites *sprites, const char *format, ...) PRINTF_LIKE(2, 3);
bool sprites_has(const Sprites *sprites, const char *format, ...) PRINTF_LIKE(2, 3);

/* One frame of an animation, or one of several variants. Any number will do: it wraps round. */
Sprite sprite_frame(Sprite sprite, unsigned frame);

/* One panel of a frame that covers several, counted from its top left. */
Sprite sprite_panel(Sprite sprite, Panel panel);

/* The same sprite facing the other way. It costs no more to draw. */
Sprite sprite_mirrored(Sprite sprite);

/* With its top left corner at x,y, and `scale` pixels to each pixel of art. */
void sprites_draw(const Sprites *sprites, Sprite sprite, int x, int y, int scale);

/* Multiplied by a colour and its alpha, which takes the software renderer twice as long. */
void sprites_draw_tinted(const Sprites *sprites, Sprite sprite, int x, int y, int scale,
                         SDL_Color tint);

/* A wall panel that joins its neighbours. open[1 + dy][1 + dx] says which of the eight panels
 * round it are not wall. It shows its front face where the panel to the south is open. */
void sprites_draw_wall(const Sprites *sprites, WallSprites wall, bool open[3][3], int x, int y,
                       int scale);

/* assets/pictures/NAME.png, for the caller to destroy. NULL if it is missing or damaged. */
SDL_Texture *sprites_load_picture(SDL_Renderer *renderer, const char *assets, const char *name,
                                  Error *error);

/* Gives a window the game's icon. */
bool sprites_set_icon(SDL_Window *window, const char *assets, Error *error);
