#include "game/house/furnish.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"

enum { ROOMY_STEPS = 6, PANEL_TRIES = 64, MOST_ANCHORS = AREA_WIDTH * AREA_HEIGHT };

static AreaNeed need_of(const Room *room)
{
    if (room->type == ROOM_EXIT)
        return NEED_ARENA;
    return room->type != ROOM_NORMAL || room->key || room->stub || room->chest ? NEED_ROOM
                                                                               : NEED_NOTHING;
}

static int list_doorways(const Floor *floor, const Area *area, Panel *doorways)
{
    int count = 0;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side])
            doorways[count++] =
                box_inside(floor_area_box(floor, area), floor_doorway(floor, area, side));
    }
    return count;
}

static int list_items(const Game *game, Box box, Panel *anchors)
{
    int count = 0;

    for (int i = 0; i < game->item_count && count < MOST_ANCHORS - 1; i++) {
        if (box_holds(box, game->items[i].at))
            anchors[count++] = box_inside(box, game->items[i].at);
    }
    return count;
}

AreaLayout furnish_walls(Game *game, const Area *area, Random *random, const AreaListener *listener)
{
    Floor *floor = &game->floor;
    const FloorRules *rules = game_floor_rules(game);
    Box box = floor_area_box(floor, area);
    Panel doorways[DIRECTION_COUNT];
    Panel anchors[MOST_ANCHORS];
    AreaRequest request = {
        .grid = floor_window(floor, floor->terrain, box),
        .wall = TERRAIN_WALL,
        .floor = TERRAIN_FLOOR,
        .doorways = doorways,
        .doorway_count = list_doorways(floor, area, doorways),
        .anchors = anchors,
        .anchor_count = list_items(game, box, anchors),
        .need = need_of(&area->room),
        .theme = &rules->theme,
        .listener = listener,
    };

    if (box_holds(box, floor->stairs) && floor_terrain(floor, floor->stairs) == TERRAIN_STAIRS) {
        anchors[request.anchor_count] = box_inside(box, floor->stairs);
        request.stairs = &anchors[request.anchor_count++];
    }

    AreaLayout layout = area_generate(&request, random);

    grid_fill(floor_window(floor, floor->hazards, box), HAZARD_NONE);
    for (int i = 0; i < layout.hazard_count; i++)
        floor_set_hazard(floor, box_outside(box, layout.hazards[i]), rules->hazard);
    return layout;
}

bool furnish_draw_panel(const Game *game, const Area *area, Random *random, Panel *panel)
{
    Box box = floor_area_box(&game->floor, area);
    int best = 1; /* never just inside a doorway */

    for (int i = 0; i < PANEL_TRIES && best < ROOMY_STEPS; i++) {
        int lot = random_below(random, box.width * box.height);
        Panel drawn = box_outside(box, (Panel){lot % box.width, lot / box.width});

        if (floor_terrain(&game->floor, drawn) != TERRAIN_FLOOR)
            continue;

        int steps = floor_steps_from_doorways(&game->floor, area, drawn);

        if (steps > best && creature_can_stand(game, drawn) && !item_at(game, drawn)) {
            best = steps;
            *panel = drawn;
        }
    }
    return best > 1;
}

void furnish_creatures(Game *game, const Area *area, Random *random, int count, bool native)
{
    const int *weights = game_floor_rules(game)->creature_weights;
    Panel at;

    while (count > 0) {
        CreatureKind kind = (CreatureKind)random_weighted(random, weights, CREATURE_KIND_COUNT);

        if (!furnish_draw_panel(game, area, random, &at))
            return;
        for (int pack = game->content->creatures[kind].pack; pack > 0 && count > 0; pack--) {
            Creature *creature =
                creature_find_room(game, at, &at) ? creature_add(game, kind, at) : NULL;

            if (creature)
                creature->native = native;
            count--;
        }
    }
}
