#include "game/creatures/aim.h"

#include "game/model/creature.h"
#include "game/model/floor.h"

static bool is_walkable(const Game *game, Panel panel)
{
    return terrain_is_walkable(floor_terrain(&game->floor, panel));
}

void aim_at(const Game *game, Creature *creature, Panel panel)
{
    const Floor *floor = &game->floor;
    Box room = {creature->at.x - creature->at.x % floor->area_width,
                creature->at.y - creature->at.y % floor->area_height, floor->area_width,
                floor->area_height};

    if (creature->aim_count < MAX_AIM && is_walkable(game, panel) && box_holds(room, panel) &&
        !panel_equal(panel, creature->at) && !creature_aims_at(creature, panel))
        creature->aim[creature->aim_count++] = panel;
}

bool aim_close(const Game *game, Creature *creature)
{
    if (panel_steps(creature->at, game->player.at) != 1)
        return false;
    creature->facing = panel_bearing(creature->at, game->player.at);
    aim_at(game, creature, game->player.at);
    aim_at(game, creature, game->player.left);
    return true;
}

void aim_line(const Game *game, Creature *creature, Panel from, Direction direction, int range)
{
    for (int i = 1; i <= range && is_walkable(game, panel_along(from, direction, i)); i++)
        aim_at(game, creature, panel_along(from, direction, i));
}

void aim_square(const Game *game, Creature *creature, Panel centre, int least_span, int most_span)
{
    for (int y = centre.y - most_span; y <= centre.y + most_span; y++) {
        for (int x = centre.x - most_span; x <= centre.x + most_span; x++) {
            if (panel_span(centre, (Panel){x, y}) >= least_span)
                aim_at(game, creature, (Panel){x, y});
        }
    }
}

static bool is_a_step(const Game *game, Panel panel)
{
    return panel_steps(panel, game->player.at) == 1 && is_walkable(game, panel) &&
           !creature_at(game, panel);
}

void aim_leave_a_way(const Game *game, Creature *creature)
{
    if (!creature_aims_at(creature, game->player.at))
        return;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        Panel step = panel_toward(game->player.at, direction);

        if (is_a_step(game, step) && !creature_aims_at(creature, step))
            return;
    }
    for (int i = creature->aim_count - 1; i >= 0; i--) {
        if (is_a_step(game, creature->aim[i])) {
            creature->aim[i] = creature->aim[--creature->aim_count];
            return;
        }
    }
}
