/* Regeneration: when may a part of the map be made again without the player seeing it happen?
 *
 * The map is two grids. The small one is of panels, which the player walks on. The big one is of
 * areas, each a rectangle of panels, and holds one number an area:
 *
 *     -1  --- entered --->  0  --- left --->  1  --- far and dark: generated again --->  -1
 *
 * An area that is entered again while it is still at 1 goes back to 0 as it stands. So only what
 * the player has visited is ever made again, and only once a visit.
 *
 * This module says when; area.h says what the area becomes. Each turn:
 *
 *     if (the player changed area)
 *         regeneration_cross(&old->status, &new->status);
 *     for (each area)
 *         if (regeneration_claim(&area->status, area->box, &watch))
 *             area_generate(...);
 */
#pragma once

#include <stdbool.h>

#include "base/language.h"
#include "base/panel.h"

C_LINKAGE_BEGIN

/* A good distance for RegenerationWatch: the wall does not move at the player's heels. */
enum { REGENERATION_DISTANCE = 4 };

typedef enum {
    AREA_GENERATED = -1, /* leave it */
    AREA_OCCUPIED = 0,   /* the player is here */
    AREA_LEFT = 1,       /* the player has left it: generate it again */
} AreaStatus;

/* What stands between an area and its regeneration. */
typedef enum {
    WAIT_FOR_NOTHING,  /* it is due */
    WAIT_FOR_VISIT,    /* it is at -1 */
    WAIT_FOR_LEAVING,  /* it is at 0 */
    WAIT_FOR_DISTANCE, /* it is at 1, but the player is near; it may be lit as well */
    WAIT_FOR_DARK,     /* it is at 1 and far enough, but some panel of it is lit */
} RegenerationWait;

/* What the player could notice. Panels and boxes count across the whole map. */
typedef struct {
    Panel player;
    int distance; /* the least box_span() from the player to an area that may change */
    /* Asked only of areas that are far enough. NULL in a game where distance alone hides them. */
    bool (*any_lit)(const void *context, Box area);
    const void *context;
    bool unguarded; /* an area is due the moment it is left, to show what the guard prevents */
} RegenerationWatch;

/* The player has gone from one area into another. */
void regeneration_cross(AreaStatus *left, AreaStatus *entered);

RegenerationWait regeneration_wait(AreaStatus status, Box area, const RegenerationWatch *watch);

/* If the area is due, puts it back to -1 and returns true: the caller must then generate it. */
bool regeneration_claim(AreaStatus *status, Box area, const RegenerationWatch *watch);

C_LINKAGE_END
