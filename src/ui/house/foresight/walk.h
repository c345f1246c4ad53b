/* Going on without a fresh press: a click's walk, a journey picked on the map, and a held key or
 * stick. All go by what the player has seen and nothing else, and all stop for the same things.
 *
 * A click beside the player is that one step, whatever it walks into. A longer walk goes round
 * hazards and relics where it can, never steps onto a mark, and with a waking creature in sight
 * takes one step for each click. The Lodger stops it only by reaching the player. */
#pragma once

#include "game/action.h"
#include "game/model/state.h"

enum { MOST_TRAIL = 96 };

typedef struct {
    bool going;
    Panel goal;
    int steps;
    /* It ends on entering the goal's room, and hopes that what is not seen on the way is floor. */
    bool journey;
} Walk;

static inline Walk walk_to(Panel goal)
{
    return (Walk){true, goal, 0, false};
}

Walk walk_to_room(const Game *game, const Area *room);

/* Why a walk takes no step. */
typedef enum {
    SNAG_NONE,
    SNAG_UNSEEN,
    SNAG_NO_WAY,
    SNAG_MARKS,
    SNAG_DANGER,
    SNAG_ARRIVED,
    SNAG_COUNT
} Snag;

/* The way that a walk would go from here, or as much of it as there is room for. */
typedef struct {
    Snag snag;
    int count;
    int sure; /* steps before a creature or a falling chair could stop or turn it */
    Panel panels[MOST_TRAIL];
} Trail;

Trail walk_trail(const Walk *walk, const Game *game);

/* False once the walk has arrived, met danger or found no way. */
bool walk_next(Walk *walk, const Game *game, Direction *step);

/* Whether a held key may wait or step once more. It has no goal, so it stops short of whatever a
 * walk would enter only as its goal: a relic, a locked door, the stairs. */
bool walk_may_repeat(const Game *game, Action action);
