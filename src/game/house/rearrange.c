#include "game/house/rearrange.h"

#include "game/house/furnish.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/light.h"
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

static int count_chairs(const Floor *floor, Box box)
{
    int count = 0;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            count += floor_terrain(floor, (Panel){x, y}) == TERRAIN_CHAIR;
    }
    return count;
}

/* Those that were left keep their wounds, step out of the new walls and go back to sleep. Returns
 * how many there are. */
static int resettle(Game *game, Box box, Panel clearing, int chairs_left)
{
    int count = 0;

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
        if (!creature_is_lodger(creature)) {
            creature->awake = false;
            count++;
        } else if (chairs_left >= game_house(game)->lodger_held_chairs) {
            lodger_hold(game, creature);
        }
    }
    return count;
}

static void regenerate(Game *game, Area *area)
{
    const Observer *observer = game->observer;
    const FloorRules *rules = game_floor_rules(game);
    Random *random = &game->random.regeneration;
    Box box = floor_area_box(&game->floor, area);
    int chairs_left = count_chairs(&game->floor, box);

    if (observer && observer->turn_to)
        observer->turn_to(observer->context, area);

    AreaLayout layout = furnish_walls(game, area, random, observer ? observer->regeneration : NULL);

    area->regenerated++;
    grid_fill(floor_window(&game->floor, game->floor.memory, box), TERRAIN_UNKNOWN);
    game_tell(game, (Event){EVENT_AREA_REGENERATED, box_centre(box), .id = area->room.number});

    int residents = resettle(game, box, box_outside(box, layout.clearing), chairs_left);

    gate_furnish(game, area, layout.chairs, layout.chair_count);
    if (area->room.type != ROOM_EXIT && residents < rules->creatures.high &&
        random_chance(random, rules->newcomer_chance))
        furnish_creatures(game, area, random, 1, false);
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
