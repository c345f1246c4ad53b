#include "ui/flight/obstacle_looks.h"

#include <math.h>

#include "base/number.h"

enum { SHADES = 5, INK = 0x120e1c, CREAM = 0xf6f2e8, EYE = 0xffc53d };

/* From dark to light. None begins as dark as the night, or an edge would be lost in it. */
typedef Uint32 Ramp[SHADES];

static const Ramp BRASS = {0x70432f, 0x9c6238, 0xcb9050, 0xffc53d, 0xfff2a8};
static const Ramp PEWTER = {0x53516c, 0x666883, 0x8a8fa6, 0xb9c0cf, 0xf6f2e8};
static const Ramp TIMBER = {0x5d382d, 0x70432f, 0x9c6238, 0xcb9050, 0xe8c48a};
static const Ramp ENAMEL = {0x9c6238, 0xcb9050, 0xe8c48a, 0xf9dcbc, 0xf6f2e8};
static const Ramp CRIMSON = {0x681e37, 0x8e243c, 0xd63c45, 0xf5918f, 0xf9dcbc};
static const Ramp MOSS = {0x315847, 0x315847, 0x4f8a56, 0x9ccb68, 0xfff2a8};
static const Ramp HEATHER = {0x6b3d8f, 0x6b3d8f, 0xb474cc, 0xf5918f, 0xf9dcbc};
static const Ramp SPECTRE = {0x2b4377, 0x3f7cb0, 0x6fcbe0, 0xc9f7f2, 0xf6f2e8};

static const float TURN = 6.2831853F;

/* Flat bands from 0 to SHADES - 1, woven together where they meet. */
static Uint32 shade(const Dot *dot, const Uint32 *ramp, float level)
{
    return ramp[int_clamp((int)(level + (dot->odd ? 0.62F : 0.38F)), 0, SHADES - 1)];
}

/* From -1 at the lower right to 1 at the upper left. */
static float moonlight(const Dot *dot)
{
    return -(0.6F * dot->x + 0.8F * dot->y) / dot->half_length;
}

static float fraction(float value)
{
    return value - floorf(value);
}

/* A hand that tapers to its tip, and points so many twelfths round from noon. */
static bool on_hand(const Dot *dot, int hour, float length, float width)
{
    static const float SINES[] = {0, 0.5F,  0.866F,  1,  0.866F,  0.5F,
                                  0, -0.5F, -0.866F, -1, -0.866F, -0.5F};
    float east = SINES[hour % COUNT_OF(SINES)];
    float north = SINES[(hour + 3) % COUNT_OF(SINES)];
    float along = dot->x * east - dot->y * north;

    return along > -2 && along < length &&
           fabsf(dot->x * north + dot->y * east) < 0.55F + width * (1 - along / length);
}

static Uint32 paint_dial(const Dot *dot, float radius, float hours)
{
    float out = dot->half_length - dot->depth;
    float from_hour = fabsf(fraction(hours + 0.5F) - 0.5F) * out * TURN / 12;
    bool quarter = (int)lroundf(hours) % 3 == 0;
    float crack = fraction((hours - (float)(dot->id * 7 % 12)) / 12) * out * TURN -
                  2 * fabsf(2 * fraction(out / 6) - 1);

    if (on_hand(dot, dot->id * 5, 0.8F * radius, 0.3F) ||
        on_hand(dot, dot->id * 5 + 4, 0.55F * radius, radius / 12))
        return out < 1 ? BRASS[3] : INK;
    if (out < radius - 1 && out > radius - (quarter ? 4 : 2.6F) &&
        from_hour < (quarter ? 1.1F : 0.6F))
        return quarter ? INK : TIMBER[1];
    if (crack > 0 && crack < 1 && out > radius / 3)
        return ENAMEL[0];
    /* The bezel shades the dial on the side of the moon. */
    return shade(dot, ENAMEL,
                 3.1F - 2.6F * fmaxf(0, moonlight(dot) - 0.15F) -
                     (fabsf(out - 0.5F * radius) < 0.5F ? 1.0F : 0));
}

/* A stopped clock, in a beaded case. */
static Uint32 paint_still(const Dot *dot)
{
    static const Uint32 *const CASES[] = {BRASS, TIMBER, PEWTER};
    const Uint32 *ramp = CASES[dot->id % COUNT_OF(CASES)];
    float bezel = fmaxf(3, roundf(dot->half_length * 0.3F));
    float hours = 12 + atan2f(dot->x, -dot->y) * 12 / TURN;
    float beads = roundf(dot->half_length / 9);

    if (dot->depth < 1)
        return ramp[moonlight(dot) > 0.2F ? 3 : 1];
    if (dot->depth < bezel - 1)
        return shade(dot, ramp,
                     (fraction(hours * beads) < 0.4F ? 0.7F : 2.3F) + 1.3F * moonlight(dot));
    return dot->depth < bezel ? INK : paint_dial(dot, dot->half_length - bezel, hours);
}

/* A ball of wool, wound in three directions. The arrow on it says which way it is going. */
static Uint32 paint_bouncing(const Dot *dot)
{
    static const Uint32 *const DYES[] = {CRIMSON, MOSS, HEATHER};
    const Uint32 *ramp = DYES[dot->id % COUNT_OF(DYES)];
    float radius = dot->half_length;
    float x = dot->id % 2 ? dot->x : -dot->x;
    float ahead = dot->rising ? -dot->y : dot->y;
    float size = roundf(radius / 4) + 1;
    float in_arrow = fminf(size - ahead - fabsf(x), ahead + 2);
    float band = (0.8F * x + 0.6F * dot->y) / radius;
    float lengthwise = (0.6F * x - 0.8F * dot->y) / radius;
    float bowed = band * (1 + 0.5F * lengthwise * lengthwise);
    float strand = fabsf(bowed) < 0.42F ? bowed
                   : bowed < 0          ? dot->y / radius - 0.3F * band * band
                                        : lengthwise * (1 + 0.4F * band * band);

    if (in_arrow >= -1)
        return in_arrow >= 0 ? CREAM : INK;
    if (dot->depth < 1)
        return ramp[moonlight(dot) > -0.5F ? 3 : 2];
    if (fabsf(fabsf(bowed) - 0.42F) * radius < 0.7F)
        return INK;
    return shade(dot, ramp,
                 (fraction(strand * radius / 3) < 0.36F ? 0.7F : 2.2F) + 1.1F * moonlight(dot));
}

static float oval(float x, float y, float across, float down)
{
    return x * x / (across * across) + y * y / (down * down);
}

/* A wailing ghost in a ragged sheet, running out of breath. */
static Uint32 paint_shrinking(const Dot *dot)
{
    float radius = dot->half_length;
    float x = dot->x / radius;
    float y = dot->y / radius;
    float from_eye = fabsf(x + 0.18F) - 0.3F;
    float eye = oval(from_eye, y + 0.3F - 0.35F * from_eye, 0.17F, 0.22F);
    float mouth = oval(x + 0.18F, y - 0.24F, 0.15F + 0.1F * y, 0.23F);
    float fold = fabsf(2 * fraction(2.6F * x / (1.1F + 0.3F * y) + (float)dot->id / 3) - 1);
    float hem = 0.86F - 0.3F * fold - 0.3F * x * x;

    if (dot->depth < 1)
        return SPECTRE[moonlight(dot) > -0.3F ? 1 : 2];
    if (eye < 1)
        return oval(from_eye, y + 0.26F, 0.06F, 0.07F) < 1 ? EYE : INK;
    if (mouth < 1)
        return INK;
    if (y > hem)
        return SPECTRE[(y - hem) * radius > 1.5F && dot->odd];
    if (eye < 1.7F || mouth < 1.5F)
        return SPECTRE[2];
    return shade(dot, SPECTRE,
                 2.8F + 1.2F * moonlight(dot) - (fold > 0.72F - 0.3F * y && y > 0 ? 1.0F : 0));
}

/* A roof beam, strapped with iron, that turns on a pin. */
static Uint32 paint_rotating(const Dot *dot)
{
    float across = dot->y / dot->half_width;
    float from_strap = fabsf(fabsf(dot->x) - 0.68F * dot->half_length);
    float from_pin = oval(dot->x, dot->y, 2.3F, 2.3F);
    float fibre = floorf(dot->y / 1.5F);

    if (from_pin < 1)
        return from_pin < 0.4F ? BRASS[4] : INK;
    if (from_strap < 1.6F)
        return PEWTER[fabsf(fabsf(across) - 0.45F) < 0.16F && from_strap < 0.8F ? 4 : across < 0];
    if (dot->depth < 1)
        return TIMBER[across < 0.6F ? 3 : 1];
    if (from_strap < 2.6F)
        return TIMBER[0];
    if (dot->half_length - fabsf(dot->x) < 2 + 3 * fraction(fibre * 0.38F))
        return TIMBER[4];
    if (fraction(dot->x / 17 + fibre * 0.41F + (float)dot->id / 5) < 0.3F)
        return TIMBER[across < 0.3F];
    return TIMBER[across < 0.3F ? 2 : 1];
}

static const Look LOOKS[] = {
    [OBSTACLE_STILL] = {paint_still, "Stopped clocks"},
    [OBSTACLE_BOUNCING] = {paint_bouncing, "Runaway wool"},
    [OBSTACLE_SHRINKING] = {paint_shrinking, "Fading ghosts"},
    [OBSTACLE_ROTATING] = {paint_rotating, "Loose rafters"},
};

_Static_assert(COUNT_OF(LOOKS) == OBSTACLE_KIND_COUNT, "every kind of obstacle needs a look");

const Look *obstacle_look(ObstacleKind kind)
{
    return &LOOKS[kind];
}
