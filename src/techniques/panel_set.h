/* A set of panels, as one word of bits a row, so that a whole row is asked or changed at once.
 *
 * A set is a value. Sets that meet in one call must have the same height, and every panel and box
 * given must lie within the set's height and PANEL_SET_SIDE columns. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"
#include "base/panel.h"
#include "base/random.h"

C_LINKAGE_BEGIN

enum { PANEL_SET_SIDE = 32 };

typedef struct {
    int height;
    uint32_t rows[PANEL_SET_SIDE]; /* bit x of row y */
} PanelSet;

static inline PanelSet panel_set_empty(int height)
{
    return C_LITERAL(PanelSet){height, {0}};
}

static inline bool panel_set_has(const PanelSet *set, Panel panel)
{
    return set->rows[panel.y] >> panel.x & 1U;
}

static inline void panel_set_add(PanelSet *set, Panel panel)
{
    set->rows[panel.y] |= 1U << panel.x;
}

static inline void panel_set_remove(PanelSet *set, Panel panel)
{
    set->rows[panel.y] &= ~(1U << panel.x);
}

void panel_set_add_box(PanelSet *set, Box box);
void panel_set_remove_box(PanelSet *set, Box box);
void panel_set_keep_box(PanelSet *set, Box box);

void panel_set_add_all(PanelSet *set, const PanelSet *other);
void panel_set_remove_all(PanelSet *set, const PanelSet *other);

int panel_set_count(const PanelSet *set);

/* How many panels are in one set and not in the other. */
int panel_set_difference(const PanelSet *a, const PanelSet *b);

/* The members that can be walked to from `start`, which must be one. */
PanelSet panel_set_joined(const PanelSet *set, Panel start);

/* The members whose eight neighbours are all members. */
PanelSet panel_set_cores(const PanelSet *set);

/* The members in a gap one panel wide: with neighbours on two opposite sides, and on those only. */
PanelSet panel_set_narrows(const PanelSet *set);

/* The members in a gap two panels wide. Take any one out, and the other is in a narrow gap, through
 * which all that was joined is still joined. */
PanelSet panel_set_pinches(const PanelSet *set);

/* These three return false, and leave `found` alone, if the set is empty. The first is in reading
 * order, and the nearest is by panel_steps(). */
bool panel_set_first(const PanelSet *set, Panel *found);
bool panel_set_nearest(const PanelSet *set, Panel to, Panel *found);
bool panel_set_draw(const PanelSet *set, Random *random, Panel *found);

C_LINKAGE_END
