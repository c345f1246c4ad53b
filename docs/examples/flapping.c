/* The safety path in another game: a bird flaps between pipes, in a sky of 1280 x 720 whose ground
 * and roof are fatal. Each route is then flown by the game's own loop, which knows only the inputs
 * and the pipes. */
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "techniques/safety_path.h"

enum {
    WIDTH = 1280 * FIXED_ONE,
    HEIGHT = 720 * FIXED_ONE,
    GROUND = 680 * FIXED_ONE,
    BIRD_X = 240 * FIXED_ONE,
    BIRD_RADIUS = 14 * FIXED_ONE,
    GRAVITY = FIXED_ONE * 3 / 8,
    FLAP_SPEED = -7 * FIXED_ONE,
    PIPE_HALF_WIDTH = 40 * FIXED_ONE,
    PIPE_SPEED = 5 * FIXED_ONE,
    MARGIN = 20 * FIXED_ONE,
    TICKS = 90 * 60,
    MOST_PIPES = 500,
};

enum { GLIDE, FLAP, INPUT_COUNT };

static SafetyBody step(const void *context, SafetyBody bird, int input, int tick)
{
    (void)context, (void)tick;
    bird.speed = input == FLAP ? FLAP_SPEED : bird.speed + GRAVITY;
    bird.y += bird.speed;
    return bird;
}

static bool is_fatal(const void *context, SafetyBody bird, int tick)
{
    (void)context, (void)tick;
    return bird.y < BIRD_RADIUS || bird.y > GROUND - BIRD_RADIUS;
}

/* A pipe ends at its y. It stands on the ground if its rate is 1, and hangs from the roof if -1. */
static Obstacle draw_pipe(const void *context, Random *random, int level_tick)
{
    Obstacle pipe = {.level_tick = level_tick};

    (void)context;
    pipe.y = random_between(random, HEIGHT / 4, HEIGHT * 3 / 4);
    pipe.rate = random_chance(random, 50) ? 1 : -1;
    return pipe;
}

static Fixed pipe_x(const Obstacle *pipe, int tick)
{
    return BIRD_X + PIPE_SPEED * (pipe->level_tick - tick);
}

static Shape pose_pipe(const void *context, const Obstacle *pipe, int tick)
{
    Vector centre = {pipe_x(pipe, tick), pipe->y + pipe->rate * HEIGHT / 2};

    (void)context;
    return shape_rectangle(centre, PIPE_HALF_WIDTH, HEIGHT / 2, 0);
}

static const SafetyRules RULES = {
    .world = {.start = {.y = HEIGHT / 2},
              .x = BIRD_X,
              .radius = BIRD_RADIUS,
              .margin = MARGIN,
              .input_count = INPUT_COUNT,
              .least_hold = 10,
              .most_hold = 24,
              .taps = true,
              .step = step,
              .is_fatal = is_fatal,
              .height = HEIGHT,
              .passing_ticks = (PIPE_HALF_WIDTH + BIRD_RADIUS + MARGIN) / PIPE_SPEED + 1,
              .draw = draw_pipe,
              .pose = pose_pipe},
    .calm_ticks = (WIDTH - BIRD_X + PIPE_HALF_WIDTH) / PIPE_SPEED + 1,
    .first_gap = 70,
    .last_gap = 25,
    .ramp_ticks = TICKS,
};

/* The game's own collision, with nothing from the technique. */
static bool hits(const Obstacle *pipe, Fixed y, int tick)
{
    int64_t across = int_max(0, abs(pipe_x(pipe, tick) - BIRD_X) - PIPE_HALF_WIDTH);
    int64_t along = int_max(0, pipe->rate * (pipe->y - y));

    return across * across + along * along <= (int64_t)BIRD_RADIUS * BIRD_RADIUS;
}

static bool survives(const SafetyCourse *course)
{
    Fixed y = HEIGHT / 2;
    Fixed speed = 0;

    for (int tick = 1; tick <= TICKS; tick++) {
        speed = course->route[tick].input == FLAP ? FLAP_SPEED : speed + GRAVITY;
        y += speed;
        if (y - BIRD_RADIUS < 0 || y + BIRD_RADIUS > GROUND)
            return false;
        for (int i = 0; i < course->obstacle_count; i++) {
            if (hits(&course->obstacles[i], y, tick))
                return false;
        }
    }
    return true;
}

static void try_seeds(const char *title, const SafetyRules *rules, int seeds)
{
    static SafetyMoment route[TICKS + 1];
    static Obstacle pipes[MOST_PIPES];
    int survived = 0;
    int pipe_count = 0;

    for (int seed = 0; seed < seeds; seed++) {
        Random random = random_stream("flapping", title, seed);
        SafetyCourse course = {.route = route,
                               .route_room = COUNT_OF(route),
                               .obstacles = pipes,
                               .obstacle_room = COUNT_OF(pipes)};
        Error error;

        if (!safety_path_extend(&course, rules, TICKS, &random, NULL, &error)) {
            printf("%s: %s\n", title, error.message);
            return;
        }
        survived += survives(&course);
        pipe_count += course.obstacle_count;
    }
    printf("%s: %d of %d routes survive, among %d pipes each\n", title, survived, seeds,
           pipe_count / seeds);
}

int main(void)
{
    SafetyRules steady = RULES;
    SafetyRules unguarded = RULES;
    SafetyRules mistaken = RULES;

    steady.mode = COURSE_STEADY;
    unguarded.unguarded = true;
    mistaken.world.passing_ticks = 5;
    try_seeds("path", &RULES, 100);
    try_seeds("steady", &steady, 100);
    try_seeds("unguarded", &unguarded, 100);
    try_seeds("mistaken", &mistaken, 1);
}
