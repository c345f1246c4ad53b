/* The attic's creatures, which cannot simply be outrun. */
#include "game/creatures/behaviour.h"

const Behaviour DUST_BUNNY = {.plan = hunt_chase};

static bool is_faced(const Game *game, Panel panel)
{
    const Player *player = &game->player;

    return panel_depth(player->at, player->facing, panel) == panel_span(player->at, panel);
}

static void plan_doll(Hunt *hunt, Creature *doll)
{
    for (int i = 0; i < hunt_speed(hunt, doll); i++) {
        if (!is_faced(hunt->game, doll->at))
            hunt_walk(hunt, doll, 1);
    }
    aim_close(hunt->game, doll);
}

const Behaviour DOLL = {.plan = plan_doll, .tireless = true};

/* The knight's move that ends nearest to the player; of equals, nearest to the player's next step.
 */
static bool find_landing(Hunt *hunt, const Creature *horse, Panel *landing)
{
    const Game *game = hunt->game;
    int best = FLOOD_FAR;

    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        Direction out = direction_turned(NORTH, i / 2);
        Panel panel =
            panel_toward(panel_along(horse->at, out, 2), direction_turned(out, 2 * i + 1));

        if (!box_holds(hunt->flood.box, panel) || !creature_can_stand(game, panel))
            continue;

        int remoteness =
            2 * panel_steps(panel, game->player.at) + panel_steps(panel, player_ahead(game));

        if (remoteness < best) {
            best = remoteness;
            *landing = panel;
        }
    }
    return best < FLOOD_FAR;
}

/* Every leap is marked first. */
static void plan_horse(Hunt *hunt, Creature *horse)
{
    horse->intent = find_landing(hunt, horse, &horse->origin) ? INTENT_LEAP : INTENT_STRIKE;
    if (horse->intent == INTENT_STRIKE) {
        hunt_chase(hunt, horse);
        return;
    }
    horse->facing = panel_bearing(horse->at, horse->origin);
    aim_at(hunt->game, horse, horse->origin);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        aim_at(hunt->game, horse, panel_toward(horse->origin, side));
}

const Behaviour ROCKING_HORSE = {.plan = plan_horse, .strike = hunt_leap, .tireless = true};

enum { STRING_SPAN = 4 }; /* within which the marionette mirrors the player */

static void plan_marionette(Hunt *hunt, Creature *marionette)
{
    Game *game = hunt->game;
    Panel mirrored = panel_along(marionette->at, game->player.facing, -1);

    if (panel_span(marionette->at, game->player.at) > STRING_SPAN)
        hunt_walk(hunt, marionette, hunt_speed(hunt, marionette));
    else if (game_event(game, EVENT_PLAYER_MOVED) && creature_can_stand(game, mirrored))
        hunt_move(game, marionette, mirrored);
    if (!hunt_has_line(game, marionette, marionette->at))
        return;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
        aim_line(game, marionette, marionette->at, side, hunt_range(game, marionette));
    aim_leave_a_way(game, marionette);
}

const Behaviour MARIONETTE = {.plan = plan_marionette};
