#include "ui/overlay/map/atlas.h"

/* A small map is played slowly enough to read, and no map takes longer than this. */
enum { STEPS_A_SECOND = 2, LONGEST_SECONDS = 30 };

/* In rooms: space for the numbers of the cropped grid. */
static const float MARGIN = 0.3F;

void atlas_show(Atlas *atlas)
{
    Exhibit *exhibit = &atlas->exhibit;
    const RoomMap *map = &atlas->history.map;
    int last = atlas->history.step_count - 1;

    exhibit->viewport.grain = 1;
    exhibit->viewport.content = (SDL_FRect){-MARGIN, -MARGIN, (float)map->width + 1.5F * MARGIN,
                                            (float)map->height + 1.5F * MARGIN};
    exhibit->timeline.rate = int_max(STEPS_A_SECOND, last / LONGEST_SECONDS);
    timeline_load(&exhibit->timeline, last, last);
}

static int room_under_pointer(const Atlas *atlas, const Canvas *canvas)
{
    const MapHistory *history = &atlas->history;
    Panel at;

    if (!viewport_hovers(&atlas->exhibit.viewport, canvas, &at))
        return NO_ROOM;
    for (int number = 0; number < history->map.room_count; number++) {
        if (panel_equal(history->map.rooms[number].at, at) &&
            history->rooms[number].made_at <= atlas->exhibit.timeline.step)
            return number;
    }
    return NO_ROOM;
}

void atlas_explain(Exhibit *exhibit, const Canvas *canvas)
{
    Atlas *atlas = (Atlas *)exhibit;

    atlas->hovered = room_under_pointer(atlas, canvas);
    atlas_say(atlas);
}

void atlas_free(Exhibit *exhibit)
{
    history_free(&((Atlas *)exhibit)->history);
    free(exhibit);
}
