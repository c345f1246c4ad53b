/* Mends whatever the room cut off.
 *
 * The stairs cannot be crossed, yet they count as floor here. That is safe because the panels round
 * them are needed too: any route across the stairs can go round them instead. */
#include <stdbool.h>

#include "base/panel.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"
#include "techniques/panel_set.h"

static void need_round(Draft *draft, Panel centre)
{
    panel_set_add_box(&draft->needed, box_overlap(box_around(centre, 1), draft->inside));
}

/* The open spot nearest the room's middle; if there is none, one is made. */
static Panel choose_clearing(const Draft *draft)
{
    Box inside = draft->inside;
    Panel middle = box_middle(draft->layout.room);
    Panel clearing = {int_clamp(middle.x, 2, inside.width - 1),
                      int_clamp(middle.y, 2, inside.height - 1)};
    PanelSet bare = draft->floor;

    panel_set_remove_all(&bare, &draft->chairs);
    panel_set_remove_all(&bare, &draft->hazards);

    PanelSet cores = panel_set_cores(&bare);

    panel_set_nearest(&cores, middle, &clearing);
    return clearing;
}

static void gather_needs(Draft *draft)
{
    const AreaRequest *request = draft->request;

    for (int doorway = 0; doorway < request->doorway_count; doorway++)
        panel_set_add(&draft->needed, draft_mouth(draft, doorway));
    for (int anchor = 0; anchor < request->anchor_count; anchor++)
        panel_set_add(&draft->needed, request->anchors[anchor]);
    if (request->stairs)
        need_round(draft, *request->stairs);
    need_round(draft, draft->layout.clearing);
}

static void dig_until_joined(Draft *draft)
{
    for (;;) {
        PanelSet joined = panel_set_joined(&draft->floor, draft->layout.clearing);
        PanelSet apart = draft->needed;
        Panel from;
        Panel to = draft->layout.clearing;

        panel_set_remove_all(&apart, &joined);
        if (!panel_set_first(&apart, &from)) {
            draft->floor = joined;
            return;
        }
        panel_set_nearest(&joined, from, &to);
        draft_dig_through(draft, from, to);
    }
}

/* A room that is left with no gap one panel wide gets one, where a wider gap can be narrowed. */
static void pinch_chokepoint(Draft *draft)
{
    PanelSet narrows = panel_set_narrows(&draft->floor);
    Panel pinch;

    panel_set_keep_box(&narrows, draft->layout.room);
    if (panel_set_count(&narrows) > 0)
        return;

    PanelSet pinches = panel_set_pinches(&draft->floor);

    panel_set_keep_box(&pinches, draft->layout.room);
    panel_set_remove_all(&pinches, &draft->needed);
    panel_set_remove_all(&pinches, &draft->chairs);
    if (panel_set_draw(&pinches, draft->random, &pinch))
        panel_set_remove(&draft->floor, pinch);
}

void draft_join(Draft *draft)
{
    draft->layout.clearing = choose_clearing(draft);
    gather_needs(draft);
    panel_set_add_all(&draft->floor, &draft->needed);
    dig_until_joined(draft);
    if (draft->request->need != NEED_ARENA && draft->layout.style != STYLE_PASSAGE)
        pinch_chokepoint(draft);
}

/* Turns wall to floor or floor to wall, if what is needed stays and the floor stays in one piece.
 */
static bool try_flip(Draft *draft, Panel panel)
{
    PanelSet floor = draft->floor;

    if (panel_set_has(&draft->needed, panel))
        return false;
    if (panel_set_has(&floor, panel))
        panel_set_remove(&floor, panel);
    else
        panel_set_add(&floor, panel);

    PanelSet joined = panel_set_joined(&floor, draft->layout.clearing);

    if (panel_set_difference(&joined, &floor) > 0)
        return false;
    draft->floor = floor;
    return true;
}

/* Flips panels that are as they were, in reading order. False if none could be. */
static bool flip_unchanged(Draft *draft, const PanelSet *old_floor)
{
    int *changed = &draft->layout.changed;
    int before = *changed;

    for (int y = 1; y <= draft->inside.height; y++) {
        for (int x = 1; x <= draft->inside.width && *changed < AREA_LEAST_CHANGE; x++) {
            Panel panel = {x, y};

            if (panel_set_has(&draft->floor, panel) == panel_set_has(old_floor, panel))
                *changed += try_flip(draft, panel);
        }
    }
    return *changed > before;
}

void draft_force_change(Draft *draft, const PanelSet *old_floor)
{
    while (flip_unchanged(draft, old_floor))
        continue;
}
