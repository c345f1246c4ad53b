/* All that stands in the house: items, creatures, and the player with the candle. */
#pragma once

#include "ui/house/world/cues.h"
#include "ui/house/world/scene.h"

void figures_draw(const Scene *scene, const Cues *cues);

/* Whether a creature is drawn as itself. */
bool figures_show(const Game *game, const Creature *creature);

/* Its head rises into the panel behind it. */
static inline bool figures_is_tall(CreatureKind kind)
{
    return kind_is_boss(kind) || kind == CREATURE_LODGER;
}

/* Not yet awake, or dead. */
bool figures_player_lies(const Game *game);
