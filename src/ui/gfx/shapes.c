#include "ui/gfx/shapes.h"

#include <limits.h>
#include <math.h>

#include "base/number.h"

enum { PANEL_PADDING = 5, BATCH_SIZE = 64 };

/* Boxes of one colour, gathered because a call to the renderer costs more than a small box does. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Rect boxes[BATCH_SIZE];
    int count;
} Batch;

static void batch_begin(Batch *batch, const Canvas *canvas, SDL_Color colour)
{
    colour_use(canvas->renderer, colour);
    batch->renderer = canvas->renderer;
    batch->count = 0;
}

static void batch_flush(Batch *batch)
{
    SDL_RenderFillRects(batch->renderer, batch->boxes, batch->count);
    batch->count = 0;
}

static void batch_add(Batch *batch, SDL_Rect box)
{
    if (batch->count == BATCH_SIZE)
        batch_flush(batch);
    if (!SDL_RectEmpty(&box))
        batch->boxes[batch->count++] = box;
}

void shape_box(const Canvas *canvas, SDL_Rect box, SDL_Color colour)
{
    if (SDL_RectEmpty(&box) || colour.a == SDL_ALPHA_TRANSPARENT)
        return;
    colour_use(canvas->renderer, colour);
    SDL_RenderFillRect(canvas->renderer, &box);
}

void shape_outline(const Canvas *canvas, SDL_Rect box, int thickness, SDL_Color colour)
{
    shape_box(canvas, rect_cut_top(&box, thickness), colour);
    shape_box(canvas, rect_cut_bottom(&box, thickness), colour);
    shape_box(canvas, rect_cut_left(&box, thickness), colour);
    shape_box(canvas, rect_cut_right(&box, thickness), colour);
}

SDL_Rect shape_panel(const Canvas *canvas, SDL_Rect box)
{
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    shape_outline(canvas, box, canvas->unit, canvas_colour(canvas, COLOUR_BORDER));
    return rect_inset(box, PANEL_PADDING * canvas->unit);
}

void shape_line(const Canvas *canvas, SDL_Point from, SDL_Point to, int thickness, SDL_Color colour)
{
    int across = to.x - from.x;
    int down = to.y - from.y;
    bool steep = abs(down) > abs(across);
    int length = int_max(abs(across), abs(down));
    SDL_Rect run = {0};
    Batch batch;

    batch_begin(&batch, canvas, colour);
    /* Neighbouring steps at one offset are joined, so a straight line is a single box. */
    for (int step = 0; step <= length; step++) {
        float along = (float)step / (float)int_max(length, 1);
        int x = from.x + (int)lroundf((float)across * along);
        int y = from.y + (int)lroundf((float)down * along);
        SDL_Rect slice = steep ? (SDL_Rect){x - thickness / 2, y, thickness, 1}
                               : (SDL_Rect){x, y - thickness / 2, 1, thickness};

        if (steep ? slice.x == run.x : slice.y == run.y) {
            SDL_UnionRect(&run, &slice, &run);
        } else {
            batch_add(&batch, run);
            run = slice;
        }
    }
    batch_add(&batch, run);
    batch_flush(&batch);
}

/* Half the width of a disc in the row of pixels `row` below its centre; 0 outside it. */
static int half_chord(int radius, int row)
{
    double down = row + 0.5;

    return fabs(down) < radius ? (int)lround(sqrt((double)radius * radius - down * down)) : 0;
}

void shape_disc(const Canvas *canvas, SDL_Point centre, int radius, SDL_Color colour)
{
    shape_ring(canvas, centre, radius, radius, colour);
}

void shape_ring(const Canvas *canvas, SDL_Point centre, int radius, int thickness, SDL_Color colour)
{
    Batch batch;

    batch_begin(&batch, canvas, colour);
    for (int row = -radius; row < radius; row++) {
        int outer = half_chord(radius, row);
        int inner = half_chord(radius - thickness, row);
        SDL_Rect chord = {centre.x - outer, centre.y + row, 2 * outer, 1};

        if (inner > 0) {
            batch_add(&batch, rect_cut_left(&chord, outer - inner));
            rect_cut_left(&chord, 2 * inner);
        }
        batch_add(&batch, chord);
    }
    batch_flush(&batch);
}

void shape_polygon(const Canvas *canvas, const SDL_Point *corners, int count, SDL_Color colour)
{
    SDL_Rect bounds;
    Batch batch;

    if (!SDL_EnclosePoints(corners, count, NULL, &bounds))
        return;
    batch_begin(&batch, canvas, colour);
    for (int y = bounds.y; y < bounds.y + bounds.h - 1; y++) {
        int left = INT_MAX;
        int right = INT_MIN;

        for (int i = 0; i < count; i++) {
            SDL_Point a = corners[i];
            SDL_Point b = corners[(i + 1) % count];

            if ((a.y <= y) != (b.y <= y)) {
                int x = a.x + (int)lround((y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y));

                left = int_min(left, x);
                right = int_max(right, x);
            }
        }
        batch_add(&batch, (SDL_Rect){left, y, right - left, 1});
    }
    batch_flush(&batch);
}

void shape_polygon_outline(const Canvas *canvas, const SDL_Point *corners, int count, int thickness,
                           SDL_Color colour)
{
    for (int i = 0; i < count; i++)
        shape_line(canvas, corners[i], corners[(i + 1) % count], thickness, colour);
}

SDL_Rect rect_inset(SDL_Rect box, int margin)
{
    return rect_centred(box, int_max(0, box.w - 2 * margin), int_max(0, box.h - 2 * margin));
}

SDL_Rect rect_centred(SDL_Rect within, int width, int height)
{
    return (SDL_Rect){within.x + (within.w - width) / 2, within.y + (within.h - height) / 2, width,
                      height};
}

SDL_Rect rect_cut_top(SDL_Rect *box, int height)
{
    SDL_Rect strip = {box->x, box->y, box->w, int_min(height, box->h)};

    box->y += strip.h;
    box->h -= strip.h;
    return strip;
}

SDL_Rect rect_cut_bottom(SDL_Rect *box, int height)
{
    int taken = int_min(height, box->h);

    box->h -= taken;
    return (SDL_Rect){box->x, box->y + box->h, box->w, taken};
}

SDL_Rect rect_cut_left(SDL_Rect *box, int width)
{
    SDL_Rect strip = {box->x, box->y, int_min(width, box->w), box->h};

    box->x += strip.w;
    box->w -= strip.w;
    return strip;
}

SDL_Rect rect_cut_right(SDL_Rect *box, int width)
{
    int taken = int_min(width, box->w);

    box->w -= taken;
    return (SDL_Rect){box->x + box->w, box->y, taken, box->h};
}
