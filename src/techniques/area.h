/* Generating an area: one big tile of the map, inside its own ring of wall.
 *
 * The doorways in the ring never move, so an area can be made, and made again, with no look at its
 * neighbours. Whatever lies between the doorways is free to change:
 *
 *   1. Corridors. Lay one from each doorway to a hub.
 *   2. Room. Lay one on top, in a procedural style or from a template, or stay a passage.
 *   3. Join. The room's walls may have cut a corridor or buried something that was left here. Dig
 *      from each such panel to the nearest joined floor, and fill in the floor that is still apart.
 *      A room with no chokepoint gets one, by narrowing a gap of two panels.
 *   4. Compare. If it is too like the old layout, start again.
 *   5. Contents. Say where chairs and hazards would suit.
 *
 * Step 3 is what makes the rest easy: a style or a template may draw anything at all.
 *
 * Afterwards the panel inside each doorway is floor, as is each anchor; all floor is joined without
 * crossing a doorway or the stairs; and at least AREA_LEAST_CHANGE panels have changed between wall
 * and not wall, unless the anchors are so many that joining them leaves no panels to change.
 * Nothing is allocated, and the number of tries is bounded. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/grid.h"
#include "base/language.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/panel_set.h"

C_LINKAGE_BEGIN

enum {
    AREA_LEAST_SIDE = 11, /* width and height, with the ring */
    AREA_MOST_SIDE = PANEL_SET_SIDE,
    AREA_LEAST_CHANGE = 12,
    AREA_MOST_CHAIRS = 12,
    AREA_MOST_HAZARDS = 32,
};

typedef enum {
    STYLE_PASSAGE,  /* corridors alone; never drawn where a room is needed */
    STYLE_TEMPLATE, /* any of the theme's templates that is small enough */
    STYLE_CAVE,     /* overlapping hollows */
    STYLE_VAULTS,   /* chambers joined by arches */
    STYLE_COUNTERS, /* islands and peninsulas */
    STYLE_PILLARS,  /* a colonnade */
    STYLE_STACKS,   /* shelves with aisles between */
    STYLE_EAVES,    /* a stepped gable, a chimney and posts */
    STYLE_ARENA,    /* large and open */
    STYLE_COUNT
} AreaStyle;

/* The bytes of a template's grid. Any other byte is wall. */
enum { TEMPLATE_FLOOR = '.', TEMPLATE_CHAIR = 'h', TEMPLATE_HAZARD = '~' };

/* A drawn room. It has no ring and no doorways: it is mirrored to suit those of the area. */
typedef struct {
    char title[64];
    Grid grid;  /* only read; used only in areas at least 2 wider and 2 taller */
    int theme;  /* the number of the theme that it belongs to, or 0 for all of them */
    bool arena; /* used for arenas, and for nothing else */
} RoomTemplate;

/* The character that a group of areas shares, such as those of one floor. */
typedef struct {
    int number;
    int weights[STYLE_COUNT];      /* how often each style is drawn; STYLE_PILLARS if none can be */
    const RoomTemplate *templates; /* those of other themes are passed over */
    int template_count;
} AreaTheme;

typedef enum {
    NEED_NOTHING, /* it may stay a passage */
    NEED_ROOM,
    NEED_ARENA, /* STYLE_ARENA or an arena template, whatever the weights */
} AreaNeed;

/* What was made. Chairs and hazards are only wishes, on floor, and are not written to the grid:
 * they keep off the anchors, the clearing and the panels inside doorways, and with every chair in
 * place the rest of the floor is still joined. */
typedef struct {
    AreaStyle style;
    const RoomTemplate *drawn_from; /* for STYLE_TEMPLATE, else NULL */
    Box room;                       /* in a passage, the junction */
    Panel clearing; /* it and the 8 panels round it are not wall: new stairs here cut no route */
    int changed;    /* panels that went from wall to not wall, or back */
    Panel chairs[AREA_MOST_CHAIRS];
    int chair_count;
    Panel hazards[AREA_MOST_HAZARDS];
    int hazard_count;
    bool invalid; /* nothing was made or written, and area_validate() says why */
} AreaLayout;

/* The steps, as numbered above. AREA_STEP_TOO_ALIKE is told only of a try that is thrown away. */
typedef enum {
    AREA_STEP_CORRIDORS,
    AREA_STEP_ROOM,
    AREA_STEP_JOIN,
    AREA_STEP_TOO_ALIKE,
    AREA_STEP_CONTENTS,
} AreaStep;

/* Hears of each step as it ends, with the floor and the layout so far, which it must copy to keep.
 */
typedef struct {
    void (*hear)(void *context, AreaStep step, const PanelSet *floor, const AreaLayout *layout);
    void *context;
} AreaListener;

/* Panels, here and in the layout, count from the corner of the area's grid. */
typedef struct {
    Grid grid;             /* holds the old layout, or all wall, and receives the new one */
    uint8_t wall, floor;   /* the bytes to write; doorways and stairs keep the bytes they have */
    const Panel *doorways; /* in the ring, and not at a corner */
    int doorway_count;
    const Panel *anchors; /* inside the ring: panels that must be floor, as something lies there */
    int anchor_count;
    const Panel *stairs; /* NULL, or an anchor that cannot be crossed; not just inside a doorway */
    AreaNeed need;
    const AreaTheme *theme;
    const AreaListener *listener; /* or NULL */
} AreaRequest;

/* Whether an area can be made to this request. The error names the field. */
bool area_validate(const AreaRequest *request, Error *error);

AreaLayout area_generate(const AreaRequest *request, Random *random);

/* "passage", "template", "cave", "vaults", "counters", "pillars", "stacks", "eaves" or "arena". */
const char *area_style_name(AreaStyle style);

C_LINKAGE_END
