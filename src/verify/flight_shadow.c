#include "verify/flight_shadow.h"

#include <math.h>

static void add_height(FlightShadow *shadow, double y)
{
    shadow->top = y < shadow->top ? y : shadow->top;
    shadow->bottom = y > shadow->bottom ? y : shadow->bottom;
}

static void add_circle(FlightShadow *shadow, Vector centre, Fixed radius)
{
    double reach = radius + ROCKET_RADIUS;
    double across = centre.x - ROCKET_X;
    double left = centre.x - radius;
    double right = centre.x + radius;

    shadow->left = left < shadow->left ? left : shadow->left;
    shadow->right = right > shadow->right ? right : shadow->right;
    if (fabs(across) > reach)
        return;

    double half_chord = sqrt(reach * reach - across * across);

    add_height(shadow, centre.y - half_chord);
    add_height(shadow, centre.y + half_chord);
}

/* Where the rocket's x crosses the two lines that run a rocket's radius to each side of an edge. */
static void add_edge(FlightShadow *shadow, Vector from, Vector to)
{
    double dx = to.x - from.x;
    double dy = to.y - from.y;

    if (from.x == to.x)
        return;

    double scale = ROCKET_RADIUS / sqrt(dx * dx + dy * dy);

    for (int side = -1; side <= 1; side += 2) {
        double along = (ROCKET_X - (from.x - side * dy * scale)) / dx;

        if (along >= 0 && along <= 1)
            add_height(shadow, from.y + side * dx * scale + along * dy);
    }
}

FlightShadow flight_shadow(const Obstacle *obstacle, const Scroll *scroll, int tick)
{
    FlightShadow shadow = {HUGE_VAL, -HUGE_VAL, HUGE_VAL, -HUGE_VAL};
    Shape pose = obstacle_pose(obstacle, scroll, tick);
    Vector corners[SHAPE_CORNERS];

    if (shape_is_circle(&pose)) {
        add_circle(&shadow, pose.centre, pose.radius);
        return shadow;
    }
    shape_corners(&pose, corners);
    for (int i = 0; i < SHAPE_CORNERS; i++)
        add_circle(&shadow, corners[i], 0);
    if (shadow.left > ROCKET_X + ROCKET_RADIUS || shadow.right < ROCKET_X - ROCKET_RADIUS)
        return shadow;
    for (int i = 0; i < SHAPE_CORNERS; i++)
        add_edge(&shadow, corners[i], corners[(i + 1) % SHAPE_CORNERS]);
    return shadow;
}
