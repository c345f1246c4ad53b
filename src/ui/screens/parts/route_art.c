#include "ui/screens/parts/route_art.h"

#include "game/model/leg.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/menu_art.h"

enum { TITLE_WIDTH = 68, HEARTS_WIDTH = 34, ROOM_PITCH = 15, SIGN = 9 };

static void draw_hearts_lost(const Canvas *canvas, const Leg *leg, SDL_Rect box)
{
    char lost[CELL_SIZE] = "0";

    if (leg->hearts_lost > 0)
        snprintf(lost, sizeof lost, "–%d", leg->hearts_lost);
    menu_draw_icon(canvas, &box, leg->hearts_lost > 0 ? "icon.heart_empty" : "icon.heart");
    menu_draw_text(canvas, box, lost, leg->hearts_lost > 0 ? COLOUR_TEXT_DIM : COLOUR_GOOD,
                   TEXT_LEFT);
}

/* A thread runs from each sign to the next, and on to however the floor ended. */
static void draw_rooms(const Canvas *canvas, const Leg *leg, const char *end, SDL_Rect box)
{
    int unit = canvas->unit;
    int pitch = int_min(ROOM_PITCH, (box.w / unit - ICON_PITCH) / int_max(1, leg->room_count));
    SDL_Rect thread = {box.x + SIGN * unit, box.y + TEXT_LINE_HEIGHT / 2 * unit,
                       (pitch - SIGN) * unit, unit};

    for (int i = 0; i < leg->room_count; i++, thread.x += pitch * unit) {
        SDL_Rect place = rect_cut_left(&box, pitch * unit);
        char icon[CELL_SIZE];

        if (pitch > SIGN)
            shape_box(canvas, thread, canvas_colour(canvas, COLOUR_BORDER));
        snprintf(icon, sizeof icon, "icon.purpose.%s", PURPOSE_NAMES[leg->rooms[i]]);
        menu_draw_icon(canvas, &place, icon);
    }
    menu_draw_icon(canvas, &box, end);
}

void route_draw(const Canvas *canvas, const Game *game, SDL_Rect *box)
{
    for (int floor = 1; floor <= FLOOR_COUNT; floor++) {
        const Leg *leg = &game->route[floor - 1];
        SDL_Rect line = rect_cut_top(box, canvas_line_height(canvas, TEXT_BODY));
        bool reached = floor <= game->floor.number;
        bool died = floor == game->floor.number && game->phase == PHASE_DEAD;

        menu_draw_text(canvas, rect_cut_left(&line, TITLE_WIDTH * canvas->unit),
                       game->content->floors[floor - 1].title,
                       died      ? COLOUR_WARNING
                       : reached ? COLOUR_TEXT
                                 : COLOUR_BORDER,
                       TEXT_LEFT);

        SDL_Rect hearts = rect_cut_right(&line, HEARTS_WIDTH * canvas->unit);

        if (reached)
            draw_rooms(canvas, leg, died ? "icon.heart_empty" : "icon.stairs", line);
        if (leg_is_whole(leg))
            draw_hearts_lost(canvas, leg, hearts);
    }
}
