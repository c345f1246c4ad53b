/* The rocket's physics, and a route: a list of inputs that flies it.
 *
 * The rocket stays at one x while the sky scrolls past, so all that it has is a height and a
 * vertical speed. The player, the safety path and the ghost all move by rocket_step(). */
#pragma once

#include <stdint.h>

#include "base/fixed.h"
#include "base/language.h"

C_LINKAGE_BEGIN

enum {
    SKY_WIDTH = 640 * FIXED_ONE,
    SKY_HEIGHT = 360 * FIXED_ONE,
    TICKS_PER_SECOND = 60,

    ROCKET_X = 96 * FIXED_ONE,
    ROCKET_RADIUS = 6 * FIXED_ONE,
    ROCKET_HIGHEST = ROCKET_RADIUS,
    ROCKET_LOWEST = SKY_HEIGHT - ROCKET_RADIUS,
    /* Every height and speed is a multiple of the drag, which lets a search try them all. */
    ROCKET_DRAG = FIXED_ONE / 8,
    ROCKET_THRUST = 2 * ROCKET_DRAG,
    ROCKET_TOP_SPEED = 24 * ROCKET_DRAG,

    HOLD_LEAST_TICKS = 12, /* a route never asks for quicker fingers than this */
    ROUTE_MOST_HOLDS = 320,
};

typedef enum { STEER_COAST, STEER_UP, STEER_DOWN, STEER_COUNT } Steer;

typedef struct {
    Fixed y;
    Fixed speed; /* downwards, a tick */
} Rocket;

/* One input, kept up for a while. */
typedef struct {
    uint8_t steer; /* a Steer */
    uint8_t ticks;
} Hold;

typedef struct {
    int start_tick;
    Rocket start; /* as it stands after start_tick */
    int hold_count;
    Hold holds[ROUTE_MOST_HOLDS];
} Route;

/* "coast", "up" and "down", and then NULL. */
extern const char *const STEER_NAMES[STEER_COUNT + 1];

/* At rest, half way up the sky. */
Rocket rocket_at_launch(void);

/* One tick later. The edges of the sky stop the rocket and do it no harm. */
Rocket rocket_step(Rocket rocket, Steer steer);

/* There must be room for another hold. */
void route_add(Route *route, Steer steer, int ticks);

/* The tick after which the inputs run out. */
int route_end_tick(const Route *route);

/* The input of a tick after start_tick. Beyond the route's end the rocket coasts. */
Steer route_steer(const Route *route, int tick);

/* The rocket as it stands after a tick, found by flying there. */
Rocket route_rocket(const Route *route, int tick);

/* Flies the route once, and gives the heights after `count` ticks in a row from `first_tick`. */
void route_heights(const Route *route, int first_tick, int count, Fixed *heights);

/* These drop whole holds: those that are over by a tick, or those that are not. */
void route_drop_before(Route *route, int tick);
void route_drop_after(Route *route, int tick);

C_LINKAGE_END
