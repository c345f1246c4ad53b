#include "solver/estimate.h"

#include <limits.h>

#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/light.h"

/* Each is more than the steps that it stands for, so that getting it done always pays. */
enum {
    ROOM = 30 * STEP,
    SHUTTING = 5 * ROOM,
    CHORE = FLOOD_FAR * STEP + SHUTTING,
    BOSS_HEALTH = 12 * STEP,
    BOSS_LOCK = 6 * STEP,
    CHAIR = 7 * STEP, /* that a trap still needs */
    TRAP_LIT = 3 * STEP,
};

/* To a panel, without leaving a box that holds the player. */
static int walk(const Game *game, Box box, Panel goal)
{
    enum { DETOUR_STEPS = 10 };
    int steps = FLOOD_FAR;

    if (box_holds(box_overlap(box, game->floor.bounds), goal)) {
        Flood flood = flood_begin(&game->floor, &WAYS_WALKING, box, goal);

        steps = flood_steps(&flood, game->player.at);
        flood_end(&flood);
    }
    return STEP * (steps < FLOOD_FAR ? steps : panel_steps(game->player.at, goal) + DETOUR_STEPS);
}

/* A boss is hurt by being near it when the countdown runs out. */
static int next_wound(const Game *game, Box box, const Creature *boss)
{
    if (boss->intent == INTENT_LOCKED)
        return walk(game, box, boss->origin) + BOSS_LOCK;
    return int_max(walk(game, box, boss->at), 2 * STEP) + STEP * game->chair_in / 2;
}

static int rest_of_level(const Game *game, const Chore *chore)
{
    enum { ARENA_SPAN = 8, MOST_CHORES = 1000 };
    Panel at = game->player.at;
    Foes foes = foes_of(game);
    int left = chores_left(game);
    int steps = left == chore->left ? chore->steps[floor_index(&game->floor, at)] : FLOOD_FAR;
    int rest = CHORE * int_min(left, MOST_CHORES) + BOSS_HEALTH * foes.health;

    if (foes.nearest && panel_span(foes.nearest->at, at) <= ARENA_SPAN && steps <= 2 * ARENA_SPAN)
        return rest + next_wound(game, box_around(at, ARENA_SPAN), foes.nearest);
    return rest + ROOM + STEP * steps;
}

static int walk_out(const Game *game, const Area *here, Direction side)
{
    const Floor *floor = &game->floor;

    return walk(game, floor_area_box(floor, here), floor_doorway(floor, here, side)) +
           STEP * (here->room.doors[side] != DOOR_OPEN);
}

static int nearest_way_out(const Game *game, const Area *here)
{
    int least = ROOM;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (here->room.doors[side] == DOOR_OPEN)
            least = int_min(least, walk_out(game, here, side));
    }
    return least;
}

/* From the last thing to do: get out of sight of the trap, leave it, let the Lodger come in,
 * furnish it, and find a room that can be one. */
static int next_shutting(const Game *game, const Area *here)
{
    const Area *trap = comeback_trap_waiting(&game->floor);

    if (trap) {
        Box box = floor_area_box(&game->floor, trap);

        return STEP * int_max(0, MAX_LIGHT - box_span(box, game->player.at)) +
               TRAP_LIT * light_reaches_box(game, box);
    }
    if (here->spent[COMEBACK_TRAP])
        return 3 * ROOM + nearest_way_out(game, here);

    Forecast forecast = comeback_forecast(game, here);
    int wanting = game_house(game)->shutting_chairs - forecast.chairs;

    if (forecast.kind == COMEBACK_TRAP)
        return ROOM + nearest_way_out(game, here);
    return 2 * ROOM + (wanting > 0 ? CHAIR * wanting + STEP * game->chair_in : 0);
}

/* The shuttings that it still needs, or all of them if it has yet to begin. */
static int last_fight(const Game *game, const Area *here)
{
    enum { WAY_BACK = MAX_AREAS * ROOM };

    if (game_in_last_fight(game))
        return WAY_BACK + SHUTTING * game->shuttings + next_shutting(game, here);
    if (game->floor.number == FLOOR_COUNT && creature_boss(game))
        return WAY_BACK + SHUTTING * (game_house(game)->shuttings + 1);
    return 0;
}

static int room_of(const Game *game, Panel panel)
{
    return floor_area_at(&game->floor, panel)->room.number;
}

static int journey(const Game *game, const Atlas *atlas, const Area *here, Panel goal)
{
    int from = here->room.number;
    int to = room_of(game, goal);

    if (from == to)
        return walk(game, floor_area_box(&game->floor, here), goal);
    return ROOM * atlas->doors[from][to] + walk_out(game, here, atlas->first_door[from][to]);
}

static int journey_by_a_key(const Game *game, const Atlas *atlas, const Area *here,
                            const Area *exit)
{
    int least = 2 * MAX_AREAS * ROOM;

    for (const Item *key = game->items; key < game->items + game->item_count; key++) {
        if (key->kind != ITEM_KEY)
            continue;

        int onward = ROOM * (1 + atlas->doors[room_of(game, key->at)][exit->room.number]);

        least = int_min(least, journey(game, atlas, here, key->at) + onward);
    }
    return least;
}

static int rest_of_floor(const Game *game, const Atlas *atlas)
{
    const Floor *floor = &game->floor;
    const Area *here = floor_area_at(floor, game->player.at);
    const Area *exit = floor_area_at(floor, floor->stairs);
    const Creature *boss = creature_boss(game);
    int rest = last_fight(game, here) + (boss ? ROOM + BOSS_HEALTH * boss->health : 0);

    if (game_in_last_fight(game))
        return rest;
    if (game->player.keys == 0 && room_has_door(&exit->room, DOOR_LOCKED))
        return rest + journey_by_a_key(game, atlas, here, exit);
    if (boss && here == exit)
        return rest + next_wound(game, floor_area_box(floor, here), boss);
    return rest + journey(game, atlas, here, floor->stairs);
}

void bearings_take(Bearings *bearings, const Game *game, bool thorough)
{
    if (floor_is_one_room(&game->floor))
        chore_choose(&bearings->chore, game, thorough);
    else
        atlas_draw(&bearings->atlas, &game->floor);
}

bool bearings_are_stale(const Bearings *bearings, const Game *game)
{
    return floor_is_one_room(&game->floor) && (chores_left(game) != bearings->chore.left ||
                                               foes_of(game).count != bearings->chore.foes);
}

int estimate_of(const Game *game, const Bearings *bearings)
{
    return floor_is_one_room(&game->floor) ? rest_of_level(game, &bearings->chore)
                                           : rest_of_floor(game, &bearings->atlas);
}
