/* A flight on the firework rocket: a course from the safety path, pickups, and the player's rocket.
 *
 * A flight knows nothing of the house. Each tick reports what happened, and the game decides what
 * that is worth. */
#pragma once

#include "techniques/safety_path.h"

enum {
    FLIGHT_ENDLESS = 0, /* in place of a stage number */
    FLIGHT_STAGES = 5,
    FLIGHT_MOST_PICKUPS = 40,
    PICKUP_LEAST_GAP = STRETCH_MOST_TICKS / FLIGHT_MOST_PICKUPS,
    PICKUP_RADIUS = 10 * FIXED_ONE,
    NEAR_MISS_GAP = 9 * FIXED_ONE,                  /* between the rocket and an obstacle */
    FLIGHT_REMEMBERED_TICKS = 5 * TICKS_PER_SECOND, /* an endless flight keeps this much past */
};

typedef enum { PICKUP_SCORE, PICKUP_WAX, PICKUP_HEART, PICKUP_KIND_COUNT } PickupKind;

typedef struct {
    CourseRules course;
    int ticks;                      /* of a stage, or of each stretch of an endless flight */
    int pickup_gap;                 /* ticks from one pickup to the next */
    int wax_percent, heart_percent; /* of the pickups; the rest give score */
} FlightRules;

/* levels/flights.json */
typedef struct {
    FlightRules stages[FLIGHT_STAGES];
    FlightRules endless[COURSE_MODE_COUNT];
} FlightTable;

/* Which flight to make. The same plan always makes the same flight. */
typedef struct {
    const char *seed;
    int stage;       /* 1 to FLIGHT_STAGES, or FLIGHT_ENDLESS */
    CourseMode mode; /* flight_usual_mode(), unless the player asks for the other */
    bool guards;
} FlightPlan;

/* It moves with the sky. */
typedef struct {
    PickupKind kind;
    int level_tick;
    Fixed y;
} Pickup;

typedef enum { FLIGHT_FLYING, FLIGHT_CRASHED, FLIGHT_FINISHED, FLIGHT_STATUS_COUNT } FlightStatus;

/* Plain data, with no pointers. */
typedef struct {
    int stage;
    bool guards;
    Random random; /* lays the stretches to come */
    Course course;
    int pickup_count;
    Pickup pickups[FLIGHT_MOST_PICKUPS];

    /* All that a tick of a stage changes: */
    FlightStatus status;
    int tick;
    Rocket rocket;
    Steer steer;        /* the last tick's input */
    int last_pickup;    /* the level_tick of the last one taken, or 0 */
    int last_near_miss; /* the id of the last obstacle that gave one, or 0 */
    int pickups_taken, near_misses;
} Flight;

/* What one tick did. */
typedef struct {
    bool picked_up;
    PickupKind pickup;
    bool near_miss, crashed, finished;
} FlightReport;

/* "score", "wax" and "heart", and then NULL. */
extern const char *const PICKUP_KIND_NAMES[PICKUP_KIND_COUNT + 1];

/* The mode that the game flies a stage in. For an endless flight it is path mode. */
CourseMode flight_usual_mode(const FlightTable *table, int stage);

/* Lays the course, and stands the rocket at tick 0. The listener may be NULL. */
void flight_begin(Flight *flight, const FlightTable *table, FlightPlan plan,
                  const SafetyListener *listener);

/* Back to tick 0 of the same stage, which must not be endless. What was taken, and what was left
 * behind on the way, does not come back, so nothing is earned twice. */
void flight_restart(Flight *flight);

/* Flies one tick. A flight that has crashed or finished stays as it is, and reports nothing. */
FlightReport flight_tick(Flight *flight, const FlightTable *table, Steer steer);

/* Lays as many stretches as an endless flight needs by a tick. flight_tick() calls it, with no
 * listener. */
void flight_lay_ahead(Flight *flight, const FlightTable *table, int tick,
                      const SafetyListener *listener);

/* Whether a pickup is still there to be taken. */
bool flight_offers(const Flight *flight, const Pickup *pickup);

/* Where a pickup is on the screen after a tick. */
Vector flight_pickup_centre(const Flight *flight, const Pickup *pickup, int tick);

/* How far the rocket has come, in metres: ten pixels each. */
int flight_distance(const Flight *flight);
