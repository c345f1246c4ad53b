/* The room map over the live game. A floor is built unheard, so the view makes the same map again,
 * and listens. */
#include "base/memory.h"
#include "game/house/build.h"
#include "game/model/floor.h"
#include "ui/overlay/map/atlas.h"
#include "ui/overlay/views.h"

typedef struct {
    Atlas atlas;
    const Game *game;
    int floor; /* the one on show, or 0 */
} MapView;

/* Play opens doors and takes keys, but never moves a room, changes its type or adds a door. */
static bool is_map_of(const RoomMap *map, const Floor *floor)
{
    bool same = map->room_count == floor->area_count;

    for (int number = 0; same && number < map->room_count; number++) {
        const Room *made = &map->rooms[number];
        const Room *stored = &floor->areas[number].room;

        same = panel_equal(made->at, stored->at) && made->type == stored->type &&
               room_door_count(made) == room_door_count(stored);
    }
    return same;
}

static void make_again(MapView *view)
{
    const Game *game = view->game;
    const Floor *floor = &game->floor;
    MapHistory *history = &view->atlas.history;
    RoomMapRules rules =
        build_map_rules(game->content, floor->number, floor->keys_carried, !game->setup.no_guards);

    history_make(history, &rules, build_map_stream(game->setup.seed, floor->number));
    if (!is_map_of(&history->map, floor)) {
        Room rooms[MAX_AREAS];

        for (int number = 0; number < floor->area_count; number++)
            rooms[number] = floor->areas[number].room;
        history_adopt(history, rooms, floor->area_count);
    }
    view->floor = floor->number;
    atlas_show(&view->atlas);
    viewport_fit(&view->atlas.exhibit.viewport);
}

static void explain(Exhibit *exhibit, const Canvas *canvas)
{
    MapView *view = (MapView *)exhibit;
    const Floor *floor = &view->game->floor;

    if (view->floor != floor->number)
        make_again(view);
    view->atlas.here = (int)(floor_area_at(floor, view->game->player.at) - floor->areas);
    atlas_explain(exhibit, canvas);
}

Exhibit *map_view_open(Live *live)
{
    static const ExhibitKind KIND = {.title = "Room map",
                                     .code = MAP_CODE,
                                     .legend = MAP_LEGEND,
                                     .explain = explain,
                                     .draw = atlas_draw,
                                     .free = atlas_free};
    MapView *view = memory_new(1, sizeof *view);

    view->atlas.exhibit = exhibit_of(&KIND, 0);
    view->atlas.seed = live->game->setup.seed;
    view->game = live->game;
    return &view->atlas.exhibit;
}
