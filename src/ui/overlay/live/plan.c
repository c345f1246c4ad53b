#include "ui/overlay/live/plan.h"

#include <stdio.h>

#include "files/reports/map_json.h"
#include "game/house/rearrange.h"
#include "game/model/floor.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/diagram/diagram.h"
#include "ui/overlay/diagram/status.h"
#include "ui/overlay/live/plate.h"

/* In units. */
enum { MOST_PITCH = 28, LEAST_PITCH = 8, LEAST_PITCH_FOR_ICONS = 17, ICON = 9, RECORD_WIDTH = 120 };

enum { MOST_WAITING = 2, WAIT_SIZE = 32 };

static const Legend THINGS[] = {
    {"key", SWATCH_ART, .mark = "icon.key"},
    {"lock", SWATCH_ART, .mark = "icon.lock"},
    {"hidden", SWATCH_LINE, COLOUR_PLAN_KEPT, NULL},
    {"exit", SWATCH_ART, .mark = "icon.stairs"},
    {0},
};

typedef struct {
    const Game *game;
    const Canvas *canvas;
    SDL_Point corner;
    SDL_Point pitch; /* from one room to the next */
} Plan;

static SDL_Rect room_box(const Plan *plan, const Area *area)
{
    SDL_Rect place = {plan->corner.x + area->room.at.x * plan->pitch.x,
                      plan->corner.y + area->room.at.y * plan->pitch.y, plan->pitch.x,
                      plan->pitch.y};

    return rect_centred(place, place.w * 2 / 3, place.h * 3 / 4);
}

/* A box of this size, on the middle of the way to the next room. */
static SDL_Rect door_box(const Plan *plan, const Area *area, Direction side, int width, int height)
{
    SDL_Rect box = rect_centred(room_box(plan, area), width, height);

    box.x += side == EAST ? plan->pitch.x / 2 : 0;
    box.y += side == SOUTH ? plan->pitch.y / 2 : 0;
    return box;
}

static void draw_ways(const Plan *plan, const Area *area)
{
    const Canvas *canvas = plan->canvas;

    for (Direction side = EAST; side <= SOUTH; side++) {
        Door door = area->room.doors[side];

        if (door != DOOR_NONE)
            shape_box(
                canvas,
                door_box(plan, area, side, side == EAST ? plan->pitch.x : 3 * canvas->unit,
                         side == SOUTH ? plan->pitch.y : 3 * canvas->unit),
                canvas_colour(canvas, door == DOOR_HIDDEN ? COLOUR_PLAN_KEPT : COLOUR_BORDER));
    }
}

static void draw_room(const Plan *plan, const Area *area)
{
    StatusSign sign = status_sign(area->status);
    SDL_Rect box = room_box(plan, area);
    Canvas small = *plan->canvas;

    small.unit = (small.unit + 1) / 2; /* which keeps the number to the size of the legend's */
    shape_box(&small, box, canvas_colour(&small, sign.colour));
    symbol_label(&small, box, sign.number, symbol_ink(&small, sign.colour));
}

static bool holds_key(const Game *game, const Area *area)
{
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == ITEM_KEY && box_holds(floor_area_box(&game->floor, area), item->at))
            return true;
    }
    return false;
}

static void draw_icon(const Plan *plan, SDL_Rect box, const char *name)
{
    shape_box(plan->canvas, box, canvas_colour(plan->canvas, COLOUR_PANEL));
    symbol_sign(plan->canvas, box, SWATCH_ART, COLOUR_PANEL, name);
}

/* A key hangs on a room's top left corner, and the stairs on its top right. */
static void draw_icons(const Plan *plan, const Area *area)
{
    int unit = plan->canvas->unit;
    int side = ICON * (plan->pitch.y >= LEAST_PITCH_FOR_ICONS * unit ? unit : (unit + 1) / 2);
    SDL_Rect room = room_box(plan, area);

    for (Direction way = EAST; way <= SOUTH; way++) {
        if (area->room.doors[way] == DOOR_LOCKED)
            draw_icon(plan, door_box(plan, area, way, side, side), "icon.lock");
    }
    if (holds_key(plan->game, area))
        draw_icon(plan, rect_centred((SDL_Rect){room.x, room.y, 0, 0}, side, side), "icon.key");
    if (area->room.type == ROOM_EXIT)
        draw_icon(plan, rect_centred((SDL_Rect){room.x + room.w, room.y, 0, 0}, side, side),
                  "icon.stairs");
}

/* The arrow points to it from the player's room. */
static void word_wait(const Game *game, const Area *area, char text[WAIT_SIZE])
{
    static const char *const ARROWS[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};
    const Area *here = floor_area_at(&game->floor, game->player.at);
    const char *arrow = ARROWS[panel_bearing(here->room.at, area->room.at)];

    if (rearrange_wait(game, area) == WAIT_FOR_DISTANCE)
        snprintf(text, WAIT_SIZE, "%s too near: %d/%d", arrow,
                 box_span(floor_area_box(&game->floor, area), game->player.at),
                 game_house(game)->regeneration_distance);
    else
        snprintf(text, WAIT_SIZE, "%s still lit", arrow);
}

/* It has an entry for each area at 1, which says what that one waits for. */
typedef struct {
    Legend entries[MOST_WAITING + 3];
    char waits[MOST_WAITING][WAIT_SIZE];
} StatusLegend;

static Legend status_entry(AreaStatus status, const char *label)
{
    return (Legend){label, SWATCH_BOX, status_sign(status).colour, status_sign(status).number};
}

static void write_legend(const Game *game, StatusLegend *legend)
{
    Legend *entry = legend->entries;
    int waiting = 0;

    *entry++ = status_entry(AREA_GENERATED, "until entered");
    *entry++ = status_entry(AREA_OCCUPIED, "until you leave");
    for (int number = 0; number < game->floor.area_count && waiting < MOST_WAITING; number++) {
        if (game->floor.areas[number].status == AREA_LEFT) {
            word_wait(game, &game->floor.areas[number], legend->waits[waiting]);
            *entry++ = status_entry(AREA_LEFT, legend->waits[waiting++]);
        }
    }
    if (waiting == 0)
        *entry++ = status_entry(AREA_LEFT, "until far, dark");
    *entry = (Legend){0};
}

/* A member to a line. */
static void draw_record(const Canvas *canvas, const Room *room, SDL_Rect space)
{
    char text[SENTENCE_SIZE];
    int width = RECORD_WIDTH * canvas->unit;

    map_room_text(room, text, sizeof text);
    for (char *comma = strstr(text, ", "); comma; comma = strstr(comma, ", "))
        comma[1] = '\n';

    int height = plate_height(canvas, text_wrapped_height(canvas->font, text, width, canvas->unit));

    space = rect_cut_right(&space, width);

    SDL_Rect inside = plate_draw(canvas, rect_cut_bottom(&space, height));

    text_draw_wrapped(canvas->font, text, inside.x, inside.y, width,
                      canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
}

static void for_each_area(const Plan *plan, void (*draw)(const Plan *, const Area *))
{
    for (int number = 0; number < plan->game->floor.area_count; number++)
        draw(plan, &plan->game->floor.areas[number]);
}

SDL_Rect plan_draw(const Game *game, const Canvas *canvas, SDL_Rect space, SDL_Rect screen)
{
    const Floor *floor = &game->floor;
    int unit = canvas->unit;
    int across = floor->bounds.width / floor->area_width;
    int down = floor->bounds.height / floor->area_height;
    int width = plate_inside(canvas, space).w;
    StatusLegend legend;

    write_legend(game, &legend);

    int words =
        legend_height(legend.entries, 1, canvas, width) + legend_height(THINGS, 2, canvas, width);

    /* The rooms matter more than their legend. */
    if (space.h < plate_height(canvas, words + down * LEAST_PITCH * unit))
        words = 0;

    SDL_Point pitch = {int_min(width / across, MOST_PITCH * unit),
                       (space.h - plate_height(canvas, words)) / down};

    pitch.y = int_min(pitch.y, pitch.x * 5 / 6);
    if (pitch.y < 2 * unit)
        return (SDL_Rect){0};

    SDL_Rect plate = rect_cut_top(&space, plate_height(canvas, down * pitch.y + words));
    SDL_Rect inside = plate_draw(canvas, plate);
    SDL_Rect map =
        rect_centred(rect_cut_top(&inside, down * pitch.y), across * pitch.x, down * pitch.y);
    Plan plan = {game, canvas, {map.x, map.y}, pitch};

    for_each_area(&plan, draw_ways);
    for_each_area(&plan, draw_room);
    for_each_area(&plan, draw_icons);
    if (words > 0) {
        legend_draw(legend.entries, 1, canvas, &inside);
        legend_draw(THINGS, 2, canvas, &inside);
    }
    screen.w = plate.x - screen.x - unit;
    screen.h = int_max(plate.y + plate.h - screen.y, screen.h * 3 / 4);
    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if (canvas_hovers(canvas, room_box(&plan, area)))
            draw_record(canvas, &area->room, screen);
    }
    return plate;
}
