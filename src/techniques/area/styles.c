/* The procedural rooms. Each style draws on a canvas that starts as open floor, and may leave it in
 * pieces, since joining comes next. They keep gaps of two panels or more, for room to dodge in, and
 * add a narrow one or so on purpose. */
#include <stdbool.h>

#include "base/number.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"
#include "techniques/panel_set.h"

enum { EVEN_CHANCE = 50, AISLE = 2 };

/* The room's box, counted from 0,0 and mirrored at random, so that a style need draw only one way
 * round. What falls outside it is not drawn. */
typedef struct {
    Draft *draft;
    int width, height;
    bool mirror_x, mirror_y;
} Canvas;

static int between(const Canvas *canvas, int low, int high)
{
    return random_between(canvas->draft->random, low, high);
}

static bool toss(const Canvas *canvas)
{
    return random_chance(canvas->draft->random, EVEN_CHANCE);
}

static Box placed(const Canvas *canvas, Box box)
{
    Box room = canvas->draft->layout.room;

    box.x = room.x + (canvas->mirror_x ? room.width - box.x - box.width : box.x);
    box.y = room.y + (canvas->mirror_y ? room.height - box.y - box.height : box.y);
    return box_overlap(box, room);
}

static void build(const Canvas *canvas, int x, int y, int width, int height)
{
    panel_set_remove_box(&canvas->draft->floor, placed(canvas, (Box){x, y, width, height}));
}

static void dig(const Canvas *canvas, int x, int y, int width, int height)
{
    panel_set_add_box(&canvas->draft->floor, placed(canvas, (Box){x, y, width, height}));
}

/* Builds a block and its mirror image in the east half. */
static void build_pair(const Canvas *canvas, int x, int y, int width, int height)
{
    build(canvas, x, y, width, height);
    build(canvas, canvas->width - x - width, y, width, height);
}

/* Builds a block and its mirror images in the other three quarters. */
static void build_four(const Canvas *canvas, int x, int y, int width, int height)
{
    build_pair(canvas, x, y, width, height);
    build_pair(canvas, x, canvas->height - y - height, width, height);
}

static void bevel_corners(const Canvas *canvas, int depth)
{
    for (int y = 0; y < depth; y++)
        build_four(canvas, 0, y, depth - y, 1);
}

/* The corridors meet, and where there is space they loop round a block. */
static void draw_passage(const Canvas *canvas)
{
    build(canvas, AISLE, AISLE, canvas->width - 2 * AISLE, canvas->height - 2 * AISLE);
}

/* Rock bites in from the edges, and boulders stand clear of it. */
static void draw_cave(const Canvas *canvas)
{
    enum { DEEPEST = 2, BOULDER_MARGIN = 3 };
    int north = DEEPEST;
    int south = DEEPEST;

    bevel_corners(canvas, DEEPEST + 1);
    for (int x = 0; x < canvas->width; x += 2) {
        int north_drift = between(canvas, -DEEPEST, 1);
        int south_drift = between(canvas, -DEEPEST, 1);

        north = int_clamp(north + north_drift, 0, DEEPEST);
        south = int_clamp(south + south_drift, 0, DEEPEST);
        build(canvas, x, 0, 2, north);
        build(canvas, x - 1, canvas->height - south, 2, south);
    }
    for (int x = BOULDER_MARGIN; x < canvas->width - BOULDER_MARGIN; x += 2 + AISLE) {
        int y = between(canvas, BOULDER_MARGIN, canvas->height - BOULDER_MARGIN - 2);
        int width = between(canvas, 1, 2);
        int height = between(canvas, 1, 2);

        build(canvas, x, y, width, height);
    }
}

/* A wall across the room with a wide arch and a narrow one, and piers in the larger chamber. */
static void draw_vaults(const Canvas *canvas)
{
    enum { LEAST_CHAMBER = 3, WIDE_ARCH = 3 };
    int wall = between(canvas, LEAST_CHAMBER, canvas->width / 2 - 1);
    int pier = (wall + canvas->width) / 2;
    int wide = between(canvas, 1, 2);
    int middle = canvas->height / 2;

    bevel_corners(canvas, 1);
    build(canvas, wall, 0, 1, canvas->height);
    build(canvas, wall - 1, 0, 3, 1);
    build(canvas, wall - 1, canvas->height - 1, 3, 1);
    dig(canvas, wall, wide, 1, WIDE_ARCH);
    dig(canvas, wall, canvas->height - 3, 1, 1);
    if (toss(canvas)) {
        build(canvas, pier, AISLE, 1, 1);
        build(canvas, pier, canvas->height - AISLE - 1, 1, 1);
    } else {
        build(canvas, wall, middle + 1, AISLE + 1, 1);
        build(canvas, canvas->width - AISLE, middle + 1, AISLE, 1);
    }
}

/* A counter from one wall, with a hatch in it or a turn at its end; an island; a range. */
static void draw_counters(const Canvas *canvas)
{
    enum { BAY = 3 };
    int counter = between(canvas, canvas->width / 2 - 1, canvas->width / 2 + 1);
    int island = between(canvas, 3, canvas->width / 2);
    int island_x = between(canvas, AISLE, canvas->width - island - AISLE);
    int range = between(canvas, 2, 3);

    build(canvas, 0, BAY, counter, 1);
    if (toss(canvas))
        dig(canvas, 1, BAY, 1, 1);
    else
        build(canvas, counter - 1, 1, 1, BAY);
    build(canvas, island_x, canvas->height - AISLE - 1, island, 1);
    build(canvas, canvas->width - range, 0, range, 2);
}

/* Two rows of pillars, in a hall whose corners are cut square or on the slant. */
static void draw_pillars(const Canvas *canvas)
{
    int spacing = between(canvas, AISLE + 1, AISLE + 2);
    int first = toss(canvas) ? 0 : 2;
    int notch = between(canvas, 1, 2);
    bool pilasters = toss(canvas);

    build_four(canvas, 0, 0, notch, 1);
    for (int x = canvas->width / 2 - first; x >= AISLE; x -= spacing) {
        build_four(canvas, x, AISLE + pilasters, 1, 1);
        if (pilasters)
            build_four(canvas, x, 0, 1, 1);
    }
}

/* Shelves stand free with a gap in each, or reach out from the two long walls in turn, where the
 * first is all but met by the one that faces it. */
static void draw_stacks(const Canvas *canvas)
{
    int spacing = between(canvas, AISLE + 1, AISLE + 2);
    bool standing_free = toss(canvas);
    bool from_north = true;

    for (int x = spacing - 1; x < canvas->width - AISLE; x += spacing) {
        int length = between(canvas, canvas->height / 2 - 1, canvas->height / 2 + 1);
        int facing = x < spacing ? canvas->height - length - 1 : 1;

        if (standing_free) {
            build(canvas, x, AISLE, 1, canvas->height - 2 * AISLE);
            dig(canvas, x, length, 1, 1);
        } else {
            build(canvas, x, from_north ? 0 : canvas->height - length, 1, length);
            build(canvas, x, from_north ? canvas->height - facing : 0, 1, facing);
        }
        from_north = !from_north;
    }
}

/* The roof steps down to both sides, over a chimney and posts that can be crawled behind. */
static void draw_eaves(const Canvas *canvas)
{
    enum { RIDGE = 2 };
    int pitch = between(canvas, 1, 2);
    int chimney = between(canvas, 0, 1);
    int middle = canvas->width / 2;

    for (int y = 0, slope = middle - RIDGE + 1; slope > 0; y++, slope -= pitch)
        build_pair(canvas, 0, y, slope, 1);
    if (toss(canvas)) {
        build(canvas, middle - chimney, canvas->height - AISLE - 1, 2 * chimney + 1, AISLE);
        build_pair(canvas, middle - 2, canvas->height / 2, 1, 1);
    } else {
        build(canvas, middle - 1, AISLE + 1 + chimney, 2, 2);
        build_pair(canvas, AISLE, canvas->height - AISLE - 1, 1, AISLE);
    }
}

static void draw_arena(const Canvas *canvas)
{
    int bevel = between(canvas, 1, 3);
    int pillar_x = between(canvas, AISLE + 1, int_max(AISLE + 1, canvas->width / 2 - 3));
    int pillar_y = between(canvas, AISLE, int_max(AISLE, canvas->height / 2 - 2));

    bevel_corners(canvas, bevel);
    build_four(canvas, pillar_x, pillar_y, 1, 1);
}

void draft_lay_style(Draft *draft)
{
    static void (*const DRAW[STYLE_COUNT])(const Canvas *) = {
        [STYLE_PASSAGE] = draw_passage, [STYLE_CAVE] = draw_cave,
        [STYLE_VAULTS] = draw_vaults,   [STYLE_COUNTERS] = draw_counters,
        [STYLE_PILLARS] = draw_pillars, [STYLE_STACKS] = draw_stacks,
        [STYLE_EAVES] = draw_eaves,     [STYLE_ARENA] = draw_arena,
    };
    Box room = draft->layout.room;
    Canvas canvas = {.draft = draft, .width = room.width, .height = room.height};

    canvas.mirror_x = toss(&canvas);
    canvas.mirror_y = toss(&canvas);
    draft_dig(draft, room);
    DRAW[draft->layout.style](&canvas);
}
