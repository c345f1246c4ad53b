#include "techniques/panel_set.h"

#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/panel.h"
#include "base/random.h"

static_assert(UINT_MAX == UINT32_MAX, "the compiler's bit counts take an unsigned int");

static uint32_t columns_of(Box box)
{
    return (uint32_t)(((UINT64_C(1) << box.width) - 1) << box.x);
}

/* Rows beyond the set are empty. */
static uint32_t row_at(const PanelSet *set, int y)
{
    return y >= 0 && y < set->height ? set->rows[y] : 0;
}

static uint32_t with_both_neighbours(uint32_t row)
{
    return row & row << 1 & row >> 1;
}

void panel_set_add_box(PanelSet *set, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        set->rows[y] |= columns_of(box);
}

void panel_set_remove_box(PanelSet *set, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        set->rows[y] &= ~columns_of(box);
}

void panel_set_keep_box(PanelSet *set, Box box)
{
    for (int y = 0; y < set->height; y++)
        set->rows[y] &= y >= box.y && y < box.y + box.height ? columns_of(box) : 0;
}

void panel_set_add_all(PanelSet *set, const PanelSet *other)
{
    for (int y = 0; y < set->height; y++)
        set->rows[y] |= other->rows[y];
}

void panel_set_remove_all(PanelSet *set, const PanelSet *other)
{
    for (int y = 0; y < set->height; y++)
        set->rows[y] &= ~other->rows[y];
}

int panel_set_count(const PanelSet *set)
{
    int count = 0;

    for (int y = 0; y < set->height; y++)
        count += __builtin_popcount(set->rows[y]);
    return count;
}

int panel_set_difference(const PanelSet *a, const PanelSet *b)
{
    int count = 0;

    for (int y = 0; y < a->height; y++)
        count += __builtin_popcount(a->rows[y] ^ b->rows[y]);
    return count;
}

/* Lets `joined` flow into a row from above and below, and then along it. True if it grew. */
static bool flow_into_row(PanelSet *joined, const PanelSet *set, int y)
{
    uint32_t before = joined->rows[y];
    uint32_t row = (before | row_at(joined, y - 1) | row_at(joined, y + 1)) & set->rows[y];

    for (uint32_t last = 0; row != last;) {
        last = row;
        row = (row | row << 1 | row >> 1) & set->rows[y];
    }
    joined->rows[y] = row;
    return row != before;
}

PanelSet panel_set_joined(const PanelSet *set, Panel start)
{
    PanelSet joined = panel_set_empty(set->height);

    assert(panel_set_has(set, start));
    panel_set_add(&joined, start);
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = 0; y < set->height; y++)
            grew |= flow_into_row(&joined, set, y);
        for (int y = set->height - 1; y >= 0; y--)
            grew |= flow_into_row(&joined, set, y);
    }
    return joined;
}

PanelSet panel_set_cores(const PanelSet *set)
{
    PanelSet cores = panel_set_empty(set->height);

    for (int y = 0; y < set->height; y++)
        cores.rows[y] =
            with_both_neighbours(row_at(set, y - 1) & set->rows[y] & row_at(set, y + 1));
    return cores;
}

PanelSet panel_set_narrows(const PanelSet *set)
{
    PanelSet narrows = panel_set_empty(set->height);

    for (int y = 0; y < set->height; y++) {
        uint32_t row = set->rows[y];
        uint32_t above = row_at(set, y - 1);
        uint32_t below = row_at(set, y + 1);

        narrows.rows[y] = (with_both_neighbours(row) & ~(above | below)) |
                          (row & above & below & ~(row << 1 | row >> 1));
    }
    return narrows;
}

PanelSet panel_set_pinches(const PanelSet *set)
{
    PanelSet pinches = panel_set_empty(set->height);

    for (int y = 0; y < set->height; y++) {
        uint32_t row = set->rows[y];
        uint32_t above = row_at(set, y - 1);
        uint32_t below = row_at(set, y + 1);
        uint32_t tall = above & row & below;
        uint32_t west_halves = tall & tall >> 1 & ~(row << 1 | row >> 2);
        uint32_t north_halves = with_both_neighbours(row & below) & ~(above | row_at(set, y + 2));

        pinches.rows[y] |= west_halves | west_halves << 1 | north_halves;
        if (north_halves)
            pinches.rows[y + 1] |= north_halves;
    }
    return pinches;
}

/* The member with so many others before it in reading order. */
static bool find_by_rank(const PanelSet *set, int rank, Panel *found)
{
    for (int y = 0; y < set->height; y++) {
        for (uint32_t row = set->rows[y]; row; row &= row - 1) {
            if (rank-- == 0) {
                *found = (Panel){__builtin_ctz(row), y};
                return true;
            }
        }
    }
    return false;
}

bool panel_set_first(const PanelSet *set, Panel *found)
{
    return find_by_rank(set, 0, found);
}

bool panel_set_draw(const PanelSet *set, Random *random, Panel *found)
{
    int count = panel_set_count(set);

    return count > 0 && find_by_rank(set, random_below(random, count), found);
}

/* The row must not be empty. */
static int nearest_column(uint32_t row, int x)
{
    uint32_t east = row >> x;
    uint32_t west = row << (PANEL_SET_SIDE - 1 - x);
    int steps_east = east ? __builtin_ctz(east) : INT_MAX;
    int steps_west = west ? __builtin_clz(west) : INT_MAX;

    return steps_east < steps_west ? x + steps_east : x - steps_west;
}

bool panel_set_nearest(const PanelSet *set, Panel to, Panel *found)
{
    int fewest = INT_MAX;

    for (int y = 0; y < set->height; y++) {
        if (!set->rows[y])
            continue;
        Panel panel = {nearest_column(set->rows[y], to.x), y};

        if (panel_steps(panel, to) < fewest) {
            fewest = panel_steps(panel, to);
            *found = panel;
        }
    }
    return fewest != INT_MAX;
}
