/* All that stands in the house: items, creatures, and the player with the candle. */
#pragma once

#include "game/model/creature.h"
#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"
#include "ui/house/world/ghost.h"

void figures_draw(const Scene *scene, const Cues *cues, const Ghost *ghost);

/* Its head rises into the panel behind it. */
static inline bool figures_is_tall(const Game *game, const Creature *creature)
{
    return !kind_is_ordinary(game->content, creature->kind);
}

/* Not yet awake, or dead. */
bool figures_player_lies(const Game *game);
