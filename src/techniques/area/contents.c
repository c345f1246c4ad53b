/* Where chairs and hazards would suit. A template says for itself; any other room gets a few chairs
 * round a chokepoint, which is where a fight will be, and a patch or two of hazard. */
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"
#include "techniques/panel_set.h"

enum {
    ROOM_CHAIRS = 4,
    PASSAGE_CHAIRS = 2,
    CHAIR_SPAN = 3, /* from the chokepoint */
    MOST_PATCHES = 2,
    LEAST_PATCH = 3,
    MOST_PATCH = 5,
};

static Box around(const Draft *draft, Panel centre, int span)
{
    return box_overlap(box_around(centre, span), draft->inside);
}

/* A narrow gap in the room, or else anywhere. */
static Panel draw_chokepoint(Draft *draft, const PanelSet *narrows)
{
    PanelSet in_room = *narrows;
    Panel chokepoint = draft->layout.clearing;

    panel_set_keep_box(&in_room, draft->layout.room);
    if (!panel_set_draw(&in_room, draft->random, &chokepoint))
        panel_set_draw(narrows, draft->random, &chokepoint);
    return chokepoint;
}

/* No two touch, so that each can be kicked; they stray from the chokepoint only when they must. */
static void wish_chairs(Draft *draft, PanelSet spare)
{
    PanelSet narrows = panel_set_narrows(&draft->floor);
    Box near = around(draft, draw_chokepoint(draft, &narrows), CHAIR_SPAN);
    int count = draft->layout.style == STYLE_PASSAGE ? PASSAGE_CHAIRS : ROOM_CHAIRS;

    panel_set_remove_all(&spare, &narrows);
    for (int i = 0; i < count; i++) {
        PanelSet choices = spare;
        Panel chair;

        panel_set_keep_box(&choices, near);
        if (!panel_set_draw(&choices, draft->random, &chair) &&
            !panel_set_draw(&spare, draft->random, &chair))
            return;
        panel_set_add(&draft->chairs, chair);
        panel_set_remove_box(&spare, around(draft, chair, 1));
    }
}

/* A patch is a short random walk. */
static void wish_patch(Draft *draft, const PanelSet *spare)
{
    Panel at;

    if (!panel_set_draw(spare, draft->random, &at))
        return;
    for (int left = random_between(draft->random, LEAST_PATCH, MOST_PATCH); left > 0; left--) {
        Panel next = panel_toward(at, (Direction)random_below(draft->random, DIRECTION_COUNT));

        panel_set_add(&draft->hazards, at);
        if (panel_set_has(spare, next))
            at = next;
    }
}

/* Lists the wishes that lie on spare floor, in reading order, as many as fit. */
static int list(PanelSet wishes, const PanelSet *spare, Panel *panels, int most)
{
    int count = 0;
    Panel panel;

    while (count < most && panel_set_first(&wishes, &panel)) {
        panel_set_remove(&wishes, panel);
        if (panel_set_has(spare, panel))
            panels[count++] = panel;
    }
    return count;
}

static bool parts_the_floor(const Draft *draft, const Panel *chairs, int count)
{
    PanelSet open = draft->floor;

    for (int i = 0; i < count; i++)
        panel_set_remove(&open, chairs[i]);

    PanelSet joined = panel_set_joined(&open, draft->layout.clearing);

    return panel_set_difference(&joined, &open) > 0;
}

/* Such a chair is rare, so they are all tried at once before they are tried in turn. */
static void drop_chairs_in_the_way(Draft *draft)
{
    AreaLayout *layout = &draft->layout;
    int kept = 0;

    if (!parts_the_floor(draft, layout->chairs, layout->chair_count))
        return;
    for (int i = 0; i < layout->chair_count; i++) {
        layout->chairs[kept] = layout->chairs[i];
        kept += !parts_the_floor(draft, layout->chairs, kept + 1);
    }
    layout->chair_count = kept;
}

void draft_wish_contents(Draft *draft)
{
    AreaLayout *layout = &draft->layout;
    PanelSet spare = draft->floor;

    panel_set_remove_all(&spare, &draft->needed);
    if (!layout->drawn_from)
        wish_chairs(draft, spare);
    layout->chair_count = list(draft->chairs, &spare, layout->chairs, AREA_MOST_CHAIRS);
    drop_chairs_in_the_way(draft);

    panel_set_remove_all(&spare, &draft->chairs);
    if (!layout->drawn_from) {
        for (int left = random_between(draft->random, 0, MOST_PATCHES); left > 0; left--)
            wish_patch(draft, &spare);
    }
    layout->hazard_count = list(draft->hazards, &spare, layout->hazards, AREA_MOST_HAZARDS);
}
