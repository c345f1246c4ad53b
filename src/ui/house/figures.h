/* All that stands in the house: items, creatures, and the player with the candle. */
#pragma once

#include "ui/house/cues.h"
#include "ui/house/scene.h"

void figures_draw(const Scene *scene, const Cues *cues);

/* Whether a creature is drawn as itself. */
bool figures_show(const Game *game, const Creature *creature);

Sprite figures_item_sprite(const Sprites *sprites, const Item *item);
