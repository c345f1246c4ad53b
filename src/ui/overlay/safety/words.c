#include "ui/overlay/safety/words.h"

enum { LINE_PATH, LINE_AREA, LINE_DRAW, LINE_AT_T, LINE_ROUND_T, LINE_KEEP, LINE_LANES };
enum { STEADY_DRAW, STEADY_ADD, STEADY_SPEED, STEADY_SEARCH, STEADY_LANES };

static const char *const PATH_CODE[] = {
    [LINE_PATH] = "path = fly on random inputs",     [LINE_AREA] = "area = a box round the path",
    [LINE_DRAW] = "for each random candidate:",      [LINE_AT_T] = "   hits the area at T? reject",
    [LINE_ROUND_T] = "   at a tick round T? reject", [LINE_KEEP] = "   otherwise keep it",
    [LINE_LANES] = "a lane is free? start again",    NULL,
};

static const char *const STEADY_CODE[] = {
    [STEADY_DRAW] = "at one fixed rate:",           [STEADY_ADD] = "   add a random obstacle",
    [STEADY_SPEED] = "speed up, as far as the cap", [STEADY_SEARCH] = "search for a route",
    [STEADY_LANES] = "none, or a free lane? again", NULL,
};

static const Legend LEGEND[] = {
    {"path", SWATCH_DOT, COLOUR_PATH, NULL},
    {"rocket", SWATCH_DOT, COLOUR_ROCKET, NULL},
    {"obstacle", SWATCH_RING, COLOUR_WHITE, NULL},
    {"in reach", SWATCH_BOX, COLOUR_GOOD, NULL},
    {"dead end", SWATCH_LINE, COLOUR_DANGER, NULL},
    {"pickup", SWATCH_ART, .mark = "pickup.score"},
    {0},
};

static const Legend PATH_LEGEND[] = {
    {"area", SWATCH_OUTLINE, COLOUR_SAFETY_AREA, NULL},
    {"candidate", SWATCH_DIGIT, COLOUR_TEXT, "?"},
    {"rejected", SWATCH_BOX, COLOUR_DANGER, "×"},
    {"area at a check", SWATCH_OUTLINE, COLOUR_SAFETY_AREA_LATER, NULL},
    {"crash", SWATCH_RING, COLOUR_DANGER, NULL},
    {"shape at a check", SWATCH_RING, COLOUR_CHECKED_SHAPE, NULL},
    {0},
};

static const Legend STEADY_LEGEND[] = {
    {"crash", SWATCH_RING, COLOUR_DANGER, NULL},
    {0},
};

const DiagramWords SAFETY_WORDS = {
    "Safety path",
    "How can random obstacles always leave a way through?",
    "Press play, or steer to fly. Point at an obstacle for its checks. Plot the dead ends.",
    PATH_CODE,
    LEGEND,
};

static const char *kind_name(const Candidate *candidate)
{
    return OBSTACLE_KIND_NAMES[candidate->verdict.obstacle.kind];
}

static void say_verdict(Diagram *diagram, const Candidate *candidate)
{
    int level_tick = candidate->verdict.obstacle.level_tick;
    int touch = candidate->verdict.tick;

    if (candidate->check_count == 0)
        diagram_say(diagram, LINE_KEEP,
                    "Kept unchecked: with the guard off, nothing stops this %s obstacle from lying "
                    "across the path, or from closing the last gap.",
                    kind_name(candidate));
    else if (candidate_is_kept(candidate))
        diagram_say(
            diagram, LINE_KEEP,
            "Kept: this %s obstacle misses the safety area at T = %d, when it draws level with "
            "the rocket, and at all %d ticks round T.",
            kind_name(candidate), level_tick, candidate->check_count - 1);
    else if (touch == level_tick)
        diagram_say(
            diagram, LINE_AT_T,
            "Rejected: this %s obstacle would touch the safety area at T = %d, the tick when it "
            "draws level with the rocket.",
            kind_name(candidate), level_tick);
    else
        diagram_say(
            diagram, LINE_ROUND_T,
            "Rejected: this %s obstacle misses the safety area as it draws level, at T = %d, but "
            "would touch it at tick %d. Checking T alone is not enough.",
            kind_name(candidate), level_tick, touch);
}

static void say_candidate(Diagram *diagram, const Candidate *candidate, Progress progress)
{
    int level_tick = candidate->verdict.obstacle.level_tick;

    if (progress == PROGRESS_DRAWN)
        diagram_say(
            diagram, LINE_DRAW,
            "A candidate is drawn at random: a %s obstacle that will draw level with the rocket "
            "at tick T = %d.",
            kind_name(candidate), level_tick);
    else if (progress == PROGRESS_CHECKED_AT_T)
        diagram_say(diagram, LINE_AT_T,
                    "Its exact shape at T = %d is checked against the safety area as it will be "
                    "then, the grey box. They %s.",
                    level_tick, candidate->checks[0].touches ? "touch" : "miss");
    else if (progress == PROGRESS_CHECKED_ROUND_T)
        diagram_say(diagram, LINE_ROUND_T,
                    "Both are moving, so the check is made again at every tick round T at which "
                    "the two could touch.");
    else
        say_verdict(diagram, candidate);
}

static void say_path(SafetyPlayback *playback)
{
    enum { PATH_TICKS = TICKS_PER_SECOND / 2 };
    Diagram *diagram = &playback->diagram;

    if (playback->focus)
        say_candidate(diagram, playback->focus,
                      candidate_progress(playback->focus, playback->tick));
    else if (playback->tick < PATH_TICKS)
        diagram_say(diagram, LINE_PATH,
                    "The way comes first: the real rocket is flown on random inputs, each held for "
                    "at least %d ticks. That is the path.",
                    HOLD_LEAST_TICKS);
    else
        diagram_say(diagram, LINE_AREA,
                    "A box round the rocket, with a margin of %d pixels, follows the path. That is "
                    "the safety area, and no obstacle may ever touch it.",
                    playback->flight.course.margin / FIXED_ONE);
}

static void say_steady(SafetyPlayback *playback)
{
    const Candidate *candidate = playback->focus;
    Diagram *diagram = &playback->diagram;
    Fixed speed = scroll_speed(&playback->flight.course.scroll, playback->tick);

    if (!candidate)
        diagram_say(diagram, STEADY_SEARCH,
                    "Steady mode lays no path. The dots are a route that a search found after the "
                    "obstacles were laid, for the ghost to fly.");
    else if (playback->tick <= candidate_judged_tick(candidate) + HOLD_LEAST_TICKS)
        diagram_say(
            diagram, STEADY_ADD,
            "A %s obstacle is added with no check: obstacles come far enough apart to be dodged "
            "one at a time.",
            kind_name(candidate));
    else
        diagram_say(diagram, STEADY_SPEED,
                    "The rate never changes; it is the sky that speeds up. It now moves %.1f "
                    "pixels a tick.",
                    (double)speed / FIXED_ONE);
}

static bool dead_end_is_near(const SafetyPlayback *playback)
{
    int dead_end = playback->reach.dead_end;

    return playback->shaded && dead_end &&
           scroll_x(&playback->flight.course.scroll, dead_end, playback->tick) < SKY_WIDTH;
}

static void say_moment(SafetyPlayback *playback)
{
    const Course *course = &playback->flight.course;
    bool steady = course->mode == COURSE_STEADY;

    if (playback->flown && playback->flown->status == FLIGHT_CRASHED)
        diagram_say(&playback->diagram, NO_LINE,
                    "The rocket crashed at tick %d. Go back a little to see where the path went.",
                    playback->tick);
    else if (dead_end_is_near(playback))
        diagram_say(&playback->diagram, LINE_KEEP,
                    "A dead end: with the guard off, every candidate was kept. Shading marks all "
                    "that any inputs can reach, and none is left at tick %d.",
                    playback->reach.dead_end);
    else if (playback->tick > course->ticks - COURSE_PASSING_TICKS)
        diagram_say(&playback->diagram, steady ? STEADY_LANES : LINE_LANES,
                    "No constant height survives this course, so it stands. Drawings thrown away "
                    "before it: %d.",
                    playback->history.redraws);
    else if (steady)
        say_steady(playback);
    else
        say_path(playback);
}

static void describe(SafetyPlayback *playback, const Candidate *candidate)
{
    const Obstacle *obstacle = &candidate->verdict.obstacle;

    diagram_detail(&playback->diagram, "%s • size %d • T = %d • checks made: %d • %s",
                   kind_name(candidate), obstacle->size / FIXED_ONE, obstacle->level_tick,
                   candidate->check_count, candidate_is_kept(candidate) ? "kept" : "rejected");
}

void safety_words_explain(Diagram *diagram, const Canvas *canvas)
{
    SafetyPlayback *playback = (SafetyPlayback *)diagram;

    safety_playback_follow(playback, canvas);
    diagram->code = playback->flight.course.mode == COURSE_PATH ? PATH_CODE : STEADY_CODE;
    diagram->legend = LEGEND;
    diagram->more_legend =
        playback->flight.course.mode == COURSE_PATH ? PATH_LEGEND : STEADY_LEGEND;
    say_moment(playback);
    if (playback->hovered)
        describe(playback, playback->hovered);
}
