#include "ui/house/scene/framebuffer.h"

#include "ui/gfx/shapes.h"

/* Sizes are rounded up to this, so that dragging a window's edge seldom makes a new surface. */
enum { GROWTH = 64 };

void framebuffer_free(Framebuffer *framebuffer)
{
    if (framebuffer->texture)
        SDL_DestroyTexture(framebuffer->texture);
    sprites_free(framebuffer->canvas.sprites);
    if (framebuffer->canvas.renderer)
        SDL_DestroyRenderer(framebuffer->canvas.renderer);
    SDL_FreeSurface(framebuffer->surface);
    *framebuffer = (Framebuffer){0};
}

static bool make_ready(Framebuffer *framebuffer, const Canvas *screen, int width, int height)
{
    Error error;

    if (framebuffer->texture && framebuffer->generation == screen->generation &&
        framebuffer->surface->w >= width && framebuffer->surface->h >= height)
        return true;
    /* It never shrinks, or a wide view and a tall one would each throw the other's away. */
    if (framebuffer->surface) {
        width = int_max(width, framebuffer->surface->w - 1);
        height = int_max(height, framebuffer->surface->h - 1);
    }
    framebuffer_free(framebuffer);
    width = (width / GROWTH + 1) * GROWTH;
    height = (height / GROWTH + 1) * GROWTH;
    framebuffer->generation = screen->generation;
    framebuffer->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (framebuffer->surface)
        framebuffer->canvas.renderer = SDL_CreateSoftwareRenderer(framebuffer->surface);
    if (framebuffer->canvas.renderer)
        framebuffer->canvas.sprites =
            sprites_load(framebuffer->canvas.renderer, screen->assets, &error);
    if (framebuffer->canvas.sprites)
        framebuffer->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_STREAMING, width, height);
    return framebuffer->texture != NULL;
}

/* The last edge of a pixel of art at or before `edge`. */
static int grid_line(int edge, int origin, int scale)
{
    return edge - ((edge - origin) % scale + scale) % scale;
}

bool framebuffer_begin(Framebuffer *framebuffer, const Scene *screen, SDL_Rect box, Scene *painted)
{
    int scale = screen->scale;
    SDL_Point corner = {grid_line(box.x, screen->origin.x, scale),
                        grid_line(box.y, screen->origin.y, scale)};
    int width = (box.x + box.w - corner.x + scale - 1) / scale;
    int height = (box.y + box.h - corner.y + scale - 1) / scale;

    if (SDL_RectEmpty(&box) || !make_ready(framebuffer, screen->canvas, width, height))
        return false;
    framebuffer->box = box;
    framebuffer->corner = corner;
    framebuffer->scale = scale;
    framebuffer->canvas = (Canvas){.renderer = framebuffer->canvas.renderer,
                                   .sprites = framebuffer->canvas.sprites,
                                   .settings = screen->canvas->settings,
                                   .width = width,
                                   .height = height,
                                   .unit = 1,
                                   .world_scale = 1,
                                   .now = screen->canvas->now};
    *painted = *screen;
    painted->canvas = &framebuffer->canvas;
    painted->origin =
        (SDL_Point){(screen->origin.x - corner.x) / scale, (screen->origin.y - corner.y) / scale};
    painted->scale = 1;
    shape_box(&framebuffer->canvas, canvas_box(&framebuffer->canvas),
              canvas_colour(&framebuffer->canvas, COLOUR_BACKGROUND));
    return true;
}

/* A stretch of one axis: `count` pixels of art from `first`, over `length` pixels from `start`. */
typedef struct {
    int first, count, start, length;
} Stretch;

/* SDL's software renderer is slow to clip a scaled copy, and rounds it. So the pixels of art that
 * the box cuts at each end are copied apart from the whole ones between them. */
static void split(int start, int length, int corner, int scale, Stretch parts[3])
{
    int lead = int_min(length, (corner + scale - start) % scale);
    int whole = (length - lead) / scale;
    int first = lead > 0;

    parts[0] = (Stretch){0, 1, start, lead};
    parts[1] = (Stretch){first, whole, start + lead, whole * scale};
    parts[2] = (Stretch){first + whole, 1, start + lead + whole * scale, (length - lead) % scale};
}

void framebuffer_show(Framebuffer *framebuffer, const Canvas *screen)
{
    SDL_Rect used = canvas_box(&framebuffer->canvas);
    Stretch across[3];
    Stretch down[3];

    SDL_RenderFlush(framebuffer->canvas.renderer);
    SDL_UpdateTexture(framebuffer->texture, &used, framebuffer->surface->pixels,
                      framebuffer->surface->pitch);
    split(framebuffer->box.x, framebuffer->box.w, framebuffer->corner.x, framebuffer->scale,
          across);
    split(framebuffer->box.y, framebuffer->box.h, framebuffer->corner.y, framebuffer->scale, down);
    for (const Stretch *y = down; y < down + 3; y++) {
        for (const Stretch *x = across; x < across + 3; x++) {
            SDL_Rect source = {x->first, y->first, x->count, y->count};
            SDL_Rect place = {x->start, y->start, x->length, y->length};

            if (!SDL_RectEmpty(&place))
                SDL_RenderCopy(screen->renderer, framebuffer->texture, &source, &place);
        }
    }
}
