/* The bosses of the cellar and the kitchens. */
#include "game/creatures/behaviour.h"

#include "game/chairs/standing.h"

enum { KEY_STEPS = 4 };

static void plan_butler(Hunt *hunt, Creature *butler)
{
    Game *game = hunt->game;
    int phase = creature_phase(game, butler);
    Panel chair;

    if (butler->intent != INTENT_THROW && hunt_chair_beside(game, butler, &chair)) {
        chair_take(game, chair, butler->kind);
        butler->intent = INTENT_THROW;
        if (phase == 1)
            return;
    }
    if (phase == BOSS_PHASES && !hunt_has_line(game, butler, butler->at))
        hunt_walk(hunt, butler, 1);
    if (butler->intent == INTENT_THROW) {
        if (hunt_seek(hunt, butler, hunt_has_line) && hunt_aim_down_line(game, butler))
            aim_square(game, butler, game->player.at, 0, 1);
    } else if (!aim_close(game, butler) && !hunt_fetch_chair(hunt, butler)) {
        hunt_chase(hunt, butler);
    }
    aim_leave_a_way(game, butler);
}

static void throw_chair(Game *game, Creature *butler)
{
    if (butler->intent == INTENT_THROW)
        game_tell(game, (Event){EVENT_CHAIR_SHATTERED, .at = butler->aim[butler->aim_count - 1]});
    butler->intent = INTENT_STRIKE;
    hunt_strike(game, butler);
}

const Behaviour BUTLER = {.plan = plan_butler, .strike = throw_chair, .tireless_in_rage = true};

static void aim_diagonals(const Game *game, Creature *queen, Panel middle, int length)
{
    for (Direction out = NORTH; out < DIRECTION_COUNT; out++) {
        for (int i = 1; i <= length; i++)
            aim_at(game, queen,
                   panel_along(panel_along(middle, out, i), direction_turned(out, 1), i));
    }
}

/* The Moth Queen dives on the flame, and strikes as far as it shines. */
static void plan_queen(Hunt *hunt, Creature *queen)
{
    Game *game = hunt->game;
    const Player *player = &game->player;

    queen->intent = queen->timer > 0 ? INTENT_STRIKE : INTENT_LEAP;
    if (queen->intent == INTENT_STRIKE) {
        aim_close(game, queen);
        return;
    }
    hunt_rewind(game, queen);
    queen->origin = player->at;
    queen->facing = panel_bearing(queen->at, player->at);
    aim_at(game, queen, player->at);
    aim_line(game, queen, player->at, player->facing, player->light);
    aim_line(game, queen, player->at, direction_opposite(player->facing), player->light);
    if (creature_phase(game, queen) >= 2)
        aim_diagonals(game, queen, player->at, player->light / 2);
    aim_leave_a_way(game, queen);
}

static void dive(Game *game, Creature *queen)
{
    bool drinks = queen->intent == INTENT_LEAP && !player_in_the_dark(game);

    hunt_leap(game, queen);
    if (drinks && game->phase == PHASE_HOUSE && hunt_is_beside(game, queen))
        hunt_eat_wax(game, queen, game_house(game)->puddle_wax);
}

const Behaviour MOTH_QUEEN = {.plan = plan_queen, .strike = dive, .tireless_in_rage = true};

static bool find_seat(const Game *game, Panel panel, Panel *seat)
{
    for (seat->y = panel.y - 1; seat->y <= panel.y + 1; seat->y++) {
        for (seat->x = panel.x - 1; seat->x <= panel.x + 1; seat->x++) {
            if (floor_terrain(&game->floor, *seat) == TERRAIN_CHAIR)
                return true;
        }
    }
    return false;
}

/* The Hostess's count is the warning, so her blow may leave no way out. */
static void plan_hostess(Hunt *hunt, Creature *hostess)
{
    Game *game = hunt->game;
    Box floor = box_around(game->player.at, hunt_range(game, hostess));
    Panel seat;

    hostess->intent = hostess->timer > 0 ? INTENT_MUSIC : INTENT_UNSEAT;
    if (hostess->intent == INTENT_MUSIC) {
        hunt_chase(hunt, hostess);
        return;
    }
    hunt_rewind(game, hostess);
    for (int y = floor.y; y < floor.y + floor.height; y++) {
        for (int x = floor.x; x < floor.x + floor.width; x++) {
            if (!find_seat(game, (Panel){x, y}, &seat))
                aim_at(game, hostess, (Panel){x, y});
        }
    }
}

/* After each round, the chair that saved the player is taken out of the game. */
static void stop_the_music(Game *game, Creature *hostess)
{
    Panel seat;

    if (hostess->intent == INTENT_UNSEAT && find_seat(game, game->player.at, &seat))
        chair_take(game, seat, hostess->kind);
    else
        hunt_hit(game, hostess, game->player.at);
    hunt_strike_others(game, hostess);
}

const Behaviour HOSTESS = {.plan = plan_hostess, .strike = stop_the_music};

/* Of the panels that the player can walk to in a few steps, the furthest from her. */
static bool hide_key(const Game *game, Creature *housekeeper, Flood *from_player)
{
    int best = 0;
    Panel panel;

    for (int n = 1;
         flood_nth(from_player, n, &panel) && flood_steps(from_player, panel) <= KEY_STEPS; n++) {
        int merit = panel_steps(panel, housekeeper->at);

        if (merit > best && creature_can_stand(game, panel)) {
            best = merit;
            housekeeper->origin = panel;
        }
    }
    return best > 0;
}

static void watch_key(Game *game, Creature *housekeeper)
{
    enum { UNLOCKED_STUN = 6 };

    if (housekeeper->intent == INTENT_LOCKED && panel_equal(housekeeper->origin, game->player.at)) {
        housekeeper->intent = INTENT_STRIKE;
        housekeeper->timer = creature_rules(game, housekeeper)->period;
        housekeeper->stunned = UNLOCKED_STUN;
        creature_tell(game, housekeeper, EVENT_BOSS_UNLOCKED);
    }
}

/* As in the room map, there is never a lock whose key cannot be had: if it is shut away or stood
 * on, it is laid again, and with nowhere to lay it she stays open. Her progress is the phase in
 * which she last locked herself. */
static void plan_housekeeper(Hunt *hunt, Creature *housekeeper)
{
    Game *game = hunt->game;
    int phase = creature_phase(game, housekeeper);
    bool locks = housekeeper->intent == INTENT_LOCKED
                     ? flood_steps(&hunt->flood, housekeeper->origin) > 2 * KEY_STEPS ||
                           creature_at(game, housekeeper->origin)
                     : housekeeper->timer == 0 || housekeeper->progress < phase;

    if (locks) {
        housekeeper->intent =
            hide_key(game, housekeeper, &hunt->flood) ? INTENT_LOCKED : INTENT_STRIKE;
        housekeeper->progress = phase;
    }
    hunt_walk(hunt, housekeeper, hunt_speed(hunt, housekeeper));
    if (panel_span(housekeeper->at, game->player.at) > hunt_range(game, housekeeper))
        return;

    int swing = panel_span(housekeeper->at, game->player.at);

    aim_square(game, housekeeper, housekeeper->at, swing, swing);
    aim_leave_a_way(game, housekeeper);
}

const Behaviour HOUSEKEEPER = {.plan = plan_housekeeper, .watch = watch_key};
