/* A stored flight and the flight table: what is written is read back, and faults are named. */
#include "base/number.h"
#include "files/state/flight_json.h"
#include "files/tables/flight_table.h"
#include "support/check.h"
#include "support/games.h"

typedef struct {
    const char *part, *member, *value, *fault;
} Damage;

static Flight flown(int stage, int ticks)
{
    FlightTable pinned = test_content()->flights;
    const FlightTable *table = &pinned;
    FlightPlan plan = {"attic", stage, flight_usual_mode(table, stage), true};
    Flight flight;

    pinned.stages[0].ticks = 1800;
    flight_begin(&flight, table, plan, NULL);
    while (flight.tick < ticks && flight.status == FLIGHT_FLYING)
        flight_tick(&flight, table, route_steer(&flight.course.route, flight.tick + 1));
    return flight;
}

static json_t *store(const Flight *flight)
{
    return json_pack("{so so}", "flight", flight_to_json(flight), "course",
                     flight_course_to_json(flight));
}

static bool load(const json_t *json, Flight *flight, Error *error)
{
    Node root = node_root(json, error);
    Node progress = node_member(&root, "flight");
    Node course = node_member(&root, "course");

    flight_from_json(&progress, &course, flight);
    return node_ok(&root);
}

static void damage(json_t *object, Damage how)
{
    json_t *value = json_loads(how.value, JSON_DECODE_ANY, NULL);

    assert_int_equal(json_object_set_new(object, how.member, value), 0);
}

TEST(a_flight_is_read_back_whole)
{
    for (int stage = 1; stage <= FLIGHT_STAGES; stage++) {
        Flight flight = flown(stage, 800 * (stage - 1));
        json_t *json = store(&flight);
        Flight read;
        Error error;

        assert_true(load(json, &read, &error));
        assert_memory_equal(&read.course, &flight.course, sizeof flight.course);
        assert_memory_equal(&read.random, &flight.random, sizeof flight.random);
        assert_memory_equal(&read.pickup_count, &flight.pickup_count,
                            offsetof(Flight, near_misses) + sizeof flight.near_misses -
                                offsetof(Flight, pickup_count));
        json_decref(json);
    }
}

TEST(a_damaged_flight_is_refused_with_the_place_and_the_cause)
{
    static const Damage DAMAGES[] = {
        {"flight", "stage", "0", "flight.stage: must be from 1 to 5"},
        {"flight", "tick", "1800", "flight.tick: must be from 0 to 1799"},
        {"flight", "status", "\"finished\"", "flight.tick: must be from 1800 to 1800"},
        {"flight", "y", "0", "flight.y: must be from"},
        {"flight", "speed", "1", "multiples of 32"},
        {"flight", "near_misses", "2147483647", "flight.near_misses"},
        {"course", "first_speed", "0", "course.first_speed"},
        {"course", "ramp_ticks", "0", "course.ramp_ticks"},
        {"course", "route", "[[\"up\", 12]]", "course.route: lasts 12 ticks, and the stage 1800"},
        {"course", "route", "[[\"up\", 11]]", "course.route[0][1]: must be from 12"},
        {"course", "obstacles", "[[\"square\", 1, 0, 2000, 0, 0, 0]]", "\"square\" is not one of"},
        {"course", "obstacles", "[[\"bouncing\", 1, 0, 46080, 0, 0, 0]]", "obstacles[0][3]"},
        {"course", "obstacles",
         "[[\"still\", 9, 0, 2000, 0, 0, 0], [\"still\", 8, 0, 2000, 0, 0, 0]]",
         "obstacles[1][1]: must be from 9"},
        {"course", "pickups", "[7]", "course.pickups[0]: must be a list"},
    };
    Flight flight = flown(1, 100);

    for (int i = 0; i < COUNT_OF(DAMAGES); i++) {
        json_t *json = store(&flight);
        Flight read;
        Error error;

        damage(json_object_get(json, DAMAGES[i].part), DAMAGES[i]);
        assert_false(load(json, &read, &error));
        assert_contains(error.message, DAMAGES[i].fault);
        json_decref(json);
    }
}

TEST(a_fault_in_the_table_is_refused_with_the_place_and_the_cause)
{
    static const Damage DAMAGES[] = {
        {"path", "seconds", "60", "endless.path.seconds: must be from 20 to 45"},
        {"path", "speed", "[3.5, 3]", "speed[1]: must be a number from 3.5 to 8"},
        {"path", "speed", "[\"fast\", 3]", "speed[0]: must be a number from 2 to 8"},
        {"path", "kinds", "{\"still\": 0}", "kinds: must give some kind a weight above 0"},
        {"path", "kinds", "{\"square\": 1}", "\"square\" is not one of: still, bouncing"},
        {"path", "size", "[30, 20]", "size: must have the smaller size first"},
        {"steady", "gap", "[10, 10]", "endless.steady.gap[0]: must be from 20 to 60"},
    };

    for (int i = 0; i < COUNT_OF(DAMAGES); i++) {
        json_t *json = json_load_file(SOURCE_FOLDER "/levels/flights.json", 0, NULL);
        FlightTable table;
        Error error;
        Node root = node_root(json, &error);

        damage(json_object_get(json_object_get(json, "endless"), DAMAGES[i].part), DAMAGES[i]);
        flight_table_read(&root, &table);
        assert_contains(error.message, DAMAGES[i].fault);
        json_decref(json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flight_is_read_back_whole),
        cmocka_unit_test(a_damaged_flight_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_fault_in_the_table_is_refused_with_the_place_and_the_cause),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
