#include "verify/flight.h"

#include <stddef.h>

#include "base/number.h"
#include "verify/flight_heights.h"
#include "verify/flight_shadow.h"

/* The promise's own numbers, so that a change to the technique's cannot move them. */
enum { PROMISED_HOLD = 12, PROMISED_WARNING = 36 };

/* The part of a course that was laid at one time, and the route as the checker flew it. */
typedef struct {
    const Course *course;
    int laid_at; /* a tick */
    int first_id;
    Fixed heights[STRETCH_MOST_TICKS + 1]; /* from the route's start_tick */
    HeightSet free_lanes;
} Stretch;

static const FlightVerdict FAIR = {FLIGHT_FAIR, 0};

static FlightVerdict fly_route(Stretch *stretch)
{
    const Route *route = &stretch->course->route;
    Rocket rocket = route->start;
    int flown = 0;

    stretch->heights[0] = rocket.y;
    for (int i = 0; i < route->hold_count; i++) {
        if (route->holds[i].ticks < PROMISED_HOLD)
            return (FlightVerdict){FLIGHT_HOLD_TOO_SHORT, route->start_tick + flown + 1};
        for (int held = 0; held < route->holds[i].ticks && flown < STRETCH_MOST_TICKS; held++) {
            rocket = rocket_step(rocket, (Steer)route->holds[i].steer);
            stretch->heights[++flown] = rocket.y;
        }
    }
    if (route->start_tick + flown < stretch->course->ticks)
        return (FlightVerdict){FLIGHT_ROUTE_HITS, route->start_tick + flown + 1};
    return FAIR;
}

/* Follows an obstacle across the screen, from before it comes on until it is behind the rocket. */
static FlightVerdict watch_obstacle(Stretch *stretch, const Obstacle *obstacle)
{
    const Course *course = stretch->course;
    bool is_new = obstacle->id >= stretch->first_id;
    int first = int_max(obstacle->level_tick - COURSE_VIEW_TICKS, stretch->laid_at);
    int seen = 0;

    for (int tick = first; tick <= course->ticks; tick++) {
        FlightShadow shadow = flight_shadow(obstacle, &course->scroll, tick);
        Fixed y = stretch->heights[tick - course->route.start_tick];

        if (shadow.right < 0)
            break;
        if (flight_shadow_falls(shadow)) {
            if (is_new && seen < PROMISED_WARNING)
                return (FlightVerdict){FLIGHT_TOO_SUDDEN, tick};
            if (y >= shadow.top && y <= shadow.bottom)
                return (FlightVerdict){FLIGHT_ROUTE_HITS, tick};
            if (is_new)
                height_set_remove(&stretch->free_lanes, shadow.top, shadow.bottom);
        }
        seen += shadow.left <= SKY_WIDTH;
    }
    return FAIR;
}

static FlightVerdict verify_stretch(const Course *course, int laid_at, int first_id)
{
    Stretch stretch = {
        .course = course, .laid_at = laid_at, .first_id = first_id, .free_lanes = height_set_all()};
    FlightVerdict verdict = fly_route(&stretch);

    for (int i = 0; i < course->obstacle_count && verdict.fault == FLIGHT_FAIR; i++)
        verdict = watch_obstacle(&stretch, &course->obstacles[i]);
    if (verdict.fault == FLIGHT_FAIR && !height_set_is_empty(&stretch.free_lanes))
        verdict.fault = FLIGHT_FREE_LANE;
    return verdict;
}

FlightVerdict verify_flight(const Flight *flight)
{
    return verify_stretch(&flight->course, flight->course.route.start_tick, 0);
}

FlightVerdict verify_endless_flight(const FlightTable *table, FlightPlan plan, int ticks)
{
    Flight flight;
    int held = PROMISED_HOLD;

    flight_begin(&flight, table, plan, NULL);

    FlightVerdict verdict = verify_flight(&flight);

    while (flight.tick < ticks && verdict.fault == FLIGHT_FAIR) {
        Steer steer = route_steer(&flight.course.route, flight.tick + 1);
        int laid_to = flight.course.ticks;
        int next_id = flight.course.next_id;

        if (steer != flight.steer && held < PROMISED_HOLD)
            return (FlightVerdict){FLIGHT_HOLD_TOO_SHORT, flight.tick};
        held = steer == flight.steer ? held + 1 : 1;
        flight_tick(&flight, table, steer);
        if (flight.status != FLIGHT_FLYING)
            return (FlightVerdict){FLIGHT_ROUTE_HITS, flight.tick};
        if (flight.course.ticks != laid_to)
            verdict = verify_stretch(&flight.course, flight.tick, next_id);
    }
    return verdict;
}
