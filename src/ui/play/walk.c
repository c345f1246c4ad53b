#include "ui/play/walk.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

/* Whether the player should look before going on. */
static bool in_danger(const Game *game)
{
    static const EventType ALARMS[] = {EVENT_PLAYER_HURT, EVENT_PLAYER_SAVED, EVENT_HAZARD_MET,
                                       EVENT_CANDLE_OUT, EVENT_NOTHING};

    for (int i = 0; i < COUNT_OF(ALARMS); i++) {
        if (game_event(game, ALARMS[i]))
            return true;
    }
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].awake && known_creature(game, &game->creatures[i]))
            return true;
    }
    return known_striker(game, game->player.at);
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

/* Straight on is tried first, so that a walk does not zigzag. */
static bool find_step(const Game *game, Panel goal, bool avoid_hazards, Direction *step)
{
    Floor *plan = draw_plan(game, avoid_hazards);
    Flood flood = flood_begin(plan, &WAYS_WALKING, plan->bounds, goal);
    Panel at = game->player.at;
    bool found = false;

    if (flood_steps(&flood, at) != FLOOD_FAR) {
        Descents down = flood_descents(&flood, at, game->player.facing);

        for (int i = 0; !found && i < down.count; i++) {
            *step = down.ways[i];
            found = !known_striker(game, panel_toward(at, *step));
        }
    }
    flood_end(&flood);
    free(plan);
    return found;
}

static bool choose_step(const Walk *walk, const Game *game, Direction *step)
{
    Panel at = game->player.at;
    bool beside = panel_steps(at, walk->goal) == 1;

    *step = panel_bearing(at, walk->goal);
    if (walk->steps == 0 && beside)
        return true;
    if (walk->steps > 0 && in_danger(game))
        return false;
    /* Kicking a chair, or swapping with a creature, takes a click of its own. */
    if (beside &&
        (known_terrain(game, walk->goal) == TERRAIN_CHAIR || known_creature_at(game, walk->goal)))
        return false;
    return known_terrain(game, walk->goal) != TERRAIN_UNKNOWN &&
           (find_step(game, walk->goal, true, step) || find_step(game, walk->goal, false, step));
}

bool walk_next(Walk *walk, const Game *game, Direction *step)
{
    if (!walk->going || game->phase != PHASE_HOUSE || !choose_step(walk, game, step))
        return walk->going = false;
    walk->going = !panel_equal(panel_toward(game->player.at, *step), walk->goal);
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
