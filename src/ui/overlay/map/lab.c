#include "ui/overlay/map/lab.h"

#include <stdio.h>

#include "game/house/build.h"
#include "ui/overlay/map/art.h"
#include "ui/overlay/map/words.h"

enum { EXAMPLE_ROOMS = 14, MOST_SEED = 9999, MOST_CARRIED = 9, PERCENT = 100 };

/* A search gives up when it has made this many rooms. */
enum { ROOMS_SEARCHED = 100000 };

enum { KNOB_SEED = FIRST_OWN_KNOB, KNOB_ROOMS, KNOB_CARRIED, KNOB_DOORS, KNOB_LOCKS, KNOB_SECRETS };

typedef struct {
    MapPlayback playback;
    char seed[SEED_SIZE]; /* the one that was asked for, until the seed's knob is turned */
} MapLab;

static int *knob(MapLab *lab, int index)
{
    return &lab->playback.diagram.knobs.all[index].value;
}

static void make(MapLab *lab)
{
    RoomMapRules rules = room_map_rules(*knob(lab, KNOB_ROOMS));

    rules.guard = *knob(lab, KNOB_GUARD);
    rules.keys_carried = *knob(lab, KNOB_CARRIED);
    rules.door_chance = *knob(lab, KNOB_DOORS);
    rules.lock_chance = *knob(lab, KNOB_LOCKS);
    rules.secret_chance = *knob(lab, KNOB_SECRETS);
    map_history_make(&lab->playback.history, &rules, build_map_stream(rules, lab->seed, 1));
    map_playback_show(&lab->playback);
}

static void take_seed_from_knob(MapLab *lab)
{
    snprintf(lab->seed, sizeof lab->seed, "%d", *knob(lab, KNOB_SEED));
}

/* Goes on through the seeds until a map passes a test. */
static bool search(MapLab *lab, bool (*passes)(const MapHistory *))
{
    for (int made = 0; made < ROOMS_SEARCHED; made += *knob(lab, KNOB_ROOMS)) {
        *knob(lab, KNOB_SEED) = *knob(lab, KNOB_SEED) % MOST_SEED + 1;
        take_seed_from_knob(lab);
        make(lab);
        if (passes(&lab->playback.history))
            return true;
    }
    return false;
}

static void set_usual_rules(MapLab *lab)
{
    RoomMapRules usual = room_map_rules(EXAMPLE_ROOMS);

    *knob(lab, KNOB_ROOMS) = usual.limit;
    *knob(lab, KNOB_CARRIED) = usual.keys_carried;
    *knob(lab, KNOB_DOORS) = usual.door_chance;
    *knob(lab, KNOB_LOCKS) = usual.lock_chance;
    *knob(lab, KNOB_SECRETS) = usual.secret_chance;
}

/* Some rules cannot fail, such as those with no locks; the search then goes back to the usual. */
static void show_failing(MapLab *lab)
{
    *knob(lab, KNOB_GUARD) = false;
    if (!search(lab, map_history_exit_is_keyless)) {
        set_usual_rules(lab);
        search(lab, map_history_exit_is_keyless);
    }
    viewport_fit(&lab->playback.diagram.viewport);
}

static void turned(Diagram *diagram, int index)
{
    MapLab *lab = (MapLab *)diagram;

    if (index == KNOB_FAILING) {
        show_failing(lab);
        return;
    }
    if (index == KNOB_SEED)
        take_seed_from_knob(lab);
    make(lab);
}

/* It has one of everything, and is the shape of the picture. */
static bool is_telling(const MapHistory *history)
{
    int secrets = 0;

    for (int number = 0; number < history->map.room_count; number++)
        secrets += history->map.rooms[number].type == ROOM_SECRET;
    return history->locks == 2 && history->loops > 1 && secrets > 0 && history->map.height <= 4 &&
           history->map.width <= 6;
}

/* Stops at the last lock, or just short of the end if there is none. */
static void stop_part_way(MapLab *lab)
{
    const MapHistory *history = &lab->playback.history;
    Timeline *timeline = &lab->playback.diagram.timeline;
    MapStepKind wanted = history->locks > 0 ? MAP_STEP_LOCKED : MAP_STEP_EXIT;

    while (history->steps[timeline->step].kind != wanted)
        timeline->step--;
}

static void add_knobs(Knobs *knobs, bool guard)
{
    knobs_add_guard(knobs, guard);
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Seed", 0, 0, MOST_SEED, .half = true});
    knobs_add(knobs,
              (Knob){KNOB_SLIDER, "Rooms", 0, ROOM_LIMIT_LOW, ROOM_LIMIT_HIGH, .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Keys carried", 0, 0, MOST_CARRIED, .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Doors", 0, 0, PERCENT, "%", .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Locks", 0, 0, PERCENT, "%", .half = true});
    knobs_add(knobs, (Knob){KNOB_SLIDER, "Secrets", 0, 0, PERCENT, "%", .half = true});
}

/* The knob shows a seed that is one of its numbers, and otherwise stands at 0. */
static void take_seed(MapLab *lab, const char *seed)
{
    snprintf(lab->seed, sizeof lab->seed, "%s", seed);
    long number = strtol(seed, NULL, 10);

    *knob(lab, KNOB_SEED) = number >= 0 && number <= MOST_SEED ? (int)number : 0;
    lab->playback.diagram.knobs.all[KNOB_SEED].shown = lab->seed;
}

Diagram *map_lab_open(const LabRequest *request, Error *error)
{
    static const DiagramKind KIND = {&MAP_WORDS, map_words_explain, map_art_draw,
                                     map_playback_release, .turned = turned};
    MapLab *lab = map_playback_new(&KIND, sizeof *lab);

    (void)error;
    lab->playback.seed = lab->seed;
    add_knobs(&lab->playback.diagram.knobs, request->guard);
    set_usual_rules(lab);
    take_seed(lab, request->seed ? request->seed : "0");
    if (request->seed)
        make(lab);
    else
        search(lab, is_telling);
    stop_part_way(lab);
    return &lab->playback.diagram;
}
