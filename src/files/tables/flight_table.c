#include "files/tables/flight_table.h"

#include <math.h>

enum {
    MOST_WEIGHT = 100,
    MOST_RAMP_SECONDS = 600,
    /* An endless course holds what is left of one stretch as well as the whole of the next. */
    ENDLESS_MOST_TICKS = STRETCH_MOST_TICKS * 3 / 4,
};

static int read_ticks(const Node *rules, const char *key, int least_ticks, int most_ticks)
{
    return TICKS_PER_SECOND *
           node_int(rules, key, least_ticks / TICKS_PER_SECOND, most_ticks / TICKS_PER_SECOND);
}

/* In pixels a tick, which may have a fraction. */
static Fixed read_speed(const Node *pair, int index, Fixed least)
{
    Node speed = node_element(pair, index);
    double fixed = round(json_number_value(speed.json) * FIXED_ONE);

    if (fixed < least || fixed > SCROLL_FASTEST)
        node_refuse(&speed, "must be a number from %g to %d", (double)least / FIXED_ONE,
                    SCROLL_FASTEST / FIXED_ONE);
    return node_ok(pair) ? (Fixed)fixed : least;
}

static void read_pace(const Node *rules, CourseRules *course)
{
    Node speeds = node_member(rules, "speed");
    int least_gap = course->mode == COURSE_STEADY ? STEADY_LEAST_GAP : PATH_LEAST_GAP;
    int gaps[2];

    node_length(&speeds, NULL, 2, 2);
    course->scroll.first = read_speed(&speeds, 0, SCROLL_SLOWEST);
    course->scroll.last = read_speed(&speeds, 1, course->scroll.first);
    node_ints(rules, "gap", gaps, 2, least_gap, COURSE_MOST_GAP);
    course->first_gap = gaps[0];
    course->last_gap = gaps[1];
    course->volley_percent = node_int(rules, "volley_percent", 0, 100);
}

static void read_obstacles(const Node *rules, CourseRules *course)
{
    Node kinds = node_member(rules, "kinds");
    Node size = node_member(rules, "size");
    int sizes[2];
    int total = 0;

    for (Node each = node_first(&kinds, OBSTACLE_KIND_COUNT); each.json; each = node_next(&each))
        course->weights[node_key_name(&each, OBSTACLE_KIND_NAMES)] =
            node_int(&each, NULL, 0, MOST_WEIGHT);
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        total += course->weights[kind];
    if (total == 0)
        node_refuse(&kinds, "must give some kind a weight above 0");

    node_ints(&size, NULL, sizes, 2, OBSTACLE_LEAST_SIZE / FIXED_ONE,
              OBSTACLE_MOST_SIZE / FIXED_ONE);
    if (sizes[0] > sizes[1])
        node_refuse(&size, "must have the smaller size first");
    course->least_size = sizes[0] * FIXED_ONE;
    course->most_size = sizes[1] * FIXED_ONE;
    course->margin = node_int(rules, "margin", 1, COURSE_MOST_MARGIN / FIXED_ONE) * FIXED_ONE;
}

static FlightRules read_rules(const Node *node, CourseMode mode, int most_ticks)
{
    FlightRules rules = {.course.mode = mode};

    rules.ticks = read_ticks(node, "seconds", STRETCH_LEAST_TICKS, most_ticks);
    read_pace(node, &rules.course);
    read_obstacles(node, &rules.course);
    rules.pickup_gap = node_int(node, "pickup_gap", PICKUP_LEAST_GAP, STRETCH_MOST_TICKS);
    rules.wax_percent = node_int(node, "wax_percent", 0, 100);
    rules.heart_percent = node_int(node, "heart_percent", 0, 100 - rules.wax_percent);
    return rules;
}

void flight_table_read(const Node *root, FlightTable *table)
{
    Node stages = node_member(root, "stages");
    Node endless = node_member(root, "endless");

    node_length(&stages, NULL, FLIGHT_STAGES, FLIGHT_STAGES);
    for (int i = 0; i < FLIGHT_STAGES; i++) {
        Node stage = node_element(&stages, i);
        CourseMode mode = (CourseMode)node_name(&stage, "mode", COURSE_MODE_NAMES);

        table->stages[i] = read_rules(&stage, mode, STRETCH_MOST_TICKS);
        table->stages[i].course.scroll.ramp_ticks = table->stages[i].ticks;
    }
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        Node flight = node_member(&endless, COURSE_MODE_NAMES[mode]);

        table->endless[mode] = read_rules(&flight, mode, ENDLESS_MOST_TICKS);
        table->endless[mode].course.scroll.ramp_ticks = read_ticks(
            &flight, "ramp_seconds", TICKS_PER_SECOND, MOST_RAMP_SECONDS * TICKS_PER_SECOND);
    }
}
