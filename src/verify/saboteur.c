#include "verify/saboteur.h"

#include "base/memory.h"
#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "verify/route.h"

/* Stand at `from` with one step left on the countdown, step `way`, and the chair comes beyond. */
typedef struct {
    Panel from;
    Direction way;
} Trap;

struct Saboteur {
    Random random;
    Distances walk;    /* from the player */
    Distances scratch; /* for supposing chairs */
    Trap trap;
    Box behind;  /* the area that it is walking away from, in order to turn back */
    int turn_at; /* how far from that area */
};

Saboteur *saboteur_new(Random random)
{
    Saboteur *saboteur = memory_new(1, sizeof *saboteur);

    saboteur->random = random;
    return saboteur;
}

static Action flail(Saboteur *saboteur, const Game *game)
{
    Random *random = &saboteur->random;

    /* Keeping on carries it out of the room, and into chairs. */
    if (random_chance(random, 45))
        return action_step(game->player.facing);
    if (random_chance(random, 85))
        return action_step((Direction)random_below(random, DIRECTION_COUNT));
    return (Action)random_below(random, ACTION_COUNT);
}

static Chair chair_of(const Game *game, Trap trap)
{
    return chair_coming(game, panel_toward(trap.from, trap.way), chair_way(game, trap.way));
}

/* Steps to spare before the trap must be sprung. They are spent in pairs, there and back. */
static int trap_slack(const Saboteur *saboteur, const Game *game, Trap trap)
{
    int steps = distances_steps(&saboteur->walk, trap.from);
    int slack = game->chair_in - 1 - steps;
    bool can_spring =
        steps != UNREACHED && slack >= 0 && slack % 2 == 0 &&
        terrain_is_walkable(floor_terrain(&game->floor, trap.from)) &&
        floor_terrain(&game->floor, panel_toward(trap.from, trap.way)) == TERRAIN_FLOOR &&
        floor_terrain(&game->floor, chair_of(game, trap).at) == TERRAIN_FLOOR;

    return can_spring ? slack : -1;
}

static bool cuts_a_route(Saboteur *saboteur, const Game *game, Chair chair)
{
    const Area *area = floor_area_at(&game->floor, game->player.at);

    return verify_route(&saboteur->scratch, game, area, &chair).cause;
}

/* A plinth counts double: it is both an obstacle and a target to wall in. */
static int obstacles_beside(const Floor *floor, Panel panel)
{
    int count = 0;

    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Terrain terrain = floor_terrain(floor, panel_toward(panel, way));

        count += !terrain_is_walkable(terrain) + (terrain == TERRAIN_PLINTH);
    }
    return count;
}

/* A chair that cuts a route is best, and above all a wide one of which neither half would. Failing
 * that, one that narrows a gap prepares the next. */
static int harm_of_chair(Saboteur *saboteur, const Game *game, Chair chair)
{
    int harm = obstacles_beside(&game->floor, chair.at);

    if (chair_is_wide(chair))
        harm += obstacles_beside(&game->floor, chair.other);
    if (harm > 0 && cuts_a_route(saboteur, game, chair)) {
        harm += 2;
        if (chair_is_wide(chair) && !cuts_a_route(saboteur, game, chair_plain(chair.at)) &&
            !cuts_a_route(saboteur, game, chair_plain(chair.other)))
            harm += 4;
    }
    return harm + random_between(&saboteur->random, 1, 3);
}

static bool lay_trap(Saboteur *saboteur, const Game *game)
{
    int most_harm = 0;

    for (int i = 0; i < saboteur->walk.count * DIRECTION_COUNT; i++) {
        Trap trap = {saboteur->walk.reached[i / DIRECTION_COUNT], i % DIRECTION_COUNT};
        int harm = trap_slack(saboteur, game, trap) < 0
                       ? 0
                       : harm_of_chair(saboteur, game, chair_of(game, trap));

        if (harm > most_harm) {
            most_harm = harm;
            saboteur->trap = trap;
        }
    }
    return most_harm > 0;
}

static bool wall_in(Saboteur *saboteur, const Game *game, Action *action)
{
    const Trap *trap = &saboteur->trap;
    Box area = floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));

    distances_begin(&saboteur->walk, &game->floor, area, game->player.at, NULL);
    distances_finish(&saboteur->walk);
    if (trap_slack(saboteur, game, *trap) < 0 && !lay_trap(saboteur, game))
        return false;
    /* A step the trap's way springs it when the time has come, and marks time until then. */
    *action = action_step(panel_equal(game->player.at, trap->from)
                              ? trap->way
                              : distances_first_step(&saboteur->walk, trap->from));
    return true;
}

typedef bool Goal(const Saboteur *saboteur, const Game *game, Panel panel);

static bool head_for_nearest(Saboteur *saboteur, const Game *game, Goal *goal, Action *action)
{
    Distances *walk = &saboteur->walk;

    distances_begin(walk, &game->floor, game->floor.bounds, game->player.at, NULL);
    for (Panel panel; distances_next(walk, &panel);) {
        if (!panel_equal(panel, game->player.at) && goal(saboteur, game, panel)) {
            *action = action_step(distances_first_step(walk, panel));
            return true;
        }
    }
    return false;
}

static bool is_turning_place(const Saboteur *saboteur, const Game *game, Panel panel)
{
    return box_span(saboteur->behind, panel) == saboteur->turn_at &&
           terrain_is_walkable(floor_terrain(&game->floor, panel));
}

static bool double_back(Saboteur *saboteur, const Game *game, Action *action)
{
    if (box_span(saboteur->behind, game->player.at) >= saboteur->turn_at) {
        int edge = game->content->house.regeneration_distance;

        saboteur->behind =
            floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));
        saboteur->turn_at = random_between(&saboteur->random, 1, edge + MAX_LIGHT / 2);
    }
    if (head_for_nearest(saboteur, game, is_turning_place, action))
        return true;
    saboteur->turn_at = 0;
    return false;
}

static bool is_needless_lock(const Floor *floor, Panel panel)
{
    if (floor_terrain(floor, panel) != TERRAIN_LOCKED_DOOR)
        return false;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Panel other = panel_toward(panel, way);

        if (floor_terrain(floor, other) == TERRAIN_LOCKED_DOOR)
            return floor_area_at(floor, other)->room.type != ROOM_EXIT;
    }
    return false;
}

static bool is_waste(const Saboteur *saboteur, const Game *game, Panel panel)
{
    (void)saboteur;
    if (game->player.keys > 0)
        return is_needless_lock(&game->floor, panel);

    const Item *item = item_at(game, panel);

    return item && item->kind == ITEM_KEY;
}

static bool gives_a_wide_chair(const Game *game, const Item *item)
{
    return item_has_chair(item) && chair_rules(game, item->chair)->wide;
}

static bool would_forgo_a_wide_chair(const Game *game, const Item *item)
{
    for (const Item *other = game->items; other < game->items + game->item_count; other++) {
        if (other->offer == item->offer && gives_a_wide_chair(game, other))
            return other != item;
    }
    return false;
}

static bool is_loot(const Saboteur *saboteur, const Game *game, Panel panel)
{
    const Item *item = item_at(game, panel);
    Excuse excuse;

    (void)saboteur;
    if (item && item->offer)
        return item_may_be_taken(game, item, &excuse) && !would_forgo_a_wide_chair(game, item);
    return item ? item->kind == ITEM_CHEST
                : floor_terrain(&game->floor, panel) == TERRAIN_HIDDEN_DOOR;
}

static bool is_beside_an_offer(const Saboteur *saboteur, const Game *game, Panel panel)
{
    (void)saboteur;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (floor_terrain(&game->floor, panel_toward(panel, way)) == TERRAIN_PLINTH)
            return terrain_is_walkable(floor_terrain(&game->floor, panel));
    }
    return false;
}

bool saboteur_choose(Saboteur *saboteur, const Game *game, Mischief mischief, Action *action)
{
    switch (mischief) {
    case MISCHIEF_FLAIL:
        *action = flail(saboteur, game);
        return true;
    case MISCHIEF_WALL_IN:
        return wall_in(saboteur, game, action);
    case MISCHIEF_DOUBLE_BACK:
        return double_back(saboteur, game, action);
    case MISCHIEF_SQUANDER:
        return head_for_nearest(saboteur, game, is_waste, action);
    case MISCHIEF_RANSACK:
        return head_for_nearest(saboteur, game, is_loot, action);
    case MISCHIEF_BROWSE:
        return !is_beside_an_offer(saboteur, game, game->player.at) &&
               head_for_nearest(saboteur, game, is_beside_an_offer, action);
    }
    return false;
}
