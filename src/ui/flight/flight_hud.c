#include "ui/flight/flight_hud.h"

#include <stdio.h>

#include "base/number.h"
#include "ui/flight/obstacle_looks.h"
#include "ui/gfx/shapes.h"

enum { LINE_SIZE = 160, PADDING = 4, ICON_PITCH = 11 };

static TextStyle over_the_sky(const Canvas *canvas, TextRole role, Colour colour, TextAlign align)
{
    TextStyle style = canvas_style(canvas, role, colour, align);

    style.shadow = true;
    return style;
}

static SDL_Color strip_colour(const Canvas *canvas)
{
    return colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.75F);
}

/* Obstacles pass behind the words, so each line has a dark strip of its own. */
static void draw_label(const Canvas *canvas, const char *line, int x, int y, Colour colour,
                       TextAlign align)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, colour, align);
    int width = text_width(canvas->font, line, style.scale);
    SDL_Rect strip = {x - width * (int)align / TEXT_RIGHT, y, width,
                      canvas_line_height(canvas, TEXT_BODY)};

    shape_box(canvas, rect_centred(strip, width + PADDING * canvas->unit, strip.h),
              strip_colour(canvas));
    text_draw(canvas->font, line, x, y, style);
}

static bool leads_to_a_floor(const Game *game)
{
    return game->setup.mode == MODE_RUN && game->flight.stage < FLIGHT_STAGES;
}

/* A fuse that burns from launch to arrival, with the prize at its end. */
static void draw_progress(const Canvas *canvas, const Game *game, SDL_Rect row)
{
    const Flight *flight = &game->flight;
    int unit = canvas->unit;
    SDL_Rect fuse = rect_centred(row, row.w - 2 * (ICON_PITCH + PADDING) * unit, 2 * unit);
    SDL_Rect burnt = {fuse.x, fuse.y, fuse.w * flight->tick / flight->course.ticks, fuse.h};
    Sprite spark = sprites_find(canvas->sprites, "flame");
    Sprite prize =
        sprites_find(canvas->sprites, leads_to_a_floor(game) ? "icon.chair" : "icon.star");
    int top = fuse.y + unit - spark.source.h * unit / 2;

    shape_box(canvas, rect_inset(fuse, -unit), canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_box(canvas, fuse, canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, burnt, canvas_colour(canvas, COLOUR_ACCENT));
    sprites_draw(canvas->sprites, prize, fuse.x + fuse.w + PADDING * unit, top, unit);
    sprites_draw(canvas->sprites, spark, burnt.x + burnt.w - spark.source.w * unit / 2, top, unit);
}

/* Takes room off the left of the row, and darkens it as draw_label() does. */
static SDL_Rect take_strip(const Canvas *canvas, SDL_Rect *row, int width)
{
    SDL_Rect strip = rect_cut_left(row, width);

    shape_box(canvas, strip, strip_colour(canvas));
    return strip;
}

static void put_icon(const Canvas *canvas, SDL_Rect *row, const char *name)
{
    SDL_Rect strip = take_strip(canvas, row, ICON_PITCH * canvas->unit);

    sprites_draw(canvas->sprites, sprites_find(canvas->sprites, "icon.%s", name),
                 strip.x + canvas->unit, strip.y + canvas->unit, canvas->unit);
}

static void put_number(const Canvas *canvas, SDL_Rect *row, const char *sign, int number,
                       Colour colour)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, colour, TEXT_LEFT);
    char text[LINE_SIZE];

    snprintf(text, sizeof text, "%s%d", sign, number);

    SDL_Rect strip = take_strip(
        canvas, row, text_width(canvas->font, text, style.scale) + PADDING * canvas->unit);

    text_draw(canvas->font, text, strip.x + canvas->unit, strip.y, style);
}

static void put_taking(const Canvas *canvas, SDL_Rect *row, const Takings *takings, PickupKind kind)
{
    if (takings->whole && takings->amounts[kind] > 0)
        put_number(canvas, row, "+", takings->amounts[kind], COLOUR_GOOD);
    rect_cut_left(row, PADDING * canvas->unit);
}

/* Where the house has them, but in one row, so that they hide little of the sky. */
static void put_gauges(const Canvas *canvas, SDL_Rect *row, const Game *game,
                       const Takings *takings)
{
    const Player *player = &game->player;

    if (game->flight.stage != FLIGHT_ENDLESS) {
        /* Many hearts, or a narrow window, have one icon and a number. */
        bool each = player->most_hearts * ICON_PITCH * canvas->unit <= row->w / 4;

        for (int heart = 0; heart < (each ? player->most_hearts : 1); heart++)
            put_icon(canvas, row, heart < player->hearts ? "heart" : "heart_empty");
        if (!each)
            put_number(canvas, row, "", player->hearts, COLOUR_TEXT);
        put_taking(canvas, row, takings, PICKUP_HEART);
        put_icon(canvas, row, "wax");
        put_number(canvas, row, "", player->wax, COLOUR_WAX);
        put_taking(canvas, row, takings, PICKUP_WAX);
    }
    put_icon(canvas, row, "star");
    put_number(canvas, row, "", game->score, COLOUR_TEXT);
    put_taking(canvas, row, takings, PICKUP_SCORE);
}

void flight_hud_draw(const Canvas *canvas, const Game *game, const Takings *takings, SDL_Rect box)
{
    const Flight *flight = &game->flight;
    int unit = canvas->unit;
    SDL_Rect room = rect_inset(box, PADDING * unit);
    SDL_Rect top = rect_cut_top(&room, canvas_line_height(canvas, TEXT_BODY));
    SDL_Rect bottom = rect_cut_bottom(&room, canvas_line_height(canvas, TEXT_BODY));
    SDL_Rect fuse = {top.x + top.w * 3 / 5, top.y, top.w * 2 / 5, top.h};
    char line[LINE_SIZE];

    if (flight->stage == FLIGHT_ENDLESS)
        snprintf(line, sizeof line, "%d m", flight_distance(flight));
    else
        snprintf(line, sizeof line, "Stage %d of %d", flight->stage, FLIGHT_STAGES);
    draw_label(canvas, line, top.x + top.w, top.y, COLOUR_ACCENT, TEXT_RIGHT);
    rect_cut_right(&fuse, text_width(canvas->font, line, theme_text_scale(unit, TEXT_BODY)) +
                              PADDING * unit);
    put_gauges(canvas, &top, game, takings);
    rect_cut_left(&fuse, int_max(0, top.x - fuse.x));
    if (flight->stage != FLIGHT_ENDLESS && fuse.w > 4 * ICON_PITCH * unit)
        draw_progress(canvas, game, fuse);
    if (flight->stage == FLIGHT_ENDLESS || flight->status != FLIGHT_FLYING)
        return;
    snprintf(line, sizeof line, "%s: skip", canvas->prompts[CONTROL_SKIP]);
    draw_label(canvas, line, bottom.x + bottom.w, bottom.y, COLOUR_TEXT_DIM, TEXT_RIGHT);
}

/* A heading and one line under it, in the upper part of the box. */
static void draw_banner(const Canvas *canvas, SDL_Rect box, const char *heading, const char *line,
                        float opacity)
{
    TextStyle large = over_the_sky(canvas, TEXT_HEADING, COLOUR_ACCENT, TEXT_CENTRE);
    TextStyle small = over_the_sky(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_CENTRE);
    int padding = PADDING * canvas->unit;
    int heading_height = canvas_line_height(canvas, TEXT_HEADING);
    SDL_Rect plate = {box.x, box.y + box.h / 8, box.w,
                      heading_height + text_wrapped_height(canvas->font, line, box.w, small.scale) +
                          2 * padding};
    int middle = box.x + box.w / 2;

    if (opacity <= 0)
        return;
    plate = rect_centred(plate, int_min(box.w, box.h * 6 / 5), plate.h);
    large.colour = colour_faded(large.colour, opacity);
    small.colour = colour_faded(small.colour, opacity);
    shape_box(canvas, plate,
              colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), SDL_min(opacity, 1) * 0.7F));
    text_draw(canvas->font, heading, middle, plate.y + padding, large);
    text_draw_wrapped(canvas->font, line, middle, plate.y + padding + heading_height, box.w, small);
}

void flight_hud_arrival(const Canvas *canvas, const Game *game, SDL_Rect box)
{
    char line[LINE_SIZE];

    snprintf(line, sizeof line, "Caught %d   Near misses %d%s", game->flight.pickups_taken,
             game->flight.near_misses,
             leads_to_a_floor(game) ? "\nA pick of chairs waits on the landing." : "");
    draw_banner(canvas, box, "Safely through", line, 1);
}

void flight_hud_caption(const Canvas *canvas, SDL_Rect box, const char *line)
{
    draw_label(canvas, line, box.x + box.w / 2, box.y + 2 * canvas_line_height(canvas, TEXT_BODY),
               COLOUR_GHOST, TEXT_CENTRE);
}

/* Named for the kind of obstacle that it has most of, so that the name follows the table. */
static const char *stage_name(const Flight *flight)
{
    const Course *course = &flight->course;
    int counts[OBSTACLE_KIND_COUNT] = {0};

    if (flight->stage == FLIGHT_ENDLESS)
        return "Endless flight";
    for (int i = 0; i < course->obstacle_count; i++) {
        ObstacleKind kind = course->obstacles[i].kind;

        if (++counts[kind] > course->obstacle_count / 2)
            return obstacle_look(kind)->title;
    }
    return "The whole house";
}

void flight_hud_get_ready(const Canvas *canvas, const Flight *flight, SDL_Rect box)
{
    enum { GONE_TICK = 110, FADE_TICKS = 25 };
    char line[LINE_SIZE];

    if (flight->tick >= GONE_TICK)
        return;
    snprintf(line, sizeof line, "Hold %s to climb and %s to dive.\n%s",
             canvas->prompts[CONTROL_NORTH], canvas->prompts[CONTROL_SOUTH],
             flight->stage == FLIGHT_ENDLESS ? "The edges are safe. Near misses score."
                                             : "A crash costs only the bonus.");
    draw_banner(canvas, box, stage_name(flight), line,
                (float)(GONE_TICK - flight->tick) / FADE_TICKS);
}
