#include "game/model/player.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/relic.h"
#include "game/rules/chair.h"
#include "game/rules/door.h"
#include "game/rules/hazard.h"
#include "game/rules/kick.h"
#include "game/rules/lodger.h"
#include "game/stage.h"

static bool is_mimic(const Creature *creature)
{
    return creature && creature->kind == CREATURE_MIMIC;
}

bool player_would_move(const Game *game, Direction direction)
{
    Panel to = panel_toward(game->player.at, direction);

    return terrain_is_walkable(floor_terrain(&game->floor, to)) && !hazard_holds_player(game) &&
           !is_mimic(creature_at(game, to));
}

static void cross_into(Game *game, Panel from, Panel to)
{
    Area *left = floor_area_to_change(&game->floor, from);
    Area *entered = floor_area_to_change(&game->floor, to);

    if (entered == left)
        return;
    regeneration_cross(&left->status, &entered->status);
    entered->visited = true;
    game->area_entered = game->turn;
    game_tell(game, (Event){EVENT_AREA_ENTERED, to, .id = entered->room.number});
    lodger_wake(game);
}

/* Pushing past a creature is free only while it is stunned. */
static void swap_with(Game *game, Creature *creature)
{
    creature_shift(game, creature, game->player.left);
    creature_wake(game, creature);
    creature->aim_count = 0;
    if (creature->stunned > 0)
        return;
    player_hurt(game, creature);
    if (creature->kind == CREATURE_LODGER)
        lodger_dissolve(game, creature);
    else
        creature->stunned = 1;
}

static void step(Game *game, Panel to)
{
    Player *player = &game->player;
    Creature *creature = creature_at(game, to);
    bool counts = chair_step_counts(game, to);

    player->left = player->at;
    player->at = to;
    game_tell(game, (Event){EVENT_PLAYER_MOVED, to, .from = player->left});
    if (creature)
        swap_with(game, creature);
    cross_into(game, player->left, to);
    hazard_meet_player(game);
    /* The chair comes before any item is taken, so that its shadow never lies. */
    if (counts)
        chair_count_down(game);
}

static bool walk_on_floor(Game *game, Panel to, Direction direction)
{
    Creature *creature = creature_at(game, to);

    if (is_mimic(creature)) {
        kick_creature(game, creature, direction);
    } else if (hazard_holds_player(game)) {
        floor_set_hazard(&game->floor, game->player.at, HAZARD_NONE);
        game_tell(game, (Event){EVENT_WEB_TORN, .at = game->player.at});
    } else {
        step(game, to);
    }
    return true;
}

static bool walk_into(Game *game, Panel to, Direction direction)
{
    switch (floor_terrain(&game->floor, to)) {
    case TERRAIN_FLOOR:
    case TERRAIN_OPEN_DOOR:
        return walk_on_floor(game, to, direction);
    case TERRAIN_CHAIR:
        return kick_chair(game, to, direction) || game_excuse(game, EXCUSE_CHAIR_STUCK, to);
    case TERRAIN_LOCKED_DOOR:
        return door_unlock(game, to) || game_excuse(game, EXCUSE_NO_KEY, to);
    case TERRAIN_HIDDEN_DOOR:
        door_open_secret(game, to);
        return true;
    case TERRAIN_STAIRS:
        if (creature_boss(game))
            return game_excuse(game, EXCUSE_STAIRS_BARRED, to);
        stage_take_stairs(game, to);
        return true;
    default:
        return game_excuse(game, EXCUSE_WALL, to);
    }
}

bool player_walk(Game *game, Direction direction)
{
    Direction faced = game->player.facing;

    game->player.facing = direction;
    if (walk_into(game, player_ahead(game), direction))
        return true;
    game->player.facing = faced;
    return false;
}

void player_hurt(Game *game, const Creature *by)
{
    Player *player = &game->player;

    if (game->phase != PHASE_HOUSE)
        return;
    if (relic_held(game, RELIC_THIMBLE) && !player->thimble_spent) {
        player->thimble_spent = true;
        game_tell(game, (Event){EVENT_PLAYER_SAVED, player->at, .subject = RELIC_THIMBLE});
        return;
    }
    game_tell(game,
              (Event){EVENT_PLAYER_HURT, player->at, by->at, .subject = by->kind, .amount = 1});
    if (!game->setup.invulnerable && --player->hearts == 0) {
        game->phase = PHASE_DEAD;
        game->killer = by->kind;
        game_tell(game, (Event){EVENT_PLAYER_DIED, player->at, .subject = by->kind});
    }
}

int player_gain_hearts(Game *game, int hearts)
{
    hearts = int_min(hearts, game->player.most_hearts - game->player.hearts);
    game->player.hearts += hearts;
    return hearts;
}

int player_gain_wax(Game *game, int wax)
{
    wax = int_clamp(game_house(game)->wax_most - game->player.wax, 0, wax);
    game->player.wax += wax;
    return wax;
}

int player_lose_wax(Game *game, int wax)
{
    wax = player_in_the_dark(game) ? 0 : int_min(wax, game->player.wax);
    game->player.wax -= wax;
    if (wax > 0 && game->player.wax == 0)
        game_tell(game, (Event){EVENT_CANDLE_OUT, .at = game->player.at});
    return wax;
}
