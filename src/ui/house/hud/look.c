#include "ui/house/hud/look.h"

#include <limits.h>

#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/relic.h"

enum { NO_PLACE = INT_MAX };

/* Where a panel comes in the tour of things worth a look, or NO_PLACE. No two share a place. */
static int place_in_tour(const Game *game, Panel panel)
{
    Terrain terrain = known_terrain(game, panel);
    bool figure = known_creature_at(game, panel);

    if (!figure && !known_item_at(game, panel) && terrain != TERRAIN_STAIRS &&
        terrain != TERRAIN_LOCKED_DOOR && terrain != TERRAIN_HIDDEN_DOOR)
        return NO_PLACE;
    return (!figure * 2 * MAX_LEVEL_SIDE + panel_steps(panel, game->player.at)) * MAX_PANELS +
           floor_index(&game->floor, panel);
}

static bool next_panel(Look *look, const Game *game, Box range, int after)
{
    int best = NO_PLACE;

    range = box_overlap(range, game->floor.bounds);
    for (int y = range.y; y < range.y + range.height; y++) {
        for (int x = range.x; x < range.x + range.width; x++) {
            int place = place_in_tour(game, (Panel){x, y});

            if (place > after && place < best) {
                best = place;
                *look = (Look){.panel = {x, y}};
            }
        }
    }
    return best != NO_PLACE;
}

static bool next_relic(Look *look, const Game *game, int first)
{
    for (int relic = first; relic < RELIC_COUNT; relic++) {
        if (relic_held(game, (Relic)relic)) {
            *look = (Look){true, game->player.at, (Relic)relic};
            return true;
        }
    }
    return false;
}

Look look_begin(const Game *game, Box range)
{
    Look look = {.panel = game->player.at};

    next_panel(&look, game, range, -1);
    return look;
}

void look_next(Look *look, const Game *game, Box range)
{
    if (!look->on_relic) {
        int place = place_in_tour(game, look->panel);

        if (next_panel(look, game, range, place == NO_PLACE ? -1 : place))
            return;
    }
    if (!next_relic(look, game, look->on_relic ? (int)look->relic + 1 : 0))
        *look = look_begin(game, range);
}

void look_move(Look *look, Direction direction, Box range)
{
    Panel next = panel_toward(look->panel, direction);

    look->on_relic = false;
    if (box_holds(range, next))
        look->panel = next;
}
