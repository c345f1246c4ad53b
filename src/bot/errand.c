#include "bot/errand.h"

#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

/* Turns in one room, after which the bot stops hunting, and then stops gleaning. */
enum { HUNTING_PATIENCE = 30, GLEANING_PATIENCE = 60, WAX_TO_SPARE = 300 };

typedef struct {
    const Game *game, *belief;
    const Area *here;
    bool greedy;
} Mind;

static int lingering(const Game *game)
{
    return game->turn - game->area_entered;
}

static bool is_worth_a_journey(const Mind *mind, ItemKind kind)
{
    return kind == ITEM_KEY || (mind->greedy && (kind == ITEM_CHEST || kind == ITEM_RELIC));
}

static bool is_wanted(const Mind *mind, const Item *item)
{
    const Game *game = mind->game;

    if (!box_holds(floor_area_box(&game->floor, mind->here), item->at))
        return false;
    if (item->kind == ITEM_HEART)
        return mind->greedy && game->player.hearts < game->player.most_hearts;
    if (item->kind == ITEM_WAX)
        return mind->greedy && game->player.wax + item->amount / 2 < game_house(game)->wax_most &&
               (lingering(game) < GLEANING_PATIENCE || item->amount >= GLEANING_PATIENCE);
    return item->kind == ITEM_CANDLE || is_worth_a_journey(mind, item->kind);
}

static Flood flood_from_player(const Mind *mind)
{
    const Floor *floor = &mind->belief->floor;

    return flood_begin(floor, &WAYS_WALKING, floor_area_box(floor, mind->here),
                       mind->belief->player.at);
}

static bool find_item(const Mind *mind, Errand *errand)
{
    const Game *belief = mind->belief;
    Flood flood = flood_from_player(mind);
    int nearest = FLOOD_FAR + 1;

    for (int i = 0; i < belief->item_count; i++) {
        const Item *item = &belief->items[i];

        if (is_wanted(mind, item) && flood_steps(&flood, item->at) < nearest) {
            nearest = flood_steps(&flood, item->at);
            *errand = (Errand){.goal = item->at};
        }
    }
    flood_end(&flood);
    return nearest <= FLOOD_FAR;
}

static bool find_prey(const Mind *mind, Errand *errand)
{
    const Game *belief = mind->belief;
    Box room = floor_area_box(&belief->floor, mind->here);
    int nearest = FLOOD_FAR;

    if (!mind->greedy || belief->player.wax > WAX_TO_SPARE || lingering(belief) > HUNTING_PATIENCE)
        return false;
    /* From a doorway it could step out and in for ever, with its patience made new each time. */
    if (floor_terrain(&belief->floor, belief->player.at) == TERRAIN_OPEN_DOOR)
        return false;
    for (int i = 0; i < belief->creature_count; i++) {
        const Creature *creature = &belief->creatures[i];
        int steps = panel_steps(creature->at, belief->player.at);

        if (creature->native && !creature_rules(belief, creature)->deathless && steps < nearest &&
            box_holds(room, creature->at)) {
            nearest = steps;
            *errand = (Errand){creature->at, creature->id};
        }
    }
    return nearest < FLOOD_FAR;
}

/* The nearest stairs that have been seen, or else the nearest of the dark. */
static Errand seek_stairs(const Mind *mind)
{
    const Floor *floor = &mind->belief->floor;
    Flood flood = flood_from_player(mind);
    Errand errand = {.goal = mind->belief->player.at};
    bool found_dark = false;
    bool found_stairs = false;
    Panel panel;

    for (int n = 0; !found_stairs && flood_nth(&flood, n, &panel); n++) {
        if (!found_dark && floor_memory(floor, panel) == TERRAIN_UNKNOWN) {
            found_dark = true;
            errand.goal = panel;
        }
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (floor_terrain(floor, panel_toward(panel, side)) == TERRAIN_STAIRS) {
                found_stairs = true;
                errand.goal = panel_toward(panel, side);
            }
        }
    }
    flood_end(&flood);
    return errand;
}

static bool is_worth_a_visit(const Mind *mind, const Area *area)
{
    if (known_room(mind->game, area) != ROOM_CHARTED || area->room.type == ROOM_EXIT)
        return true;
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        if (is_worth_a_journey(mind, kind) && known_in_room(mind->game, area, kind))
            return true;
    }
    return false;
}

static bool can_pass(const Mind *mind, Door door)
{
    return door == DOOR_OPEN || (door == DOOR_HIDDEN && mind->greedy) ||
           (door == DOOR_LOCKED && mind->game->player.keys > 0);
}

/* The first door on the way to the nearest room that is worth a visit. */
static bool find_door(const Mind *mind, Direction *door)
{
    const Floor *floor = &mind->game->floor;
    const Area *reached[MAX_AREAS] = {mind->here};
    Direction first_door[MAX_AREAS] = {NORTH};
    bool seen[MAX_AREAS] = {false};
    int count = 1;

    seen[mind->here - floor->areas] = true;
    for (int i = 0; i < count; i++) {
        *door = first_door[i];
        if (i > 0 && is_worth_a_visit(mind, reached[i]))
            return true;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (!can_pass(mind, known_door(mind->game, reached[i], side)))
                continue;

            const Area *beyond = floor_area_beyond(floor, reached[i], side);

            if (!seen[beyond - floor->areas]) {
                seen[beyond - floor->areas] = true;
                first_door[count] = i == 0 ? side : first_door[i];
                reached[count++] = beyond;
            }
        }
    }
    return false;
}

static Errand leave_room(const Mind *mind)
{
    const Floor *floor = &mind->game->floor;
    Direction side;

    if (!find_door(mind, &side))
        return (Errand){.goal = mind->game->player.at};

    Panel doorway = floor_doorway(floor, mind->here, side);

    return (Errand){.goal = panel_along(doorway, side, mind->here->room.doors[side] == DOOR_OPEN)};
}

Errand errand_choose(const Game *game, const Game *belief, bool greedy)
{
    Mind mind = {game, belief, floor_area_at(&game->floor, game->player.at), greedy};
    const Creature *boss = creature_boss(belief);
    Errand errand;

    if (creature_boss_holds(belief, belief->player.at))
        return (Errand){boss->at, boss->id};
    if (find_item(&mind, &errand) || find_prey(&mind, &errand))
        return errand;
    if (game->setup.mode == MODE_LEVEL || mind.here->room.type == ROOM_EXIT)
        return seek_stairs(&mind);
    return leave_room(&mind);
}
