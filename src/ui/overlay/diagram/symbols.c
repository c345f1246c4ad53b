#include "ui/overlay/diagram/symbols.h"

#include "ui/gfx/shapes.h"

Colour symbol_ink(const Canvas *canvas, Colour colour)
{
    SDL_Color under = canvas_colour(canvas, colour);
    int brightness = (3 * under.r + 6 * under.g + under.b) / 10;

    return brightness > UINT8_MAX * 11 / 20 ? COLOUR_BLACK : COLOUR_WHITE;
}

void symbol_label(const Canvas *canvas, SDL_Rect box, const char *text, Colour colour)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, colour, TEXT_LEFT);
    int width = text_width(canvas->font, text, 1) - 1; /* less the space after the last letter */

    style.scale =
        int_min(int_min(box.w / (width + 2), box.h / (TEXT_LINE_HEIGHT - 2)), 2 * canvas->unit);
    if (style.scale > 0) {
        SDL_Rect line = rect_centred(box, width * style.scale, TEXT_LINE_HEIGHT * style.scale);

        text_draw(canvas->font, text, line.x, line.y, style);
    }
}

/* It may overhang a box that is smaller than the art. */
static void draw_art(const Canvas *canvas, SDL_Rect box, Sprite sprite)
{
    int scale = int_max(1, (box.w + 2) / sprite.source.w);

    box = rect_centred(box, sprite.source.w * scale, sprite.source.h * scale);
    sprites_draw(canvas->sprites, sprite, box.x, box.y, scale);
}

void symbol_sign(const Canvas *canvas, SDL_Rect box, Swatch swatch, Colour colour, const char *text)
{
    SDL_Color paint = canvas_colour(canvas, colour);
    bool filled = swatch == SWATCH_BOX || swatch == SWATCH_DOT;

    switch (swatch) {
    case SWATCH_BOX:
        shape_box(canvas, box, paint);
        if (colour == COLOUR_BLACK) /* or it would be lost on a plate */
            shape_outline(canvas, box, 1, canvas_colour(canvas, COLOUR_BORDER));
        break;
    case SWATCH_OUTLINE:
        shape_outline(canvas, box, canvas->unit, paint);
        break;
    case SWATCH_DOT:
        shape_disc(canvas, symbol_middle(box), text ? (box.w + 1) / 2 : box.w / 3, paint);
        break;
    case SWATCH_RING:
        shape_ring(canvas, symbol_middle(box), box.w / 2, canvas->unit, paint);
        break;
    case SWATCH_LINE:
        shape_box(canvas, rect_centred(box, box.w, canvas->unit), paint);
        break;
    case SWATCH_DIGIT:
        break;
    case SWATCH_ART:
        draw_art(canvas, box, sprites_find(canvas->sprites, "%s", text));
        return;
    }
    if (text)
        symbol_label(canvas, box, text, filled ? symbol_ink(canvas, colour) : colour);
}

bool symbol_sprite(const Canvas *canvas, SDL_Rect box, Sprite sprite)
{
    int scale = symbol_art_scale(box.w);

    box = rect_centred(box, sprite.source.w * scale, sprite.source.h * scale);
    if (scale > 0)
        sprites_draw(canvas->sprites, sprite, box.x, box.y, scale);
    return scale > 0;
}

void symbol_player(const Canvas *canvas, SDL_Rect box, Direction facing)
{
    int radius = int_max(box.w * 3 / 4, 3 * canvas->unit);

    shape_disc(canvas, symbol_middle(box), radius, canvas_colour(canvas, COLOUR_AREA_HERE));
    shape_ring(canvas, symbol_middle(box), radius, 1 + radius / 10,
               canvas_colour(canvas, COLOUR_BLACK));
    symbol_sprite(canvas, box,
                  sprites_find(canvas->sprites, "sleepwalker.%s", direction_name(facing)));
}

void symbol_alarm(const Canvas *canvas, SDL_Rect box)
{
    shape_ring(canvas, symbol_middle(box), box.w * 3 / 4 + 3 * canvas->unit, 2 * canvas->unit,
               canvas_colour(canvas, COLOUR_WARNING));
}

void symbol_hairlines(const Canvas *canvas, const SDL_Point *points, int count, SDL_Color colour)
{
    colour_use(canvas->renderer, colour);
    SDL_RenderDrawLines(canvas->renderer, points, count);
}
