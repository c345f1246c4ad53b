/* The kitchens' creatures, which strike from further off. */
#include "game/chairs/standing.h"
#include "game/creatures/behaviour.h"
#include "game/rules/wound.h"

static void plan_hound(Hunt *hunt, Creature *hound)
{
    if (hunt_seek(hunt, hound, hunt_has_line))
        hunt_aim_down_line(hunt->game, hound);
}

static void charge(Game *game, Creature *hound)
{
    Panel end = hound->at;
    Panel next = panel_toward(end, hound->facing);

    while (creature_aims_at(hound, next) && creature_can_stand(game, next)) {
        end = next;
        next = panel_toward(end, hound->facing);
    }

    bool has_breath = panel_steps(hound->at, end) < hunt_range(game, hound);

    hunt_hit(game, hound, next);
    if (creature_can_stand(game, end))
        hunt_move(game, hound, end);
    if (has_breath && hound->health > 0 && floor_terrain(&game->floor, next) == TERRAIN_CHAIR) {
        chair_shatter(game, next);
        wound(game, hound, (Blow){HARM_FLOOR, next, 1, game_house(game)->chair_stun});
    }
}

const Behaviour HOUND = {.plan = plan_hound, .strike = charge, .tireless = true};

static bool rings_the_player(const Game *game, const Creature *kettle, Panel from)
{
    int range = hunt_range(game, kettle);

    return panel_span(from, game->player.at) == range ||
           panel_span(from, player_ahead(game)) == range;
}

static void plan_kettle(Hunt *hunt, Creature *kettle)
{
    int range = hunt_range(hunt->game, kettle);

    if (hunt_seek(hunt, kettle, rings_the_player)) {
        aim_square(hunt->game, kettle, kettle->at, range, range);
        aim_leave_a_way(hunt->game, kettle);
    }
}

const Behaviour KETTLE = {.plan = plan_kettle};

static void plan_spider(Hunt *hunt, Creature *spider)
{
    Game *game = hunt->game;
    Panel ahead = player_ahead(game);

    if (spider->timer > 0 || panel_span(spider->at, ahead) > hunt_range(game, spider) ||
        !creature_can_stand(game, ahead) || floor_hazard(&game->floor, ahead) == HAZARD_WEB) {
        hunt_chase(hunt, spider);
        return;
    }
    floor_set_hazard(&game->floor, ahead, HAZARD_WEB);
    game_tell(game, (Event){EVENT_WEB_SPUN, ahead, .from = spider->at});
    spider->timer = creature_rules(game, spider)->period;
}

const Behaviour SPIDER = {.plan = plan_spider};

/* Its progress says that its claws are open, and close next. */
static void plan_lobster(Hunt *hunt, Creature *lobster)
{
    Game *game = hunt->game;
    Panel player = game->player.at;
    int range = hunt_range(game, lobster);

    if (panel_span(lobster->at, player) > range ||
        flood_steps(&hunt->flood, lobster->at) > 2 * range) {
        lobster->progress = false;
        hunt_walk(hunt, lobster, hunt_speed(hunt, lobster));
        return;
    }
    lobster->facing = panel_bearing(lobster->at, player);
    lobster->progress = !lobster->progress;
    if (lobster->progress) {
        aim_line(game, lobster, player, direction_turned(lobster->facing, 1), 2);
        aim_line(game, lobster, player, direction_turned(lobster->facing, -1), 2);
    } else {
        aim_at(game, lobster, player);
        aim_line(game, lobster, player, lobster->facing, 1);
    }
}

const Behaviour LOBSTER = {.plan = plan_lobster, .tireless = true};
