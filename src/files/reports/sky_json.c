#include "files/reports/sky_json.h"

/* A 256th is exact in binary and in decimal, so nothing is rounded. */
static json_t *pixels(Fixed length)
{
    if (length % FIXED_ONE == 0)
        return json_integer(length / FIXED_ONE);
    return json_real((double)length / FIXED_ONE);
}

static json_t *corners_json(const Shape *pose)
{
    json_t *list = json_array();
    Vector corners[SHAPE_CORNERS];

    shape_corners(pose, corners);
    for (int i = 0; i < SHAPE_CORNERS; i++)
        json_array_append_new(list, json_pack("[oo]", pixels(corners[i].x), pixels(corners[i].y)));
    return list;
}

static json_t *obstacle_json(const Obstacle *obstacle, const Shape *pose)
{
    const char *kind = OBSTACLE_KIND_NAMES[obstacle->kind];

    if (shape_is_circle(pose))
        return json_pack("{si ss s[ooo]}", "id", obstacle->id, "kind", kind, "circle",
                         pixels(pose->centre.x), pixels(pose->centre.y), pixels(pose->radius));
    return json_pack("{si ss so}", "id", obstacle->id, "kind", kind, "corners", corners_json(pose));
}

static json_t *obstacles_json(const Course *course, int tick)
{
    json_t *list = json_array();
    ObstacleRange near = course_near(course, tick, COURSE_VIEW_TICKS);

    for (const Obstacle *obstacle = near.first; obstacle < near.end; obstacle++) {
        Shape pose = obstacle_pose(obstacle, &course->scroll, tick);

        if (obstacle_in_view(&pose))
            json_array_append_new(list, obstacle_json(obstacle, &pose));
    }
    return list;
}

json_t *sky_of_flight_json(const Flight *flight)
{
    return json_pack("{si so so so}", "tick", flight->tick, "x", pixels(ROCKET_X), "y",
                     pixels(flight->rocket.y), "obstacles",
                     obstacles_json(&flight->course, flight->tick));
}

static json_t *heading_json(const Course *course)
{
    return json_pack("{so so si so}", "width", pixels(SKY_WIDTH), "height", pixels(SKY_HEIGHT),
                     "ticks", course->ticks, "rocket_radius", pixels(ROCKET_RADIUS));
}

static json_t *bounds_json(Bounds bounds)
{
    return json_pack("[oooo]", pixels(bounds.left), pixels(bounds.top), pixels(bounds.right),
                     pixels(bounds.bottom));
}

static json_t *tick_json(const Course *course, int tick)
{
    Fixed y = route_rocket(&course->route, tick).y;
    json_t *area = course->mode == COURSE_PATH ? bounds_json(course_safety_area(course, y)) : NULL;

    return json_pack("{si ss so so so so* so}", "tick", tick, "input",
                     STEER_NAMES[route_steer(&course->route, tick)], "x", pixels(ROCKET_X), "y",
                     pixels(y), "speed", pixels(scroll_speed(&course->scroll, tick)), "area", area,
                     "obstacles", obstacles_json(course, tick));
}

/* Takes the JSON over. */
static void write_line(json_t *line, FILE *to)
{
    json_dumpf(line, to, 0);
    fputc('\n', to);
    json_decref(line);
}

void sky_write_route(const Course *course, FILE *to)
{
    write_line(heading_json(course), to);
    for (int tick = 1; tick <= course->ticks && !ferror(to); tick++)
        write_line(tick_json(course, tick), to);
}
