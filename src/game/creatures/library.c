/* The library's creatures, which turn the player's chairs, steps and countdown against them. */
#include "game/chairs/kick.h"
#include "game/creatures/behaviour.h"

enum { CUCKOO_STEPS = 2, CUCKOO_EARSHOT = 6 };

/* The nearest chair that could slide from within range onto a panel. */
static bool chair_in_line(const Game *game, const Creature *ghost, Panel goal, Panel *chair)
{
    int range = hunt_range(game, ghost);
    int nearest = range + 1;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel panel = goal;

        while (panel_steps(goal, panel) < range &&
               terrain_is_walkable(floor_terrain(&game->floor, panel)))
            panel = panel_toward(panel, side);

        int steps = panel_steps(goal, panel);

        if (steps > 0 && steps < nearest && floor_terrain(&game->floor, panel) == TERRAIN_CHAIR &&
            panel_span(ghost->at, panel) <= range) {
            nearest = steps;
            *chair = panel;
        }
    }
    return nearest <= range;
}

static void plan_poltergeist(Hunt *hunt, Creature *ghost)
{
    Game *game = hunt->game;
    Panel goals[] = {game->player.at, player_ahead(game)};

    ghost->intent = INTENT_STRIKE;
    for (int i = 0; i < COUNT_OF(goals); i++) {
        if (chair_in_line(game, ghost, goals[i], &ghost->origin)) {
            ghost->intent = INTENT_HURL;
            ghost->facing = panel_bearing(ghost->origin, goals[i]);
            aim_line(game, ghost, ghost->origin, ghost->facing, hunt_range(game, ghost));
            return;
        }
    }
    hunt_chase(hunt, ghost);
}

static void hurl(Game *game, Creature *ghost)
{
    if (ghost->intent == INTENT_HURL)
        kick_at_player(game, ghost, ghost->origin);
    else
        hunt_strike(game, ghost);
}

const Behaviour POLTERGEIST = {.plan = plan_poltergeist, .strike = hurl};

static bool is_on_diagonal(Panel from, Panel panel, int range)
{
    int span = panel_span(from, panel);

    return span > 0 && span <= range && panel_steps(from, panel) == 2 * span;
}

/* Every step changes the colour of a chessboard, so it aims at where the player is going. */
static bool cuts_off(const Game *game, const Creature *tome, Panel from)
{
    int range = hunt_range(game, tome);
    bool blocked = !terrain_is_walkable(floor_terrain(&game->floor, player_ahead(game)));

    return is_on_diagonal(from, blocked ? game->player.at : player_ahead(game), range);
}

static void plan_tome(Hunt *hunt, Creature *tome)
{
    Game *game = hunt->game;

    if (!hunt_seek(hunt, tome, cuts_off) &&
        !is_on_diagonal(tome->at, game->player.at, hunt_range(game, tome)))
        return;
    for (Direction out = NORTH; out < DIRECTION_COUNT; out++) {
        for (int i = 1; i <= hunt_range(game, tome); i++) {
            Panel panel = panel_along(panel_along(tome->at, out, i), direction_turned(out, 1), i);

            if (terrain_stops_light(floor_terrain(&game->floor, panel)))
                break;
            aim_at(game, tome, panel);
        }
    }
}

const Behaviour TOME = {.plan = plan_tome};

static void plan_cuckoo(Hunt *hunt, Creature *cuckoo)
{
    Game *game = hunt->game;
    int added = int_min(CUCKOO_STEPS, MAX_COUNTDOWN - game->chair_in);

    if (cuckoo->timer == 0 && added > 0 &&
        panel_span(cuckoo->at, game->player.at) <= CUCKOO_EARSHOT) {
        game->chair_in += added;
        game_tell(game, (Event){EVENT_COUNTDOWN_SHIFTED, cuckoo->at, .amount = added});
        cuckoo->timer = creature_rules(game, cuckoo)->period;
    } else if (hunt_seek(hunt, cuckoo, hunt_has_line)) {
        hunt_aim_down_line(game, cuckoo);
    }
}

const Behaviour CUCKOO = {.plan = plan_cuckoo, .strike = hunt_shoot};

/* Its progress says that it has a refusal to play back. */
static void listen(Game *game, Creature *gramophone)
{
    gramophone->progress |= game_event(game, EVENT_CHAIR_REFUSED) != NULL;
}

static void plan_gramophone(Hunt *hunt, Creature *gramophone)
{
    Game *game = hunt->game;

    if (gramophone->progress) {
        gramophone->progress = false;
        aim_square(game, gramophone, game->player.at, 0, 1);
        aim_leave_a_way(game, gramophone);
    } else if (hunt_seek(hunt, gramophone, hunt_has_line)) {
        hunt_aim_down_line(game, gramophone);
    }
}

const Behaviour GRAMOPHONE = {.plan = plan_gramophone, .watch = listen};
