/* Corridors run straight in from a doorway and turn once. One panel wide, a corridor could take no
 * chair at all, so they are wider, and only a neck at the doorway is narrow. */
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"

enum { LEAST_WIDTH = 2, MOST_WIDTH = 3, NECK_PERCENT = 75 };

/* A straight run, as dug by a square brush. */
static void dig_run(Draft *draft, Panel from, Panel to, int width, Box limit)
{
    Box line = box_between(from, to);
    Box run = {line.x - width / 2, line.y - width / 2, line.width + width - 1,
               line.height + width - 1};

    draft_dig(draft, box_overlap(run, limit));
}

static void lay_corridor(Draft *draft, int doorway)
{
    Box inside = draft->inside;
    Box past_necks = {inside.x + 1, inside.y + 1, inside.width - 2, inside.height - 2};
    Panel hub = box_middle(draft->layout.room);
    Panel mouth = draft_mouth(draft, doorway);
    bool sideways = mouth.y == draft->request->doorways[doorway].y;
    Panel bend = sideways ? (Panel){hub.x, mouth.y} : (Panel){mouth.x, hub.y};
    int width = random_between(draft->random, LEAST_WIDTH, MOST_WIDTH);
    Box limit = random_chance(draft->random, NECK_PERCENT) ? past_necks : inside;

    draft_dig(draft, box_between(mouth, bend));
    dig_run(draft, mouth, bend, width, limit);
    dig_run(draft, bend, hub, width, limit);
}

void draft_lay_corridors(Draft *draft)
{
    for (int doorway = 0; doorway < draft->request->doorway_count; doorway++)
        lay_corridor(draft, doorway);
}
