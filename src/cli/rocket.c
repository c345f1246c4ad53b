#include <stdio.h>

#include "base/number.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "files/reports/sky_json.h"
#include "files/seed.h"
#include "platform/console.h"
#include "verify/flight.h"
#include "verify/flight_reach.h"

enum { USUAL_MODE = -1 };

/* Counts the candidates that were turned away from the drawing that was kept. */
static void count_rejected(void *context, const SafetyStep *step)
{
    int *rejected = context;

    *rejected = step->kind == SAFETY_DRAWING ? 0 : *rejected + (step->kind == SAFETY_REJECTED);
}

static void print_obstacles(const Course *course, int rejected)
{
    int counts[OBSTACLE_KIND_COUNT] = {0};

    for (int i = 0; i < course->obstacle_count; i++)
        counts[course->obstacles[i].kind]++;
    printf("obstacles  %d", course->obstacle_count);
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        if (counts[kind] > 0)
            printf(", %d %s", counts[kind], OBSTACLE_KIND_NAMES[kind]);
    }
    printf("\nrejected   %d\n", rejected);
}

static void print_verdict(const Flight *flight)
{
    static const char *const FAULTS[] = {
        [FLIGHT_FAIR] = "clear to the end",
        [FLIGHT_ROUTE_HITS] = "hits an obstacle",
        [FLIGHT_HOLD_TOO_SHORT] = "holds an input too briefly",
        [FLIGHT_TOO_SUDDEN] = "meets an obstacle with too little warning",
        [FLIGHT_FREE_LANE] = "is not needed: a lane is free",
    };
    FlightVerdict verdict = verify_flight(flight);

    printf("route      %d held inputs; %s", flight->course.route.hold_count, FAULTS[verdict.fault]);
    if (verdict.tick > 0)
        printf(" at tick %d", verdict.tick);
    putchar('\n');
    if (verdict.fault != FLIGHT_ROUTE_HITS)
        return;

    int dead_end = flight_dead_end(&flight->course);

    if (dead_end > 0)
        printf("dead end   every way has crashed by tick %d\n", dead_end);
    else
        puts("dead end   none: there is another way through");
}

static void print_summary(const Flight *flight, const char *seed, int rejected)
{
    const Course *course = &flight->course;

    fputs("seed ", stdout);
    console_print_text(seed);
    printf(", stage %d: %s mode, %d ticks (%d seconds)\n", flight->stage,
           COURSE_MODE_NAMES[course->mode], course->ticks, course->ticks / TICKS_PER_SECOND);
    printf("speed      %g to %g pixels a tick\n", (double)course->scroll.first / FIXED_ONE,
           (double)course->scroll.last / FIXED_ONE);
    print_obstacles(course, rejected);
    printf("pickups    %d\n", flight->pickup_count);
    print_verdict(flight);
}

Status command_rocket(int argc, char **argv)
{
    const char *seed = NULL;
    int stage = 1;
    int mode = USUAL_MODE;
    bool no_guards = false;
    bool json = false;
    const char *mod = NULL;
    const Option options[] = {
        {"seed", "S", "a number or any word; required", .text = &seed},
        {"stage", "N", "which stage of that game (default 1)", .number = &stage, 1, FLIGHT_STAGES},
        {"mode", "path|steady", "in place of the stage's own mode", .choice = &mode,
         .choices = COURSE_MODE_NAMES},
        {"no-guards", NULL, "let path mode keep every candidate obstacle", .flag = &no_guards},
        mod_option(&mod),
        {"json", NULL, "print one line of JSON a tick", .flag = &json},
    };
    const Usage usage = {"fairhaunt rocket", "Flies a rocket stage along its safe route.",
                         .options = options, .option_count = COUNT_OF(options)};
    Setup setup;
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (!seed)
        return refuse("--seed is missing; see fairhaunt rocket --help");

    Content *content = seed_set(&setup, seed, &error) ? mod_load(mod, &error) : NULL;

    if (!content)
        return refuse("%s", error.message);

    FlightPlan plan = {setup.seed, stage, flight_usual_mode(&content->flights, stage), !no_guards};
    Flight flight;
    int rejected = 0;

    if (mode != USUAL_MODE)
        plan.mode = (CourseMode)mode;
    flight_begin(&flight, &content->flights, plan, &(SafetyListener){count_rejected, &rejected});
    content_free(content);
    if (json)
        sky_write_route(&flight.course, stdout);
    else
        print_summary(&flight, setup.seed, rejected);
    return STATUS_YES;
}
