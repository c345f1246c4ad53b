#include "ui/flight/obstacle_art.h"

#include <math.h>
#include <string.h>

#include "ui/flight/obstacle_looks.h"
#include "ui/gfx/shapes.h"

static const Uint32 OPAQUE_PIXEL = 0xff000000;

/* The film's cel, while it is locked. */
typedef struct {
    const Sky *sky;
    Uint32 *pixels;
    int pitch; /* in pixels */
} Cel;

/* Its centre is the middle of a pixel, so its pattern holds still as it moves. */
static void fill(const Cel *cel, const Obstacle *obstacle, const Shape *pose, bool rising)
{
    const Look *look = obstacle_look(obstacle->kind);
    float scale = cel->sky->scale / FIXED_ONE;
    bool round = shape_is_circle(pose);
    SDL_FPoint axis = {round ? 1 : (float)pose->axis.x / UNIT_LENGTH,
                       round ? 0 : (float)pose->axis.y / UNIT_LENGTH};
    SDL_Point centre = {(int)floorf(cel->sky->origin.x + (float)pose->centre.x * scale),
                        (int)floorf(cel->sky->origin.y + (float)pose->centre.y * scale)};
    SDL_Rect bounds = rect_inset(sky_bounds(cel->sky, shape_bounds(pose)), -2);
    SDL_Rect part;
    Dot dot = {.id = obstacle->id,
               .rising = rising,
               .half_length = (float)(round ? pose->radius : pose->half_length) * scale,
               .half_width = (float)(round ? pose->radius : pose->half_width) * scale};

    if (!SDL_IntersectRect(&bounds, &cel->sky->box, &part))
        return;
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            dot.x = (float)(x - centre.x) * axis.x + (float)(y - centre.y) * axis.y;
            dot.y = (float)(y - centre.y) * axis.x - (float)(x - centre.x) * axis.y;
            dot.depth =
                round ? dot.half_length - sqrtf(dot.x * dot.x + dot.y * dot.y)
                      : SDL_min(dot.half_length - fabsf(dot.x), dot.half_width - fabsf(dot.y));
            dot.odd = (x - centre.x + y - centre.y) % 2 != 0;
            if (dot.depth >= 0)
                cel->pixels[y * cel->pitch + x] = OPAQUE_PIXEL | look->paint(&dot);
        }
    }
}

static void paint(const Cel *cel, const Obstacle *obstacle, const Scroll *scroll, int tick,
                  float lag)
{
    Vector before = obstacle_pose(obstacle, scroll, tick - 1).centre;
    Shape pose = obstacle_pose(obstacle, scroll, tick);
    Vector moved = {pose.centre.x - before.x, pose.centre.y - before.y};

    pose.centre.x -= (Fixed)((float)moved.x * lag);
    pose.centre.y -= (Fixed)((float)moved.y * lag);
    fill(cel, obstacle, &pose, moved.y < 0);
}

void obstacle_art_draw(const Canvas *canvas, const Film *film, const Sky *sky, const Course *course,
                       int tick, float lag)
{
    ObstacleRange near = course_near(course, tick, COURSE_VIEW_TICKS);
    void *pixels = NULL;
    int pitch = 0;

    if (SDL_LockTexture(film->cel, NULL, &pixels, &pitch) != 0)
        return;

    Cel cel = {sky, pixels, pitch / (int)sizeof(Uint32)};

    memset(pixels, 0, (size_t)pitch * (size_t)sky->box.h);
    /* Shrinking ones go behind the rest, or they would hide what will outlast them. */
    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++)
        if (obstacle->kind == OBSTACLE_SHRINKING)
            paint(&cel, obstacle, &course->scroll, tick, lag);
    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++)
        if (obstacle->kind != OBSTACLE_SHRINKING)
            paint(&cel, obstacle, &course->scroll, tick, lag);
    SDL_UnlockTexture(film->cel);
    SDL_RenderCopy(canvas->renderer, film->cel, NULL, &sky->box);
}
