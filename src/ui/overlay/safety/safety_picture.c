#include "ui/overlay/safety/safety_picture.h"

#include <limits.h>
#include <stdio.h>

#include "base/number.h"
#include "ui/flight/pickup_art.h"
#include "ui/shapes.h"

enum { FLASH_TICKS = 8, FLASHING_TICKS = 4 * FLASH_TICKS, REJECTED_TICKS = 70 };

const Legend SAFETY_LEGEND[] = {
    {"path", SWATCH_DOT, COLOUR_PATH, NULL},
    {"rocket", SWATCH_DOT, COLOUR_ROCKET, NULL},
    {"safety area", SWATCH_OUTLINE, COLOUR_SAFETY_AREA, NULL},
    {"area at check", SWATCH_OUTLINE, COLOUR_SAFETY_AREA_LATER, NULL},
    {"obstacle", SWATCH_RING, COLOUR_WHITE, NULL},
    {"shape at check", SWATCH_RING, COLOUR_CHECKED_SHAPE, NULL},
    {"candidate", SWATCH_BOX, COLOUR_BORDER, "?"},
    {"rejected", SWATCH_BOX, COLOUR_DANGER, "×"},
    {"within reach", SWATCH_BOX, COLOUR_GOOD, NULL},
    {"dead end", SWATCH_LINE, COLOUR_DANGER, NULL},
    {0},
};

typedef struct {
    const SafetyScene *scene;
    const Course *course;
    const Canvas *canvas;
    Sky sky;
    int line; /* the thickness of a fine one */
} Painter;

static Sky sky_of(const Viewport *viewport)
{
    Sky sky = {.origin = {(float)viewport->origin.x, (float)viewport->origin.y},
               .scale = viewport->scale};
    SDL_Rect band = {viewport->stage.x, viewport->origin.y, viewport->stage.w,
                     sky_length(&sky, SKY_HEIGHT)};

    SDL_IntersectRect(&band, &viewport->stage, &sky.box);
    return sky;
}

static Shape pose_now(const SafetyScene *scene, const Obstacle *obstacle)
{
    return obstacle_pose(obstacle, &scene->flight.course.scroll, scene->tick);
}

/* A rejected candidate lingers for a while, and is then gone. */
static bool is_gone(const Trial *trial, int tick)
{
    return !trial_is_kept(trial) && tick >= trial_judged_tick(trial) + REJECTED_TICKS;
}

const Trial *safety_picture_trial_at(const SafetyScene *scene, const Canvas *canvas)
{
    enum { NEAR_ENOUGH = 3 * FIXED_ONE };
    Panel pixel;

    if (!canvas->pointing || !viewport_panel_at(&scene->exhibit.viewport, canvas->pointer, &pixel))
        return NULL;
    for (int i = scene->trials.count - 1; i >= 0; i--) {
        const Trial *trial = &scene->trials.all[i];
        Shape pose = pose_now(scene, &trial->verdict.obstacle);

        if (trial_stage(trial, scene->tick) != TRIAL_WAITING && !is_gone(trial, scene->tick) &&
            shape_touches_disc(&pose, (Vector){pixel.x * FIXED_ONE, pixel.y * FIXED_ONE},
                               NEAR_ENOUGH))
            return trial;
    }
    return NULL;
}

static SDL_Color ink(const Painter *painter, Colour colour, float opacity)
{
    return colour_faded(canvas_colour(painter->canvas, colour), opacity);
}

static bool shows(const Painter *painter, const Shape *pose)
{
    return abs(pose->centre.x - SKY_WIDTH / 2) < SKY_WIDTH + OBSTACLE_MOST_REACH &&
           sky_shows(&painter->sky, pose);
}

static void label(const Painter *painter, SDL_Point centre, const char *text, SDL_Color colour)
{
    TextStyle style = canvas_style(painter->canvas, TEXT_BODY, COLOUR_TEXT, TEXT_CENTRE);

    style.colour = colour;
    style.shadow = true;
    text_draw(painter->canvas->font, text, centre.x,
              centre.y - canvas_line_height(painter->canvas, TEXT_BODY) / 2, style);
}

static void draw_obstacle(const Painter *painter, const Shape *pose)
{
    enum { GLOW = 3 * FIXED_ONE };
    Shape glow = *pose;

    if (shape_is_circle(pose)) {
        glow.radius += GLOW;
    } else {
        glow.half_length += GLOW;
        glow.half_width += GLOW;
    }
    sky_fill(painter->canvas, &painter->sky, &glow, ink(painter, COLOUR_WHITE, 0.22F));
    sky_fill(painter->canvas, &painter->sky, pose, ink(painter, COLOUR_BLACK, 1));
    sky_outline(painter->canvas, &painter->sky, pose, painter->line, ink(painter, COLOUR_WHITE, 1));
}

/* Those that have been kept by now. A course that nobody heard laid has them all. */
static void draw_obstacles(const Painter *painter)
{
    const SafetyScene *scene = painter->scene;
    int first_unjudged = INT_MAX;

    for (int i = scene->trials.count - 1; i >= 0; i--) {
        const Trial *trial = &scene->trials.all[i];

        if (trial->check_count > 0 && trial_is_kept(trial) &&
            trial_stage(trial, scene->tick) != TRIAL_JUDGED)
            first_unjudged = trial->verdict.obstacle.id;
    }
    for (int i = 0; i < painter->course->obstacle_count; i++) {
        Shape pose = pose_now(scene, &painter->course->obstacles[i]);

        if (painter->course->obstacles[i].id < first_unjudged && shows(painter, &pose))
            draw_obstacle(painter, &pose);
    }
}

/* How far to the right of where it will happen a check is drawn. */
static Fixed lead(const Painter *painter, const SafetyStep *check)
{
    return scroll_x(&painter->course->scroll, check->tick, painter->scene->tick) - ROCKET_X;
}

static void draw_check(const Painter *painter, const SafetyStep *check, int weight, float opacity)
{
    Shape pose = check->pose;
    Bounds area = check->area;

    pose.centre.x += lead(painter, check);
    area.left += lead(painter, check);
    area.right += lead(painter, check);
    if (!shows(painter, &pose))
        return;
    shape_outline(painter->canvas, sky_bounds(&painter->sky, area), weight * painter->line,
                  ink(painter, COLOUR_SAFETY_AREA_LATER, opacity));
    sky_outline(painter->canvas, &painter->sky, &pose, weight * painter->line,
                ink(painter, COLOUR_CHECKED_SHAPE, opacity));
}

/* Names the box of the check at T, and joins the candidate to the shape that it will have then. */
static void draw_pointers(const Painter *painter, const SafetyStep *at_t, float opacity)
{
    Shape now = pose_now(painter->scene, &at_t->obstacle);
    Vector then = {at_t->pose.centre.x + lead(painter, at_t), at_t->pose.centre.y};
    Vector box = {ROCKET_X + lead(painter, at_t), (at_t->area.top + at_t->area.bottom) / 2};

    shape_line(painter->canvas, sky_point(&painter->sky, now.centre),
               sky_point(&painter->sky, then), painter->line,
               ink(painter, COLOUR_CHECKED_SHAPE, opacity / 2));
    label(painter, sky_point(&painter->sky, box), "T", ink(painter, COLOUR_TEXT, opacity));
}

/* There is a check on every tick, and so many outlines would be a smear: the one in focus shows a
 * few, evenly spread, and the others their first and last. */
static void draw_checks(const Painter *painter, const Trial *trial, float opacity)
{
    enum { SHOWN_IN_FOCUS = 5, SHOWN_OTHERWISE = 2 };
    bool focused = trial == painter->scene->focus;
    int shown = focused ? SHOWN_IN_FOCUS : SHOWN_OTHERWISE;
    int last = trial->check_count - 1;
    bool round_t = last > 0 && trial_stage(trial, painter->scene->tick) >= TRIAL_CHECKED_ROUND_T;
    const SafetyStep *deciding = &trial->checks[round_t && !trial_is_kept(trial) ? last : 0];

    for (int i = 0; round_t && i < shown; i++)
        draw_check(painter, &trial->checks[1 + (last - 1) * i / (shown - 1)], 1,
                   opacity * (focused ? 0.3F : 0.14F));
    draw_check(painter, &trial->checks[0], 1, opacity * (focused ? 1 : 0.6F));
    if (focused) {
        draw_check(painter, deciding, 2, opacity);
        draw_pointers(painter, &trial->checks[0], opacity);
    }
}

static void draw_rejected(const Painter *painter, const Trial *trial, const Shape *pose,
                          float opacity)
{
    int since = painter->scene->tick - trial_judged_tick(trial);
    bool flashes = !painter->canvas->settings->reduced_motion && since < FLASHING_TICKS &&
                   since / FLASH_TICKS % 2 == 0;
    SDL_Point beside = sky_point(&painter->sky, (Vector){shape_bounds(pose).right, pose->centre.y});
    char text[32];

    sky_fill(painter->canvas, &painter->sky, pose,
             ink(painter, COLOUR_DANGER, opacity * (flashes ? 0.65F : 0.3F)));
    sky_outline(painter->canvas, &painter->sky, pose, painter->line,
                ink(painter, COLOUR_DANGER, opacity));
    snprintf(text, sizeof text, "×%d", trial->verdict.tick);
    beside.x += text_width(painter->canvas->font, text, painter->canvas->unit) * 3 / 5;
    label(painter, beside, text, ink(painter, COLOUR_TEXT, opacity));
}

static void draw_trial(const Painter *painter, const Trial *trial)
{
    const SafetyScene *scene = painter->scene;
    TrialStage stage = trial_stage(trial, scene->tick);
    Shape pose = pose_now(scene, &trial->verdict.obstacle);
    int left = trial_judged_tick(trial) + REJECTED_TICKS - scene->tick;
    float opacity = trial_is_kept(trial) ? 1 : SDL_min(1, 3 * (float)left / REJECTED_TICKS);
    bool passed = trial->verdict.obstacle.level_tick < scene->tick;

    if (trial->check_count == 0 || is_gone(trial, scene->tick))
        return;
    if (stage != TRIAL_JUDGED && shows(painter, &pose)) {
        SDL_Color colour = ink(painter, COLOUR_TEXT, stage == TRIAL_WAITING ? 0.4F : 1);

        sky_outline(painter->canvas, &painter->sky, &pose, painter->line, colour);
        label(painter, sky_point(&painter->sky, pose.centre), "?", colour);
    } else if (!trial_is_kept(trial) && shows(painter, &pose)) {
        draw_rejected(painter, trial, &pose, opacity);
    }
    if (stage >= TRIAL_CHECKED_AT_T && (!passed || trial == scene->focus))
        draw_checks(painter, trial, opacity);
}

static void draw_path(const Painter *painter)
{
    enum { DOT_TICKS = 3, SPAN = 2 * COURSE_VIEW_TICKS };
    const Course *course = painter->course;
    int now = painter->scene->tick;
    int first = int_max(now - COURSE_VIEW_TICKS, course->route.start_tick);
    Fixed heights[SPAN];

    route_heights(&course->route, first, SPAN, heights);
    for (int tick = first; tick < first + SPAN && tick <= course->ticks; tick++) {
        Vector at = {scroll_x(&course->scroll, tick, now), heights[tick - first]};
        Shape dot = shape_circle(at, FIXED_ONE * 3 / 2);

        if (tick % DOT_TICKS == 0 && shows(painter, &dot))
            sky_fill(painter->canvas, &painter->sky, &dot, ink(painter, COLOUR_PATH, 1));
    }
}

static void draw_rocket(const Painter *painter)
{
    const Flight *flown = painter->scene->flown;
    Fixed path_y = route_rocket(&painter->course->route, painter->scene->tick).y;
    Shape rocket =
        shape_circle((Vector){ROCKET_X, flown ? flown->rocket.y : path_y}, ROCKET_RADIUS);
    SDL_Rect area = sky_bounds(&painter->sky, course_safety_area(painter->course, path_y));

    if (painter->course->mode == COURSE_PATH) {
        shape_box(painter->canvas, area, ink(painter, COLOUR_SAFETY_AREA, 0.25F));
        shape_outline(painter->canvas, area, 2 * painter->line,
                      ink(painter, COLOUR_SAFETY_AREA, 1));
    }
    sky_fill(painter->canvas, &painter->sky, &rocket, ink(painter, COLOUR_ROCKET, 1));
    if (flown && flown->status == FLIGHT_CRASHED) {
        rocket.radius *= 2;
        sky_outline(painter->canvas, &painter->sky, &rocket, 2 * painter->line,
                    ink(painter, COLOUR_DANGER, 1));
    }
}

static void draw_reach(const Painter *painter, SDL_Color night)
{
    const SafetyScene *scene = painter->scene;
    Fixed x = scroll_x(&painter->course->scroll, scene->reach.dead_end, scene->tick);

    reach_shade_draw(&scene->reach, painter->canvas, &painter->sky, painter->course, scene->tick,
                     colour_mixed(night, ink(painter, COLOUR_GOOD, 1), 0.4F));
    if (scene->reach.dead_end)
        shape_line(painter->canvas, sky_point(&painter->sky, (Vector){x, 0}),
                   sky_point(&painter->sky, (Vector){x, SKY_HEIGHT}), 2 * painter->line,
                   ink(painter, COLOUR_DANGER, 1));
}

void safety_picture_draw(Exhibit *exhibit, const Canvas *canvas)
{
    const SafetyScene *scene = (const SafetyScene *)exhibit;
    Painter painter = {scene, &scene->flight.course, canvas, sky_of(&exhibit->viewport),
                       (canvas->unit + 1) / 2};
    SDL_Color night =
        colour_mixed(ink(&painter, COLOUR_PANEL, 1), ink(&painter, COLOUR_SAFETY_AREA, 1), 0.12F);

    if (SDL_RectEmpty(&painter.sky.box))
        return;
    SDL_RenderSetClipRect(canvas->renderer, &painter.sky.box);
    shape_box(canvas, painter.sky.box, night);
    if (scene->shaded)
        draw_reach(&painter, night);
    if (scene->flown)
        pickup_art_draw(canvas, &painter.sky, scene->flown, scene->tick, 0);
    draw_obstacles(&painter);
    draw_path(&painter);
    for (int i = 0; i < scene->trials.count; i++)
        draw_trial(&painter, &scene->trials.all[i]);
    draw_rocket(&painter);
}
