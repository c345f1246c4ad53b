#include "ui/overlay/map/playback.h"

/* A small map is played slowly enough to read, and no map takes longer than this. */
enum { STEPS_A_SECOND = 2, LONGEST_SECONDS = 30 };

/* In rooms: space for the numbers of the cropped grid. */
static const float MARGIN = 0.3F;

void *map_playback_new(const DiagramKind *kind, size_t size)
{
    MapPlayback *playback = diagram_new(kind, size);

    playback->diagram.viewport.grain = 1;
    return playback;
}

void map_playback_release(Diagram *diagram)
{
    map_history_free(&((MapPlayback *)diagram)->history);
}

void map_playback_show(MapPlayback *playback)
{
    Diagram *diagram = &playback->diagram;
    const RoomMap *map = &playback->history.map;
    int last = playback->history.step_count - 1;

    diagram->viewport.content = (SDL_FRect){-MARGIN, -MARGIN, (float)map->width + 1.5F * MARGIN,
                                            (float)map->height + 1.5F * MARGIN};
    diagram->timeline.rate = int_max(STEPS_A_SECOND, last / LONGEST_SECONDS);
    timeline_load(&diagram->timeline, last, last);
}

void map_playback_follow(MapPlayback *playback, const Canvas *canvas)
{
    const MapHistory *history = &playback->history;
    Panel at;

    playback->hovered = NO_ROOM;
    if (!viewport_hovers(&playback->diagram.viewport, canvas, &at))
        return;
    for (int number = 0; number < history->map.room_count; number++) {
        if (panel_equal(history->map.rooms[number].at, at) &&
            history->rooms[number].made_at <= playback->diagram.timeline.step)
            playback->hovered = number;
    }
}
