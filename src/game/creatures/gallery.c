/* The gallery's creatures, none of which yields to just any chair. */
#include "game/creatures/behaviour.h"

static void plan_portrait(Hunt *hunt, Creature *portrait)
{
    hunt_aim_down_line(hunt->game, portrait);
}

const Behaviour PORTRAIT = {.plan = plan_portrait, .strike = hunt_shoot};

static bool is_in_sweep(const Game *game, const Creature *armour, Panel panel)
{
    int depth = panel_depth(armour->at, armour->facing, panel);
    int across = panel_depth(armour->at, direction_turned(armour->facing, 1), panel);

    return depth >= 1 && depth <= hunt_range(game, armour) && abs(across) <= 1;
}

/* In one turn it sweeps, or turns, or walks. It is slow enough to get behind. */
static void plan_armour(Hunt *hunt, Creature *armour)
{
    Game *game = hunt->game;

    if (is_in_sweep(game, armour, game->player.at) ||
        is_in_sweep(game, armour, player_ahead(game))) {
        for (int depth = 1; depth <= hunt_range(game, armour); depth++) {
            Panel middle = panel_along(armour->at, armour->facing, depth);

            for (int across = -1; across <= 1; across++)
                aim_at(game, armour,
                       panel_along(middle, direction_turned(armour->facing, 1), across));
        }
        aim_leave_a_way(game, armour);
    } else if (panel_span(armour->at, game->player.at) <= 1) {
        armour->facing = panel_bearing(armour->at, game->player.at);
    } else {
        hunt_walk(hunt, armour, hunt_speed(hunt, armour));
    }
}

const Behaviour ARMOUR = {.plan = plan_armour};

static void plan_mimic(Hunt *hunt, Creature *mimic)
{
    Game *game = hunt->game;

    if (panel_span(mimic->at, game->player.at) > 1)
        hunt_walk(hunt, mimic, hunt_speed(hunt, mimic));
    if (panel_span(mimic->at, game->player.at) <= 1 ||
        panel_span(mimic->at, player_ahead(game)) <= 1)
        aim_square(game, mimic, mimic->at, 1, 1);
}

const Behaviour MIMIC = {.plan = plan_mimic};

static void plan_wallflower(Hunt *hunt, Creature *wallflower)
{
    Game *game = hunt->game;

    if (panel_span(wallflower->at, game->player.at) > hunt_range(game, wallflower) + 1) {
        wallflower->awake = false;
        return;
    }
    hunt_chase(hunt, wallflower);
    if (wallflower->aim_count > 0) {
        aim_at(game, wallflower, player_ahead(game));
        aim_leave_a_way(game, wallflower);
    }
}

const Behaviour WALLFLOWER = {.plan = plan_wallflower};
