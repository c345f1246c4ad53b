/* Changing a level one panel at a time, so that it is always one that can be saved and played.
 * A hazard stays under whatever is put on it, so that a thing dragged across does not wipe it.
 * Every panel named here must be inside it. */
#pragma once

#include "game/model/level.h"

typedef enum { BRUSH_WALLS, BRUSH_CHAIRS, BRUSH_KEYS, BRUSH_COUNT } Brush;

extern const char *const BRUSH_NAMES[BRUSH_COUNT + 1];

/* Floor, with no player, item or creature on it. */
bool brush_is_bare(const Level *level, Panel panel);

/* The player, the stairs, an item or a creature: what is dragged, and never painted over. */
bool brush_can_drag(const Level *level, Panel panel);

/* Each of these returns whether anything changed. */

/* Moves what can be dragged, if `to` is bare. */
bool brush_drag(Level *level, Panel from, Panel to);

bool brush_paint(Level *level, Panel panel, Brush brush);

/* Takes away only what this brush paints. */
bool brush_erase(Level *level, Panel panel, Brush brush);
