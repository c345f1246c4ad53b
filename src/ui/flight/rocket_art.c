#include "ui/flight/rocket_art.h"

#include <string.h>

#include "base/number.h"
#include "ui/gfx/shapes.h"

enum { NOZZLE_X = ROCKET_X - 12 * FIXED_ONE, FLAME_X = NOZZLE_X - 9 * FIXED_ONE };

Trail trail_begin(int tick, Fixed y)
{
    Trail trail = {.tick = tick};

    for (int i = 0; i < TRAIL_TICKS; i++)
        trail.heights[i] = y;
    return trail;
}

void trail_add(Trail *trail, Fixed y)
{
    memmove(trail->heights, trail->heights + 1, sizeof trail->heights - sizeof y);
    trail->heights[TRAIL_TICKS - 1] = y;
    trail->tick++;
}

static void draw_spark(const Canvas *canvas, const Sky *sky, Vector at, int size, SDL_Color colour)
{
    SDL_Point point = sky_point(sky, at);
    int side = size * sky_grain(sky);

    shape_box(canvas, (SDL_Rect){point.x - side / 2, point.y - side / 2, side, side}, colour);
}

/* Each tick leaves a few sparks, which scatter and cool. The tick seeds them, so none is stored. */
static void draw_trail(const Canvas *canvas, const Sky *sky, Fixed speed, const Trail *trail,
                       bool ghost)
{
    enum { SPARKS_A_TICK = 3, SCATTER = FIXED_ONE / 2 };
    SDL_Color hot = canvas_colour(canvas, ghost ? COLOUR_GHOST : COLOUR_CANDLELIGHT);
    SDL_Color cool = canvas_colour(canvas, ghost ? COLOUR_SAFETY_AREA : COLOUR_CHEST);

    for (int age = int_min(TRAIL_TICKS, trail->tick) - 1; age > 0; age--) {
        Random random = {(uint64_t)(trail->tick - age)};
        float ticks = (float)age - trail->lag;
        float cooled = ticks / TRAIL_TICKS;

        for (int i = 0; i < SPARKS_A_TICK; i++) {
            Fixed back = speed + random_between(&random, -SCATTER, SCATTER);
            Fixed down = random_between(&random, -SCATTER, SCATTER);
            Vector at = {NOZZLE_X - (Fixed)((float)back * ticks),
                         trail->heights[TRAIL_TICKS - 1 - age] + (Fixed)((float)down * ticks)};

            draw_spark(canvas, sky, at, i == 0 ? 2 : 1,
                       colour_faded(colour_mixed(hot, cool, 2 * cooled), 2 - 2 * cooled));
        }
    }
}

void rocket_art_draw(const Canvas *canvas, const Sky *sky, const Scroll *scroll, const Trail *trail,
                     const char *rider)
{
    enum { LEVEL, CLIMBING, DIVING };
    enum { FLICKER_TICKS = 3, TILT = 3 * FIXED_ONE };
    bool ghost = !rider;
    bool calm = canvas->settings->reduced_motion;
    Fixed fall = trail->heights[TRAIL_TICKS - 1] - trail->heights[TRAIL_TICKS - 2];
    Fixed y = trail->heights[TRAIL_TICKS - 1] - (Fixed)((float)fall * trail->lag);
    int tilt = abs(fall) > FIXED_ONE ? int_sign(fall) : 0;
    Sprite body = sprites_find(canvas->sprites, "rocket.%s", ghost ? "ghost" : rider);
    Sprite flame = sprites_find(canvas->sprites, "exhaust");

    if (!calm)
        draw_trail(canvas, sky, scroll_speed(scroll, trail->tick), trail, ghost);
    if (!ghost)
        sky_sprite(canvas, sky,
                   sprite_frame(flame, calm ? 0 : (unsigned)trail->tick / FLICKER_TICKS),
                   (Vector){FLAME_X, y - tilt * TILT});
    if (tilt != 0)
        body = sprite_frame(body, tilt < 0 ? CLIMBING : DIVING);
    sky_sprite(canvas, sky, body, (Vector){ROCKET_X, y});
}

void rocket_art_burst(const Canvas *canvas, const Sky *sky, Vector centre, Fixed radius,
                      float progress, Colour colour)
{
    enum { RAYS = 18, SPARKS_A_RAY = 4 };
    /* With reduced motion it hangs open, and only fades. */
    float left = 1 - progress;
    float spread = canvas->settings->reduced_motion ? 1 : 1 - left * left * left;
    SDL_Color white = canvas_colour(canvas, COLOUR_WHITE);
    SDL_Color glow = colour_mixed(white, canvas_colour(canvas, colour), 4 * progress);

    if (progress < 0 || progress >= 1)
        return;
    for (int ray = 0; ray < RAYS; ray++) {
        for (int spark = 0; spark < SPARKS_A_RAY; spark++) {
            Fixed length = radius * (2 * SPARKS_A_RAY - spark - 3 * (ray % 2)) / (2 * SPARKS_A_RAY);
            Vector at = vector_along(centre, vector_at_angle(ray * FULL_TURN / RAYS),
                                     (Fixed)((float)length * spread));

            draw_spark(canvas, sky, at, spark < 3 ? 2 : 1, colour_faded(glow, 2 * left));
        }
    }
}
