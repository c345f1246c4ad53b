#include "game/validate.h"

#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/gate.h"
#include "game/validate_floor.h"

static bool validate_phase(const Game *game, Error *error)
{
    Mode mode = game->setup.mode;
    const Flight *flight = &game->flight;

    if (mode == MODE_ENDLESS)
        return error_set(error, "an endless flight is never stored");
    if ((game->phase == PHASE_DEAD) != (game->player.hearts == 0))
        return error_set(error, "the player must have no hearts when dead, and only then");
    if (game->phase == PHASE_ROCKET && !(game->has_flight && flight->status == FLIGHT_FLYING))
        return error_set(error, "a rocket must be flying in the rocket phase");
    if (game_in_last_fight(game) &&
        (mode != MODE_RUN || game->floor.number != FLOOR_COUNT || !creature_lodger(game)))
        return error_set(error, "the last fight needs the Lodger, on a run's last floor");
    if (mode == MODE_LEVEL && game->has_flight)
        return error_set(error, "a level has no flight");
    if (mode == MODE_RUN && game->phase == PHASE_ROCKET && flight->stage != game->floor.number)
        return error_set(error, "stage %d does not follow floor %d", flight->stage,
                         game->floor.number);
    return true;
}

static bool validate_lone_stage(const Game *game, Error *error)
{
    if (!game->has_flight || game->phase == PHASE_HOUSE || game->phase == PHASE_DEAD ||
        game->floor.area_count + game->item_count + game->creature_count > 0)
        return error_set(error, "a stage flown alone must have a flight, and no house");
    return true;
}

static bool validate_event(const Game *game, const Event *event, Error *error)
{
    bool valid = true;

    if (event->type == EVENT_AREA_ENTERED || event->type == EVENT_AREA_REGENERATED)
        valid = event->id < game->floor.area_count;
    else if (event->type == EVENT_FLOOR_ENTERED || event->type == EVENT_FLIGHT_BEGAN)
        valid = event->amount >= 1 && event->amount <= FLOOR_COUNT;
    else if (event->type == EVENT_BOSS_ENRAGED)
        valid = event->amount >= 1 && event->amount <= BOSS_PHASES;
    return valid || error_set(error, "the event %s tells of something that does not exist",
                              EVENT_FORMS[event->type].name);
}

static bool validate_player(const Game *game, Error *error)
{
    const Floor *floor = &game->floor;
    Panel at = game->player.at;

    if (!terrain_is_walkable(floor_terrain(floor, at)))
        return error_set(error, "the player is at %d,%d, where nobody can stand", at.x, at.y);
    if (!floor_holds(floor, game->player.left))
        return error_set(error, "the player has come from outside the floor");
    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if ((area->status == AREA_OCCUPIED) != box_holds(floor_area_box(floor, area), at))
            return error_set(error,
                             "room %d: the status must be 0 where the player is, and only there",
                             area->room.number);
    }
    return true;
}

static bool validate_item(const Game *game, const Item *item, Error *error)
{
    Terrain terrain = floor_terrain(&game->floor, item->at);

    if (item->id >= game->next_id)
        return error_set(error, "its id has not been given out");
    if (terrain != TERRAIN_FLOOR && terrain != TERRAIN_PLINTH)
        return error_set(error, "it is at %d,%d, which is not floor", item->at.x, item->at.y);
    if (terrain == TERRAIN_PLINTH ? item_at(game, item->at) != item
                                  : item->price > 0 || item->kind >= ITEM_CHAIR)
        return error_set(error, "it must have a plinth to itself");
    return true;
}

static bool validate_plinths(const Game *game, Error *error)
{
    const Floor *floor = &game->floor;
    const uint8_t *end =
        floor->terrain + (size_t)floor->bounds.width * (size_t)floor->bounds.height;

    for (const uint8_t *cell = floor->terrain;
         (cell = memchr(cell, TERRAIN_PLINTH, (size_t)(end - cell))); cell++) {
        int index = (int)(cell - floor->terrain);
        Panel at = {index % floor->bounds.width, index / floor->bounds.width};

        if (!item_at(game, at) || !gate_has_elbow_room(game, at))
            return error_set(error, "the plinth at %d,%d is bare, or has no room round it", at.x,
                             at.y);
    }
    return true;
}

static bool validate_chairs(const Game *game, Error *error)
{
    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (floor_terrain(&game->floor, chair->at) != TERRAIN_CHAIR ||
            panel_steps(chair->at, chair->other) > 1 ||
            floor_terrain(&game->floor, chair->other) != TERRAIN_CHAIR ||
            !panel_equal(chair_at(game, chair->other).other, chair->at))
            return error_set(error, "no %s stands at %d,%d", CHAIR_NAMES[chair->kind], chair->at.x,
                             chair->at.y);
    }
    return true;
}

static bool validate_creature(const Game *game, const Creature *creature, Error *error)
{
    const Floor *floor = &game->floor;
    Panel at = creature->at;

    if (creature->id >= game->next_id)
        return error_set(error, "its id has not been given out");
    if (!terrain_is_walkable(floor_terrain(floor, at)))
        return error_set(error, "it is at %d,%d, where nobody can stand", at.x, at.y);
    if (creature_at(game, at) != creature || panel_equal(at, game->player.at))
        return error_set(error, "it shares the panel %d,%d", at.x, at.y);
    if (!floor_holds(floor, creature->origin))
        return error_set(error, "its origin is outside the floor");
    for (int i = 0; i < creature->aim_count; i++) {
        if (!floor_holds(floor, creature->aim[i]))
            return error_set(error, "it aims outside the floor");
    }
    return true;
}

/* The gate's wave may start from one of these, and takes its own start on trust. */
static bool thresholds_are_clear(const Floor *floor, const Area *area)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side] &&
            floor_terrain(floor, floor_threshold(floor, area, side)) != TERRAIN_FLOOR)
            return false;
    }
    return true;
}

static bool validate_routes(const Game *game, Error *error)
{
    for (int i = 0; i < game->floor.area_count; i++) {
        const Area *area = &game->floor.areas[i];

        if (!thresholds_are_clear(&game->floor, area) || !gate_route_holds_in(game, area, NULL))
            return error_set(error, "room %d: no route joins all of its targets", i);
    }
    return true;
}

static bool validate_house(const Game *game, Error *error)
{
    const Floor *floor = &game->floor;

    if (!(game->setup.mode == MODE_LEVEL ? validate_level_floor
                                         : validate_generated_floor)(floor, error) ||
        !validate_player(game, error) || !validate_plinths(game, error) ||
        !validate_chairs(game, error))
        return false;
    for (int i = 0; i < game->item_count; i++) {
        if (!validate_item(game, &game->items[i], error))
            return error_prefix(error, "item %d: ", game->items[i].id);
    }
    for (int i = 0; i < game->creature_count; i++) {
        if (!validate_creature(game, &game->creatures[i], error))
            return error_prefix(error, "creature %d: ", game->creatures[i].id);
    }
    return game->setup.no_guards || game->phase != PHASE_HOUSE || validate_routes(game, error);
}

bool game_validate(const Game *game, Error *error)
{
    for (int i = 0; i < game->event_count; i++) {
        if (!validate_event(game, &game->events[i], error))
            return false;
    }
    if (chairs_in(game->hand.set) < 1 || chairs_in(game->hand.set) > MAX_SET)
        return error_set(error, "the set must have from 1 to %d chairs", MAX_SET);
    return validate_phase(game, error) &&
           (game->setup.mode == MODE_STAGE ? validate_lone_stage : validate_house)(game, error);
}
