#include "game/house/build.h"

#include "game/house/furnish.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/chair.h"
#include "game/rules/gate.h"

/* A doorway keeps this far from the corners, to leave its corridor room. */
enum { DOORWAY_MARGIN = 3 };

RoomMapRules build_map_rules(const Content *content, int floor, int keys_carried, bool guard)
{
    RoomMapRules rules = room_map_rules(content->floors[floor - 1].rooms);

    rules.keys_carried = keys_carried;
    rules.guard = guard;
    return rules;
}

Random build_map_stream(const char *seed, int floor)
{
    return random_stream(seed, "room map", floor);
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
    game->item_count = game->creature_count = 0;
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

/* The gate finds each item a place, even if no panel could be drawn for it. */
static void lay_item(Game *game, const Area *area, Random *random, Item item)
{
    item.at = box_centre(floor_area_box(&game->floor, area));
    if (furnish_draw_panel(game, area, random, &item.at))
        item_add(game, item);
    else
        gate_try_place(game, item);
}

static void fill_start(Game *game, Panel clearing)
{
    stand_player(game, clearing);
    if (!game->player.has_candle)
        item_add(game, (Item){.kind = ITEM_CANDLE, .at = panel_toward(clearing, EAST)});
}

static void fill_exit(Game *game, Panel clearing)
{
    game->floor.stairs = clearing;
    floor_set_terrain(&game->floor, clearing, TERRAIN_STAIRS);

    Creature *boss =
        creature_add(game, game_floor_rules(game)->boss, panel_toward(clearing, SOUTH));

    if (boss)
        boss->native = true;
}

static int draw_creature_count(const Game *game, Random *random)
{
    Range range = game_floor_rules(game)->creatures;
    int count = random_between(random, range.low, range.high);

    if (game->floor.number == 1)
        return count;
    return int_max(int_min(count, 1), count + game_difficulty(game)->extra_creatures);
}

static void fill_area(Game *game, const Area *area, Random random)
{
    const Room *room = &area->room;
    AreaLayout layout = furnish_walls(game, area, &random, NULL);
    Panel clearing = box_outside(floor_area_box(&game->floor, area), layout.clearing);

    if (room->type == ROOM_START)
        fill_start(game, clearing);
    if (room->type == ROOM_EXIT)
        fill_exit(game, clearing);
    if (room->key)
        lay_item(game, area, &random, (Item){.kind = ITEM_KEY});
    if (room->stub)
        lay_item(game, area, &random, item_wax(game, clearing, game_house(game)->stub_wax));
    if (room->chest)
        lay_item(game, area, &random, (Item){.kind = ITEM_CHEST});
    gate_furnish(game, area, layout.chairs, layout.chair_count);
    if (room->type == ROOM_NORMAL)
        furnish_creatures(game, area, &random, draw_creature_count(game, &random), true);
}

void build_floor(Game *game, int number)
{
    Floor *floor = &game->floor;
    RoomMapRules rules =
        build_map_rules(game->content, number, game->player.keys, !game->setup.no_guards);
    RoomMap map = room_map_make(&rules, build_map_stream(game->setup.seed, number), NULL);
    Random random = random_stream(game->setup.seed, "areas", number);

    clear_floor(game, number, AREA_WIDTH, AREA_HEIGHT, (Panel){map.width, map.height});
    floor->area_count = map.room_count;
    for (int i = 0; i < map.room_count; i++)
        floor->areas[i] = (Area){map.rooms[i], .status = AREA_GENERATED};
    room_map_free(&map);
    for (int i = 0; i < floor->area_count; i++)
        lay_doors(floor, &floor->areas[i], &random);
    for (int i = 0; i < floor->area_count; i++)
        fill_area(game, &floor->areas[i], (Random){random_bits(&random)});
    chair_draw_countdown(game);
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
    floor->areas[0] = (Area){.room.type = ROOM_START};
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
    chair_draw_countdown(game);
}
