#include "ui/flight/obstacle_art.h"

#include "base/number.h"
#include "ui/gfx/shapes.h"

/* One obstacle being painted. Its parts are placed and sized in hundredths of its radius, or of a
 * rectangle's half sizes. */
typedef struct {
    const Canvas *canvas;
    const Sky *sky;
    const Obstacle *obstacle;
    Shape pose;
    Fixed fall; /* how far it has moved down in the last tick */
} Easel;

/* A colour of the theme, so many per cent of the way to white, or to black if negative. */
static SDL_Color lit(const Easel *easel, Colour colour, int percent)
{
    return colour_mixed(canvas_colour(easel->canvas, colour),
                        canvas_colour(easel->canvas, percent < 0 ? COLOUR_BLACK : COLOUR_WHITE),
                        (float)abs(percent) / 100);
}

static void blob(const Easel *easel, int x, int y, int size, SDL_Color colour)
{
    Fixed radius = easel->pose.radius;
    Vector centre = {easel->pose.centre.x + radius * x / 100,
                     easel->pose.centre.y + radius * y / 100};
    Shape disc = shape_circle(centre, int_max(radius * size / 100, FIXED_ONE));

    sky_fill(easel->canvas, easel->sky, &disc, colour);
}

/* A line that points away from the centre. */
static void spoke(const Easel *easel, int angle, int from, int to, int thickness)
{
    Vector direction = vector_at_angle(angle);
    Vector inner = vector_along(easel->pose.centre, direction, easel->pose.radius * from / 100);
    Vector outer = vector_along(easel->pose.centre, direction, easel->pose.radius * to / 100);

    shape_line(easel->canvas, sky_point(easel->sky, inner), sky_point(easel->sky, outer), thickness,
               lit(easel, COLOUR_TIMBER, -70));
}

/* A ball lit from the upper left, with a bright rim to part it from the night. */
static void sphere(const Easel *easel, Colour colour)
{
    blob(easel, 0, 0, 100, lit(easel, colour, -45));
    blob(easel, -8, -8, 88, lit(easel, colour, -15));
    blob(easel, -18, -18, 68, lit(easel, colour, 0));
    sky_outline(easel->canvas, easel->sky, &easel->pose, 1, lit(easel, colour, 45));
}

/* A stopped clock. */
static void paint_still(const Easel *easel)
{
    enum { HOURS = 12, HOUR = FULL_TURN / HOURS };
    int minutes = easel->obstacle->id % HOURS * 5 * HOUR;

    sphere(easel, COLOUR_BRASS);
    blob(easel, 0, 0, 80, lit(easel, COLOUR_BRASS, -60));
    blob(easel, 0, 0, 75, lit(easel, COLOUR_WAX, -25));
    blob(easel, 4, 4, 69, lit(easel, COLOUR_WAX, -8));
    for (int hour = 0; hour < HOURS; hour++)
        spoke(easel, hour * HOUR, hour % 3 ? 62 : 54, 66, 1);
    spoke(easel, minutes, 0, 56, 1);
    spoke(easel, minutes + 4 * HOUR, 0, 36, 2);
    blob(easel, 0, 0, 8, lit(easel, COLOUR_BRASS, -40));
}

/* A nursery ball. The arrow on it says which way it is going. */
static void paint_bouncing(const Easel *easel)
{
    Vector centre = easel->pose.centre;
    Fixed side = easel->pose.radius * 2 / 5;
    Fixed ahead = easel->fall < 0 ? -side : side;
    SDL_Point arrow[] = {
        sky_point(easel->sky, (Vector){centre.x - side, centre.y - ahead / 2}),
        sky_point(easel->sky, (Vector){centre.x + side, centre.y - ahead / 2}),
        sky_point(easel->sky, (Vector){centre.x, centre.y + ahead}),
    };

    sphere(easel, COLOUR_BALL);
    blob(easel, -48, -48, 14, lit(easel, COLOUR_BALL, 65));
    shape_polygon(easel->canvas, arrow, COUNT_OF(arrow), lit(easel, COLOUR_WAX, 0));
}

/* A wailing ghost, running out of breath. */
static void paint_shrinking(const Easel *easel)
{
    SDL_Color hollow = lit(easel, COLOUR_SPECTRE, -85);

    sphere(easel, COLOUR_SPECTRE);
    for (int x = -46; x < 30; x += 52) {
        blob(easel, x, -26, 14, hollow);
        blob(easel, x, -16, 14, hollow);
        blob(easel, x - 4, -18, 4, lit(easel, COLOUR_SPECTRE, 80));
    }
    blob(easel, -20, 26, 15, hollow);
    blob(easel, -20, 40, 18, hollow);
}

static Vector plank_point(const Shape *pose, int along, int across)
{
    Vector point = vector_along(pose->centre, pose->axis, pose->half_length * along / 100);

    return vector_along(point, vector_turned(pose->axis), pose->half_width * across / 100);
}

static void strip(const Easel *easel, SDL_Rect part, SDL_Color colour)
{
    Shape shape = easel->pose;

    shape.centre = plank_point(&easel->pose, part.x, part.y);
    shape.half_length = shape.half_length * part.w / 100;
    shape.half_width = shape.half_width * part.h / 100;
    sky_fill(easel->canvas, easel->sky, &shape, colour);
}

/* A roof beam, bound with brass, that turns on a pin. */
static void paint_rotating(const Easel *easel)
{
    Shape pin = shape_circle(easel->pose.centre, easel->pose.half_width / 2);

    strip(easel, (SDL_Rect){0, 0, 100, 100}, lit(easel, COLOUR_TIMBER, 0));
    strip(easel, (SDL_Rect){0, 65, 100, 35}, lit(easel, COLOUR_TIMBER, -30));
    strip(easel, (SDL_Rect){-35, -35, 25, 10}, lit(easel, COLOUR_TIMBER, -25));
    strip(easel, (SDL_Rect){40, -10, 20, 10}, lit(easel, COLOUR_TIMBER, -25));
    strip(easel, (SDL_Rect){-80, 0, 6, 100}, lit(easel, COLOUR_BRASS, 0));
    strip(easel, (SDL_Rect){80, 0, 6, 100}, lit(easel, COLOUR_BRASS, 0));
    sky_fill(easel->canvas, easel->sky, &pin, lit(easel, COLOUR_BRASS, 30));
    sky_outline(easel->canvas, easel->sky, &easel->pose, 1, lit(easel, COLOUR_TIMBER, 45));
}

static const struct {
    void (*paint)(const Easel *easel);
    const char *title;
} LOOKS[] = {
    [OBSTACLE_STILL] = {paint_still, "Stopped clocks"},
    [OBSTACLE_BOUNCING] = {paint_bouncing, "Nursery toys"},
    [OBSTACLE_SHRINKING] = {paint_shrinking, "Fading ghosts"},
    [OBSTACLE_ROTATING] = {paint_rotating, "Loose rafters"},
};

_Static_assert(COUNT_OF(LOOKS) == OBSTACLE_KIND_COUNT, "every kind of obstacle needs a look");

const char *obstacle_art_title(ObstacleKind kind)
{
    return LOOKS[kind].title;
}

static void paint(const Canvas *canvas, const Sky *sky, const Obstacle *obstacle,
                  const Scroll *scroll, int tick, float lag)
{
    Vector before = obstacle_pose(obstacle, scroll, tick - 1).centre;
    Shape pose = obstacle_pose(obstacle, scroll, tick);
    Vector moved = {pose.centre.x - before.x, pose.centre.y - before.y};

    pose.centre.x -= (Fixed)((float)moved.x * lag);
    pose.centre.y -= (Fixed)((float)moved.y * lag);
    if (sky_shows(sky, &pose))
        LOOKS[obstacle->kind].paint(&(Easel){canvas, sky, obstacle, pose, moved.y});
}

void obstacle_art_draw(const Canvas *canvas, const Sky *sky, const Course *course, int tick,
                       float lag)
{
    /* Painting in pixels of art keeps to the sprites' grid, and takes fewer rows. */
    int grain = sky_grain(sky);
    float zoom = (float)grain;
    Sky coarse = {
        {sky->box.x / grain, sky->box.y / grain, sky->box.w / grain + 1, sky->box.h / grain + 1},
        {sky->origin.x / zoom, sky->origin.y / zoom},
        sky->scale / zoom};
    ObstacleRange near = course_near(course, tick, COURSE_VIEW_TICKS);

    SDL_RenderSetScale(canvas->renderer, zoom, zoom);
    /* Shrinking ones go behind the rest, or they would hide what will outlast them. */
    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++)
        if (obstacle->kind == OBSTACLE_SHRINKING)
            paint(canvas, &coarse, obstacle, &course->scroll, tick, lag);
    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++)
        if (obstacle->kind != OBSTACLE_SHRINKING)
            paint(canvas, &coarse, obstacle, &course->scroll, tick, lag);
    SDL_RenderSetScale(canvas->renderer, 1, 1);
}
