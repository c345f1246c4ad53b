#include "ui/house/scene/stencil.h"

enum { MOST_SIDE = 7 };

/* A space is rim, even where it touches no ink. Each has an odd number of rows and of columns. */
static const char *const ROWS[STENCIL_COUNT][MOST_SIDE + 1] = {
    [STENCIL_ARROW] = {"...#...", "..###..", ".#####.", "#######", "..###..", "..###..", "..###.."},
    [STENCIL_SMALL_ARROW] = {"..#..", ".###.", "#####"},
    [STENCIL_CROSS] = {"##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##"},
    [STENCIL_SMALL_CROSS] = {"#...#", ".#.#.", "..#..", ".#.#.", "#...#"},
    [STENCIL_SKULL] = {".###.", "#####", "# # #", "#####", ".#.#."},
    [STENCIL_STAR] = {"..#..", "..#..", "#####", ".###.", ".#.#."},
    [STENCIL_ALARM] = {"#", "#", "#", " ", "#"},
    [STENCIL_SHIELD] = {"#####", "#####", "#####", ".###.", "..#.."},
    [STENCIL_LOCK] = {".###.", ".# #.", "#####", "## ##", "#####"},
};

static SDL_Rect pixel_at(Stamp stamp, int right, int up)
{
    Panel offset = panel_along(panel_along((Panel){0, 0}, stamp.way, up),
                               direction_turned(stamp.way, 1), right);

    return (SDL_Rect){stamp.middle.x + offset.x * stamp.scale,
                      stamp.middle.y + offset.y * stamp.scale, stamp.scale, stamp.scale};
}

void stencil_draw(const Canvas *canvas, Stencil stencil, Stamp stamp, SDL_Color colour)
{
    const char *const *rows = ROWS[stencil];
    int width = (int)strlen(rows[0]);
    int height = 0;
    int side = stamp.scale;
    SDL_Rect ink[MOST_SIDE * MOST_SIDE];
    SDL_Rect rim[2 * MOST_SIDE * MOST_SIDE];
    int inked = 0;
    int rimmed = 0;

    while (rows[height])
        height++;
    for (int i = 0; i < width * height; i++) {
        char cell = rows[i / width][i % width];
        SDL_Rect pixel = pixel_at(stamp, i % width - width / 2, height / 2 - i / width);

        if (cell == '#')
            ink[inked++] = pixel;
        if (cell != '.') {
            rim[rimmed++] = (SDL_Rect){pixel.x - side, pixel.y, 3 * side, side};
            rim[rimmed++] = (SDL_Rect){pixel.x, pixel.y - side, side, 3 * side};
        }
    }
    colour_use(canvas->renderer, canvas_colour(canvas, COLOUR_BACKGROUND));
    SDL_RenderFillRects(canvas->renderer, rim, rimmed);
    colour_use(canvas->renderer, colour);
    SDL_RenderFillRects(canvas->renderer, ink, inked);
}
