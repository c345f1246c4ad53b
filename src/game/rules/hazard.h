/* What lies on the floor. Each of the house's floors has a hazard of its own, and most can be
 * turned against its creatures. kick.c knows what grease and webs do to a sliding chair. */
#pragma once

#include "game/model/state.h"

/* The player has stepped onto a panel. */
void hazard_meet_player(Game *game);

/* So has a creature. Bosses and those that fly are spared. */
void hazard_meet_creature(Game *game, Creature *creature);

/* A spark crosses a panel: paper there burns, with all the paper joined to it. */
void hazard_meet_spark(Game *game, Panel at);
