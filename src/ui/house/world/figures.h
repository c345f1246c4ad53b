/* All that stands in the house: items, creatures, and the player with the candle. */
#pragma once

#include "game/model/creature.h"
#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"
#include "ui/house/world/ghost.h"

/* A tall figure sinks to its waist in the floor while its head would hide anything. */
void figures_draw(const Scene *scene, const Cues *cues, const Staging *staging, const Ghost *ghost);

/* Whether the player, or a creature, an item, a chair or the stairs that the player knows of, is
 * there. */
bool figures_stand_on(const Game *game, Panel panel);

/* Its head rises into the panel behind it. */
static inline bool figures_is_tall(const Game *game, const Creature *creature)
{
    return !kind_is_ordinary(game->content, creature->kind);
}

/* Not yet awake, or dead. */
bool figures_player_lies(const Game *game);
