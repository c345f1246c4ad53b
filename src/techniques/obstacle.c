#include "techniques/obstacle.h"

#include <stdlib.h>

#include "base/number.h"

Fixed scroll_speed(const Scroll *scroll, int tick)
{
    int64_t rising = int_clamp(tick, 0, scroll->ramp_ticks);

    if (scroll->first == scroll->last)
        return scroll->first;
    return scroll->first + (Fixed)((scroll->last - scroll->first) * rising / scroll->ramp_ticks);
}

int64_t scroll_distance(const Scroll *scroll, int tick)
{
    int64_t gain = scroll->last - scroll->first;
    int64_t rising = int_clamp(tick, 0, scroll->ramp_ticks);
    int64_t at_the_cap = int_max(tick - scroll->ramp_ticks, 0);
    int64_t distance = (int64_t)scroll->first * tick + gain * at_the_cap;

    return gain ? distance + gain * rising * rising / (2 * (int64_t)scroll->ramp_ticks) : distance;
}

Fixed scroll_x(const Scroll *scroll, int level_tick, int tick)
{
    int64_t x = ROCKET_X + scroll_distance(scroll, level_tick) - scroll_distance(scroll, tick);

    if (x < -SKY_WIDTH)
        return -SKY_WIDTH;
    return x > SKY_WIDTH + SKY_WIDTH ? SKY_WIDTH + SKY_WIDTH : (Fixed)x;
}

/* The pose functions. Each is given the centre that a still obstacle would have, and the ticks
 * since T, which are negative on the way in. */

static Shape pose_still(const Obstacle *obstacle, Vector centre, int since)
{
    (void)since;
    return shape_circle(centre, obstacle->size);
}

/* Straight flight, folded back wherever the circle meets an edge of the sky. */
static Shape pose_bouncing(const Obstacle *obstacle, Vector centre, int since)
{
    Fixed room = SKY_HEIGHT - 2 * obstacle->size;
    Fixed unfolded = abs(centre.y - obstacle->size + obstacle->rate * since) % (2 * room);

    centre.y = obstacle->size + room - abs(room - unfolded);
    return shape_circle(centre, obstacle->size);
}

static Shape pose_shrinking(const Obstacle *obstacle, Vector centre, int since)
{
    Fixed radius = obstacle->size - abs(obstacle->rate) * since;

    return shape_circle(centre, int_clamp(radius, OBSTACLE_LEAST_SIZE / 2, OBSTACLE_MOST_REACH));
}

static Shape pose_rotating(const Obstacle *obstacle, Vector centre, int since)
{
    return shape_rectangle(centre, obstacle->size * 3 / 2, obstacle->size / 4,
                           obstacle->angle + obstacle->rate * since);
}

static const struct {
    Shape (*pose)(const Obstacle *obstacle, Vector centre, int since);
    int least_rate, most_rate;
} KINDS[OBSTACLE_KIND_COUNT] = {
    [OBSTACLE_STILL] = {pose_still, 0, 0},
    [OBSTACLE_BOUNCING] = {pose_bouncing, FIXED_ONE / 2, FIXED_ONE * 3 / 2},
    [OBSTACLE_SHRINKING] = {pose_shrinking, FIXED_ONE / 10, FIXED_ONE / 4},
    [OBSTACLE_ROTATING] = {pose_rotating, FULL_TURN / 600, FULL_TURN / 200},
};

const char *const OBSTACLE_KIND_NAMES[] = {"still", "bouncing", "shrinking", "rotating", NULL};

int obstacle_most_rate(ObstacleKind kind)
{
    return KINDS[kind].most_rate;
}

Fixed obstacle_most_reach(Fixed size, int ticks)
{
    Fixed turning = size * 3 / 2 + size / 4;

    return int_max(turning, size + KINDS[OBSTACLE_SHRINKING].most_rate * ticks);
}

Obstacle obstacle_draw(Random *random, ObstacleKind kind, Fixed size, int level_tick)
{
    Obstacle obstacle = {.kind = kind, .level_tick = level_tick, .size = size};

    obstacle.y = random_between(random, 0, SKY_HEIGHT / FIXED_ONE) * FIXED_ONE;
    if (kind == OBSTACLE_STILL)
        return obstacle;
    obstacle.drift = random_between(random, 0, OBSTACLE_MOST_DRIFT);
    obstacle.rate = random_between(random, KINDS[kind].least_rate, KINDS[kind].most_rate);
    if (random_chance(random, 50))
        obstacle.rate = -obstacle.rate;
    obstacle.angle = random_below(random, FULL_TURN);
    return obstacle;
}

Shape obstacle_pose(const Obstacle *obstacle, const Scroll *scroll, int tick)
{
    /* Further from T than this it is far off the screen, and its sums could overflow. */
    enum { FAR_TICKS = 2 * SKY_WIDTH / SCROLL_SLOWEST };
    int since = int_clamp(tick - obstacle->level_tick, -FAR_TICKS, FAR_TICKS);
    Fixed x = scroll_x(scroll, obstacle->level_tick, tick) - obstacle->drift * since;

    return KINDS[obstacle->kind].pose(obstacle, (Vector){x, obstacle->y}, since);
}

/* The first tick, going one way from T, at which it is too far off. No kind grows as fast as the
 * sky moves, so it stays too far off from there on. */
static int first_tick_clear(const Obstacle *obstacle, const Scroll *scroll, Fixed reach, int way)
{
    for (int tick = obstacle->level_tick + way;; tick += way) {
        Shape pose = obstacle_pose(obstacle, scroll, tick);

        if (abs(pose.centre.x - ROCKET_X) > shape_reach(&pose) + reach)
            return tick;
    }
}

TickSpan obstacle_passing(const Obstacle *obstacle, const Scroll *scroll, Fixed reach)
{
    return (TickSpan){first_tick_clear(obstacle, scroll, reach, -1) + 1,
                      first_tick_clear(obstacle, scroll, reach, 1) - 1};
}

bool obstacle_in_view(const Shape *pose)
{
    Bounds bounds = shape_bounds(pose);

    return bounds.right >= 0 && bounds.left <= SKY_WIDTH;
}
