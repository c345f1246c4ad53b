#include "bot/errand.h"

#include "bot/appraisal.h"
#include "bot/last_fight.h"
#include "bot/route.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/item.h"

/* Turns in one room, after which the bot stops hunting, and then stops gleaning. */
enum { HUNTING_PATIENCE = 30, GLEANING_PATIENCE = 60, WAX_TO_SPARE = 300 };

/* On a longer way round it would lose sight of its prey, and turn back. */
enum { DETOUR_STEPS = 2 };

typedef struct {
    const Game *game, *belief;
    const Area *here;
    Temper temper;
    bool greedy;
} Mind;

static int lingering(const Game *game)
{
    return game->turn - game->area_entered;
}

/* A room that is cleared pays, in wax or with what it guards. */
static bool is_hunting(const Mind *mind)
{
    const Game *game = mind->game;
    int spell = lingering(game) / HUNTING_PATIENCE;

    /* When it has long failed to get by, it takes turns at fighting and at trying again. */
    if (spell >= 2)
        return spell % 2 == 0;
    return mind->greedy &&
           (!mind->here->offered || (spell == 0 && game->player.wax <= WAX_TO_SPARE));
}

/* Drawn from the ids, so that it makes the same choice on every turn. */
static int whim_for(const Game *game, const Item *item)
{
    Random whim = random_stream(game->setup.seed, "whim", item->id);
    Excuse excuse;

    return item_may_be_taken(game, item, &excuse) ? random_between(&whim, 1, MAX_WAX) : 0;
}

static int liking_for(const Mind *mind, const Item *item)
{
    return (mind->temper == TEMPER_WHIMSICAL ? whim_for : appraisal_of)(mind->game, item);
}

static bool is_best_of_its_offer(const Mind *mind, const Item *item)
{
    const Game *game = mind->game;
    int liking = liking_for(mind, item);

    for (const Item *other = game->items; other < game->items + game->item_count; other++) {
        if (other->offer == item->offer &&
            liking_for(mind, other) + (other->id < item->id) > liking)
            return false;
    }
    return liking > 0;
}

static bool is_wanted(const Mind *mind, const Item *item)
{
    const Game *game = mind->game;

    if (!box_holds(floor_area_box(&game->floor, mind->here), item->at))
        return false;
    if (game_in_last_fight(game) && !item->offer)
        return false;
    if (item->offer)
        return mind->greedy && is_best_of_its_offer(mind, item);
    if (item->kind == ITEM_HEART)
        return mind->greedy && game->player.hearts < game->player.most_hearts;
    if (item->kind == ITEM_WAX)
        return mind->greedy && (game->setup.mode != MODE_RUN || !is_hunting(mind)) &&
               game->player.wax + item->amount / 2 < game_house(game)->wax_most &&
               (lingering(game) < GLEANING_PATIENCE || item->amount >= GLEANING_PATIENCE);
    return item->kind == ITEM_CANDLE || item->kind == ITEM_KEY || mind->greedy;
}

static Flood flood_from_player(const Mind *mind)
{
    const Floor *floor = &mind->belief->floor;

    return flood_begin(floor, &WAYS_WALKING, floor_area_box(floor, mind->here),
                       mind->belief->player.at);
}

/* To stand beside it, as a plinth is not crossed. */
static int steps_to(Flood *flood, Panel panel)
{
    int steps = FLOOD_FAR;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        steps = int_min(steps, flood_steps(flood, panel_toward(panel, side)));
    return steps;
}

static bool find_item(const Mind *mind, Errand *errand)
{
    const Game *belief = mind->belief;
    Flood flood = flood_from_player(mind);
    int nearest = FLOOD_FAR + 1;

    for (int i = 0; i < belief->item_count; i++) {
        const Item *item = &belief->items[i];

        if (is_wanted(mind, item) && steps_to(&flood, item->at) < nearest) {
            nearest = steps_to(&flood, item->at);
            *errand = (Errand){.goal = item->at};
        }
    }
    flood_end(&flood);
    /* In a level, what cannot be walked to is behind a shut door. */
    return nearest < FLOOD_FAR || (nearest == FLOOD_FAR && belief->setup.mode != MODE_LEVEL);
}

static bool find_prey(const Mind *mind, Errand *errand)
{
    const Game *belief = mind->belief;
    Box room = floor_area_box(&belief->floor, mind->here);
    int nearest = FLOOD_FAR;

    if (!is_hunting(mind))
        return false;
    /* From a doorway it could step out and in for ever, with its patience made new each time. */
    if (floor_terrain(&belief->floor, belief->player.at) == TERRAIN_OPEN_DOOR)
        return false;

    Flood flood = flood_from_player(mind);

    for (int i = 0; i < belief->creature_count; i++) {
        const Creature *creature = &belief->creatures[i];
        int steps = panel_steps(creature->at, belief->player.at);

        if ((creature->native || !mind->here->offered || lingering(belief) > HUNTING_PATIENCE) &&
            !creature_rules(belief, creature)->deathless && steps < nearest &&
            box_holds(room, creature->at) &&
            steps_to(&flood, creature->at) <= steps + DETOUR_STEPS) {
            nearest = steps;
            *errand = (Errand){creature->at, .quarry = creature->id};
        }
    }
    flood_end(&flood);
    return nearest < FLOOD_FAR;
}

static bool can_open(const Game *game, Terrain terrain)
{
    return terrain == TERRAIN_HIDDEN_DOOR ||
           (terrain == TERRAIN_LOCKED_DOOR && game->player.keys > 0);
}

/* The nearest stairs that have been seen, or else the nearest of the dark or, in a level, of the
 * doors that can be opened. */
static Errand seek_stairs(const Mind *mind)
{
    const Floor *floor = &mind->belief->floor;
    Flood flood = flood_from_player(mind);
    Errand errand = {.goal = mind->belief->player.at};
    bool found_lead = false;
    bool found_stairs = false;
    Panel panel;

    for (int n = 0; !found_stairs && flood_nth(&flood, n, &panel); n++) {
        if (!found_lead && floor_memory(floor, panel) == TERRAIN_UNKNOWN) {
            found_lead = true;
            errand.goal = panel;
        }
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Panel beside = panel_toward(panel, side);

            if (floor_terrain(floor, beside) == TERRAIN_STAIRS) {
                found_stairs = found_lead = true;
                errand.goal = beside;
            } else if (!found_lead && mind->game->setup.mode == MODE_LEVEL &&
                       can_open(mind->game, floor_terrain(floor, beside))) {
                found_lead = true;
                errand.goal = beside;
            }
        }
    }
    flood_end(&flood);
    return errand;
}

static Errand leave_room(const Mind *mind)
{
    const Floor *floor = &mind->game->floor;
    Direction side;

    if (!route_choose(mind->game, mind->greedy, &side))
        return (Errand){.goal = mind->game->player.at};

    Panel doorway = floor_doorway(floor, mind->here, side);

    return (Errand){.goal = panel_along(doorway, side, mind->here->room.doors[side] == DOOR_OPEN)};
}

Errand errand_choose(const Game *game, const Game *belief, Temper temper)
{
    Mind mind = {game, belief, floor_area_at(&game->floor, game->player.at), temper,
                 .greedy = temper != TEMPER_RECKLESS};
    const Creature *boss = creature_boss(belief);
    Errand errand;

    if (creature_boss_holds(belief, belief->player.at))
        return boss->intent == INTENT_LOCKED && floor_holds(&belief->floor, boss->origin)
                   ? (Errand){.goal = boss->origin}
                   : (Errand){boss->at, .quarry = boss->id};
    if (game_in_last_fight(game))
        return find_item(&mind, &errand) ? errand : last_fight_errand(game, belief);
    if (find_item(&mind, &errand) || find_prey(&mind, &errand))
        return errand;
    if (!game_has_rooms(game) || mind.here->room.type == ROOM_EXIT)
        return seek_stairs(&mind);
    return leave_room(&mind);
}
