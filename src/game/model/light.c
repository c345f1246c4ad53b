#include "game/model/light.h"

#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/model/stat.h"

enum {
    RAYS = 64,         /* to an octant, so that they are the bits of one word */
    DRAUGHT_STEPS = 2, /* a hidden door is felt from here */
    LEAN_SPAN = 4,     /* and bends the flame from here */
};

/* The rays of an octant that cross the panel `depth` out and `across` to the side. */
static uint64_t rays_through(int depth, int across)
{
    int first = int_max(0, (2 * across - 1) * RAYS / (2 * depth));
    int end = int_min(RAYS, (2 * across + 1) * RAYS / (2 * depth));

    return (UINT64_MAX >> (RAYS - (end - first))) << first;
}

static void light_panel(Game *game, Panel panel)
{
    Panel place = box_inside(box_around(game->player.at, MAX_LIGHT), panel);

    game->lit[place.y * LIGHT_SIDE + place.x] = true;
}

/* Row by row outwards: a panel is lit if any ray still reaches it, and a wall ends its rays. */
static void cast_octant(Game *game, Direction out, Direction side)
{
    int radius = game->player.light;
    uint64_t shining = UINT64_MAX;

    for (int depth = 1; depth <= radius && shining; depth++) {
        Panel panel = panel_along(game->player.at, out, depth);
        int most_squared = radius * (radius + 1) - depth * depth;

        for (int across = 0; across <= depth && across * across <= most_squared; across++) {
            uint64_t rays = rays_through(depth, across);

            if (rays & shining)
                light_panel(game, panel);
            if (terrain_stops_light(floor_terrain(&game->floor, panel)))
                shining &= ~rays;
            panel = panel_toward(panel, side);
        }
    }
}

void light_cast(Game *game)
{
    memset(game->lit, 0, sizeof game->lit);
    light_panel(game, game->player.at);
    for (Direction out = NORTH; out < DIRECTION_COUNT; out++) {
        cast_octant(game, out, direction_turned(out, 1));
        cast_octant(game, out, direction_turned(out, -1));
    }
}

static int radius_of(const Game *game)
{
    const HouseRules *house = game_house(game);
    int radius = house->light.low;

    if (!player_in_the_dark(game))
        radius = int_min(radius + 1 + game->player.wax / house->wax_per_light, house->light.high);
    return int_clamp(stat_of(game, STAT_LIGHT, radius), 1, MAX_LIGHT);
}

static void feel_draught(Game *game, Panel doorway)
{
    uint8_t *memory = &game->floor.memory[floor_index(&game->floor, doorway)];

    if (*memory != TERRAIN_HIDDEN_DOOR)
        game_tell(game, (Event){EVENT_DRAUGHT_FELT, .at = doorway});
    *memory = TERRAIN_HIDDEN_DOOR;
}

static void remember(Game *game, Panel panel)
{
    int index = floor_index(&game->floor, panel);
    uint8_t *memory = &game->floor.memory[index];

    if (game->floor.terrain[index] != TERRAIN_HIDDEN_DOOR)
        *memory = game->floor.terrain[index];
    else if (panel_steps(panel, game->player.at) <= DRAUGHT_STEPS ||
             relic_held(game, RELIC_DOWSING_ROD))
        feel_draught(game, panel);
    else if (*memory != TERRAIN_HIDDEN_DOOR)
        *memory = TERRAIN_WALL;
}

static void dowse(Game *game)
{
    const Area *area = floor_area_at(&game->floor, game->player.at);

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side] == DOOR_HIDDEN)
            feel_draught(game, floor_doorway(&game->floor, area, side));
    }
}

static Box lit_square(const Game *game, Box within)
{
    return box_overlap(box_around(game->player.at, game->player.light), within);
}

void light_update(Game *game)
{
    game->player.light = radius_of(game);
    light_cast(game);

    Box square = lit_square(game, game->floor.bounds);

    for (int y = square.y; y < square.y + square.height; y++) {
        for (int x = square.x; x < square.x + square.width; x++) {
            if (light_reaches(game, (Panel){x, y}))
                remember(game, (Panel){x, y});
        }
    }
    if (relic_held(game, RELIC_DOWSING_ROD))
        dowse(game);
}

bool light_reaches_box(const Game *game, Box box)
{
    Box square = lit_square(game, box);

    for (int y = square.y; y < square.y + square.height; y++) {
        for (int x = square.x; x < square.x + square.width; x++) {
            if (light_reaches(game, (Panel){x, y}))
                return true;
        }
    }
    return false;
}

bool light_leans(const Game *game, Direction *toward)
{
    Box near = box_overlap(box_around(game->player.at, LEAN_SPAN), game->floor.bounds);
    const Area *area = floor_area_at(&game->floor, game->player.at);

    if (area)
        near = box_overlap(near, floor_area_box(&game->floor, area));
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            if (floor_terrain(&game->floor, (Panel){x, y}) == TERRAIN_HIDDEN_DOOR) {
                *toward = panel_bearing(game->player.at, (Panel){x, y});
                return true;
            }
        }
    }
    return false;
}
