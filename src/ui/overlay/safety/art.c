#include "ui/overlay/safety/art.h"

#include <limits.h>
#include <stdio.h>

#include "base/number.h"
#include "ui/flight/pickup_art.h"
#include "ui/gfx/shapes.h"

enum { FLASH_TICKS = 8, FLASHING_TICKS = 4 * FLASH_TICKS };

/* What one frame is drawn with. */
typedef struct {
    const SafetyPlayback *playback;
    const Course *course;
    const Canvas *canvas;
    Sky sky;
    int line; /* the thickness of a fine one */
} SafetyArt;

static SafetyArt art_of(const SafetyPlayback *playback, const Canvas *canvas)
{
    const Viewport *viewport = &playback->diagram.viewport;
    Sky sky = {.origin = {(float)viewport->origin.x, (float)viewport->origin.y},
               .scale = viewport->scale};
    SDL_Rect band = {viewport->box.x, viewport->origin.y, viewport->box.w,
                     sky_length(&sky, SKY_HEIGHT)};

    SDL_IntersectRect(&band, &viewport->box, &sky.box);
    return (SafetyArt){playback, &playback->flight.course, canvas, sky, (canvas->unit + 1) / 2};
}

static SDL_Color ink(const SafetyArt *art, Colour colour, float opacity)
{
    return colour_faded(canvas_colour(art->canvas, colour), opacity);
}

/* At the moment on show. */
static Shape pose_of(const SafetyArt *art, const Obstacle *obstacle)
{
    return obstacle_pose(obstacle, &art->course->scroll, art->playback->tick);
}

/* All that is far off the screen is given the same x, so zooming out must not show it. */
static bool is_in_sight(const SafetyArt *art, const Shape *shape)
{
    return abs(shape->centre.x - SKY_WIDTH / 2) < SKY_WIDTH + OBSTACLE_MOST_REACH &&
           sky_shows(&art->sky, shape);
}

/* One call to the renderer, where sky_outline() makes one or two for each row. */
static void hairline(const SafetyArt *art, const Shape *shape, SDL_Color colour)
{
    enum { CIRCLE_SIDES = 32 };
    int sides = shape_is_circle(shape) ? CIRCLE_SIDES : SHAPE_CORNERS;
    Vector corners[CIRCLE_SIDES];
    SDL_Point points[CIRCLE_SIDES + 1];

    shape_corners(shape, corners);
    for (int i = 0; shape_is_circle(shape) && i < sides; i++)
        corners[i] =
            vector_along(shape->centre, vector_at_angle(i * FULL_TURN / sides), shape->radius);
    for (int i = 0; i <= sides; i++)
        points[i] = sky_point(&art->sky, corners[i % sides]);
    symbol_hairlines(art->canvas, points, sides + 1, colour);
}

/* `weight` counts fine lines. */
static void draw_outline(const SafetyArt *art, const Shape *shape, int weight, SDL_Color colour)
{
    if (weight * art->line == 1)
        hairline(art, shape, colour);
    else
        sky_outline(art->canvas, &art->sky, shape, weight * art->line, colour);
}

static void draw_label(const SafetyArt *art, Vector at, TextAlign align, const char *text,
                       SDL_Color colour)
{
    const Canvas *canvas = art->canvas;
    TextStyle style = {theme_text_scale(canvas->unit, TEXT_BODY), colour, align, .shadow = true};
    SDL_Point point = sky_point(&art->sky, at);

    text_draw(canvas->font, text, point.x, point.y - canvas_line_height(canvas, TEXT_BODY) / 2,
              style);
}

/* The sky's own colour, so far of the way to another. Mixing is cheaper than blending. */
static SDL_Color night(const SafetyArt *art, Colour towards, float amount)
{
    SDL_Color own = colour_mixed(ink(art, COLOUR_PANEL, 1), ink(art, COLOUR_SAFETY_AREA, 1), 0.12F);

    return colour_mixed(own, ink(art, towards, 1), amount);
}

static void draw_obstacle(const SafetyArt *art, const Shape *pose)
{
    enum { GLOW = 3 * FIXED_ONE };
    Shape glow = *pose;

    if (shape_is_circle(pose)) {
        glow.radius += GLOW;
    } else {
        glow.half_length += GLOW;
        glow.half_width += GLOW;
    }
    sky_fill(art->canvas, &art->sky, &glow, night(art, COLOUR_WHITE, 0.25F));
    sky_fill(art->canvas, &art->sky, pose, ink(art, COLOUR_BLACK, 1));
    draw_outline(art, pose, 1, ink(art, COLOUR_WHITE, 1));
}

/* Those that have been kept by now. A course that nobody heard laid has them all. */
static void draw_obstacles(const SafetyArt *art)
{
    const SafetyPlayback *playback = art->playback;
    int first_unjudged = INT_MAX;

    for (int i = playback->history.count - 1; i >= 0; i--) {
        const Candidate *candidate = &playback->history.candidates[i];

        if (candidate->check_count > 0 && candidate_is_kept(candidate) &&
            candidate_progress(candidate, playback->tick) != PROGRESS_JUDGED)
            first_unjudged = candidate->verdict.obstacle.id;
    }
    for (int i = 0; i < art->course->obstacle_count; i++) {
        Shape pose = pose_of(art, &art->course->obstacles[i]);

        if (art->course->obstacles[i].id < first_unjudged && is_in_sight(art, &pose))
            draw_obstacle(art, &pose);
    }
}

static void draw_path(const SafetyArt *art)
{
    enum { DOT_TICKS = 3, SPAN = 2 * COURSE_VIEW_TICKS };
    const Course *course = art->course;
    int now = art->playback->tick;
    int first = int_max(now - COURSE_VIEW_TICKS, course->route.start_tick);
    Fixed heights[SPAN];

    route_heights(&course->route, first, SPAN, heights);
    for (int tick = first; tick < first + SPAN && tick <= course->ticks; tick++) {
        Vector at = {scroll_x(&course->scroll, tick, now), heights[tick - first]};
        Shape dot = shape_circle(at, FIXED_ONE * 3 / 2);

        if (tick % DOT_TICKS == 0 && is_in_sight(art, &dot))
            sky_fill(art->canvas, &art->sky, &dot, ink(art, COLOUR_PATH, 1));
    }
}

/* How far to the right of where it will happen a check is drawn. */
static Fixed lead(const SafetyArt *art, const SafetyStep *check)
{
    return scroll_x(&art->course->scroll, check->tick, art->playback->tick) - ROCKET_X;
}

static void draw_check(const SafetyArt *art, const SafetyStep *check, int weight, float opacity)
{
    Shape pose = check->pose;
    Bounds area = check->area;

    pose.centre.x += lead(art, check);
    area.left += lead(art, check);
    area.right += lead(art, check);
    if (!is_in_sight(art, &pose))
        return;
    shape_outline(art->canvas, sky_bounds(&art->sky, area), weight * art->line,
                  ink(art, COLOUR_SAFETY_AREA_LATER, opacity));
    draw_outline(art, &pose, weight, ink(art, COLOUR_CHECKED_SHAPE, opacity));
}

/* Names the box of the check at T, and joins the candidate to the shape that it will have then. */
static void draw_pointers(const SafetyArt *art, const SafetyStep *at_t, float opacity)
{
    Shape now = pose_of(art, &at_t->obstacle);
    Vector then = {at_t->pose.centre.x + lead(art, at_t), at_t->pose.centre.y};
    Vector box = {ROCKET_X + lead(art, at_t), (at_t->area.top + at_t->area.bottom) / 2};

    shape_line(art->canvas, sky_point(&art->sky, now.centre), sky_point(&art->sky, then), art->line,
               ink(art, COLOUR_CHECKED_SHAPE, opacity / 2));
    draw_label(art, box, TEXT_CENTRE, "T", ink(art, COLOUR_TEXT, opacity));
}

/* There is a check on every tick, and so many outlines would be a smear: the one in focus shows a
 * few, evenly spread, and the others their first and last. */
static void draw_checks(const SafetyArt *art, const Candidate *candidate, float opacity)
{
    enum { SHOWN_IN_FOCUS = 5, SHOWN_OTHERWISE = 2 };
    bool focused = candidate == art->playback->focus;
    int shown = focused ? SHOWN_IN_FOCUS : SHOWN_OTHERWISE;
    int last = candidate->check_count - 1;
    bool round_t =
        last > 0 && candidate_progress(candidate, art->playback->tick) >= PROGRESS_CHECKED_ROUND_T;
    const SafetyStep *deciding =
        &candidate->checks[round_t && !candidate_is_kept(candidate) ? last : 0];

    for (int i = 0; round_t && i < shown; i++)
        draw_check(art, &candidate->checks[1 + (last - 1) * i / (shown - 1)], 1,
                   opacity * (focused ? 0.4F : 0.22F));
    draw_check(art, &candidate->checks[0], 1, opacity * (focused ? 1 : 0.8F));
    if (focused) {
        draw_check(art, deciding, 2, opacity);
        draw_pointers(art, &candidate->checks[0], opacity);
    }
}

static void draw_rejected(const SafetyArt *art, const Candidate *candidate, const Shape *pose,
                          float opacity)
{
    int since = art->playback->tick - candidate_judged_tick(candidate);
    bool flashes = !art->canvas->settings->reduced_motion && since < FLASHING_TICKS &&
                   since / FLASH_TICKS % 2 == 0;
    Vector beside = {shape_bounds(pose).right + 2 * FIXED_ONE, pose->centre.y};
    char text[32];

    sky_fill(art->canvas, &art->sky, pose,
             ink(art, COLOUR_DANGER, opacity * (flashes ? 0.65F : 0.3F)));
    draw_outline(art, pose, 1, ink(art, COLOUR_DANGER, opacity));
    snprintf(text, sizeof text, "×%d", candidate->verdict.tick);
    draw_label(art, beside, TEXT_LEFT, text, ink(art, COLOUR_TEXT, opacity));
}

static void draw_candidate(const SafetyArt *art, const Candidate *candidate)
{
    const SafetyPlayback *playback = art->playback;
    Progress progress = candidate_progress(candidate, playback->tick);
    Shape pose = pose_of(art, &candidate->verdict.obstacle);
    int left = candidate_judged_tick(candidate) + REJECTED_TICKS - playback->tick;
    float opacity = candidate_is_kept(candidate) ? 1 : SDL_min(1, 3 * (float)left / REJECTED_TICKS);
    bool passed = candidate->verdict.obstacle.level_tick < playback->tick;

    if (candidate->check_count == 0 || candidate_is_gone(candidate, playback->tick))
        return;
    if (progress != PROGRESS_JUDGED && is_in_sight(art, &pose)) {
        SDL_Color colour = ink(art, COLOUR_TEXT, progress == PROGRESS_WAITING ? 0.4F : 1);

        draw_outline(art, &pose, 1, colour);
        draw_label(art, pose.centre, TEXT_CENTRE, "?", colour);
    } else if (!candidate_is_kept(candidate) && is_in_sight(art, &pose)) {
        draw_rejected(art, candidate, &pose, opacity);
    }
    if (progress >= PROGRESS_CHECKED_AT_T && (!passed || candidate == playback->focus))
        draw_checks(art, candidate, opacity);
}

static void draw_rocket(const SafetyArt *art)
{
    const Flight *flown = art->playback->flown;
    Fixed path_y = route_rocket(&art->course->route, art->playback->tick).y;
    Shape rocket =
        shape_circle((Vector){ROCKET_X, flown ? flown->rocket.y : path_y}, ROCKET_RADIUS);
    SDL_Rect area = sky_bounds(&art->sky, course_safety_area(art->course, path_y));

    if (art->course->mode == COURSE_PATH) {
        shape_box(art->canvas, area, ink(art, COLOUR_SAFETY_AREA, 0.25F));
        shape_outline(art->canvas, area, 2 * art->line, ink(art, COLOUR_SAFETY_AREA, 1));
    }
    sky_fill(art->canvas, &art->sky, &rocket, ink(art, COLOUR_ROCKET, 1));
    if (flown && flown->status == FLIGHT_CRASHED) {
        rocket.radius *= 2;
        draw_outline(art, &rocket, 2, ink(art, COLOUR_DANGER, 1));
    }
}

static void draw_reach(const SafetyArt *art)
{
    const SafetyPlayback *playback = art->playback;
    Fixed x = scroll_x(&art->course->scroll, playback->reach.dead_end, playback->tick);

    reach_shade_draw(&playback->reach, art->canvas, &art->sky, art->course, playback->tick,
                     night(art, COLOUR_GOOD, 0.4F));
    if (playback->reach.dead_end)
        shape_line(art->canvas, sky_point(&art->sky, (Vector){x, 0}),
                   sky_point(&art->sky, (Vector){x, SKY_HEIGHT}), 2 * art->line,
                   ink(art, COLOUR_DANGER, 1));
}

void safety_art_draw(Diagram *diagram, const Canvas *canvas)
{
    const SafetyPlayback *playback = (const SafetyPlayback *)diagram;
    SafetyArt art = art_of(playback, canvas);

    if (SDL_RectEmpty(&art.sky.box))
        return;
    SDL_RenderSetClipRect(canvas->renderer, &art.sky.box);
    shape_box(canvas, art.sky.box, night(&art, COLOUR_BLACK, 0));
    if (playback->shaded)
        draw_reach(&art);
    if (playback->flown)
        pickup_art_draw(canvas, &art.sky, playback->flown, playback->tick, 0);
    draw_obstacles(&art);
    draw_path(&art);
    for (int i = 0; i < playback->history.count; i++)
        draw_candidate(&art, &playback->history.candidates[i]);
    draw_rocket(&art);
}
