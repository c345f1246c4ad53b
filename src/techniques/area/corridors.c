/* Corridors run straight in from a doorway and turn once. One panel wide, a corridor could take no
 * chair at all, so they are wider, and only a neck at the doorway is narrow. */
#include <stdbool.h>

#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"

enum { LEAST_WIDTH = 2, MOST_WIDTH = 3, NECK_PERCENT = 60 };

/* A straight run, as dug by a square brush. */
static void dig_run(Draft *draft, Panel from, Panel to, int width, Box limit)
{
    Box line = box_between(from, to);
    Box run = {line.x - width / 2, line.y - width / 2, line.width + width - 1,
               line.height + width - 1};

    draft_dig(draft, box_overlap(run, limit));
}

/* One turn; `limit` bounds all but the centre line. */
static void dig_corridor(Draft *draft, Panel from, Panel to, bool sideways, int width, Box limit)
{
    Panel bend = sideways ? (Panel){to.x, from.y} : (Panel){from.x, to.y};

    draft_dig(draft, box_between(from, bend));
    draft_dig(draft, box_between(bend, to));
    dig_run(draft, from, bend, width, limit);
    dig_run(draft, bend, to, width, limit);
}

static Box past_necks(const Draft *draft)
{
    Box inside = draft->inside;

    return (Box){inside.x + 1, inside.y + 1, inside.width - 2, inside.height - 2};
}

void draft_lay_corridors(Draft *draft)
{
    for (int doorway = 0; doorway < draft->request->doorway_count; doorway++) {
        Panel mouth = draft_mouth(draft, doorway);
        bool sideways = mouth.y == draft->request->doorways[doorway].y;
        int width = random_between(draft->random, LEAST_WIDTH, MOST_WIDTH);
        Box limit = random_chance(draft->random, NECK_PERCENT) ? past_necks(draft) : draft->inside;

        dig_corridor(draft, mouth, box_middle(draft->layout.room), sideways, width, limit);
    }
}

/* The longer leg first, which from a doorway is nearly always straight in. */
void draft_dig_through(Draft *draft, Panel from, Panel to)
{
    Direction bearing = panel_bearing(from, to);

    dig_corridor(draft, from, to, bearing == EAST || bearing == WEST, LEAST_WIDTH,
                 past_necks(draft));
}
