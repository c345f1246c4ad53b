#include "ui/overlay/diagram/timeline.h"

#include <math.h>
#include <stdio.h>

#include "ui/gfx/shapes.h"
#include "ui/overlay/diagram/knobs.h"

enum { SLOWEST = -3, FASTEST = 8, LONGEST_FRAME_MS = 100 };

/* The parts of the bar, from left to right. */
typedef enum { BACK, PLAY, FORWARD, TRACK, SLOWER, SPEED, FASTER, PART_COUNT } Part;

static const struct {
    int width; /* in units; the track has the rest */
    Control control;
} PARTS[PART_COUNT] = {
    [BACK] = {15, CONTROL_STEP_BACK},       [PLAY] = {19, CONTROL_PLAY},
    [FORWARD] = {15, CONTROL_STEP_FORWARD}, [TRACK] = {0, CONTROL_COUNT},
    [SLOWER] = {13, CONTROL_SLOWER},        [SPEED] = {28, CONTROL_COUNT},
    [FASTER] = {13, CONTROL_FASTER},
};

static SDL_Rect part_box(const Timeline *timeline, Part part)
{
    SDL_Rect rest = timeline->bar;
    SDL_Rect boxes[PART_COUNT];

    for (Part left = BACK; left < TRACK; left++)
        boxes[left] = rect_cut_left(&rest, PARTS[left].width * timeline->unit);
    for (Part right = FASTER; right > TRACK; right--)
        boxes[right] = rect_cut_right(&rest, PARTS[right].width * timeline->unit);
    boxes[TRACK] = rest;
    return boxes[part];
}

/* The line that the handle runs along. */
static SDL_Rect groove(const Timeline *timeline)
{
    SDL_Rect track = part_box(timeline, TRACK);

    return rect_centred(track, int_max(1, track.w - 12 * timeline->unit), 2 * timeline->unit);
}

static void stop_at(Timeline *timeline, int step)
{
    timeline->step = int_clamp(step, 0, timeline->last);
    timeline->playing = false;
    timeline->part_step = 0;
}

void timeline_load(Timeline *timeline, int last, int step)
{
    timeline->last = last;
    stop_at(timeline, step);
}

void timeline_play(Timeline *timeline)
{
    if (timeline->step == timeline->last)
        timeline->step = 0;
    timeline->playing = true;
    timeline->advanced_at = 0;
}

float timeline_speed(const Timeline *timeline)
{
    return ldexpf(1, timeline->speed);
}

void timeline_advance(Timeline *timeline, Uint64 now)
{
    Uint64 passed = timeline->advanced_at ? now - timeline->advanced_at : 0;

    timeline->advanced_at = now;
    if (!timeline->playing)
        return;
    timeline->part_step += (float)(SDL_min(passed, LONGEST_FRAME_MS) * (Uint64)timeline->rate) *
                           timeline_speed(timeline) / 1000;
    timeline->step += (int)timeline->part_step;
    timeline->part_step -= floorf(timeline->part_step);
    if (timeline->step >= timeline->last)
        stop_at(timeline, timeline->last);
}

/* A triangle that points east (1) or west (-1), and is moved that way by `shift` units. */
static void draw_arrow(const Canvas *canvas, SDL_Rect button, int facing, int shift)
{
    int unit = canvas->unit;

    for (int column = 0; column < 4; column++) {
        SDL_Rect slice = rect_centred(button, unit, (7 - 2 * column) * unit);

        slice.x += facing * (column - 1 + shift) * unit;
        shape_box(canvas, slice, canvas_colour(canvas, COLOUR_TEXT));
    }
}

static void draw_upright(const Canvas *canvas, SDL_Rect button, int shift)
{
    SDL_Rect upright = rect_centred(button, 2 * canvas->unit, 7 * canvas->unit);

    upright.x += shift * canvas->unit;
    shape_box(canvas, upright, canvas_colour(canvas, COLOUR_TEXT));
}

static void draw_transport(const Timeline *timeline, const Canvas *canvas)
{
    SDL_Rect play = part_box(timeline, PLAY);

    for (int facing = -1; facing <= 1; facing += 2) {
        SDL_Rect button = part_box(timeline, facing < 0 ? BACK : FORWARD);

        knobs_draw_button(canvas, button, "", false);
        draw_arrow(canvas, button, facing, -2);
        draw_upright(canvas, button, 2 * facing);
    }
    knobs_draw_button(canvas, play, "", timeline->playing);
    if (timeline->playing) {
        draw_upright(canvas, play, -2);
        draw_upright(canvas, play, 2);
    } else {
        draw_arrow(canvas, play, 1, 0);
    }
}

static void draw_track(const Timeline *timeline, const Canvas *canvas)
{
    SDL_Rect rest = groove(timeline);
    int done = (int)((int64_t)rest.w * timeline->step / int_max(1, timeline->last));

    shape_box(canvas, rect_cut_left(&rest, done), canvas_colour(canvas, COLOUR_ACCENT));
    shape_box(canvas, rest, canvas_colour(canvas, COLOUR_BORDER));
    rest.w = 0;
    shape_box(canvas, rect_centred(rest, 3 * canvas->unit, 8 * canvas->unit),
              canvas_colour(canvas, COLOUR_TEXT));
}

void timeline_draw(Timeline *timeline, const Canvas *canvas, SDL_Rect bar)
{
    char speed[16];

    timeline->bar = bar;
    timeline->unit = canvas->unit;
    draw_transport(timeline, canvas);
    draw_track(timeline, canvas);
    snprintf(speed, sizeof speed, timeline->speed < 0 ? "1/%d×" : "%d×", 1 << abs(timeline->speed));
    knobs_draw_button(canvas, part_box(timeline, SLOWER), "«", false);
    knobs_draw_button(canvas, part_box(timeline, FASTER), "»", false);

    SDL_Rect label = part_box(timeline, SPEED);

    text_draw(canvas->font, speed, label.x + label.w / 2, label.y + canvas->unit,
              canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_CENTRE));
}

static void press(Timeline *timeline, Part part)
{
    if (part == PLAY && !timeline->playing)
        timeline_play(timeline);
    else if (part < TRACK)
        stop_at(timeline, timeline->step + (int)part - PLAY);
    else
        timeline->speed = int_clamp(timeline->speed + (int)part - SPEED, SLOWEST, FASTEST);
}

static bool scrub(Timeline *timeline, const Command *command)
{
    if (command_clicks(command, part_box(timeline, TRACK)))
        timeline->scrubbing = true;
    else if (command->kind == COMMAND_UNCLICK)
        timeline->scrubbing = false;
    if (!timeline->scrubbing || (command->kind != COMMAND_CLICK && command->kind != COMMAND_POINT))
        return false;

    SDL_Rect line = groove(timeline);

    stop_at(timeline, (int)lround((double)(command->at.x - line.x) * timeline->last / line.w));
    return true;
}

bool timeline_command(Timeline *timeline, const Command *command)
{
    for (Part part = BACK; part < PART_COUNT; part++) {
        if (PARTS[part].control != CONTROL_COUNT &&
            (command_is(command, PARTS[part].control) ||
             command_clicks(command, part_box(timeline, part)))) {
            press(timeline, part);
            return true;
        }
    }
    return scrub(timeline, command);
}
