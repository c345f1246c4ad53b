#include "ui/play/walk.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

bool walk_is_threatened(const Game *game)
{
    return known_striker(game, game->player.at) || game_event(game, EVENT_PLAYER_HURT);
}

static bool in_danger(const Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].awake && known_creature(game, &game->creatures[i]))
            return true;
    }
    return walk_is_threatened(game) || game_event(game, EVENT_HAZARD_MET) ||
           game_event(game, EVENT_NOTHING);
}

/* The floor as it is remembered, with whatever should be walked round made a wall. */
static void draw_plan(Floor *plan, const Game *game, bool avoid_hazards)
{
    const Floor *floor = &game->floor;

    plan->bounds = floor->bounds;
    for (int i = 0; i < floor->bounds.width * floor->bounds.height; i++)
        plan->terrain[i] = avoid_hazards && floor->hazards[i] ? TERRAIN_WALL : floor->memory[i];
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == ITEM_RELIC && known_item(game, item))
            floor_set_terrain(plan, item->at, TERRAIN_WALL);
    }
    for (int i = 0; i < game->creature_count; i++) {
        if (known_creature(game, &game->creatures[i]) || known_as_chair(game, &game->creatures[i]))
            floor_set_terrain(plan, game->creatures[i].at, TERRAIN_WALL);
    }
    floor_set_terrain(plan, game->player.at, TERRAIN_FLOOR);
}

/* Straight on is tried first, so that a walk does not zigzag. */
static bool find_step(const Game *game, Panel goal, bool avoid_hazards, Direction *step)
{
    Floor *plan = memory_new(1, sizeof *plan);
    Panel at = game->player.at;
    bool found = false;

    draw_plan(plan, game, avoid_hazards);

    Flood flood = flood_begin(plan, &WAYS_WALKING, plan->bounds, goal);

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
