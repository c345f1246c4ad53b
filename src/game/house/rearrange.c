#include "game/house/rearrange.h"

#include "game/house/furnish.h"
#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"
#include "game/rules/lodger.h"

static bool any_lit(const void *game, Box area)
{
    return light_reaches_box(game, area);
}

static RegenerationWatch watch_of(const Game *game)
{
    return (RegenerationWatch){game->player.at, game_house(game)->regeneration_distance, any_lit,
                               game, .unguarded = game->setup.no_guards};
}

RegenerationWait rearrange_wait(const Game *game, const Area *area)
{
    RegenerationWatch watch = watch_of(game);

    return regeneration_wait(area->status, floor_area_box(&game->floor, area), &watch);
}

static Creature *lodger_in(const Game *game, const Area *area)
{
    Creature *lodger = creature_lodger(game);

    return lodger && box_holds(floor_area_box(&game->floor, area), lodger->at) ? lodger : NULL;
}

void rearrange_cross(Game *game, Area *left, const Area *entered)
{
    Creature *freed = lodger_in(game, entered);

    left->comeback = comeback_forecast(game, left).kind;
    if (left->comeback == COMEBACK_TRAP) {
        left->spent[COMEBACK_TRAP] = true;
        lodger_hold(game, lodger_in(game, left));
    }
    if (freed && entered->status == AREA_LEFT && entered->comeback == COMEBACK_TRAP)
        freed->stunned = int_min(freed->stunned, 1);
}

/* Those that were left step out of the new walls. A boss goes back to the middle. */
static void resettle(Game *game, Box box, Panel clearing)
{
    for (int i = 0; i < game->creature_count; i++) {
        Creature *creature = &game->creatures[i];
        bool boss = creature_is_boss(game, creature);
        Panel room;

        if (!box_holds(box, creature->at))
            continue;
        if ((boss || floor_terrain(&game->floor, creature->at) != TERRAIN_FLOOR) &&
            creature_find_room(game, boss ? clearing : creature->at, &room))
            creature->at = room;
        /* With no room anywhere, it keeps a cell of its own. Opening a wall closes no route. */
        if (floor_terrain(&game->floor, creature->at) == TERRAIN_WALL)
            floor_set_terrain(&game->floor, creature->at, TERRAIN_FLOOR);
        creature->origin = creature->at;
        creature->aim_count = 0;
    }
}

static void haunt(Game *game, const Area *area)
{
    for (Creature *each = game->creatures; each < game->creatures + game->creature_count; each++) {
        if (box_holds(floor_area_box(&game->floor, area), each->at) &&
            !creature_is_boss(game, each))
            each->health = int_max(each->health, creature_full_health(game, each));
    }

    Creature *crowned = area->spent[COMEBACK_HAUNTED] ? NULL : furnish_crown(game, area);

    if (crowned)
        crowned->native = true;
}

static void leave_gift(Game *game, const Area *area, Random *random)
{
    const HouseRules *house = game_house(game);
    Item wax =
        item_wax(game, game->player.at, stat_scaled(game, STAT_GIFT_PERCENT, house->gift_wax));
    bool heart = random_chance(random, house->gift_heart_chance);

    furnish_item(game, area, random, heart ? (Item){.kind = ITEM_HEART} : wax);
}

static void bring_back(Game *game, Area *area, Random *random)
{
    const FloorRules *rules = game_floor_rules(game);
    Creature *lodger = lodger_in(game, area);

    if (area->comeback == COMEBACK_HAUNTED)
        haunt(game, area);
    else if (area->comeback == COMEBACK_FURNISHED)
        leave_gift(game, area, random);
    else if (area->comeback == COMEBACK_TRAP && lodger)
        lodger_shut_in(game, lodger);
    /* The way back is never an empty walk, and a gift must be fetched. */
    if (comeback_is_clear(game, area) && random_chance(random, rules->newcomer_chance))
        furnish_creatures(game, area, random,
                          game_in_last_fight(game) ? (rules->newcomers + 1) / 2 : rules->newcomers,
                          false);
    if (twist_holds(game, TWIST_RESTLESS) && area->comeback != COMEBACK_HAUNTED)
        furnish_crown(game, area);
    area->spent[area->comeback] = true;
    area->spent[COMEBACK_TRAP] = area->spent[COMEBACK_PLAIN] = false;
}

static void regenerate(Game *game, Area *area)
{
    const Observer *observer = game->observer;
    Random *random = &game->random.regeneration;
    Box box = floor_area_box(&game->floor, area);

    if (observer && observer->turn_to)
        observer->turn_to(observer->context, area);

    AreaLayout layout =
        furnish_walls(game, area, NULL, random, observer ? observer->regeneration : NULL);

    area->regenerated++;
    grid_fill(floor_window(&game->floor, game->floor.memory, box), TERRAIN_UNKNOWN);
    game_tell(game, (Event){EVENT_AREA_REGENERATED, box_centre(box), .id = area->room.number,
                            .subject = area->comeback});
    resettle(game, box, box_outside(box, layout.clearing));
    furnish_clear_passages(game, area);
    gate_furnish(game, area, layout.chairs, layout.chair_count);
    bring_back(game, area, random);
}

void rearrange_due_areas(Game *game)
{
    RegenerationWatch watch = watch_of(game);
    bool any = false;

    for (int i = 0; i < game->floor.area_count; i++) {
        Area *area = &game->floor.areas[i];

        if (area->status == AREA_LEFT &&
            regeneration_claim(&area->status, floor_area_box(&game->floor, area), &watch)) {
            regenerate(game, area);
            any = true;
        }
    }
    /* Without the guard, walls may have moved in plain view. */
    if (any && game->setup.no_guards)
        light_update(game);
}
