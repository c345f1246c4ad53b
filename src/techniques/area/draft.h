/* An area while it is being made, and the steps that make it. Private to area_generate(). */
#pragma once

#include <stdbool.h>

#include "base/number.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/panel_set.h"

typedef struct {
    const AreaRequest *request;
    Random *random;
    Box inside;               /* all but the ring */
    PanelSet floor;           /* with the stairs, without the doorways */
    PanelSet needed;          /* must be floor, and bare */
    PanelSet chairs, hazards; /* wished for */
    AreaLayout layout;
} Draft;

static inline Panel box_middle(Box box)
{
    return (Panel){box.x + box.width / 2, box.y + box.height / 2};
}

/* The smallest box that holds both panels. */
static inline Box box_between(Panel a, Panel b)
{
    return (Box){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

/* The panel just inside a doorway. */
static inline Panel draft_mouth(const Draft *draft, int doorway)
{
    Panel at = draft->request->doorways[doorway];

    return (Panel){int_clamp(at.x, 1, draft->inside.width),
                   int_clamp(at.y, 1, draft->inside.height)};
}

/* Makes floor of whatever part of a box is inside the ring. */
static inline void draft_dig(Draft *draft, Box box)
{
    panel_set_add_box(&draft->floor, box_overlap(box, draft->inside));
}

/* plan.c: chooses the layout's style, template and room box. */
void draft_plan(Draft *draft);

/* corridors.c: from each doorway to the middle of the room box. */
void draft_lay_corridors(Draft *draft);

/* corridors.c: between two panels, through whatever is in the way. */
void draft_dig_through(Draft *draft, Panel from, Panel to);

/* styles.c and template.c: each replaces all that is in the room box. */
void draft_lay_style(Draft *draft);
void draft_lay_template(Draft *draft);

/* join.c: chooses the clearing, and leaves the floor in one piece with all that is needed. */
void draft_join(Draft *draft);

/* join.c: the last resort. Opens or walls up panels of a joined draft, one by one, until it is
 * unlike the old floor. */
void draft_force_change(Draft *draft, const PanelSet *old_floor);

/* contents.c: fills in the layout's chairs and hazards. */
void draft_wish_contents(Draft *draft);
