#include "ui/house/foresight/walk.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

enum { LONGEST_JOURNEY = 400 };

static bool is_threatened(const Game *game)
{
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (each->awake && !creature_is_lodger(each) && known_creature(game, each))
            return true;
    }
    return known_striker(game, game->player.at);
}

/* Whether the player should look before going on. */
static bool in_danger(const Game *game)
{
    static const EventType ALARMS[] = {EVENT_PLAYER_HURT, EVENT_PLAYER_SAVED, EVENT_HAZARD_MET,
                                       EVENT_CANDLE_OUT, EVENT_NOTHING};

    for (int i = 0; i < COUNT_OF(ALARMS); i++) {
        if (game_event(game, ALARMS[i]))
            return true;
    }
    return is_threatened(game);
}

/* Taking one thing of an offer loses the rest. */
static bool is_a_choice(const Item *item)
{
    return item->kind == ITEM_RELIC || item->offer;
}

/* The floor as it is remembered, with whatever should be walked round made a wall. To free(). */
static Floor *draw_plan(const Game *game, bool avoid_hazards)
{
    const Floor *floor = &game->floor;
    Floor *plan = memory_new(1, sizeof *plan);

    plan->bounds = floor->bounds;
    for (int i = 0; i < floor->bounds.width * floor->bounds.height; i++)
        plan->terrain[i] = avoid_hazards && floor->hazards[i] ? TERRAIN_WALL : floor->memory[i];
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (is_a_choice(item) && known_item(game, item))
            floor_set_terrain(plan, item->at, TERRAIN_WALL);
    }
    for (int i = 0; i < game->creature_count; i++) {
        if (known_creature(game, &game->creatures[i]) || known_as_chair(game, &game->creatures[i]))
            floor_set_terrain(plan, game->creatures[i].at, TERRAIN_WALL);
    }
    floor_set_terrain(plan, game->player.at, TERRAIN_FLOOR);
    return plan;
}

static void hope_for(Floor *plan, Panel panel, Terrain terrain)
{
    if (floor_terrain(plan, panel) == TERRAIN_UNKNOWN)
        floor_set_terrain(plan, panel, terrain);
}

/* Each room on the map is a ring of wall, with the doors that the map shows. */
static void sketch_unseen(Floor *plan, const Game *game)
{
    const Floor *floor = &game->floor;

    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        Box inside = box_grown(floor_area_box(floor, area), -1);

        for (int i = 0; known_room(game, area) == ROOM_CHARTED && i < inside.width * inside.height;
             i++)
            hope_for(plan, box_outside(inside, (Panel){i % inside.width, i / inside.width}),
                     TERRAIN_FLOOR);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (known_door(game, area, side) != DOOR_OPEN)
                continue;

            Panel doorway = floor_doorway(floor, area, side);

            hope_for(plan, doorway, TERRAIN_OPEN_DOOR);
            hope_for(plan, panel_toward(doorway, side), TERRAIN_OPEN_DOOR);
        }
    }
}

/* Moves a journey's goal to the nearest panel of its room. */
static bool find_entrance(const Floor *plan, const Game *game, Panel *goal)
{
    Flood flood = flood_begin(plan, &WAYS_WALKING, plan->bounds, game->player.at);
    Panel room = *goal;
    bool found = false;

    for (int n = 0; !found && flood_nth(&flood, n, goal); n++)
        found = floor_same_area(&game->floor, *goal, room);
    flood_end(&flood);
    return found;
}

/* Straight on is tried first, so that a walk does not zigzag. */
static bool descend(const Game *game, const Flood *flood, Panel from, Direction *facing)
{
    Descents down = flood_descents(flood, from, *facing);

    for (int i = 0; i < down.count; i++) {
        *facing = down.ways[i];
        if (!known_striker(game, panel_toward(from, *facing)))
            return true;
    }
    return false;
}

/* Kicking a chair, or swapping with a creature, takes a click of its own. */
static bool takes_a_click(const Game *game, Panel panel)
{
    return known_terrain(game, panel) == TERRAIN_CHAIR || known_creature_at(game, panel);
}

static Trail follow(const Game *game, const Floor *plan, Panel goal)
{
    Flood flood = flood_begin(plan, &WAYS_WALKING, plan->bounds, goal);
    Panel at = game->player.at;
    Direction facing = game->player.facing;
    Trail trail = {.snag = flood_steps(&flood, at) == FLOOD_FAR ? SNAG_NO_WAY : SNAG_NONE};

    while (!trail.snag && trail.count < MOST_TRAIL && descend(game, &flood, at, &facing) &&
           !takes_a_click(game, panel_toward(at, facing)))
        trail.panels[trail.count++] = at = panel_toward(at, facing);
    if (!trail.snag && trail.count == 0)
        trail.snag = SNAG_MARKS;
    flood_end(&flood);
    return trail;
}

static Trail find_trail(const Walk *walk, const Game *game, bool avoid_hazards)
{
    Floor *plan = draw_plan(game, avoid_hazards);
    Panel goal = walk->goal;
    Trail trail = {.snag = SNAG_NO_WAY};

    if (walk->journey)
        sketch_unseen(plan, game);
    if (!walk->journey || find_entrance(plan, game, &goal))
        trail = follow(game, plan, goal);
    free(plan);
    return trail;
}

static Snag snag_of(const Walk *walk, const Game *game)
{
    if (walk->journey ? floor_same_area(&game->floor, game->player.at, walk->goal)
                      : panel_equal(game->player.at, walk->goal))
        return SNAG_ARRIVED;
    if (walk->steps > 0 ? in_danger(game) : walk->journey && is_threatened(game))
        return SNAG_DANGER;
    /* Rooms that rearrange behind a journey could send it to and fro for ever. */
    if (walk->journey)
        return walk->steps < LONGEST_JOURNEY ? SNAG_NONE : SNAG_NO_WAY;
    return known_terrain(game, walk->goal) == TERRAIN_UNKNOWN ? SNAG_UNSEEN : SNAG_NONE;
}

Walk walk_to_room(const Game *game, const Area *room)
{
    return (Walk){true, box_centre(floor_area_box(&game->floor, room)), 0, true};
}

Trail walk_trail(const Walk *walk, const Game *game)
{
    if (!walk->journey && walk->steps == 0 && panel_steps(game->player.at, walk->goal) == 1)
        return (Trail){SNAG_NONE, 1, 1, {walk->goal}};

    Trail trail = {.snag = snag_of(walk, game)};

    if (trail.snag)
        return trail;
    trail = find_trail(walk, game, true);
    if (trail.snag)
        trail = find_trail(walk, game, false);
    trail.sure = int_min(trail.count, is_threatened(game) ? 1 : game->chair_in);
    return trail;
}

bool walk_next(Walk *walk, const Game *game, Direction *step)
{
    if (!walk->going || game->phase != PHASE_HOUSE)
        return walk->going = false;

    Trail trail = walk_trail(walk, game);

    if (trail.snag)
        return walk->going = false;
    *step = panel_bearing(game->player.at, trail.panels[0]);
    walk->going = !panel_equal(trail.panels[0], walk->goal);
    walk->steps++;
    return true;
}

static bool is_clear(const Game *game, Panel panel)
{
    Floor *plan = draw_plan(game, false);
    bool walkable = WAYS_WALKING.over[floor_terrain(plan, panel)];

    free(plan);
    return walkable && !known_striker(game, panel);
}

bool walk_may_repeat(const Game *game, Action action)
{
    if (game->phase != PHASE_HOUSE || in_danger(game))
        return false;
    return action == ACTION_WAIT ||
           (action_is_step(action) &&
            is_clear(game, panel_toward(game->player.at, action_direction(action))));
}
