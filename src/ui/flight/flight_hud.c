#include "ui/flight/flight_hud.h"

#include <stdio.h>

#include "base/number.h"
#include "ui/flight/obstacle_art.h"
#include "ui/gfx/shapes.h"

enum { LINE_SIZE = 160, PADDING = 4 };

static TextStyle over_the_sky(const Canvas *canvas, TextRole role, Colour colour, TextAlign align)
{
    TextStyle style = canvas_style(canvas, role, colour, align);

    style.shadow = true;
    return style;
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
              colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), 0.75F));
    text_draw(canvas->font, line, x, y, style);
}

/* A fuse that burns from launch to arrival. */
static void draw_progress(const Canvas *canvas, const Flight *flight, SDL_Rect row)
{
    int unit = canvas->unit;
    SDL_Rect fuse = rect_centred(row, row.w / 4, 2 * unit);
    SDL_Rect burnt = {fuse.x, fuse.y, fuse.w * flight->tick / flight->course.ticks, fuse.h};
    Sprite spark = sprites_find(canvas->sprites, "icon.star");
    Sprite stairs = sprites_find(canvas->sprites, "icon.stairs");
    int top = fuse.y + unit - spark.source.h * unit / 2;

    shape_box(canvas, rect_inset(fuse, -unit), canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_box(canvas, fuse, canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, burnt, canvas_colour(canvas, COLOUR_ACCENT));
    sprites_draw(canvas->sprites, stairs, fuse.x + fuse.w + PADDING * unit, top, unit);
    sprites_draw(canvas->sprites, spark, burnt.x + burnt.w - spark.source.w * unit / 2, top, unit);
}

void flight_hud_draw(const Canvas *canvas, const Flight *flight, SDL_Rect box)
{
    SDL_Rect room = rect_inset(box, PADDING * canvas->unit);
    SDL_Rect top = rect_cut_top(&room, canvas_line_height(canvas, TEXT_BODY));
    SDL_Rect bottom = rect_cut_bottom(&room, canvas_line_height(canvas, TEXT_BODY));
    char line[LINE_SIZE];

    if (flight->stage == FLIGHT_ENDLESS) {
        snprintf(line, sizeof line, "%d m", flight_distance(flight));
    } else {
        snprintf(line, sizeof line, "Stage %d of %d", flight->stage, FLIGHT_STAGES);
        draw_progress(canvas, flight, top);
    }
    draw_label(canvas, line, top.x, top.y, COLOUR_ACCENT, TEXT_LEFT);
    snprintf(line, sizeof line, "Caught %d   Near misses %d", flight->pickups_taken,
             flight->near_misses);
    draw_label(canvas, line, top.x + top.w, top.y, COLOUR_TEXT, TEXT_RIGHT);
    if (flight->stage == FLIGHT_ENDLESS || flight->status != FLIGHT_FLYING)
        return;
    snprintf(line, sizeof line, "%s: skip", canvas->prompts[CONTROL_SKIP]);
    draw_label(canvas, line, bottom.x + bottom.w, bottom.y, COLOUR_TEXT_DIM, TEXT_RIGHT);
}

void flight_hud_banner(const Canvas *canvas, SDL_Rect box, const char *heading, const char *line,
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
            return obstacle_art_title(kind);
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
    flight_hud_banner(canvas, box, stage_name(flight), line,
                      (float)(GONE_TICK - flight->tick) / FADE_TICKS);
}
