#include "techniques/rocket.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"

const char *const STEER_NAMES[] = {"coast", "up", "down", NULL};

Rocket rocket_at_launch(void)
{
    return (Rocket){.y = SKY_HEIGHT / 2};
}

Rocket rocket_step(Rocket rocket, Steer steer)
{
    if (steer == STEER_COAST)
        rocket.speed -= int_sign(rocket.speed) * ROCKET_DRAG;
    else
        rocket.speed += steer == STEER_UP ? -ROCKET_THRUST : ROCKET_THRUST;
    rocket.speed = int_clamp(rocket.speed, -ROCKET_TOP_SPEED, ROCKET_TOP_SPEED);
    rocket.y += rocket.speed;
    if (rocket.y < ROCKET_HIGHEST || rocket.y > ROCKET_LOWEST)
        return (Rocket){.y = int_clamp(rocket.y, ROCKET_HIGHEST, ROCKET_LOWEST)};
    return rocket;
}

void route_add(Route *route, Steer steer, int ticks)
{
    assert(route->hold_count < ROUTE_MOST_HOLDS && ticks > 0 && ticks <= UINT8_MAX);
    route->holds[route->hold_count++] = (Hold){(uint8_t)steer, (uint8_t)ticks};
}

int route_end_tick(const Route *route)
{
    int tick = route->start_tick;

    for (int i = 0; i < route->hold_count; i++)
        tick += route->holds[i].ticks;
    return tick;
}

/* How many holds are over once `tick` has been flown. */
static int holds_over(const Route *route, int tick)
{
    int count = 0;

    for (int end = route->start_tick; count < route->hold_count; count++) {
        end += route->holds[count].ticks;
        if (end > tick)
            break;
    }
    return count;
}

Steer route_steer(const Route *route, int tick)
{
    int hold = holds_over(route, tick - 1);

    return hold < route->hold_count ? (Steer)route->holds[hold].steer : STEER_COAST;
}

/* A rocket part of the way along a route. */
typedef struct {
    Rocket rocket;
    int tick;
    int hold, held; /* the hold in hand, and how many of its ticks have been flown */
} Follower;

static void follow_to(Follower *follower, const Route *route, int tick)
{
    for (; follower->tick < tick; follower->tick++) {
        Hold hold = {STEER_COAST, 0};

        if (follower->hold < route->hold_count)
            hold = route->holds[follower->hold];
        follower->rocket = rocket_step(follower->rocket, (Steer)hold.steer);
        if (++follower->held == hold.ticks) {
            follower->hold++;
            follower->held = 0;
        }
    }
}

Rocket route_rocket(const Route *route, int tick)
{
    Follower follower = {.rocket = route->start, .tick = route->start_tick};

    follow_to(&follower, route, tick);
    return follower.rocket;
}

void route_heights(const Route *route, int first_tick, int count, Fixed *heights)
{
    Follower follower = {.rocket = route->start, .tick = route->start_tick};

    for (int i = 0; i < count; i++) {
        follow_to(&follower, route, first_tick + i);
        heights[i] = follower.rocket.y;
    }
}

void route_drop_before(Route *route, int tick)
{
    Route dropped = *route;

    route_drop_after(&dropped, tick);
    route->start_tick = route_end_tick(&dropped);
    route->start = route_rocket(&dropped, route->start_tick);
    route->hold_count -= dropped.hold_count;
    memmove(route->holds, route->holds + dropped.hold_count,
            (size_t)route->hold_count * sizeof(Hold));
}

void route_drop_after(Route *route, int tick)
{
    route->hold_count = holds_over(route, tick);
}
