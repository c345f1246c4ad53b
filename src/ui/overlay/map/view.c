#include "ui/overlay/map/view.h"

#include <stdio.h>

#include "game/house/build.h"
#include "ui/overlay/map/art.h"
#include "ui/overlay/map/words.h"

typedef struct {
    MapPlayback playback;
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
    MapHistory *history = &view->playback.history;
    RoomMapRules rules =
        build_map_rules(game->content, floor->number, floor->keys_carried, !game->setup.no_guards);

    map_history_make(history, &rules, build_map_stream(rules, game->setup.seed, floor->number));
    if (!is_map_of(&history->map, floor)) {
        Room rooms[MAX_AREAS];

        for (int number = 0; number < floor->area_count; number++)
            rooms[number] = floor->areas[number].room;
        map_history_adopt(history, rooms, floor->area_count);
    }
    view->floor = floor->number;
    map_playback_show(&view->playback);
    viewport_fit(&view->playback.diagram.viewport);
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    MapView *view = (MapView *)diagram;
    const Floor *floor = &view->game->floor;

    if (view->floor != floor->number)
        make_again(view);
    snprintf(diagram->moment, sizeof diagram->moment,
             "As the floor was made, before any key was taken");
    map_words_explain(diagram, canvas);
}

Diagram *map_view_open(Live *live)
{
    static const DiagramKind KIND = {&MAP_WORDS, explain, map_art_draw,
                                     .release = map_playback_release};
    MapView *view = map_playback_new(&KIND, sizeof *view);

    view->playback.seed = live->game->setup.seed;
    view->game = live->game;
    return &view->playback.diagram;
}
