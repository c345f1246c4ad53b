#include "ui/house/scene/sight.h"

#include "game/model/light.h"
#include "ui/house/scene/cues.h"

enum { WAS_LIT = 0x80 }; /* glyphs are ASCII, which leaves this bit free */

void sight_clear(Sight *sight)
{
    sight->floor = 0;
    memset(sight->forgotten_until, 0, sizeof sight->forgotten_until);
}

static void record(uint8_t *plane, const Game *game)
{
    const Floor *floor = &game->floor;
    Box near = box_overlap(box_around(game->player.at, MAX_LIGHT), floor->bounds);

    memcpy(plane, floor->memory, (size_t)floor->bounds.width * (size_t)floor->bounds.height);
    for (int y = near.y; y < near.y + near.height; y++)
        for (int x = near.x; x < near.x + near.width; x++)
            if (light_reaches(game, (Panel){x, y}))
                plane[floor_index(floor, (Panel){x, y})] |= WAS_LIT;
}

static void forget(Sight *sight, const Floor *floor, int room, Uint64 now)
{
    Box box = floor_area_box(floor, &floor->areas[room]);

    grid_copy(floor_window(floor, sight->forgotten, box), floor_window(floor, sight->earlier, box));
    sight->forgotten_until[room] = now + SMUDGE_TIME;
}

void sight_note(Sight *sight, const Game *game, Uint64 now)
{
    const Floor *floor = &game->floor;

    if (sight->floor != floor->number) {
        sight_clear(sight);
        record(sight->latest, game);
    }
    memcpy(sight->earlier, sight->latest,
           (size_t)floor->bounds.width * (size_t)floor->bounds.height);
    record(sight->latest, game);
    sight->floor = floor->number;
    sight->noted_at = now;
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].type == EVENT_AREA_REGENERATED)
            forget(sight, floor, game->events[i].id, now);
}

/* Panels go one by one, so that the room crumbles rather than dims. */
static void melt(const Sight *sight, const Scene *scene, Panel panel, Glimpse *glimpse)
{
    const Floor *floor = &scene->game->floor;
    Uint64 now = scene->canvas->now;

    for (int room = 0; room < floor->area_count; room++) {
        if (sight->forgotten_until[room] <= now ||
            !box_holds(floor_area_box(floor, &floor->areas[room]), panel))
            continue;

        Terrain was = sight->forgotten[floor_index(floor, panel)] & ~WAS_LIT;
        int left = (int)(sight->forgotten_until[room] - now) * SIGHT_FULL / SMUDGE_TIME;
        int haste = (int)(scene_noise(panel, 0) % SIGHT_FULL);

        if (was != TERRAIN_UNKNOWN)
            *glimpse =
                (Glimpse){was, int_clamp(2 * left - haste, 0, SIGHT_FULL), 0, SIGHT_FULL - left};
    }
}

static int eased(bool before, bool after, int progress)
{
    return before * (SIGHT_FULL - progress) + after * progress;
}

/* Only beside floor that is known, or a room would show through the wall. */
static bool fades_as_floor(const Floor *floor, Panel panel)
{
    Box round = box_around(panel, 1);

    for (int i = 0;
         !terrain_stops_light(floor_terrain(floor, panel)) && i < round.width * round.height; i++) {
        Terrain memory =
            floor_memory(floor, box_outside(round, (Panel){i % round.width, i / round.width}));

        if (memory != TERRAIN_UNKNOWN && !terrain_stops_light(memory))
            return true;
    }
    return false;
}

Glimpse sight_glimpse(const Sight *sight, const Scene *scene, Panel panel)
{
    const Floor *floor = &scene->game->floor;
    Terrain memory = floor_memory(floor, panel);
    bool lit = light_reaches(scene->game, panel);
    Uint64 age = scene->canvas->now - sight->noted_at;
    Glimpse glimpse = {memory, SIGHT_FULL, lit * SIGHT_FULL, 0};

    if (memory == TERRAIN_UNKNOWN) {
        glimpse.terrain = fades_as_floor(floor, panel) ? TERRAIN_FLOOR : TERRAIN_WALL;
        glimpse.known = 0;
        melt(sight, scene, panel, &glimpse);
    } else if (sight->floor == floor->number && age < STEP_TIME && !scene_is_still(scene)) {
        uint8_t before = sight->earlier[floor_index(floor, panel)];
        int progress = (int)age * SIGHT_FULL / STEP_TIME;

        glimpse.known = eased(before != TERRAIN_UNKNOWN, true, progress);
        glimpse.lit = eased(before & WAS_LIT, lit, progress);
    }
    return glimpse;
}
