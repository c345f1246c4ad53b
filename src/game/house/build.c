#include "game/house/build.h"

#include "game/chairs/fall.h"
#include "game/house/furnish.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"
#include "game/rules/offer.h"

/* A doorway keeps this far from the corners, to leave its corridor room. */
enum { DOORWAY_MARGIN = 3 };

RoomMapRules build_map_rules(const Content *content, int floor, int keys_carried, bool guard)
{
    RoomMapRules rules = room_map_rules(content->floors[floor - 1].rooms);

    rules.keys_carried = keys_carried;
    rules.guard = guard;
    return rules;
}

/* What its record makes of a room. The dens are then dealt other purposes. */
static Purpose purpose_of(const Room *room)
{
    if (room->type == ROOM_START || room->type == ROOM_EXIT)
        return room->type == ROOM_START ? PURPOSE_START : PURPOSE_BOSS;
    if (room_door_count(room) == 1 && !room_has_door(room, DOOR_OPEN))
        return PURPOSE_VAULT;
    return room->chest ? PURPOSE_CHEST : PURPOSE_DEN;
}

static void deal_purposes(Floor *floor, const FloorRules *rules, Random *random)
{
    int left[PURPOSE_COUNT] = {0};
    int dens = 0;

    for (Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        area->purpose = purpose_of(&area->room);
        dens += area->purpose == PURPOSE_DEN;
    }
    left[PURPOSE_DEN] = int_max(0, dens - rules->purpose_count);
    for (int i = 0; i < rules->purpose_count; i++)
        left[rules->purposes[i]]++;
    for (Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if (area->purpose == PURPOSE_DEN) {
            area->purpose = (Purpose)random_weighted(random, left, PURPOSE_COUNT);
            left[area->purpose]--;
        }
    }
}

enum { MERIT_FULL = 2 };

/* Above all a lock, and a chest or so in a room of its own. Then a way to go: neither a key nor the
 * stairs are at hand from the start. */
static int merit_of(const RoomMap *map)
{
    enum { ROOMS_TO_A_CHEST = 20 };
    const Room *start = map->rooms;
    bool at_hand = start->key || start->stub;
    int locks = 0;
    int chests = 0;
    int chest_rooms = 0;

    for (const Room *room = map->rooms; room < map->rooms + map->room_count; room++) {
        locks += room_has_door(room, DOOR_LOCKED);
        chests += room->chest;
        chest_rooms += purpose_of(room) == PURPOSE_CHEST;
        at_hand |= room->type == ROOM_EXIT && panel_steps(room->at, start->at) == 1;
    }
    if (locks == 0 || chest_rooms == 0 || chests > 1 + map->room_count / ROOMS_TO_A_CHEST)
        return 0;
    return MERIT_FULL - at_hand;
}

Random build_map_stream(RoomMapRules rules, const char *seed, int floor)
{
    enum { MOST_ROOMS_TRIED = 4000 }; /* some rules can make no such map */
    Random streams = random_stream(seed, "room map", floor);
    Random best = streams;
    int most = 0;

    rules.guard = true;
    for (int tried = 0; tried < MOST_ROOMS_TRIED && most < MERIT_FULL; tried += rules.limit) {
        Random stream = {random_bits(&streams)};
        RoomMap map = room_map_make(&rules, stream, NULL);
        int merit = merit_of(&map);

        room_map_free(&map);
        if (merit > most) {
            most = merit;
            best = stream;
        }
    }
    return best;
}

/* Each floor has streams of its own, so how one was played has no say in the next. */
static void clear_floor(Game *game, int number, int area_width, int area_height, Panel areas)
{
    Floor *floor = &game->floor;
    const char *seed = game->setup.seed;

    floor->number = number;
    floor->area_width = area_width;
    floor->area_height = area_height;
    floor->bounds = (Box){0, 0, areas.x * area_width, areas.y * area_height};
    floor->keys_carried = game->player.keys;
    floor->stairs = (Panel){0, 0};
    grid_fill(floor_window(floor, floor->terrain, floor->bounds), TERRAIN_WALL);
    grid_fill(floor_window(floor, floor->hazards, floor->bounds), HAZARD_NONE);
    grid_fill(floor_window(floor, floor->memory, floor->bounds), TERRAIN_UNKNOWN);
    game->item_count = game->creature_count = game->chair_count = 0;
    game->player.at = floor->stairs;
    game->countdown = game_floor_rules(game)->countdown;
    game->random.countdown = random_stream(seed, "countdown", number);
    game->random.regeneration = random_stream(seed, "regeneration", number);
    game->random.relics = random_stream(seed, "relics", number);
}

static void stand_player(Game *game, Panel at)
{
    Area *area = floor_area_to_change(&game->floor, at);

    area->status = AREA_OCCUPIED;
    area->visited = true;
    game->area_entered = game->turn;
    game->player.at = game->player.left = at;
    game->player.facing = EAST;
    game->player.thimble_spent = false;
}

static void set_doorway(Floor *floor, const Area *area, Direction side, int along)
{
    floor->areas[area->room.number].doorway_along[side] = along;
    floor_set_terrain(floor, floor_doorway(floor, area, side),
                      door_terrain(area->room.doors[side]));
}

static void lay_doors(Floor *floor, const Area *area, Random *random)
{
    for (Direction side = EAST; side <= SOUTH; side++) {
        if (!area->room.doors[side])
            continue;

        int length = side == EAST ? floor->area_height : floor->area_width;
        int along = random_between(random, DOORWAY_MARGIN, length - 1 - DOORWAY_MARGIN);

        set_doorway(floor, area, side, along);
        set_doorway(floor, floor_area_beyond(floor, area, side), direction_opposite(side), along);
    }
}

Panel build_counter(const Floor *floor, const Area *area)
{
    return box_centre(floor_area_box(floor, area));
}

static void fill_start(Game *game, const Area *area)
{
    stand_player(game, panel_toward(build_counter(&game->floor, area), SOUTH));
    if (!game->player.has_candle)
        item_add(game, (Item){.kind = ITEM_CANDLE, .at = panel_toward(game->player.at, EAST)});
}

static void fill_exit(Game *game, Panel clearing)
{
    game->floor.stairs = clearing;
    floor_set_terrain(&game->floor, clearing, TERRAIN_STAIRS);

    const FloorRules *rules = game_floor_rules(game);
    Random random = random_stream(game->setup.seed, "boss", game->floor.number);
    Creature *boss = creature_add(game, rules->bosses[random_below(&random, rules->boss_count)],
                                  panel_toward(clearing, SOUTH));

    if (boss)
        boss->native = true;
    if (boss && twist_holds(game, TWIST_ESCORT))
        creature_summon_minions(game, boss);
}

static int draw_creature_count(const Game *game, const PurposeRules *purpose, Random *random)
{
    Range range = game_floor_rules(game)->creatures;
    int count = random_between(random, range.low, range.high);

    if (game->floor.number > 1)
        count = int_max(int_min(count, 1), count + game_difficulty(game)->extra_creatures);
    return (count * purpose->crowd + 50) / 100;
}

static void fill_area(Game *game, Area *area, Random random)
{
    const Room *room = &area->room;
    const PurposeRules *purpose = &game->content->purposes[area->purpose];
    bool shows_offer =
        area->purpose >= PURPOSE_VAULT && purpose->offer_count > 0 && !purpose->guarded;
    Panel counter = build_counter(&game->floor, area);
    bool has_counter = shows_offer || room->chest || room->type == ROOM_START;
    AreaLayout layout = furnish_walls(game, area, has_counter ? &counter : NULL, &random, NULL);
    Panel clearing = box_outside(floor_area_box(&game->floor, area), layout.clearing);

    area->offered = !purpose->guarded;
    if (shows_offer)
        offer_set_out(game, area->purpose, counter, EAST);
    if (room->type == ROOM_START)
        fill_start(game, area);
    if (room->type == ROOM_EXIT)
        fill_exit(game, clearing);
    if (room->key)
        furnish_item(game, area, &random, (Item){.kind = ITEM_KEY});
    if (room->stub)
        furnish_item(game, area, &random, item_wax(game, clearing, game_house(game)->stub_wax));
    if (room->chest)
        gate_try_place(game, (Item){.kind = ITEM_CHEST, .at = counter});
    gate_furnish(game, area, layout.chairs, layout.chair_count);
    furnish_creatures(game, area, &random, draw_creature_count(game, purpose, &random), true);

    int strong = (game_floor_rules(game)->strong_chance + random_below(&random, 100)) / 100;

    for (int i = 0; i < purpose->guarded + strong; i++)
        furnish_crown(game, area);
}

void build_floor(Game *game, int number)
{
    Floor *floor = &game->floor;
    const FloorRules *plan = &game->content->floors[number - 1];
    RoomMapRules rules =
        build_map_rules(game->content, number, game->player.keys, !game->setup.no_guards);
    RoomMap map = room_map_make(&rules, build_map_stream(rules, game->setup.seed, number), NULL);
    Random random = random_stream(game->setup.seed, "areas", number);

    clear_floor(game, number, plan->area_width, plan->area_height, (Panel){map.width, map.height});
    floor->area_count = map.room_count;
    for (int i = 0; i < map.room_count; i++)
        floor->areas[i] = (Area){map.rooms[i], .status = AREA_GENERATED};
    room_map_free(&map);
    deal_purposes(floor, plan, &random);
    for (int i = 0; i < floor->area_count; i++)
        lay_doors(floor, &floor->areas[i], &random);

    int events = game->event_count;

    for (int i = 0; i < floor->area_count; i++)
        fill_area(game, &floor->areas[i], (Random){random_bits(&random)});
    game->event_count = events; /* what is there from the first did not happen */
    fall_draw_countdown(game);
}

static void add_level_item(Game *game, const LevelItem *item)
{
    if (item->kind == ITEM_WAX)
        item_add(game, item_wax(game, item->at, game_house(game)->stub_wax));
    else
        item_add(game, (Item){.kind = item->kind, .at = item->at, .relic = item->relic});
}

void build_level(Game *game, const Level *level)
{
    Floor *floor = &game->floor;

    clear_floor(game, 1, level->terrain.width, level->terrain.height, (Panel){1, 1});
    floor->area_count = 1;
    floor->areas[0] = (Area){.room = {.type = ROOM_START, .key_room = NO_ROOM}, .offered = true};
    grid_copy(floor_window(floor, floor->terrain, floor->bounds), level->terrain);
    grid_copy(floor_window(floor, floor->hazards, floor->bounds), level->hazards);
    stand_player(game, level->player);
    for (int i = 0; i < level->item_count; i++)
        add_level_item(game, &level->items[i]);
    for (int i = 0; i < level->creature_count; i++) {
        Creature *creature = creature_add(game, level->creatures[i].kind, level->creatures[i].at);

        if (creature)
            creature->native = true;
    }
    if (level->countdown > 0)
        game->countdown = (Range){level->countdown, level->countdown};
    if (level->wax >= 0)
        game->player.wax = level->wax;
    if (level->hearts > 0)
        game->player.hearts = game->player.most_hearts = level->hearts;
    game->must_clear = level->must_clear;
    if (level->offer_count > 0) {
        Panel ahead = panel_along(level->player, EAST, OFFER_PITCH);

        offer_sell_chairs(game, level->offer, level->offer_count,
                          floor_holds(floor, ahead) ? ahead : level->player, SOUTH);
    }
    fall_draw_countdown(game);
}

void build_two_rooms(Game *game)
{
    Floor *floor = &game->floor;

    floor->area_count = 2;
    floor->area_width /= 2;
    floor->areas[1] = (Area){{{1, 0}, ROOM_EXIT, .number = 1},
                             .status = AREA_GENERATED,
                             .purpose = PURPOSE_DEN,
                             .offered = true};
    floor->areas[0].room.doors[EAST] = floor->areas[1].room.doors[WEST] = DOOR_OPEN;
    for (Panel panel = {0, 0}; panel.y < floor->bounds.height; panel.y++) {
        for (panel.x = 0; panel.x < floor->bounds.width; panel.x++) {
            if (floor_terrain(floor, panel) == TERRAIN_STAIRS)
                floor->stairs = panel;
            if (floor_terrain(floor, panel) == TERRAIN_OPEN_DOOR)
                floor->areas[0].doorway_along[EAST] = floor->areas[1].doorway_along[WEST] = panel.y;
        }
    }
}
