/* Lays a drawn room whichever way round brings its floor nearest to the doorways. */
#include <limits.h>
#include <stdint.h>

#include "base/grid.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"
#include "techniques/panel_set.h"

/* A mirroring is any sum of these. */
enum { MIRROR_X = 1, MIRROR_Y = 2, MIRRORINGS = 4 };

/* Panels outside the room are mirrored about it too. */
static Panel mirrored(Box room, int mirroring, Panel panel)
{
    if (mirroring & MIRROR_X)
        panel.x = 2 * room.x + room.width - 1 - panel.x;
    if (mirroring & MIRROR_Y)
        panel.y = 2 * room.y + room.height - 1 - panel.y;
    return panel;
}

static void stamp(Draft *draft, int mirroring)
{
    Grid grid = draft->layout.drawn_from->grid;
    Box room = draft->layout.room;

    draft->chairs = draft->hazards = panel_set_empty(draft->floor.height);
    panel_set_remove_box(&draft->floor, room);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            uint8_t glyph = *grid_at(grid, (Panel){x, y});
            Panel panel = mirrored(room, mirroring, (Panel){room.x + x, room.y + y});

            if (glyph == TEMPLATE_CHAIR)
                panel_set_add(&draft->chairs, panel);
            else if (glyph == TEMPLATE_HAZARD)
                panel_set_add(&draft->hazards, panel);
            else if (glyph != TEMPLATE_FLOOR)
                continue;
            panel_set_add(&draft->floor, panel);
        }
    }
}

/* How far the doorways would be from the room's floor. Mirroring the few doorways gives the same
 * answer as mirroring the whole room. */
static int misfit(const Draft *draft, const PanelSet *room_floor, int mirroring)
{
    int steps = 0;

    for (int doorway = 0; doorway < draft->request->doorway_count; doorway++) {
        Panel mouth = mirrored(draft->layout.room, mirroring, draft_mouth(draft, doorway));
        Panel nearest = mouth;

        /* Beyond either end of a row, the nearest panel is the one nearest to that end. */
        panel_set_nearest(room_floor, (Panel){int_clamp(mouth.x, 0, PANEL_SET_SIDE - 1), mouth.y},
                          &nearest);
        steps += panel_steps(mouth, nearest);
    }
    return steps;
}

void draft_lay_template(Draft *draft)
{
    int first = random_below(draft->random, MIRRORINGS); /* so that ties fall at random */
    int best = 0;
    int least = INT_MAX;

    stamp(draft, first);

    PanelSet room_floor = draft->floor;

    panel_set_keep_box(&room_floor, draft->layout.room);
    for (int mirroring = 0; mirroring < MIRRORINGS; mirroring++) {
        int steps = misfit(draft, &room_floor, mirroring);

        if (steps < least) {
            least = steps;
            best = mirroring;
        }
    }
    if (best != 0)
        stamp(draft, first ^ best);
}
