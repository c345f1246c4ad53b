/* Who plays and on which night, as the screens round a run show it. Each function that takes a
 * pointer to a box draws at its top, and cuts it back to what is left. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

/* In units. */
enum { SHELF_HEIGHT = 18 };

Sprite guest_sprite(const Canvas *canvas, Guest guest);

/* The title without its article, for a narrow column. */
const char *guest_short_title(const Content *content, Guest guest);

/* A dark ground for a side pane. Returns the room on it. */
SDL_Rect setup_draw_ground(const Canvas *canvas, SDL_Rect box);

/* The title and the rule. */
void setup_draw_guest(const Canvas *canvas, const Content *content, Guest guest, SDL_Rect *box);

/* One of each kind on a shelf, with how many there are. */
void setup_draw_chairs(const Canvas *canvas, const int counts[CHAIR_KIND_COUNT], SDL_Rect *box);

/* Its rules, the newest first, and a count of those that there is no room for. */
void setup_draw_night(const Canvas *canvas, const Content *content, int night, SDL_Rect box);
