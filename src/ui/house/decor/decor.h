/* One frame's furnishings, cut into a tile for each panel. A piece is left out until some of it has
 * been seen, and each tile then comes out of the dark with its own panel. */
#pragma once

#include "ui/house/decor/plan.h"
#include "ui/house/scene/shading.h"

typedef struct {
    bool present;
    PieceKind kind;
    Sprite sprite;
} Tile;

typedef struct {
    const Shading *shading;
    Tile *tiles; /* in the order of the shading's panels */
} Decor;

/* The shading must outlast it. */
Decor decor_take(const Scene *scene, const Shading *shading);
void decor_free(Decor *decor);

/* Of a visible panel, or one that touches it. NULL if it has none. */
static inline const Tile *decor_tile(const Decor *decor, Panel panel)
{
    const Tile *tile = &decor->tiles[shading_index(decor->shading, panel)];

    return tile->present ? tile : NULL;
}

/* After the candle's light, what has a light of its own: fixtures, windows and their moonbeams. */
void decor_shine(const Decor *decor, const Scene *scene);
