/* Opening doors. A generated door's two doorways, and its two records, always change together. */
#pragma once

#include "game/model/state.h"

/* Spends a key on a locked doorway. Returns false if the player has none. */
bool door_unlock(Game *game, Panel doorway);

void door_open_secret(Game *game, Panel doorway);
