#include "game/model/leg.h"

#include "game/model/creature.h"

void leg_add_room(Game *game, const Area *area)
{
    Leg *leg = &game->route[game->floor.number - 1];

    if (game->setup.mode == MODE_RUN && leg->room_count < MAX_AREAS)
        leg->rooms[leg->room_count++] = (uint8_t)area->purpose;
}

void leg_add_lost_heart(Game *game)
{
    Leg *leg = &game->route[game->floor.number - 1];

    if (game->setup.mode != MODE_RUN || leg->hearts_lost == MOST_HEARTS_LOST)
        return;
    leg->hearts_lost++;
    leg->hearts_lost_to_boss += creature_boss_holds(game, game->player.at);
}
