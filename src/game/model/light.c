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

/* The player's place in `lit`, and in any square like it. */
enum { CENTRE = MAX_LIGHT * LIGHT_SIDE + MAX_LIGHT };

static Box lit_square(const Game *game, Box within)
{
    return box_overlap(box_around(game->player.at, game->player.light), within);
}

/* Into a square like `lit`, with wall for whatever is off the floor. */
static void copy_surroundings(const Game *game, uint8_t *terrain)
{
    const Floor *floor = &game->floor;
    Box near = lit_square(game, floor->bounds);
    Panel corner = box_inside(box_around(game->player.at, MAX_LIGHT), (Panel){near.x, near.y});
    Grid square = grid_over(terrain, LIGHT_SIDE, LIGHT_SIDE);

    grid_fill(square, TERRAIN_WALL);
    if (near.width > 0 && near.height > 0)
        grid_copy(grid_window(square, (Box){corner.x, corner.y, near.width, near.height}),
                  floor_window(floor, floor->terrain, near));
}

/* Row by row outwards: a panel is lit if any ray still reaches it, and a wall ends its rays. The
 * eight octants go together, as they differ only in which way is out and which across. */
void light_cast(Game *game)
{
    enum { OCTANTS = 8 };
    static const int OUT[OCTANTS] = {-LIGHT_SIDE, -LIGHT_SIDE, 1,  1,
                                     LIGHT_SIDE,  LIGHT_SIDE,  -1, -1};
    static const int ACROSS[OCTANTS] = {-1, 1, -LIGHT_SIDE, LIGHT_SIDE,
                                        -1, 1, -LIGHT_SIDE, LIGHT_SIDE};
    int radius = game->player.light;
    uint8_t terrain[LIGHT_SIDE * LIGHT_SIDE];
    uint64_t shining[OCTANTS];

    copy_surroundings(game, terrain);
    memset(shining, UINT8_MAX, sizeof shining);
    memset(game->lit, 0, sizeof game->lit);
    game->lit[CENTRE] = true;
    for (int depth = 1; depth <= radius; depth++) {
        int most_squared = radius * (radius + 1) - depth * depth;

        for (int across = 0; across <= depth && across * across <= most_squared; across++) {
            uint64_t rays = rays_through(depth, across);

            for (int i = 0; i < OCTANTS; i++) {
                int place = CENTRE + depth * OUT[i] + across * ACROSS[i];

                game->lit[place] |= (rays & shining[i]) != 0;
                shining[i] &= terrain_stops_light(terrain[place]) ? ~rays : UINT64_MAX;
            }
        }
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
