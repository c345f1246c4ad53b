#include "ui/overlay/safety/safety_words.h"

enum { LINE_PATH, LINE_AREA, LINE_DRAW, LINE_AT_T, LINE_ROUND_T, LINE_KEEP, LINE_LANES };
enum { STEADY_DRAW, STEADY_ADD, STEADY_SPEED, STEADY_SEARCH, STEADY_LANES };

const char *const *safety_words_code(CourseMode mode)
{
    static const char *const PATH[] = {
        [LINE_PATH] = "path = fly on random inputs",
        [LINE_AREA] = "area = a box round the path",
        [LINE_DRAW] = "for each random candidate:",
        [LINE_AT_T] = "   hits the area at T? reject",
        [LINE_ROUND_T] = "   at a tick round T? reject",
        [LINE_KEEP] = "   otherwise keep it",
        [LINE_LANES] = "a lane is free? start again",
        NULL,
    };
    static const char *const STEADY[] = {
        [STEADY_DRAW] = "at one fixed rate:",           [STEADY_ADD] = "   add a random obstacle",
        [STEADY_SPEED] = "speed up, as far as the cap", [STEADY_SEARCH] = "search for a route",
        [STEADY_LANES] = "none, or a free lane? again", NULL,
    };

    return mode == COURSE_PATH ? PATH : STEADY;
}

static const char *kind_name(const Trial *trial)
{
    return OBSTACLE_KIND_NAMES[trial->verdict.obstacle.kind];
}

static void say_verdict(Exhibit *exhibit, const Trial *trial)
{
    int level_tick = trial->verdict.obstacle.level_tick;
    int touch = trial->verdict.tick;

    if (trial->check_count == 0)
        exhibit_say(exhibit, LINE_KEEP,
                    "Kept unchecked: with the guard off, nothing stops this %s obstacle from lying "
                    "across the path, or from closing the last gap.",
                    kind_name(trial));
    else if (trial_is_kept(trial))
        exhibit_say(
            exhibit, LINE_KEEP,
            "Kept: this %s obstacle misses the safety area at T = %d, when it draws level with "
            "the rocket, and at all %d ticks round T.",
            kind_name(trial), level_tick, trial->check_count - 1);
    else if (touch == level_tick)
        exhibit_say(
            exhibit, LINE_AT_T,
            "Rejected: this %s obstacle would touch the safety area at T = %d, the tick when it "
            "draws level with the rocket.",
            kind_name(trial), level_tick);
    else
        exhibit_say(
            exhibit, LINE_ROUND_T,
            "Rejected: this %s obstacle misses the safety area as it draws level, at T = %d, but "
            "would touch it at tick %d. Checking T alone is not enough.",
            kind_name(trial), level_tick, touch);
}

static void say_trial(Exhibit *exhibit, const Trial *trial, TrialStage stage)
{
    int level_tick = trial->verdict.obstacle.level_tick;

    if (stage == TRIAL_DRAWN)
        exhibit_say(
            exhibit, LINE_DRAW,
            "A candidate is drawn at random: a %s obstacle that will draw level with the rocket "
            "at tick T = %d.",
            kind_name(trial), level_tick);
    else if (stage == TRIAL_CHECKED_AT_T)
        exhibit_say(exhibit, LINE_AT_T,
                    "Its exact shape at T = %d is checked against the safety area as it will be "
                    "then, the grey box. They %s.",
                    level_tick, trial->checks[0].touches ? "touch" : "miss");
    else if (stage == TRIAL_CHECKED_ROUND_T)
        exhibit_say(exhibit, LINE_ROUND_T,
                    "Both are moving, so the check is made again at every tick round T at which "
                    "the two could touch.");
    else
        say_verdict(exhibit, trial);
}

static void say_path(SafetyScene *scene)
{
    enum { PATH_TICKS = TICKS_PER_SECOND / 2 };
    Exhibit *exhibit = &scene->exhibit;

    if (scene->focus)
        say_trial(exhibit, scene->focus, trial_stage(scene->focus, scene->tick));
    else if (scene->tick < PATH_TICKS)
        exhibit_say(exhibit, LINE_PATH,
                    "The way comes first: the real rocket is flown on random inputs, each held for "
                    "at least %d ticks. That is the path.",
                    HOLD_LEAST_TICKS);
    else
        exhibit_say(exhibit, LINE_AREA,
                    "A box round the rocket, with a margin of %d pixels, follows the path. That is "
                    "the safety area, and no obstacle may ever touch it.",
                    scene->flight.course.margin / FIXED_ONE);
}

static void say_steady(SafetyScene *scene)
{
    const Trial *trial = scene->focus;
    Exhibit *exhibit = &scene->exhibit;
    Fixed speed = scroll_speed(&scene->flight.course.scroll, scene->tick);

    if (!trial)
        exhibit_say(exhibit, STEADY_SEARCH,
                    "Steady mode lays no path. The dots are a route that a search found after the "
                    "obstacles were laid, for the ghost to fly.");
    else if (scene->tick <= trial_judged_tick(trial) + HOLD_LEAST_TICKS)
        exhibit_say(
            exhibit, STEADY_ADD,
            "A %s obstacle is added with no check: obstacles come far enough apart to be dodged "
            "one at a time.",
            kind_name(trial));
    else
        exhibit_say(exhibit, STEADY_SPEED,
                    "The rate never changes; it is the sky that speeds up. It now moves %.1f "
                    "pixels a tick.",
                    (double)speed / FIXED_ONE);
}

static bool dead_end_is_near(const SafetyScene *scene)
{
    int dead_end = scene->reach.dead_end;

    return scene->shaded && dead_end &&
           scroll_x(&scene->flight.course.scroll, dead_end, scene->tick) < SKY_WIDTH;
}

void safety_words_say(SafetyScene *scene)
{
    const Course *course = &scene->flight.course;
    bool steady = course->mode == COURSE_STEADY;

    if (scene->flown && scene->flown->status == FLIGHT_CRASHED)
        exhibit_say(&scene->exhibit, NO_LINE,
                    "The rocket crashed at tick %d. Go back a little to see where the path went.",
                    scene->tick);
    else if (dead_end_is_near(scene))
        exhibit_say(&scene->exhibit, LINE_KEEP,
                    "A dead end: with the guard off, every candidate was kept. Shading marks all "
                    "that any inputs can reach, and none is left at tick %d.",
                    scene->reach.dead_end);
    else if (scene->tick > course->ticks - COURSE_PASSING_TICKS)
        exhibit_say(&scene->exhibit, steady ? STEADY_LANES : LINE_LANES,
                    "No constant height survives this course, so it stands. Drawings thrown away "
                    "before it: %d.",
                    scene->trials.redraws);
    else if (steady)
        say_steady(scene);
    else
        say_path(scene);
}

void safety_words_detail(SafetyScene *scene, const Trial *trial)
{
    const Obstacle *obstacle = &trial->verdict.obstacle;

    exhibit_detail(&scene->exhibit, "%s • size %d • T = %d • checks made: %d • %s",
                   kind_name(trial), obstacle->size / FIXED_ONE, obstacle->level_tick,
                   trial->check_count, trial_is_kept(trial) ? "kept" : "rejected");
}
