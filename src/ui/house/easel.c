#include "ui/house/easel.h"

#include "ui/shapes.h"

/* Sizes are rounded up to this, so that dragging a window's edge seldom makes a new surface. */
enum { GROWTH = 64 };

void easel_free(Easel *easel)
{
    if (easel->texture)
        SDL_DestroyTexture(easel->texture);
    sprites_free(easel->canvas.sprites);
    if (easel->canvas.renderer)
        SDL_DestroyRenderer(easel->canvas.renderer);
    SDL_FreeSurface(easel->surface);
    *easel = (Easel){0};
}

static bool make_ready(Easel *easel, const Canvas *screen, int width, int height)
{
    Error error;

    if (easel->texture && easel->generation == screen->generation && easel->surface->w >= width &&
        easel->surface->h >= height)
        return true;
    /* It never shrinks, or a wide view and a tall one would each throw the other's away. */
    if (easel->surface) {
        width = int_max(width, easel->surface->w - 1);
        height = int_max(height, easel->surface->h - 1);
    }
    easel_free(easel);
    width = (width / GROWTH + 1) * GROWTH;
    height = (height / GROWTH + 1) * GROWTH;
    easel->generation = screen->generation;
    easel->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (easel->surface)
        easel->canvas.renderer = SDL_CreateSoftwareRenderer(easel->surface);
    if (easel->canvas.renderer)
        easel->canvas.sprites = sprites_load(easel->canvas.renderer, screen->assets, &error);
    if (easel->canvas.sprites)
        easel->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, width, height);
    return easel->texture != NULL;
}

/* The last edge of a pixel of art at or before `edge`. */
static int grid_line(int edge, int origin, int scale)
{
    return edge - ((edge - origin) % scale + scale) % scale;
}

bool easel_begin(Easel *easel, const Scene *screen, SDL_Rect box, Scene *painted)
{
    int scale = screen->scale;
    SDL_Point corner = {grid_line(box.x, screen->origin.x, scale),
                        grid_line(box.y, screen->origin.y, scale)};
    int width = (box.x + box.w - corner.x + scale - 1) / scale;
    int height = (box.y + box.h - corner.y + scale - 1) / scale;

    if (SDL_RectEmpty(&box) || !make_ready(easel, screen->canvas, width, height))
        return false;
    easel->box = box;
    easel->corner = corner;
    easel->scale = scale;
    easel->canvas = (Canvas){.renderer = easel->canvas.renderer,
                             .sprites = easel->canvas.sprites,
                             .settings = screen->canvas->settings,
                             .width = width,
                             .height = height,
                             .unit = 1,
                             .world_scale = 1,
                             .now = screen->canvas->now};
    *painted = *screen;
    painted->canvas = &easel->canvas;
    painted->origin =
        (SDL_Point){(screen->origin.x - corner.x) / scale, (screen->origin.y - corner.y) / scale};
    painted->scale = 1;
    shape_box(&easel->canvas, canvas_box(&easel->canvas),
              canvas_colour(&easel->canvas, COLOUR_BACKGROUND));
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

void easel_show(Easel *easel, const Canvas *screen)
{
    SDL_Rect used = canvas_box(&easel->canvas);
    Stretch across[3];
    Stretch down[3];

    SDL_RenderFlush(easel->canvas.renderer);
    SDL_UpdateTexture(easel->texture, &used, easel->surface->pixels, easel->surface->pitch);
    split(easel->box.x, easel->box.w, easel->corner.x, easel->scale, across);
    split(easel->box.y, easel->box.h, easel->corner.y, easel->scale, down);
    for (const Stretch *y = down; y < down + 3; y++) {
        for (const Stretch *x = across; x < across + 3; x++) {
            SDL_Rect source = {x->first, y->first, x->count, y->count};
            SDL_Rect place = {x->start, y->start, x->length, y->length};

            if (!SDL_RectEmpty(&place))
                SDL_RenderCopy(screen->renderer, easel->texture, &source, &place);
        }
    }
}
