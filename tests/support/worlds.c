#include "support/worlds.h"

#include <stdlib.h>

#include "base/number.h"

enum { RADIUS = 10 * FIXED_ONE, MARGIN = 6 * FIXED_ONE };

const Toy TOY_BIRD = {500 * FIXED_ONE, FIXED_ONE / 3, -6 * FIXED_ONE, 40 * FIXED_ONE,
                      4 * FIXED_ONE};

static SafetyBody step(const void *context, SafetyBody body, int input, int tick)
{
    const Toy *toy = context;

    body.speed = input == 1 ? toy->flap : body.speed + toy->gravity;
    body.y += body.speed;
    body.own[0] = tick;
    return body;
}

static bool is_fatal(const void *context, SafetyBody body, int tick)
{
    (void)tick;
    return body.y < RADIUS || body.y > ((const Toy *)context)->height - RADIUS;
}

static Obstacle draw(const void *context, Random *random, int level_tick)
{
    const Toy *toy = context;

    (void)level_tick;
    return (Obstacle){.y = random_below(random, toy->height), .size = toy->size};
}

static Shape pose(const void *context, const Obstacle *obstacle, int tick)
{
    int since = int_clamp(tick - obstacle->level_tick, -100000, 100000);

    return shape_circle((Vector){-since * ((const Toy *)context)->speed, obstacle->y},
                        obstacle->size);
}

SafetyRules toy_rules(const Toy *toy)
{
    return (SafetyRules){
        .world = {.context = toy,
                  .start = {.y = toy->height / 2},
                  .radius = RADIUS,
                  .margin = MARGIN,
                  .input_count = 2,
                  .least_hold = 10,
                  .most_hold = 25,
                  .taps = true,
                  .step = step,
                  .is_fatal = is_fatal,
                  .height = toy->height,
                  .passing_ticks = (toy->size + RADIUS + MARGIN) / toy->speed,
                  .draw = draw,
                  .pose = pose},
        .calm_ticks = 100,
        .first_gap = 40,
        .last_gap = 12,
        .ramp_ticks = 1000,
    };
}

static bool is_hit(const SafetyWorld *world, const SafetyCourse *course, Fixed y, int tick)
{
    for (int i = 0; i < course->obstacle_count; i++) {
        Shape circle = world->pose(world->context, &course->obstacles[i], tick);
        int64_t across = circle.centre.x - world->x;
        int64_t up = circle.centre.y - y;
        int64_t reach = circle.radius + world->radius + world->margin;

        if (across * across + up * up < reach * reach)
            return true;
    }
    return false;
}

bool toy_check(const SafetyRules *rules, const SafetyCourse *course, Error *error)
{
    const SafetyWorld *world = &rules->world;
    SafetyBody body = course->route[0].body;
    int held = 0;

    for (int tick = course->first_tick + 1; tick <= course->ticks; tick++) {
        const SafetyMoment *moment = &course->route[tick - course->first_tick];

        body = world->step(world->context, body, moment->input, tick);
        if (body.y != moment->body.y || moment->body.own[0] != tick)
            return error_set(error, "the record is wrong at tick %d", tick);
        if (world->is_fatal(world->context, body, tick))
            return error_set(error, "dead at tick %d", tick);
        if (is_hit(world, course, body.y, tick))
            return error_set(error, "hit at tick %d", tick);
        if (held++ > 0 && moment->input != (world->taps ? 0 : moment[-1].input))
            return error_set(error, "the input changes within a hold at tick %d", tick);
        if (moment->left == 0 && held < world->least_hold)
            return error_set(error, "a hold is too short at tick %d", tick);
        held = moment->left == 0 ? 0 : held;
    }
    return true;
}
