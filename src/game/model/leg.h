/* Keeping the route of a run. Any other game has none. */
#pragma once

#include "game/model/state.h"

enum { MOST_HEARTS_LOST = 999 };

static inline const Leg *leg_now(const Game *game)
{
    return &game->route[game->floor.number - 1];
}

/* False for a floor that release 1.0 began, since that kept no route. */
static inline bool leg_is_whole(const Leg *leg)
{
    return leg->room_count > 0 && leg->rooms[0] == PURPOSE_START;
}

/* The player has come into it for the first time. */
void leg_add_room(Game *game, const Area *area);

void leg_add_lost_heart(Game *game);
