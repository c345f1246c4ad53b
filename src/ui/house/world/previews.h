/* What each step would do with a chair: where the countdown's would fall or be refused, and which
 * creatures that, or a kick, would hit.
 *
 * The hits are found by playing the step on a copy of the game, so they follow every relic and
 * every creature's armour. Only those that the player can see are shown. */
#pragma once

#include "game/rules/chair.h"
#include "ui/house/world/scene.h"

enum { MOST_HITS = 9 };

typedef struct {
    bool drops;
    ChairPreview chair; /* if it drops one */
    bool costly;        /* the player would be struck all the same */
    int hit_count;
    Panel hits[MOST_HITS];
} Preview;

/* All zeros is ready for use. */
typedef struct {
    bool fresh; /* clear it when the game changes */
    int turn;
    Panel player;
    Preview steps[DIRECTION_COUNT];
    Game copy;
} Previews;

/* Works them out, unless they are those of this state already. */
void previews_update(Previews *previews, const Game *game);

/* The scene is the framebuffer's. A step that hits something, and costs no heart, is drawn in gold,
 * with a ring round each creature that it hits.
 */
void previews_draw(const Previews *previews, const Scene *scene);
