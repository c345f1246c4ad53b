/* The cellar's creatures, which teach the close blow. */
#include "game/chairs/standing.h"
#include "game/creatures/behaviour.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"

enum { WOODWORM_MEALS = 2 };

static bool has_packmate(const Game *game, const Creature *rat)
{
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *other = &game->creatures[i];

        if (other != rat && other->kind == rat->kind && other->health > 0 &&
            panel_span(other->at, rat->at) <= hunt_range(game, rat))
            return true;
    }
    return false;
}

static void plan_rat(Hunt *hunt, Creature *rat)
{
    hunt_chase(hunt, rat);
    if (rat->aim_count > 0 && has_packmate(hunt->game, rat)) {
        aim_at(hunt->game, rat, player_ahead(hunt->game));
        aim_leave_a_way(hunt->game, rat);
    }
}

const Behaviour RAT = {.plan = plan_rat};

static void eat_wax(Game *game, Creature *moth)
{
    if (!creature_aims_at(moth, game->player.at))
        return;
    if (player_in_the_dark(game))
        player_hurt(game, moth);
    else
        hunt_eat_wax(game, moth, game_house(game)->moth_wax);
}

const Behaviour MOTH = {.plan = hunt_chase, .strike = eat_wax};

/* Its progress is the chairs that it has eaten. */
static void plan_woodworm(Hunt *hunt, Creature *worm)
{
    Game *game = hunt->game;
    Panel chair;

    if (!hunt_is_beside(game, worm)) {
        if (worm->progress < WOODWORM_MEALS && hunt_chair_beside(game, worm, &chair)) {
            chair_take(game, chair, worm->kind);
            worm->progress++;
            worm->health = int_min(worm->health + 1, MAX_HEALTH);
            return;
        }
        if (worm->progress == 0 && hunt_fetch_chair(hunt, worm))
            return;
    }
    hunt_chase(hunt, worm);
    if (worm->aim_count > 0 && worm->progress > 0) {
        aim_at(game, worm, panel_toward(game->player.at, direction_turned(worm->facing, 1)));
        aim_at(game, worm, panel_toward(game->player.at, direction_turned(worm->facing, -1)));
        aim_leave_a_way(game, worm);
    }
}

const Behaviour WOODWORM = {.plan = plan_woodworm};

static void plan_keg(Hunt *hunt, Creature *keg)
{
    Game *game = hunt->game;

    hunt_walk(hunt, keg, hunt_speed(hunt, keg));
    if (panel_span(keg->at, game->player.at) <= 1) {
        aim_square(game, keg, keg->at, 1, 1);
        aim_leave_a_way(game, keg);
    }
}

/* Its blast is its trait, and comes however it is beaten. */
static void go_off(Game *game, Creature *keg)
{
    hunt_hit(game, keg, game->player.at);
    if (game->phase == PHASE_HOUSE)
        wound(game, keg, (Blow){HARM_FLOOR, keg->at, .damage = keg->health});
}

const Behaviour KEG = {.plan = plan_keg, .strike = go_off};

static void plan_deathwatch(Hunt *hunt, Creature *beetle)
{
    enum { CHAIR_SPAN = 2 }; /* from the player */
    Game *game = hunt->game;
    Box near = box_around(game->player.at, CHAIR_SPAN);
    bool hears =
        beetle->timer == 0 && panel_span(beetle->at, game->player.at) <= hunt_range(game, beetle);

    for (int i = 0; hears && i < near.width * near.height; i++) {
        Panel panel = box_outside(near, (Panel){i % near.width, i / near.width});

        if (floor_terrain(&game->floor, panel) == TERRAIN_CHAIR)
            aim_square(game, beetle, panel, 1, 1);
    }
    if (creature_aims_at(beetle, game->player.at) || creature_aims_at(beetle, player_ahead(game))) {
        beetle->timer = creature_rules(game, beetle)->period;
        aim_leave_a_way(game, beetle);
    } else {
        beetle->aim_count = 0;
        hunt_chase(hunt, beetle);
    }
}

const Behaviour DEATHWATCH = {.plan = plan_deathwatch};
