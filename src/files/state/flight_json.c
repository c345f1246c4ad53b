#include "files/state/flight_json.h"

/* Lengths are stored as the rules hold them, in 256ths of a pixel. The long lists are rows:
 *
 *     route       [input, ticks]
 *     obstacles   [kind, T, y, size, drift, rate, angle], and its id is its place, from 1
 *     pickups     [kind, T, y] */
enum { HOLD_COLUMNS = 2, OBSTACLE_COLUMNS = 7, PICKUP_COLUMNS = 3 };

static const char *const STATUS_NAMES[FLIGHT_STATUS_COUNT + 1] = {"flying", "crashed", "finished"};

static json_t *route_to_json(const Route *route)
{
    json_t *rows = json_array();

    for (const Hold *hold = route->holds; hold < route->holds + route->hold_count; hold++)
        json_array_append_new(rows, json_pack("[si]", STEER_NAMES[hold->steer], hold->ticks));
    return rows;
}

static json_t *obstacles_to_json(const Obstacle *obstacles, int count)
{
    json_t *rows = json_array();

    for (const Obstacle *each = obstacles; each < obstacles + count; each++)
        json_array_append_new(rows, json_pack("[siiiiii]", OBSTACLE_KIND_NAMES[each->kind],
                                              each->level_tick, each->y, each->size, each->drift,
                                              each->rate, each->angle));
    return rows;
}

static json_t *pickups_to_json(const Pickup *pickups, int count)
{
    json_t *rows = json_array();

    for (const Pickup *each = pickups; each < pickups + count; each++)
        json_array_append_new(
            rows, json_pack("[sii]", PICKUP_KIND_NAMES[each->kind], each->level_tick, each->y));
    return rows;
}

json_t *flight_course_to_json(const Flight *flight)
{
    const Course *course = &flight->course;

    return json_pack("{ss si si si si si si so so so}", "mode", COURSE_MODE_NAMES[course->mode],
                     "ticks", course->ticks, "next_tick", course->next_tick, "first_speed",
                     course->scroll.first, "last_speed", course->scroll.last, "ramp_ticks",
                     course->scroll.ramp_ticks, "margin", course->margin, "route",
                     route_to_json(&course->route), "obstacles",
                     obstacles_to_json(course->obstacles, course->obstacle_count), "pickups",
                     pickups_to_json(flight->pickups, flight->pickup_count));
}

json_t *flight_to_json(const Flight *flight)
{
    return json_pack("{si sb so ss si si si ss si si si si}", "stage", flight->stage, "guards",
                     flight->guards, "random", random_to_json(flight->random), "status",
                     STATUS_NAMES[flight->status], "tick", flight->tick, "y", flight->rocket.y,
                     "speed", flight->rocket.speed, "input", STEER_NAMES[flight->steer],
                     "last_pickup", flight->last_pickup, "last_near_miss", flight->last_near_miss,
                     "pickups_taken", flight->pickups_taken, "near_misses", flight->near_misses);
}

/* Checks that an element of a list is a row of so many columns, and reads the name in its first. */
static int row_name(const Node *row, int columns, const char *const *names)
{
    Node name = node_element(row, 0);

    node_length(row, NULL, columns, columns);
    return node_name(&name, NULL, names);
}

static int row_int(const Node *row, int column, int low, int high)
{
    Node number = node_element(row, column);

    return node_int(&number, NULL, low, high);
}

static void read_route(const Node *list, Course *course)
{
    int count = node_length(list, NULL, 1, ROUTE_MOST_HOLDS);

    course->route.start = rocket_at_launch();
    for (int i = 0; i < count; i++) {
        Node row = node_element(list, i);
        Steer steer = (Steer)row_name(&row, HOLD_COLUMNS, STEER_NAMES);

        route_add(&course->route, steer, row_int(&row, 1, HOLD_LEAST_TICKS, UINT8_MAX));
    }
    if (route_end_tick(&course->route) != course->ticks)
        node_refuse(list, "lasts %d ticks, and the stage %d", route_end_tick(&course->route),
                    course->ticks);
}

static void read_obstacles(const Node *list, Course *course)
{
    int earliest = 1;

    course->obstacle_count = node_length(list, NULL, 0, COURSE_MOST_OBSTACLES);
    course->next_id = course->obstacle_count + 1;
    for (int i = 0; i < course->obstacle_count; i++) {
        Node row = node_element(list, i);
        Obstacle *obstacle = &course->obstacles[i];

        obstacle->id = i + 1;
        obstacle->kind = (ObstacleKind)row_name(&row, OBSTACLE_COLUMNS, OBSTACLE_KIND_NAMES);

        int most_rate = obstacle_most_rate(obstacle->kind);

        obstacle->level_tick = row_int(&row, 1, earliest, course->ticks);
        obstacle->y = row_int(&row, 2, 0, SKY_HEIGHT);
        obstacle->size = row_int(&row, 3, OBSTACLE_LEAST_SIZE, OBSTACLE_MOST_SIZE);
        obstacle->drift = row_int(&row, 4, 0, OBSTACLE_MOST_DRIFT);
        obstacle->rate = row_int(&row, 5, -most_rate, most_rate);
        obstacle->angle = row_int(&row, 6, 0, FULL_TURN - 1);
        earliest = obstacle->level_tick;
    }
}

static void read_course(const Node *node, Course *course)
{
    Node route = node_member(node, "route");
    Node obstacles = node_member(node, "obstacles");

    course->mode = (CourseMode)node_name(node, "mode", COURSE_MODE_NAMES);
    course->ticks = node_int(node, "ticks", STRETCH_LEAST_TICKS, STRETCH_MOST_TICKS);
    course->next_tick = node_int(node, "next_tick", 1, 2 * STRETCH_MOST_TICKS);
    course->scroll.first = node_int(node, "first_speed", SCROLL_SLOWEST, SCROLL_FASTEST);
    course->scroll.last = node_int(node, "last_speed", course->scroll.first, SCROLL_FASTEST);
    course->scroll.ramp_ticks = node_int(node, "ramp_ticks", 1, STRETCH_MOST_TICKS);
    course->margin = node_int(node, "margin", 0, COURSE_MOST_MARGIN);
    read_route(&route, course);
    read_obstacles(&obstacles, course);
}

static void read_pickups(const Node *list, Flight *flight)
{
    int earliest = 1;

    flight->pickup_count = node_length(list, NULL, 0, FLIGHT_MOST_PICKUPS);
    for (int i = 0; i < flight->pickup_count; i++) {
        Node row = node_element(list, i);
        Pickup *pickup = &flight->pickups[i];

        pickup->kind = (PickupKind)row_name(&row, PICKUP_COLUMNS, PICKUP_KIND_NAMES);
        pickup->level_tick = row_int(&row, 1, earliest, flight->course.ticks);
        pickup->y = row_int(&row, 2, 0, SKY_HEIGHT);
        earliest = pickup->level_tick + 1;
    }
}

void flight_progress_from_json(const Node *node, Flight *flight)
{
    int ticks = flight->course.ticks;

    flight->stage = node_int(node, "stage", 1, FLIGHT_STAGES);
    flight->guards = node_bool(node, "guards");
    flight->random = node_random(node, "random");
    flight->status = (FlightStatus)node_name(node, "status", STATUS_NAMES);
    flight->tick = node_int(node, "tick", flight->status == FLIGHT_FINISHED ? ticks : 0,
                            flight->status == FLIGHT_FLYING ? ticks - 1 : ticks);
    flight->rocket.y = node_int(node, "y", ROCKET_HIGHEST, ROCKET_LOWEST);
    flight->rocket.speed = node_int(node, "speed", -ROCKET_TOP_SPEED, ROCKET_TOP_SPEED);
    if (flight->rocket.y % ROCKET_DRAG != 0 || flight->rocket.speed % ROCKET_DRAG != 0)
        node_refuse(node, "y and speed must be multiples of %d", ROCKET_DRAG);
    flight->steer = (Steer)node_name(node, "input", STEER_NAMES);
    /* Each one counted moves its mark on, so these bounds hold however the flight goes on. */
    flight->last_pickup = node_int(node, "last_pickup", 0, ticks);
    flight->last_near_miss = node_int(node, "last_near_miss", 0, flight->course.obstacle_count);
    flight->pickups_taken = node_int(node, "pickups_taken", 0, flight->last_pickup);
    flight->near_misses = node_int(node, "near_misses", 0, flight->last_near_miss);
}

void flight_from_json(const Node *node, const Node *course, Flight *flight)
{
    Node pickups = node_member(course, "pickups");

    *flight = (Flight){0};
    read_course(course, &flight->course);
    read_pickups(&pickups, flight);
    flight_progress_from_json(node, flight);
}
