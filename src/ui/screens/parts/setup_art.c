#include "ui/screens/parts/setup_art.h"

#include "ui/gfx/shapes.h"
#include "ui/menu/menu_art.h"

enum { PADDING = 4, GAP = 2, BULLET = 7, CHAIR_PITCH = 34 };

Sprite guest_sprite(const Canvas *canvas, Guest guest)
{
    return sprites_find(canvas->sprites, "%s.south.candle", GUEST_NAMES[guest]);
}

const char *guest_short_title(const Content *content, Guest guest)
{
    static const char ARTICLE[] = "The ";
    const char *title = content->guests[guest].bend.description.title;

    return strncmp(title, ARTICLE, strlen(ARTICLE)) == 0 ? title + strlen(ARTICLE) : title;
}

SDL_Rect setup_draw_ground(const Canvas *canvas, SDL_Rect box)
{
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    return rect_inset(box, PADDING * canvas->unit);
}

void setup_draw_guest(const Canvas *canvas, const Content *content, Guest guest, SDL_Rect *box)
{
    const Description *words = &content->guests[guest].bend.description;

    menu_flow_paragraph(canvas, words->title, box, COLOUR_ACCENT);
    menu_flow_paragraph(canvas, words->text, box, COLOUR_TEXT);
    rect_cut_top(box, GAP * canvas->unit);
}

void setup_draw_chairs(const Canvas *canvas, const int counts[CHAIR_KIND_COUNT], SDL_Rect *box)
{
    int unit = canvas->unit;
    SDL_Rect shelf = rect_cut_top(box, SHELF_HEIGHT * unit);
    int kinds = 0;

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        kinds += counts[kind] > 0;

    int pitch = int_min(CHAIR_PITCH, shelf.w / unit / int_max(kinds, 1)) * unit;

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++) {
        char count[CELL_SIZE];

        if (counts[kind] == 0)
            continue;

        SDL_Rect place = rect_cut_left(&shelf, pitch);

        sprites_draw(canvas->sprites, sprites_find(canvas->sprites, "chair.%s", CHAIR_NAMES[kind]),
                     place.x, place.y, unit);
        snprintf(count, sizeof count, "%d", counts[kind]);
        text_draw(canvas->font, count, place.x + (SPRITE_PANEL + 1) * unit,
                  place.y + (SHELF_HEIGHT - TEXT_LINE_HEIGHT) * unit,
                  canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT));
    }
}

/* Returns how many are left. A line is kept to count them on. */
static int draw_rules(const Canvas *canvas, const Content *content, int night, SDL_Rect *box)
{
    int line = canvas_line_height(canvas, TEXT_BODY);
    SDL_Rect bullets = rect_cut_left(box, BULLET * canvas->unit);
    int left = night;

    for (; left > 0; left--) {
        const char *rule = content->nights[left].description.text;

        if (text_wrapped_height(canvas->font, rule, box->w, canvas->unit) + (left > 1) * line >
            box->h)
            break;
        menu_draw_text(canvas, (SDL_Rect){bullets.x, box->y, bullets.w, line}, "•", COLOUR_TEXT_DIM,
                       TEXT_LEFT);
        menu_flow_paragraph(canvas, rule, box, left == night ? COLOUR_TEXT : COLOUR_TEXT_DIM);
    }
    return left;
}

void setup_draw_night(const Canvas *canvas, const Content *content, int night, SDL_Rect box)
{
    SDL_Rect heading = rect_cut_top(&box, canvas_line_height(canvas, TEXT_BODY));
    char text[CELL_SIZE];

    snprintf(text, sizeof text, "Night %d%s%s", night, night > 0 ? ": " : "",
             night > 0 ? content->nights[night].description.title : "");
    menu_draw_icon(canvas, &heading, "icon.night");
    menu_draw_text(canvas, heading, text, COLOUR_ACCENT, TEXT_LEFT);
    if (night == 0) {
        menu_draw_paragraph(canvas, "The house keeps its usual rules.", box, COLOUR_TEXT);
        return;
    }

    int left = draw_rules(canvas, content, night, &box);

    snprintf(text, sizeof text, "…and %d more", left);
    if (left > 0)
        menu_draw_paragraph(canvas, text, box, COLOUR_TEXT_DIM);
}
