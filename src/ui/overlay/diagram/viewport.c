#include "ui/overlay/diagram/viewport.h"

#include <math.h>

#include "base/memory.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/diagram/knobs.h"

static const float ZOOM_STEP = 1.25F;
static const float LEAST_ZOOM = 0.25F;
static const float RULE_OPACITY = 0.35F;
static const float FEWEST_UNITS_SHOWN = 3;

enum { NUDGES_ACROSS = 8 };

typedef enum { ZOOM_OUT, FIT, ZOOM_IN, BUTTON_COUNT } Button;

void viewport_fit(Viewport *viewport)
{
    viewport->zoom = 1;
    viewport->pan = (SDL_FPoint){0, 0};
}

static float scale_at(const Viewport *viewport, float zoom)
{
    float scale = zoom * fminf((float)viewport->box.w / fmaxf(1, viewport->content.w),
                               (float)viewport->box.h / fmaxf(1, viewport->content.h));
    float grain = scale < (float)viewport->grain ? 1 : (float)viewport->grain;

    if (viewport->grain)
        return fmaxf(1, floorf(scale / grain) * grain);
    return scale > 0 ? scale : 1;
}

void viewport_place(Viewport *viewport, SDL_Rect box)
{
    SDL_FRect content = viewport->content;
    SDL_FPoint *pan = &viewport->pan;
    SDL_Rect middle = rect_centred(box, 0, 0);

    viewport->box = box;
    viewport->scale = scale_at(viewport, viewport->zoom);
    /* The picture can never be dragged out of sight. */
    pan->x = SDL_clamp(pan->x, -content.w / 2, content.w / 2);
    pan->y = SDL_clamp(pan->y, -content.h / 2, content.h / 2);
    viewport->origin = (SDL_Point){
        middle.x - (int)lroundf((content.x + content.w / 2 + pan->x) * viewport->scale),
        middle.y - (int)lroundf((content.y + content.h / 2 + pan->y) * viewport->scale)};
}

SDL_Point viewport_point(const Viewport *viewport, float x, float y)
{
    return (SDL_Point){viewport->origin.x + (int)lroundf(x * viewport->scale),
                       viewport->origin.y + (int)lroundf(y * viewport->scale)};
}

SDL_Rect viewport_box(const Viewport *viewport, Box box)
{
    SDL_Point from = viewport_point(viewport, (float)box.x, (float)box.y);
    SDL_Point to =
        viewport_point(viewport, (float)(box.x + box.width), (float)(box.y + box.height));

    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

SDL_Rect viewport_panel(const Viewport *viewport, Panel panel)
{
    return viewport_box(viewport, (Box){panel.x, panel.y, 1, 1});
}

/* Input can come before the first frame, when there is no scale yet. */
static float in_units(const Viewport *viewport, float pixels)
{
    return viewport->scale > 0 ? pixels / viewport->scale : 0;
}

static Panel panel_under(const Viewport *viewport, int x, int y)
{
    return (Panel){(int)floorf(in_units(viewport, (float)(x - viewport->origin.x))),
                   (int)floorf(in_units(viewport, (float)(y - viewport->origin.y)))};
}

bool viewport_panel_at(const Viewport *viewport, SDL_Point pixel, Panel *panel)
{
    *panel = panel_under(viewport, pixel.x, pixel.y);
    return SDL_PointInRect(&pixel, &viewport->box);
}

bool viewport_hovers(const Viewport *viewport, const Canvas *canvas, Panel *panel)
{
    return canvas->pointing && viewport_panel_at(viewport, canvas->pointer, panel);
}

Box viewport_visible(const Viewport *viewport, Box within)
{
    SDL_Rect box = viewport->box;
    Panel first = panel_under(viewport, box.x, box.y);
    Panel last = panel_under(viewport, box.x + box.w - 1, box.y + box.h - 1);

    return box_overlap(within, (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
}

void viewport_fill(const Viewport *viewport, const Canvas *canvas, Box box, Ground *ground,
                   const void *context)
{
    if (box.width == 0 || box.height == 0)
        return;

    Uint32 *pixels = memory_new((size_t)box.width * (size_t)box.height, sizeof *pixels);
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STATIC, box.width, box.height);
    SDL_Rect target = viewport_box(viewport, box);

    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            SDL_Color colour = ground(context, box_outside(box, (Panel){x, y}));

            pixels[y * box.width + x] = (Uint32)(colour.r << 16 | colour.g << 8 | colour.b);
        }
    }
    SDL_UpdateTexture(texture, NULL, pixels, box.width * (int)sizeof *pixels);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &target);
    SDL_DestroyTexture(texture);
    free(pixels);
}

void viewport_rule(const Viewport *viewport, const Canvas *canvas, Box box)
{
    enum { PIXELS_A_LINE = 32 };
    SDL_Color ink = colour_faded(canvas_colour(canvas, COLOUR_BLACK), RULE_OPACITY);
    int thickness = 1 + (int)viewport->scale / PIXELS_A_LINE;

    for (int x = box.x; x < box.x + box.width; x++) {
        SDL_Rect column = viewport_box(viewport, (Box){x, box.y, 1, box.height});

        shape_box(canvas, rect_cut_left(&column, thickness), ink);
    }
    for (int y = box.y; y < box.y + box.height; y++) {
        SDL_Rect row = viewport_box(viewport, (Box){box.x, y, box.width, 1});

        shape_box(canvas, rect_cut_top(&row, thickness), ink);
    }
}

static SDL_Rect button_box(const Viewport *viewport, Button button)
{
    SDL_Rect rest = viewport->buttons;
    SDL_Rect zoom_in = rect_cut_right(&rest, viewport->buttons.w / 4);
    SDL_Rect fit = rect_cut_right(&rest, viewport->buttons.w * 2 / 5);

    return (SDL_Rect[]){rect_cut_right(&rest, zoom_in.w), fit, zoom_in}[button];
}

void viewport_draw_buttons(Viewport *viewport, const Canvas *canvas, SDL_Rect box)
{
    static const char *const LABELS[BUTTON_COUNT] = {"-", "fit", "+"};

    viewport->buttons = box;
    for (Button button = ZOOM_OUT; button < BUTTON_COUNT; button++)
        knobs_draw_button(canvas, button_box(viewport, button), LABELS[button], false);
}

static void pan_by(Viewport *viewport, float pixels_x, float pixels_y)
{
    viewport->pan.x += in_units(viewport, pixels_x);
    viewport->pan.y += in_units(viewport, pixels_y);
    viewport_place(viewport, viewport->box);
}

/* Goes on until the scale changes, however coarse the grain, and keeps one pixel still. */
static void zoom_about(Viewport *viewport, SDL_Point still, bool in)
{
    SDL_Rect middle = rect_centred(viewport->box, 0, 0);
    float before = viewport->scale;
    float zoom = viewport->zoom;

    if (SDL_RectEmpty(&viewport->box))
        return;
    do {
        zoom = in ? zoom * ZOOM_STEP : zoom / ZOOM_STEP;
    } while (scale_at(viewport, zoom) == before && zoom >= LEAST_ZOOM);
    if (in ? before * FEWEST_UNITS_SHOWN > (float)viewport->box.h : zoom < LEAST_ZOOM)
        return;
    viewport->zoom = zoom;
    viewport->scale = scale_at(viewport, zoom);

    float growth = viewport->scale / before - 1;

    pan_by(viewport, (float)(still.x - middle.x) * growth, (float)(still.y - middle.y) * growth);
}

static bool drag(Viewport *viewport, const Command *command)
{
    if (command->kind == COMMAND_CLICK || command->kind == COMMAND_UNCLICK) {
        viewport->dragging =
            command->kind == COMMAND_CLICK && SDL_PointInRect(&command->at, &viewport->box);
        return viewport->dragging;
    }
    if (command->kind != COMMAND_POINT || !viewport->dragging)
        return false;
    pan_by(viewport, (float)-command->moved.x, (float)-command->moved.y);
    return true;
}

bool viewport_command(Viewport *viewport, const Command *command)
{
    SDL_Rect middle = rect_centred(viewport->box, 0, 0);
    bool in = command_is(command, CONTROL_ZOOM_IN) ||
              command_clicks(command, button_box(viewport, ZOOM_IN));
    bool out = command_is(command, CONTROL_ZOOM_OUT) ||
               command_clicks(command, button_box(viewport, ZOOM_OUT));

    if (in || out)
        zoom_about(viewport, (SDL_Point){middle.x, middle.y}, in);
    else if (command->kind == COMMAND_WHEEL && command->notches != 0)
        zoom_about(viewport, command->at, command->notches > 0);
    else if (command_clicks(command, button_box(viewport, FIT)))
        viewport_fit(viewport);
    else
        return drag(viewport, command);
    return true;
}

void viewport_nudge(Viewport *viewport, Direction direction)
{
    Panel by = panel_along((Panel){0, 0}, direction, viewport->box.h / NUDGES_ACROSS);

    pan_by(viewport, (float)by.x, (float)by.y);
}
