#include "game/step.h"

#include "game/chairs/fall.h"
#include "game/chairs/kick.h"
#include "game/house/rearrange.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/leg.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/door.h"
#include "game/rules/hazard.h"
#include "game/rules/lodger.h"
#include "game/rules/vitals.h"
#include "game/stage.h"

static void cross_into(Game *game, Panel from, Panel to)
{
    Area *left = floor_area_to_change(&game->floor, from);
    Area *entered = floor_area_to_change(&game->floor, to);

    if (entered == left)
        return;
    rearrange_cross(game, left, entered);
    regeneration_cross(&left->status, &entered->status);
    if (!entered->visited)
        leg_add_room(game, entered);
    entered->visited = true;
    game->area_entered = game->turn;
    game_tell(game, (Event){EVENT_AREA_ENTERED, to, .id = entered->room.number});
}

/* Pushing past a creature is free only while it is stunned. */
static void swap_with(Game *game, Creature *creature)
{
    creature_push_aside(game, creature, game->player.left);
    creature_wake(game, creature);
    creature->aim_count = 0;
    if (creature->stunned > 0)
        return;
    player_hurt(game, creature);
    if (creature_is_lodger(creature))
        lodger_dissolve(game, creature);
    else
        creature->stunned = 1;
}

static void step(Game *game, Panel to)
{
    Player *player = &game->player;
    Creature *creature = creature_at(game, to);
    bool counts = floor_terrain(&game->floor, to) != TERRAIN_PLINTH;

    player->left = player->at;
    player->at = to;
    game_tell(game, (Event){EVENT_PLAYER_MOVED, to, .from = player->left});
    cross_into(game, player->left, to);
    if (creature)
        swap_with(game, creature);
    if (game->phase != PHASE_HOUSE)
        return;
    hazard_meet_player(game);
    /* The chair comes before any item is taken, so that its shadow never lies. Taking an offer
     * clears its plinths, so that step does not count. */
    if (counts)
        fall_count_down(game);
}

static bool walk_on_floor(Game *game, Panel to, Direction direction)
{
    Creature *creature = creature_at(game, to);

    if (creature && creature_rules(game, creature)->disguised) {
        kick_creature(game, creature, direction);
    } else if (player_is_held(game)) {
        floor_set_hazard(&game->floor, game->player.at, HAZARD_NONE);
        game_tell(game, (Event){EVENT_WEB_TORN, .at = game->player.at});
    } else {
        step(game, to);
    }
    return true;
}

static bool walk_to_offer(Game *game, Panel to, Direction direction)
{
    Excuse excuse;

    return item_may_be_taken(game, item_at(game, to), &excuse) ? walk_on_floor(game, to, direction)
                                                               : game_excuse(game, excuse, to);
}

static bool walk_into(Game *game, Panel to, Direction direction)
{
    switch (floor_terrain(&game->floor, to)) {
    case TERRAIN_FLOOR:
    case TERRAIN_OPEN_DOOR:
        return walk_on_floor(game, to, direction);
    case TERRAIN_PLINTH:
        return walk_to_offer(game, to, direction);
    case TERRAIN_CHAIR:
        if (twist_holds(game, TWIST_LIFTS)) {
            fall_lift(game, to);
            return true;
        }
        return kick_chair(game, to, direction) || game_excuse(game, EXCUSE_CHAIR_STUCK, to);
    case TERRAIN_LOCKED_DOOR:
        return door_unlock(game, to) || game_excuse(game, EXCUSE_NO_KEY, to);
    case TERRAIN_HIDDEN_DOOR:
        door_open_secret(game, to);
        return true;
    case TERRAIN_STAIRS:
        if (creature_bars_stairs(game))
            return game_excuse(game, EXCUSE_STAIRS_BARRED, to);
        stage_take_stairs(game, to);
        return true;
    default:
        return game_excuse(game, EXCUSE_WALL, to);
    }
}

bool step_take(Game *game, Direction direction)
{
    Direction faced = game->player.facing;

    game->player.facing = direction;
    if (walk_into(game, player_ahead(game), direction))
        return true;
    game->player.facing = faced;
    return false;
}
