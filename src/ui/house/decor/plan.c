#include "ui/house/decor/plan.h"

#include <limits.h>

#include "game/model/floor.h"

enum { THICKEST_FURNITURE = 3, WINDOW_PITCH = 3, FACES_TO_A_HANGING = 2 };

typedef enum {
    SPOT_OPEN,
    SPOT_DOORWAY,
    SPOT_WALL,
    SPOT_LOOSE, /* wall that furniture is to replace */
    SPOT_FURNITURE,
    SPOT_DRESSED, /* wall whose face is taken */
} Spot;

/* Its panels count from the room's corner. */
typedef struct {
    DecorPlan *plan;
    Box box;
    bool has_purpose;
    uint64_t salt;
    uint8_t spots[DECOR_MOST_SIDE][DECOR_MOST_SIDE];
} Planner;

static Box whole_room(const Planner *planner)
{
    return (Box){0, 0, planner->box.width, planner->box.height};
}

static Spot spot_at(const Planner *planner, Panel panel)
{
    return box_holds(whole_room(planner), panel) ? planner->spots[panel.y][panel.x] : SPOT_WALL;
}

static unsigned noise_at(const Planner *planner, Panel panel)
{
    Random random = {planner->salt + (uint64_t)(panel.y * DECOR_MOST_SIDE + panel.x)};

    return (unsigned)(random_bits(&random) >> 40);
}

static bool all_are(const Planner *planner, Box box, Spot spot)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (spot_at(planner, (Panel){x, y}) != spot)
                return false;
    return true;
}

static void add(Planner *planner, Piece piece)
{
    Box box = piece.box;

    if (planner->plan->count == DECOR_MOST_PIECES)
        return;
    for (int y = box.y; piece.kind != PIECE_RUG && y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            planner->spots[y][x] = piece.kind == PIECE_STANDING ? SPOT_FURNITURE : SPOT_DRESSED;
    piece.box.x += planner->box.x;
    piece.box.y += planner->box.y;
    piece.of_purpose &= planner->has_purpose;
    planner->plan->pieces[planner->plan->count++] = piece;
}

static Spot spot_of(Terrain terrain)
{
    if (terrain == TERRAIN_WALL || terrain == TERRAIN_HIDDEN_DOOR)
        return SPOT_WALL;
    return terrain_is_doorway(terrain) ? SPOT_DOORWAY : SPOT_OPEN;
}

/* Steps to open floor, or more than THICKEST_FURNITURE. */
static int depth_toward(const Planner *planner, Panel panel, Direction side)
{
    int steps = 1;

    while (steps <= THICKEST_FURNITURE &&
           spot_at(planner, panel_along(panel, side, steps)) != SPOT_OPEN)
        steps++;
    return steps;
}

/* Part of an island or a partition, or now and then a corner that juts into the room. */
static bool is_loose(const Planner *planner, Panel panel)
{
    int depths[DIRECTION_COUNT];
    int open_sides = 0;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        depths[side] = depth_toward(planner, panel, side);
        open_sides += depths[side] == 1;
    }
    return int_min(depths[NORTH] + depths[SOUTH], depths[EAST] + depths[WEST]) <=
               THICKEST_FURNITURE + 1 ||
           (open_sides >= 2 && noise_at(planner, panel) % 3 != 0);
}

/* The core of a block, which would look like a pit among the furniture. */
static bool is_stranded(const Planner *planner, Panel panel)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Spot beside = spot_at(planner, panel_toward(panel, side));

        if (beside != SPOT_LOOSE && beside != SPOT_OPEN)
            return false;
    }
    return true;
}

static void loosen(Planner *planner, bool (*chosen)(const Planner *planner, Panel panel))
{
    for (Panel at = {1, 1}; at.y < planner->box.height - 1; at.y++)
        for (at.x = 1; at.x < planner->box.width - 1; at.x++)
            if (spot_at(planner, at) == SPOT_WALL && chosen(planner, at))
                planner->spots[at.y][at.x] = SPOT_LOOSE;
}

static void survey(Planner *planner, const Floor *floor)
{
    for (Panel at = {0, 0}; at.y < planner->box.height; at.y++)
        for (at.x = 0; at.x < planner->box.width; at.x++)
            planner->spots[at.y][at.x] =
                (uint8_t)spot_of(floor_terrain(floor, box_outside(planner->box, at)));
}

/* The largest pieces first. Those of a size take their looks in turn, so that few are alike. */
static void stand_furniture(Planner *planner)
{
    static const Panel SIZES[] = {{3, 2}, {2, 2}, {3, 1}, {1, 3}, {2, 1}, {1, 2}, {1, 1}};

    for (const Panel *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        unsigned first = noise_at(planner, *size);
        unsigned count = 0;

        for (Box box = {1, 1, size->x, size->y}; box.y < planner->box.height; box.y++) {
            for (box.x = 1; box.x < planner->box.width; box.x++) {
                if (!all_are(planner, box, SPOT_LOOSE))
                    continue;
                add(planner, (Piece){PIECE_STANDING, box, first + count, count % 3 != 1});
                count++;
            }
        }
    }
}

static bool is_bare_face(const Planner *planner, Panel panel)
{
    return spot_at(planner, panel) == SPOT_WALL &&
           spot_at(planner, panel_toward(panel, SOUTH)) == SPOT_OPEN;
}

static bool could_bear_fixture(const Planner *planner, Panel panel)
{
    return is_bare_face(planner, panel) ||
           (spot_at(planner, panel) == SPOT_LOOSE &&
            spot_at(planner, panel_toward(panel, SOUTH)) == SPOT_OPEN);
}

/* On the face that leaves it most of its wings, and then the nearest to the head of the room. */
static void set_fixture(Planner *planner)
{
    Panel head = {planner->box.width / 2, 1};
    Piece best = {0};
    int most = 0;

    for (Panel at = {0, 0}; at.y < planner->box.height; at.y++) {
        for (at.x = 0; at.x < planner->box.width; at.x++) {
            if (!could_bear_fixture(planner, at))
                continue;

            bool west = could_bear_fixture(planner, panel_toward(at, WEST));
            int width = 1 + west + could_bear_fixture(planner, panel_toward(at, EAST));
            int merit = 2 * DECOR_MOST_SIDE * width - panel_steps(at, head);

            if (merit > most) {
                most = merit;
                best = (Piece){PIECE_FIXTURE, {at.x - west, at.y, width, 1}, !west, true};
            }
        }
    }
    if (most > 0)
        add(planner, best);
}

static bool is_outer_wall(const Planner *planner, Panel face)
{
    return face.y == 0 ||
           (planner->has_purpose && all_are(planner, (Box){face.x, 0, 1, face.y}, SPOT_WALL));
}

static void dress_faces(Planner *planner)
{
    int next_window = 0;
    unsigned count = 0;

    for (Panel at = {0, 0}; at.x < planner->box.width; at.x++) {
        for (at.y = 0; at.y < planner->box.height; at.y++) {
            Box box = {at.x, at.y, 1, 1};
            unsigned noise = noise_at(planner, at);

            if (!is_bare_face(planner, at))
                continue;
            if (at.x >= next_window && is_outer_wall(planner, at)) {
                add(planner, (Piece){PIECE_WINDOW, box, 0, false});
                next_window = at.x + WINDOW_PITCH + (int)(noise % 2);
            } else if (noise % FACES_TO_A_HANGING == 0) {
                add(planner,
                    (Piece){PIECE_HANGING, box, noise / FACES_TO_A_HANGING, count++ % 2 == 0});
            }
        }
    }
}

/* As large as fits, unless a smaller one lies much nearer the middle. */
static void lay_rug(Planner *planner)
{
    static const Panel SIZES[] = {{5, 3}, {4, 3}, {3, 4}, {3, 3}, {5, 2}, {4, 2}, {3, 2}, {2, 3}};
    Box best = {0};
    int most = INT_MIN;

    for (const Panel *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        for (Box box = {1, 1, size->x, size->y}; box.y < planner->box.height; box.y++) {
            for (box.x = 1; box.x < planner->box.width; box.x++) {
                int merit = size->x * size->y - abs(2 * box.x + box.width - planner->box.width) -
                            abs(2 * box.y + box.height - planner->box.height);

                if (merit > most && all_are(planner, box, SPOT_OPEN)) {
                    most = merit;
                    best = box;
                }
            }
        }
    }
    if (best.width > 0)
        add(planner, (Piece){PIECE_RUG, best, 0, true});
}

void decor_plan(DecorPlan *plan, const Game *game, const Area *area)
{
    Random random = random_stream(game->setup.seed, "decor",
                                  game->floor.number * MAX_AREAS + area->room.number);
    Planner planner = {.plan = plan,
                       .box = floor_area_box(&game->floor, area),
                       .has_purpose = game_has_rooms(game),
                       .salt = random_bits(&random)};

    plan->count = 0;
    if (int_max(planner.box.width, planner.box.height) > DECOR_MOST_SIDE)
        return;
    survey(&planner, &game->floor);
    if (planner.has_purpose) {
        loosen(&planner, is_loose);
        loosen(&planner, is_stranded);
        lay_rug(&planner);
        set_fixture(&planner);
        stand_furniture(&planner);
    }
    dress_faces(&planner);
}
