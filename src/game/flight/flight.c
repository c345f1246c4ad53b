#include "game/flight/flight.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

const char *const PICKUP_KIND_NAMES[] = {"score", "wax", "heart", NULL};

CourseMode flight_usual_mode(const FlightTable *table, int stage)
{
    return stage == FLIGHT_ENDLESS ? COURSE_PATH : table->stages[stage - 1].course.mode;
}

/* A stage in its other mode keeps its length and kinds, and takes that mode's endless pace. */
static FlightRules rules_of(const FlightTable *table, int stage, CourseMode mode, bool guards)
{
    FlightRules rules = stage == FLIGHT_ENDLESS ? table->endless[mode] : table->stages[stage - 1];

    if (rules.course.mode != mode) {
        CourseRules pace = table->endless[mode].course;

        memcpy(pace.weights, rules.course.weights, sizeof pace.weights);
        pace.scroll.ramp_ticks = rules.course.scroll.ramp_ticks;
        rules.course = pace;
    }
    rules.course.unguarded = !guards;
    return rules;
}

/* The first obstacle within `gap` of a rocket at this height whose id is above `after_id`. */
static const Obstacle *obstacle_within(const Course *course, int tick, Fixed y, Fixed gap,
                                       int after_id)
{
    int passing = (OBSTACLE_MOST_REACH + ROCKET_RADIUS + gap) / course->scroll.first + 1;
    ObstacleRange near = course_near(course, tick, passing);

    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
        Shape pose = obstacle_pose(obstacle, &course->scroll, tick);

        if (obstacle->id > after_id &&
            shape_touches_disc(&pose, (Vector){ROCKET_X, y}, ROCKET_RADIUS + gap))
            return obstacle;
    }
    return NULL;
}

static PickupKind draw_pickup_kind(Random *random, const FlightRules *rules)
{
    static const PickupKind KINDS[] = {PICKUP_HEART, PICKUP_WAX, PICKUP_SCORE};
    const int percents[] = {rules->heart_percent, rules->wax_percent,
                            100 - rules->heart_percent - rules->wax_percent};

    return KINDS[random_weighted(random, percents, COUNT_OF(percents))];
}

/* How many obstacles crowd a place, each counted the more the nearer it is. */
static int risk_at(const Course *course, int tick, Fixed y)
{
    enum { RING = 8 * FIXED_ONE, RINGS = 8 };
    int risk = 0;

    for (int ring = 1; ring <= RINGS; ring++) {
        for (const Obstacle *near = obstacle_within(course, tick, y, ring * RING, 0); near;
             near = obstacle_within(course, tick, y, ring * RING, near->id))
            risk++;
    }
    return risk;
}

/* A pickup lies in the clear, at any height but the route's: it is bait, and no signpost. Of a few
 * such places, wax and hearts take the riskiest. */
static void lay_pickup(Flight *flight, const FlightRules *rules, int tick)
{
    enum { TRIES = 8, OFF_ROUTE = 36 * FIXED_ONE, CLEARANCE = 14 * FIXED_ONE };
    Fixed route_y = route_rocket(&flight->course.route, tick).y;
    Pickup pickup = {draw_pickup_kind(&flight->random, rules), .level_tick = tick};
    int most_risk = -1;

    for (int i = 0; i < TRIES && (most_risk < 0 || pickup.kind != PICKUP_SCORE); i++) {
        Fixed y = random_between(&flight->random, OFF_ROUTE, SKY_HEIGHT - OFF_ROUTE);

        if (abs(y - route_y) < OFF_ROUTE || obstacle_within(&flight->course, tick, y, CLEARANCE, 0))
            continue;

        int risk = risk_at(&flight->course, tick, y);

        if (risk > most_risk) {
            most_risk = risk;
            pickup.y = y;
        }
    }
    if (most_risk >= 0 && flight->pickup_count < FLIGHT_MOST_PICKUPS)
        flight->pickups[flight->pickup_count++] = pickup;
}

static void lay_stretch(Flight *flight, const FlightRules *rules, const SafetyListener *listener)
{
    /* Nearer the end than this, the next stretch could still move the route or add an obstacle. */
    enum { UNSETTLED_TICKS = 3 * COURSE_PASSING_TICKS + HOLD_LEAST_TICKS };
    int first_tick = flight->course.next_tick;
    bool laid =
        safety_path_lay(&flight->course, &rules->course, rules->ticks, &flight->random, listener);

    assert(laid);
    for (int tick = first_tick; tick < flight->course.ticks - UNSETTLED_TICKS;
         tick += rules->pickup_gap)
        lay_pickup(flight, rules, tick);
}

void flight_begin(Flight *flight, const FlightTable *table, FlightPlan plan,
                  const SafetyListener *listener)
{
    FlightRules rules = rules_of(table, plan.stage, plan.mode, plan.guards);

    *flight = (Flight){
        .stage = plan.stage,
        .guards = plan.guards,
        .random = random_stream(plan.seed, "flight", plan.stage),
        .rocket = rocket_at_launch(),
    };
    safety_path_begin(&flight->course, &rules.course);
    lay_stretch(flight, &rules, listener);
}

void flight_restart(Flight *flight)
{
    assert(flight->stage != FLIGHT_ENDLESS);
    flight->status = FLIGHT_FLYING;
    flight->tick = 0;
    flight->rocket = rocket_at_launch();
    flight->steer = STEER_COAST;
}

static void drop_before(Flight *flight, int tick)
{
    int kept = 0;

    for (int i = 0; i < flight->pickup_count; i++) {
        if (flight->pickups[i].level_tick >= tick)
            flight->pickups[kept++] = flight->pickups[i];
    }
    flight->pickup_count = kept;
    course_drop_before(&flight->course, tick);
}

void flight_lay_ahead(Flight *flight, const FlightTable *table, int tick,
                      const SafetyListener *listener)
{
    while (flight->stage == FLIGHT_ENDLESS && tick >= flight->course.ticks - STRETCH_NOTICE_TICKS) {
        FlightRules rules = rules_of(table, flight->stage, flight->course.mode, flight->guards);

        drop_before(flight, flight->course.ticks - STRETCH_NOTICE_TICKS - FLIGHT_REMEMBERED_TICKS);
        lay_stretch(flight, &rules, listener);
    }
}

bool flight_offers(const Flight *flight, const Pickup *pickup)
{
    return pickup->level_tick > flight->last_pickup;
}

Vector flight_pickup_centre(const Flight *flight, const Pickup *pickup, int tick)
{
    return (Vector){scroll_x(&flight->course.scroll, pickup->level_tick, tick), pickup->y};
}

static const Pickup *pickup_touched(const Flight *flight)
{
    for (int i = 0; i < flight->pickup_count; i++) {
        const Pickup *pickup = &flight->pickups[i];

        if (abs(pickup->level_tick - flight->tick) > COURSE_PASSING_TICKS ||
            !flight_offers(flight, pickup))
            continue;

        Shape shape =
            shape_circle(flight_pickup_centre(flight, pickup, flight->tick), PICKUP_RADIUS);

        if (shape_touches_disc(&shape, (Vector){ROCKET_X, flight->rocket.y}, ROCKET_RADIUS))
            return pickup;
    }
    return NULL;
}

/* A near miss counts once the obstacle has drawn level: before that it may yet be a crash. */
static void collect(Flight *flight, FlightReport *report)
{
    const Pickup *pickup = pickup_touched(flight);
    const Obstacle *close = obstacle_within(&flight->course, flight->tick, flight->rocket.y,
                                            NEAR_MISS_GAP, flight->last_near_miss);

    if (pickup) {
        flight->last_pickup = pickup->level_tick;
        flight->pickups_taken++;
        report->picked_up = true;
        report->pickup = pickup->kind;
    }
    if (close && close->level_tick <= flight->tick) {
        flight->last_near_miss = close->id;
        flight->near_misses++;
        report->near_miss = true;
    }
}

FlightReport flight_tick(Flight *flight, const FlightTable *table, Steer steer)
{
    FlightReport report = {0};

    if (flight->status != FLIGHT_FLYING)
        return report;
    flight->tick++;
    flight->steer = steer;
    flight->rocket = rocket_step(flight->rocket, steer);
    flight_lay_ahead(flight, table, flight->tick, NULL);
    if (obstacle_within(&flight->course, flight->tick, flight->rocket.y, 0, 0)) {
        flight->status = FLIGHT_CRASHED;
        report.crashed = true;
        return report;
    }
    collect(flight, &report);
    if (flight->tick >= flight->course.ticks) {
        flight->status = FLIGHT_FINISHED;
        report.finished = true;
    }
    return report;
}

int flight_distance(const Flight *flight)
{
    enum { METRE = 10 * FIXED_ONE };

    return (int)(scroll_distance(&flight->course.scroll, flight->tick) / METRE);
}
