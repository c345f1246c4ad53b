#include "ui/house/hud/look.h"

#include <limits.h>

#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/relic.h"
#include "ui/house/words/cards.h"

enum { NO_PLACE = INT_MAX };

static bool is_a_door_of_this_room(const Game *game, Panel panel)
{
    return terrain_is_doorway(known_terrain(game, panel)) &&
           floor_same_area(&game->floor, panel, game->player.at);
}

/* Where a panel comes in the tour of things worth a look, or NO_PLACE. No two share a place. */
static int place_in_tour(const Game *game, Panel panel)
{
    Terrain terrain = known_terrain(game, panel);
    bool figure = known_creature_at(game, panel);

    if (!figure && !known_item_at(game, panel) && terrain != TERRAIN_STAIRS &&
        !is_a_door_of_this_room(game, panel))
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

static bool is_shown(const Game *game, int slot)
{
    if (slot >= GAUGE_COUNT)
        return relic_held(game, (Relic)(slot - GAUGE_COUNT));
    return slot < GAUGE_ROOM || game_has_rooms(game);
}

static bool next_slot(Look *look, const Game *game, int first)
{
    for (int slot = first; slot < GAUGE_COUNT + RELIC_COUNT; slot++) {
        if (is_shown(game, slot)) {
            *look = (Look){true, game->player.at, slot};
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
    if (!look->on_hud) {
        int place = place_in_tour(game, look->panel);

        if (next_panel(look, game, range, place == NO_PLACE ? -1 : place))
            return;
    }
    if (!next_slot(look, game, look->on_hud ? look->slot + 1 : GAUGE_QUEUE))
        *look = look_begin(game, range);
}

void look_move(Look *look, Direction direction, Box range)
{
    Panel next = panel_toward(look->panel, direction);

    look->on_hud = false;
    if (box_holds(range, next))
        look->panel = next;
}
