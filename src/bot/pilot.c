#include "bot/pilot.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"

/* The pilot charts the sky ahead coarsely, a column for every few ticks and a bit for each row of
 * heights, and works backwards to the rows from which there is a way on. Then it tries a few
 * manoeuvres on the real physics, and takes the one that stays in such rows. */
enum {
    COLUMN_TICKS = 4,
    COLUMNS = 24,
    ROW_HEIGHT = 6 * FIXED_ONE,
    ROWS = SKY_HEIGHT / ROW_HEIGHT,
    SLACK = 4 * FIXED_ONE, /* for what happens between rows, and between columns */
    MANOEUVRE_COLUMNS = 7,
};

typedef uint64_t Rows;

typedef struct {
    Rows blocked[COLUMNS];
    Rows open[COLUMNS];  /* there is a way on from these */
    Rows roomy[COLUMNS]; /* and from these, one that keeps its distance */
    Fixed goal;          /* the height to make for, if all else is equal */
} Chart;

/* One input for a number of columns, and then another. */
typedef struct {
    Steer first;
    int columns;
    Steer then;
} Manoeuvre;

static Rows row_at(Fixed y)
{
    return (Rows)1 << (y / ROW_HEIGHT);
}

static Rows widened(Rows rows)
{
    return rows | rows << 1 | rows >> 1;
}

static Rows rows_blocked(const Shape *pose)
{
    enum { REACH = ROCKET_RADIUS + SLACK };
    Bounds bounds = shape_bounds(pose);
    int last = int_min((bounds.bottom + REACH) / ROW_HEIGHT, ROWS - 1);
    Rows rows = 0;

    if (bounds.left > ROCKET_X + REACH || bounds.right < ROCKET_X - REACH)
        return 0;
    for (int row = int_max((bounds.top - REACH) / ROW_HEIGHT, 0); row <= last; row++) {
        if (shape_touches_disc(pose, (Vector){ROCKET_X, row * ROW_HEIGHT + ROW_HEIGHT / 2}, REACH))
            rows |= (Rows)1 << row;
    }
    return rows;
}

static void chart_obstacle(Chart *chart, const Flight *flight, const Obstacle *obstacle)
{
    const Scroll *scroll = &flight->course.scroll;
    Shape now = obstacle_pose(obstacle, scroll, flight->tick);
    int passing = (2 * obstacle->size + ROCKET_RADIUS) / scroll->first;
    int ahead = obstacle->level_tick - flight->tick;
    int last = int_min((ahead + passing) / COLUMN_TICKS, COLUMNS);

    if (!obstacle_in_view(&now))
        return;
    for (int column = int_max((ahead - passing) / COLUMN_TICKS, 0); column < last; column++) {
        Shape pose = obstacle_pose(obstacle, scroll, flight->tick + (column + 1) * COLUMN_TICKS);

        chart->blocked[column] |= rows_blocked(&pose);
    }
}

/* The height of the next pickup on the screen, or else the middle of the sky. */
static Fixed goal_height(const Flight *flight)
{
    for (int i = 0; i < flight->pickup_count; i++) {
        const Pickup *pickup = &flight->pickups[i];

        if (pickup->level_tick < flight->tick || !flight_offers(flight, pickup))
            continue;
        if (flight_pickup_centre(flight, pickup, flight->tick).x <= SKY_WIDTH)
            return pickup->y;
        break;
    }
    return SKY_HEIGHT / 2;
}

static Chart chart_sky(const Flight *flight)
{
    enum { HALF_HORIZON = COLUMNS * COLUMN_TICKS / 2 };
    const Rows sky = ((Rows)1 << ROWS) - 1;
    Chart chart = {.goal = goal_height(flight)};
    ObstacleRange near = course_near(&flight->course, flight->tick + HALF_HORIZON,
                                     HALF_HORIZON + COURSE_PASSING_TICKS / 2);
    Rows open = sky;
    Rows roomy = sky;

    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++)
        chart_obstacle(&chart, flight, obstacle);
    for (int column = COLUMNS - 1; column >= 0; column--) {
        Rows clear = sky & ~chart.blocked[column];

        /* A row a column is half of the rocket's top speed, and the pilot trusts itself with half
         * as much again when it must. With no way on in sight, it flies as far as it can. */
        open = clear & widened(column % 2 ? widened(open) : open);
        roomy = sky & ~widened(chart.blocked[column]) & widened(roomy);
        open = open ? open : clear;
        chart.open[column] = open;
        chart.roomy[column] = roomy;
    }
    return chart;
}

/* Less is better. It gives up once it has cost `too_much`. */
static int manoeuvre_cost(const Chart *chart, Rocket rocket, Manoeuvre manoeuvre, int too_much)
{
    enum { CRAMPED = 200, TRAPPED = 2000, CRASH = 20000 };
    int cost = 0;

    for (int column = 0; column < MANOEUVRE_COLUMNS && cost < too_much; column++) {
        Steer steer = column < manoeuvre.columns ? manoeuvre.first : manoeuvre.then;

        for (int tick = 0; tick < COLUMN_TICKS; tick++)
            rocket = rocket_step(rocket, steer);

        Rows row = row_at(rocket.y);

        cost += chart->blocked[column] & row ? CRASH * (MANOEUVRE_COLUMNS - column) : 0;
        cost += chart->open[column] & row ? 0 : TRAPPED * (column + 1);
        cost += chart->roomy[column] & row ? 0 : CRAMPED;
    }
    return cost + abs(rocket.y - chart->goal) / FIXED_ONE;
}

Steer pilot_steer(const Flight *flight)
{
    static const Manoeuvre MANOEUVRES[] = {
        {STEER_COAST, 0, STEER_COAST}, {STEER_COAST, 2, STEER_UP},   {STEER_COAST, 2, STEER_DOWN},
        {STEER_UP, 1, STEER_COAST},    {STEER_DOWN, 1, STEER_COAST}, {STEER_UP, 2, STEER_COAST},
        {STEER_DOWN, 2, STEER_COAST},  {STEER_UP, 4, STEER_COAST},   {STEER_DOWN, 4, STEER_COAST},
        {STEER_UP, 3, STEER_DOWN},     {STEER_DOWN, 3, STEER_UP},    {STEER_UP, 1, STEER_UP},
        {STEER_DOWN, 1, STEER_DOWN},
    };
    Steer best = flight->steer;
    int least = INT_MAX;

    /* Like a person, it does not change its mind on every tick. */
    if (flight->tick % COLUMN_TICKS != 0)
        return best;

    Chart chart = chart_sky(flight);

    for (int i = 0; i < COUNT_OF(MANOEUVRES); i++) {
        int cost = manoeuvre_cost(&chart, flight->rocket, MANOEUVRES[i], least);

        if (cost < least) {
            least = cost;
            best = MANOEUVRES[i].first;
        }
    }
    return best;
}
