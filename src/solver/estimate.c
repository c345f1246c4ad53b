#include "solver/estimate.h"

#include <limits.h>

#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/light.h"

/* Each is more than the work that it stands for, so that getting it done always pays. */
#define ROOM (30 * STEP)
#define BOSS_HEALTH (12 * STEP)
#define SHUTTING (150 * STEP)
#define CHAIR (7 * STEP)
#define LEVEL_CHORE (MAX_PANELS * STEP)

static const Ways WAYS_OPENING = {{[TERRAIN_FLOOR] = true,
                                   [TERRAIN_OPEN_DOOR] = true,
                                   [TERRAIN_CHAIR] = true,
                                   [TERRAIN_HIDDEN_DOOR] = true}};

static int flood_to(const Game *game, const Ways *ways, Box room, Panel goal)
{
    Flood flood = flood_begin(&game->floor, ways, room, goal);
    int steps = flood_steps(&flood, game->player.at);

    flood_end(&flood);
    return steps;
}

/* To a panel of the player's room. */
static int walk(const Game *game, const Area *here, Panel goal)
{
    Box room = floor_area_box(&game->floor, here);
    int steps = box_holds(room, goal) ? flood_to(game, &WAYS_WALKING, room, goal) : FLOOD_FAR;

    return STEP * (steps < FLOOD_FAR ? steps : panel_steps(game->player.at, goal) + 10);
}

static int walk_out(const Game *game, const Area *here, Direction side)
{
    return walk(game, here, floor_doorway(&game->floor, here, side)) +
           STEP * (here->room.doors[side] != DOOR_OPEN);
}

static int journey(const Game *game, const Atlas *atlas, const Area *here, Panel goal)
{
    int from = here->room.number;
    int to = floor_area_at(&game->floor, goal)->room.number;

    if (from == to)
        return walk(game, here, goal);
    return ROOM * atlas->doors[from][to] + walk_out(game, here, atlas->first_door[from][to]);
}

static int fight(const Game *game, const Area *here, const Creature *boss)
{
    if (boss->intent == INTENT_LOCKED)
        return walk(game, here, boss->origin) + 6 * STEP;
    return int_max(walk(game, here, boss->at), 2 * STEP) + 8 * game->chair_in;
}

static int nearest_way_out(const Game *game, const Area *here, const Area *shunned)
{
    int least = ROOM;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (here->room.doors[side] == DOOR_OPEN &&
            floor_area_beyond(&game->floor, here, side) != shunned)
            least = int_min(least, walk_out(game, here, side));
    }
    return least;
}

static int next_shutting(const Game *game, const Area *here)
{
    const Area *trap = comeback_trap_waiting(&game->floor);
    const Creature *lodger = creature_lodger(game);

    if (trap) {
        Box box = floor_area_box(&game->floor, trap);

        return STEP * int_max(0, MAX_LIGHT - box_span(box, game->player.at)) +
               3 * STEP * light_reaches_box(game, box);
    }
    if (here->spent[COMEBACK_TRAP])
        return 3 * ROOM + nearest_way_out(game, here, NULL);

    Forecast forecast = comeback_forecast(game, here);
    int wanting =
        int_max(0, (forecast.enough ? forecast.enough : game_house(game)->shutting_chairs) -
                       forecast.chairs);
    bool lured = lodger && floor_same_area(&game->floor, lodger->at, game->player.at);

    if (wanting > 0)
        return 2 * ROOM + CHAIR * wanting + 16 * game->chair_in;
    return ROOM + (lured ? nearest_way_out(game, here, NULL) : ROOM);
}

static bool is_locked_out(const Game *game, const Area *exit)
{
    return game->player.keys == 0 && room_has_door(&exit->room, DOOR_LOCKED);
}

static int by_way_of_a_key(const Game *game, const Atlas *atlas, const Area *here, const Area *exit)
{
    const Item *nearest = NULL;
    int least = INT_MAX;
    int onward = 0;

    for (const Item *key = game->items; key < game->items + game->item_count; key++) {
        if (key->kind != ITEM_KEY)
            continue;

        int room = floor_area_at(&game->floor, key->at)->room.number;
        int doors = atlas->doors[here->room.number][room] + atlas->doors[room][exit->room.number];

        if (doors < least) {
            least = doors;
            nearest = key;
            onward = atlas->doors[room][exit->room.number];
        }
    }
    return nearest ? journey(game, atlas, here, nearest->at) + ROOM * (onward + 1)
                   : ROOM * MAX_AREAS;
}

static int wax_worth(int wax)
{
    return 8 * wax + 8 * int_min(wax, 150);
}

static int best_wax_detour(const Game *game, const Area *here)
{
    Box room = floor_area_box(&game->floor, here);
    int wax = game->player.wax;
    int best = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != ITEM_WAX || !box_holds(room, item->at))
            continue;

        int gain =
            wax_worth(int_min(wax + item->amount, game_house(game)->wax_most)) - wax_worth(wax);

        best = int_max(best, gain - STEP - 2 * walk(game, here, item->at));
    }
    return best;
}

static int wounds(const Game *game)
{
    int health = 0;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        health += each->native * each->health;
    return 16 * health;
}

static int rest_of_floor(const Game *game, const Atlas *atlas)
{
    const Area *here = floor_area_at(&game->floor, game->player.at);
    const Area *exit = floor_area_at(&game->floor, game->floor.stairs);
    const Creature *boss = creature_boss(game);
    int rest = wounds(game) - wax_worth(game->player.wax) - best_wax_detour(game, here);

    if (game_in_last_fight(game))
        return rest + ROOM * MAX_AREAS + SHUTTING * game->shuttings + next_shutting(game, here);
    if (boss)
        rest += ROOM + BOSS_HEALTH * boss->health +
                (game->floor.number == FLOOR_COUNT) *
                    (ROOM * MAX_AREAS + SHUTTING * (game_house(game)->shuttings + 1));
    if (is_locked_out(game, exit))
        return rest + by_way_of_a_key(game, atlas, here, exit);
    if (boss && here == exit)
        return rest + fight(game, here, boss);
    return rest + journey(game, atlas, here, game->floor.stairs);
}

static int rest_of_level(const Game *game)
{
    const Floor *floor = &game->floor;
    const Creature *boss = creature_boss(game);
    Flood flood = flood_begin(floor, &WAYS_OPENING, floor->bounds, game->player.at);
    int chore = FLOOD_FAR;
    int rest = -1;
    Panel panel;

    for (int n = 0; rest < 0 && flood_nth(&flood, n, &panel); n++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Panel to = panel_toward(panel, side);
            Terrain terrain = floor_terrain(floor, to);

            if (boss ? panel_equal(to, boss->at) : terrain == TERRAIN_STAIRS)
                rest = boss ? ROOM + fight(game, floor->areas, boss)
                            : STEP * flood_steps(&flood, panel);
            if (terrain == TERRAIN_LOCKED_DOOR && game->player.keys > 0)
                chore = int_min(chore, flood_steps(&flood, panel));
        }
    }
    if (rest < 0) {
        int chores = 1;

        for (int i = 0; i < game->item_count; i++) {
            if (game->items[i].kind == ITEM_KEY) {
                chores += 2;
                chore = int_min(chore, flood_steps(&flood, game->items[i].at));
            }
        }
        rest = LEVEL_CHORE * (chores + game->player.keys) + STEP * chore;
    }
    flood_end(&flood);
    return rest + (boss ? BOSS_HEALTH * boss->health : 0);
}

int estimate_of(const Game *game, const Atlas *atlas)
{
    return game->setup.mode == MODE_LEVEL ? rest_of_level(game) : rest_of_floor(game, atlas);
}
