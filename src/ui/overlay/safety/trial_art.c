#include "ui/overlay/safety/trial_art.h"

#include <stdio.h>

#include "ui/gfx/shapes.h"

enum { FLASH_TICKS = 8, FLASHING_TICKS = 4 * FLASH_TICKS, REJECTED_TICKS = 70 };

/* A rejected candidate lingers for a while, and is then gone. */
static bool is_gone(const Trial *trial, int tick)
{
    return !trial_is_kept(trial) && tick >= trial_judged_tick(trial) + REJECTED_TICKS;
}

const Trial *trial_art_hovered(const SafetyScene *scene, const Canvas *canvas)
{
    enum { NEAR_ENOUGH = 3 * FIXED_ONE };
    Panel pixel;

    if (!viewport_hovers(&scene->exhibit.viewport, canvas, &pixel))
        return NULL;
    for (int i = scene->trials.count - 1; i >= 0; i--) {
        const Trial *trial = &scene->trials.all[i];
        Shape pose =
            obstacle_pose(&trial->verdict.obstacle, &scene->flight.course.scroll, scene->tick);

        if (trial_stage(trial, scene->tick) != TRIAL_WAITING && !is_gone(trial, scene->tick) &&
            shape_touches_disc(&pose, (Vector){pixel.x * FIXED_ONE, pixel.y * FIXED_ONE},
                               NEAR_ENOUGH))
            return trial;
    }
    return NULL;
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
    if (!painter_shows(painter, &pose))
        return;
    shape_outline(painter->canvas, sky_bounds(&painter->sky, area), weight * painter->line,
                  painter_ink(painter, COLOUR_SAFETY_AREA_LATER, opacity));
    painter_outline(painter, &pose, weight, painter_ink(painter, COLOUR_CHECKED_SHAPE, opacity));
}

/* Names the box of the check at T, and joins the candidate to the shape that it will have then. */
static void draw_pointers(const Painter *painter, const SafetyStep *at_t, float opacity)
{
    Shape now = painter_pose(painter, &at_t->obstacle);
    Vector then = {at_t->pose.centre.x + lead(painter, at_t), at_t->pose.centre.y};
    Vector box = {ROCKET_X + lead(painter, at_t), (at_t->area.top + at_t->area.bottom) / 2};

    shape_line(painter->canvas, sky_point(&painter->sky, now.centre),
               sky_point(&painter->sky, then), painter->line,
               painter_ink(painter, COLOUR_CHECKED_SHAPE, opacity / 2));
    painter_label(painter, box, TEXT_CENTRE, "T", painter_ink(painter, COLOUR_TEXT, opacity));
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
                   opacity * (focused ? 0.4F : 0.22F));
    draw_check(painter, &trial->checks[0], 1, opacity * (focused ? 1 : 0.8F));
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
    Vector beside = {shape_bounds(pose).right + 2 * FIXED_ONE, pose->centre.y};
    char text[32];

    sky_fill(painter->canvas, &painter->sky, pose,
             painter_ink(painter, COLOUR_DANGER, opacity * (flashes ? 0.65F : 0.3F)));
    painter_outline(painter, pose, 1, painter_ink(painter, COLOUR_DANGER, opacity));
    snprintf(text, sizeof text, "×%d", trial->verdict.tick);
    painter_label(painter, beside, TEXT_LEFT, text, painter_ink(painter, COLOUR_TEXT, opacity));
}

static void draw_trial(const Painter *painter, const Trial *trial)
{
    const SafetyScene *scene = painter->scene;
    TrialStage stage = trial_stage(trial, scene->tick);
    Shape pose = painter_pose(painter, &trial->verdict.obstacle);
    int left = trial_judged_tick(trial) + REJECTED_TICKS - scene->tick;
    float opacity = trial_is_kept(trial) ? 1 : SDL_min(1, 3 * (float)left / REJECTED_TICKS);
    bool passed = trial->verdict.obstacle.level_tick < scene->tick;

    if (trial->check_count == 0 || is_gone(trial, scene->tick))
        return;
    if (stage != TRIAL_JUDGED && painter_shows(painter, &pose)) {
        SDL_Color colour = painter_ink(painter, COLOUR_TEXT, stage == TRIAL_WAITING ? 0.4F : 1);

        painter_outline(painter, &pose, 1, colour);
        painter_label(painter, pose.centre, TEXT_CENTRE, "?", colour);
    } else if (!trial_is_kept(trial) && painter_shows(painter, &pose)) {
        draw_rejected(painter, trial, &pose, opacity);
    }
    if (stage >= TRIAL_CHECKED_AT_T && (!passed || trial == scene->focus))
        draw_checks(painter, trial, opacity);
}

void trial_art_draw(const Painter *painter)
{
    for (int i = 0; i < painter->scene->trials.count; i++)
        draw_trial(painter, &painter->scene->trials.all[i]);
}
