#include "support/eyes.h"

#include <math.h>

const char *const EYE_NAMES[EYES] = {"protanopia", "deuteranopia", "tritanopia"};

/* Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
static const double SIMULATIONS[EYES][3][3] = {
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
};

/* From linear sRGB, and divided by the white point. */
static const double TO_XYZ[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

typedef struct {
    double part[3];
} Triple;

static Triple transformed(const double matrix[3][3], Triple in)
{
    Triple out;

    for (int i = 0; i < 3; i++)
        out.part[i] = SDL_clamp(matrix[i][0] * in.part[0] + matrix[i][1] * in.part[1] +
                                    matrix[i][2] * in.part[2],
                                0, 1);
    return out;
}

static double linear(Uint8 value)
{
    double part = value / 255.0;

    return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
}

static Uint8 encoded(double part)
{
    return (Uint8)lround(255 *
                         (part <= 0.0031308 ? 12.92 * part : 1.055 * pow(part, 1 / 2.4) - 0.055));
}

static Triple simulated(int eye, SDL_Color colour)
{
    return transformed(SIMULATIONS[eye],
                       (Triple){{linear(colour.r), linear(colour.g), linear(colour.b)}});
}

SDL_Color eye_sees(int eye, SDL_Color colour)
{
    Triple rgb = simulated(eye, colour);

    return (SDL_Color){encoded(rgb.part[0]), encoded(rgb.part[1]), encoded(rgb.part[2]), colour.a};
}

/* As L*a*b*. */
static Triple seen_by(int eye, SDL_Color colour)
{
    Triple xyz = transformed(TO_XYZ, simulated(eye, colour));
    double *f = xyz.part;

    for (int i = 0; i < 3; i++)
        f[i] = f[i] > 0.008856 ? cbrt(f[i]) : 7.787 * f[i] + 16.0 / 116;
    return (Triple){{116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

double eye_distance(int eye, SDL_Color first, SDL_Color second)
{
    Triple a = seen_by(eye, first);
    Triple b = seen_by(eye, second);

    return hypot(hypot(a.part[0] - b.part[0], a.part[1] - b.part[1]), a.part[2] - b.part[2]);
}
