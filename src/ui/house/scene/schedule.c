#include "ui/house/scene/schedule.h"

/* Milliseconds. The sound of a fall has its whistle for as long as FALL. */
enum { FALL = 110, SLIDE = 80, DODGE = 60, BLOW = 50, SPREAD = 20, PAUSE = 40 };

typedef struct {
    int now;
    int owed;       /* by the last cause, before any effect that it has */
    bool unsettled; /* an effect has just been shown, and the next cause should leave it a moment */
    int end;
} Clock;

static void settle(Clock *clock)
{
    clock->now += clock->unsettled * PAUSE;
    clock->unsettled = false;
    clock->owed = 0;
}

static Beat journey(Clock *clock, int travel)
{
    Beat beat = {clock->now, travel};

    clock->now += travel;
    return beat;
}

static Beat cause(Clock *clock, int earliest, int delay)
{
    settle(clock);
    clock->now = int_max(clock->now, earliest);
    clock->owed = delay;
    return (Beat){clock->now, 0};
}

static Beat effect(Clock *clock)
{
    clock->now += clock->owed;
    clock->owed = 0;
    clock->unsettled = true;
    return (Beat){clock->now, 0};
}

static Beat beat_of(Clock *clock, EventType type)
{
    switch (type) {
    case EVENT_CHAIR_FELL:
    case EVENT_CHAIR_REFUSED:
    case EVENT_CHAIR_SET:
        return journey(clock, FALL);
    case EVENT_CHAIR_KICKED:
    case EVENT_SPARK_THROWN:
        return journey(clock, SLIDE);
    case EVENT_CHAIR_CALLED:
    case EVENT_WEB_SPUN:
        return (Beat){clock->now, SLIDE};
    case EVENT_CHAIR_BURST:
    case EVENT_CHAIR_FLARED:
    case EVENT_CREATURE_BLEW_UP:
        return cause(clock, 0, SPREAD);
    case EVENT_CREATURE_STRUCK:
        return cause(clock, DODGE, BLOW);
    case EVENT_CREATURE_MOVED:
        return cause(clock, 0, 0);
    case EVENT_PLAYER_HURT:
    case EVENT_PLAYER_SAVED:
    case EVENT_CHAIR_SHATTERED:
    case EVENT_CREATURE_HURT:
    case EVENT_CREATURE_STUNNED:
    case EVENT_CREATURE_SHRUGGED:
    case EVENT_CREATURE_BEATEN:
        return effect(clock);
    case EVENT_ITEM_DROPPED:
    case EVENT_CREATURE_APPEARED:
    case EVENT_BOSS_ENRAGED:
    case EVENT_LAST_FIGHT_BEGAN:
        return (Beat){clock->now + PAUSE, 0};
    case EVENT_ITEM_DRAWN:
        clock->now = clock->end + PAUSE;
        return journey(clock, SLIDE);
    default:
        return (Beat){clock->now, 0};
    }
}

/* A sofa's halves, a boss's row of chairs and a room's spoils each go together. */
static int first_of_its_flock(const Game *game, int index)
{
    EventType type = game->events[index].type;
    bool flocks = type == EVENT_CHAIR_FELL || type == EVENT_CHAIR_SET || type == EVENT_ITEM_DRAWN;
    int first = 0;

    while (flocks && game->events[first].type != type)
        first++;
    return flocks ? first : index;
}

void schedule_plan(Schedule *schedule, const Game *game)
{
    Clock clock = {0};

    for (int i = 0; i < game->event_count; i++) {
        int first = first_of_its_flock(game, i);
        Beat beat = first < i ? schedule->beats[first] : beat_of(&clock, game->events[i].type);

        schedule->beats[i] = beat;
        clock.end = int_max(clock.end, beat.start + beat.travel);
    }
    schedule->length = int_min(clock.end, SCHEDULE_MOST);
    for (Beat *beat = schedule->beats;
         clock.end > SCHEDULE_MOST && beat < schedule->beats + game->event_count; beat++) {
        int arrival = (beat->start + beat->travel) * SCHEDULE_MOST / clock.end;

        beat->start = beat->start * SCHEDULE_MOST / clock.end;
        beat->travel = arrival - beat->start;
    }
}
