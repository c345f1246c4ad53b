#include "game/house/furnish.h"

#include <assert.h>

#include "game/chairs/standing.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/gate.h"
#include "game/rules/offer.h"

enum { ROOMY_STEPS = 6, PANEL_TRIES = 64, MOST_ANCHORS = AREA_MOST_SIDE * AREA_MOST_SIDE };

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

static int list_plinths(const Game *game, Box box, Panel *plinths)
{
    int count = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(box, item->at) && floor_terrain(&game->floor, item->at) == TERRAIN_PLINTH)
            plinths[count++] = item->at;
    }
    return count;
}

static void anchor(PanelSet *anchored, Box area, Box part)
{
    part = box_overlap(part, box_grown(area, -1));
    panel_set_add_box(anchored, (Box){part.x - area.x, part.y - area.y, part.width, part.height});
}

/* A plinth cuts no route while the eight panels round it are floor. */
static int list_anchors(const Game *game, Box box, const Panel *counter, Panel *anchors)
{
    PanelSet anchored = panel_set_empty(box.height);
    int count = 0;

    if (counter)
        anchor(&anchored, box,
               box_grown((Box){counter->x - OFFER_PITCH, counter->y, 2 * OFFER_PITCH + 1, 1}, 1));
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(box, item->at))
            anchor(&anchored, box,
                   box_around(item->at, floor_terrain(&game->floor, item->at) == TERRAIN_PLINTH));
    }
    while (panel_set_first(&anchored, &anchors[count]))
        panel_set_remove(&anchored, anchors[count++]);
    return count;
}

AreaLayout furnish_walls(Game *game, const Area *area, const Panel *counter, Random *random,
                         const AreaListener *listener)
{
    Floor *floor = &game->floor;
    const FloorRules *rules = game_floor_rules(game);
    Box box = floor_area_box(floor, area);
    Panel doorways[DIRECTION_COUNT];
    Panel anchors[MOST_ANCHORS];
    Panel plinths[MOST_ANCHORS];
    int plinth_count = list_plinths(game, box, plinths);
    AreaRequest request = {
        .grid = floor_window(floor, floor->terrain, box),
        .wall = TERRAIN_WALL,
        .floor = TERRAIN_FLOOR,
        .doorways = doorways,
        .doorway_count = list_doorways(floor, area, doorways),
        .anchors = anchors,
        .anchor_count = list_anchors(game, box, counter, anchors),
        .need = area->room.type == ROOM_EXIT ? NEED_ARENA : NEED_ROOM,
        .theme = &rules->theme,
        .listener = listener,
    };

    if (box_holds(box, floor->stairs) && floor_terrain(floor, floor->stairs) == TERRAIN_STAIRS) {
        anchors[request.anchor_count] = box_inside(box, floor->stairs);
        request.stairs = &anchors[request.anchor_count++];
    }

    AreaLayout layout = area_generate(&request, random);

    assert(!layout.invalid);
    chairs_forget(game, box);
    grid_fill(floor_window(floor, floor->hazards, box), HAZARD_NONE);
    for (int i = 0; i < layout.hazard_count; i++)
        floor_set_hazard(floor, box_outside(box, layout.hazards[i]), rules->hazard);
    for (int i = 0; i < plinth_count; i++)
        floor_set_plinth(floor, plinths[i]);
    return layout;
}

/* Floor with nothing on it, as far from the doorways as a few tries can find. */
static bool draw_panel(const Game *game, const Area *area, Random *random, Panel *panel)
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

/* The gate finds it a place, even if no panel could be drawn. */
void furnish_item(Game *game, const Area *area, Random *random, Item item)
{
    item.at = box_centre(floor_area_box(&game->floor, area));
    draw_panel(game, area, random, &item.at);
    gate_try_place(game, item);
}

Creature *furnish_crown(Game *game, const Area *area)
{
    Creature *chosen = NULL;

    for (Creature *each = game->creatures; each < game->creatures + game->creature_count; each++) {
        if (box_holds(floor_area_box(&game->floor, area), each->at) && !each->strong &&
            kind_is_ordinary(game->content, each->kind) && !creature_rules(game, each)->disguised &&
            (!chosen || each->health > chosen->health))
            chosen = each;
    }
    if (chosen) {
        chosen->strong = true;
        chosen->health = creature_full_health(game, chosen);
    }
    return chosen;
}

/* The seed picks a few kinds from the floor's pool. Any that lurk come as well, but only as
 * newcomers. Returns false if that leaves none. */
static bool draw_residents(const Game *game, bool newcomers, int weights[CREATURE_KIND_COUNT])
{
    const FloorRules *rules = game_floor_rules(game);
    Random random = random_stream(game->setup.seed, "residents", game->floor.number);
    int pool[CREATURE_KIND_COUNT];
    int in_pool = 0;
    int lurking = 0;

    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        bool lurks = game->content->creatures[kind].lurks;

        pool[kind] = lurks ? 0 : rules->creature_weights[kind];
        weights[kind] = lurks && newcomers ? rules->creature_weights[kind] : 0;
        in_pool += pool[kind] > 0;
        lurking += weights[kind];
    }
    for (int i = 0; i < int_min(rules->kinds, in_pool); i++) {
        int kind = random_weighted(&random, pool, CREATURE_KIND_COUNT);

        weights[kind] = pool[kind];
        pool[kind] = 0;
    }
    return in_pool + lurking > 0;
}

static bool is_solid(const Floor *floor, Panel panel, Direction side)
{
    return terrain_stops_light(floor_terrain(floor, panel_toward(panel, side)));
}

/* Whether its row or column runs between two walls, where there is no stepping aside. */
static bool commands_a_passage(const Floor *floor, Box room, Panel from)
{
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        for (Panel at = from; box_holds(room, at) && floor_terrain(floor, at) != TERRAIN_WALL;
             at = panel_toward(at, way)) {
            if (is_solid(floor, at, direction_turned(way, 1)) &&
                is_solid(floor, at, direction_turned(way, -1)))
                return true;
        }
    }
    return false;
}

static Panel nearest_fair_post(const Game *game, const Area *area, Panel from)
{
    Box room = floor_area_box(&game->floor, area);
    Panel post = from;
    int least = room.width + room.height;

    for (int i = 0; i < room.width * room.height; i++) {
        Panel panel = box_outside(room, (Panel){i % room.width, i / room.width});

        if (panel_steps(panel, from) < least && creature_can_stand(game, panel) &&
            !item_at(game, panel) && !commands_a_passage(&game->floor, room, panel)) {
            least = panel_steps(panel, from);
            post = panel;
        }
    }
    return post;
}

void furnish_clear_passages(Game *game, const Area *area)
{
    Box room = floor_area_box(&game->floor, area);

    for (Creature *each = game->creatures; each < game->creatures + game->creature_count; each++) {
        if (creature_rules(game, each)->speed == 0 && kind_is_ordinary(game->content, each->kind) &&
            box_holds(room, each->at) && commands_a_passage(&game->floor, room, each->at))
            each->at = each->origin = nearest_fair_post(game, area, each->at);
    }
}

void furnish_creatures(Game *game, const Area *area, Random *random, int count, bool native)
{
    int weights[CREATURE_KIND_COUNT];
    Panel at;

    if (!draw_residents(game, !native, weights))
        return;
    while (count > 0) {
        CreatureKind kind = (CreatureKind)random_weighted(random, weights, CREATURE_KIND_COUNT);

        if (!draw_panel(game, area, random, &at))
            break;
        for (int pack = game->content->creatures[kind].pack; pack > 0 && count > 0; pack--) {
            Creature *creature =
                creature_find_room(game, at, &at) ? creature_add(game, kind, at) : NULL;

            if (creature)
                creature->native = native;
            count--;
        }
    }
    furnish_clear_passages(game, area);
}
