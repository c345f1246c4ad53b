/* Any text, read as a mod of each of the tables. What is accepted is played, with the others as
 * they are. */
#include "files/tables/table_json.h"
#include "fuzz/fuzz.h"
#include "support/games.h"
#include "support/stored.h"

static Game game;
static Content content;

/* Past the first join, whatever the length of a stretch. */
static void fly_endless_route(Flight *flight, FlightPlan plan)
{
    flight_begin(flight, &content.flights, plan, NULL);
    while (flight->tick <= STRETCH_MOST_TICKS) {
        Steer steer = route_steer(&flight->course.route, flight->tick + 1);

        fuzz_require(!flight_tick(flight, &content.flights, steer).crashed, "the route crashes");
    }
}

static void play(const Table *table, Random random)
{
    Setup setup = {.difficulty = (Difficulty)random_below(&random, DIFFICULTY_COUNT),
                   .invulnerable = true};
    int floor = random_between(&random, 1, FLOOR_COUNT);
    CourseMode mode = (CourseMode)random_below(&random, COURSE_MODE_COUNT);

    snprintf(setup.seed, sizeof setup.seed, "%d", random_below(&random, 1000));
    if (strcmp(table->file, "flights.json") != 0) {
        begin_on_floor(&game, &content, &setup, floor, (uint32_t)random_bits(&random));
        fuzz_play(&game, &random, 150);
    } else if (random_chance(&random, 70)) {
        game_begin_flight(&game, &content, &setup, floor, mode);
        fuzz_play(&game, &random, 20);
    } else {
        fly_endless_route(&game.flight,
                          (FlightPlan){setup.seed, FLIGHT_ENDLESS, mode, .guards = true});
    }
}

/* Every other table is read again, as it may name what this one has changed. */
static bool read_as_a_mod(const Table *table, const uint8_t *data, size_t size, Error *error)
{
    json_t *patch = table_parse(table->file, (const char *)data, size, error);
    bool read = patch != NULL;

    for (const Table *each = TABLES; read && each < TABLES + TABLE_COUNT; each++) {
        json_t *own = test_table(each);
        json_t *patched = each == table ? table_patched(own, patch) : json_incref(own);

        read = table_read(each, table->file, patched, &content, NULL, error);
        json_decref(patched);
    }
    json_decref(patch);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (const Table *table = TABLES; table < TABLES + TABLE_COUNT; table++) {
        Error error;

        content = *test_content();
        if (read_as_a_mod(table, data, size, &error))
            play(table, fuzz_stream(data, size));
        else
            fuzz_check_refusal(table->file, &error);
    }
    return 0;
}
