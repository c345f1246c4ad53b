#include "verify/flight_reach.h"

#include <stdlib.h>
#include <string.h>

#include "verify/flight_shadow.h"

enum { AT_REST = REACH_SPEEDS / 2 };

static int speed_index(Fixed speed)
{
    return AT_REST + speed / ROCKET_DRAG;
}

void flight_reach_begin(FlightReach *reach, Rocket rocket, int tick)
{
    *reach = (FlightReach){.tick = tick};
    height_set_add(&reach->at_speed[speed_index(rocket.speed)], rocket.y);
}

/* The real physics says what each input does to each speed. */
static void steer_every_way(FlightReach *reach)
{
    HeightSet steered[REACH_SPEEDS] = {0};

    for (int speed = 0; speed < REACH_SPEEDS; speed++) {
        Rocket rocket = {SKY_HEIGHT / 2, (speed - AT_REST) * ROCKET_DRAG};

        for (Steer steer = 0; steer < STEER_COUNT; steer++)
            height_set_join(&steered[speed_index(rocket_step(rocket, steer).speed)],
                            &reach->at_speed[speed]);
    }
    memcpy(reach->at_speed, steered, sizeof steered);
}

/* Those that would leave the sky come to rest at its edge. */
static void move(FlightReach *reach)
{
    for (int speed = 0; speed < REACH_SPEEDS; speed++) {
        HeightSet *heights = &reach->at_speed[speed];
        Fixed by = (speed - AT_REST) * ROCKET_DRAG;

        if (height_set_remove(heights, ROCKET_HIGHEST, ROCKET_HIGHEST - by - 1))
            height_set_add(&reach->at_speed[AT_REST], ROCKET_HIGHEST);
        if (height_set_remove(heights, ROCKET_LOWEST - by + 1, ROCKET_LOWEST))
            height_set_add(&reach->at_speed[AT_REST], ROCKET_LOWEST);
        height_set_shift(heights, by);
    }
}

HeightSet flight_reach_step(FlightReach *reach, const Course *course)
{
    HeightSet flying = {0};

    reach->tick++;
    steer_every_way(reach);
    move(reach);
    for (int i = 0; i < course->obstacle_count; i++) {
        if (abs(course->obstacles[i].level_tick - reach->tick) > COURSE_PASSING_TICKS)
            continue;

        FlightShadow shadow = flight_shadow(&course->obstacles[i], &course->scroll, reach->tick);

        for (int speed = 0; speed < REACH_SPEEDS && flight_shadow_falls(shadow); speed++)
            height_set_remove(&reach->at_speed[speed], shadow.top, shadow.bottom);
    }
    for (int speed = 0; speed < REACH_SPEEDS; speed++)
        height_set_join(&flying, &reach->at_speed[speed]);
    return flying;
}

int flight_dead_end(const Course *course)
{
    FlightReach reach;

    flight_reach_begin(&reach, course->route.start, course->route.start_tick);
    while (reach.tick < course->ticks) {
        HeightSet flying = flight_reach_step(&reach, course);

        if (height_set_is_empty(&flying))
            return reach.tick;
    }
    return 0;
}
