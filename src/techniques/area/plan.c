/* What kind of room an area gets, and where. */
#include <stdbool.h>
#include <stddef.h>

#include "base/number.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area.h"
#include "techniques/area/draft.h"

enum {
    LEAST_ROOM_SIDE = 9, /* the styles count on this much */
    LEAST_JUNCTION_SIDE = 5,
    MOST_JUNCTION_SIDE = 9,
    ARENA_TEMPLATE_PERCENT = 75,
};

static bool template_suits(const Draft *draft, const RoomTemplate *room)
{
    return (room->theme == 0 || room->theme == draft->request->theme->number) &&
           room->arena == (draft->request->need == NEED_ARENA) &&
           room->grid.width <= draft->inside.width && room->grid.height <= draft->inside.height;
}

/* Each that suits replaces the choice so far with a chance that leaves all equally likely. */
static const RoomTemplate *draw_template(Draft *draft)
{
    const AreaTheme *theme = draft->request->theme;
    const RoomTemplate *chosen = NULL;
    int suited = 0;

    for (int i = 0; i < theme->template_count; i++) {
        if (template_suits(draft, &theme->templates[i]) &&
            random_below(draft->random, ++suited) == 0)
            chosen = &theme->templates[i];
    }
    return chosen;
}

static AreaStyle draw_style(Draft *draft, bool has_template)
{
    AreaNeed need = draft->request->need;
    AreaStyle chosen = STYLE_PILLARS;
    int total = 0;

    if (need == NEED_ARENA) {
        bool drawn = has_template && random_chance(draft->random, ARENA_TEMPLATE_PERCENT);

        return drawn ? STYLE_TEMPLATE : STYLE_ARENA;
    }
    for (AreaStyle style = 0; style < STYLE_COUNT; style++) {
        int weight = draft->request->theme->weights[style];

        if (weight <= 0 || (style == STYLE_PASSAGE && need == NEED_ROOM) ||
            (style == STYLE_TEMPLATE && !has_template))
            continue;
        total += weight;
        if (random_below(draft->random, total) < weight)
            chosen = style;
    }
    return chosen;
}

/* Odd, so that a room has a middle to be symmetrical about. */
static int draw_side(Draft *draft, int space)
{
    AreaStyle style = draft->layout.style;
    int least = int_max(LEAST_ROOM_SIDE, space * 3 / 4);
    int most = int_max(least, space - 1);

    if (style == STYLE_ARENA)
        return space;
    if (style == STYLE_PASSAGE) {
        least = LEAST_JUNCTION_SIDE;
        most = int_min(MOST_JUNCTION_SIDE, space - 2);
    }
    return (random_between(draft->random, least, most) - 1) | 1;
}

/* Stands off the ring where it can, so that a doorway opens through a neck, not along a wall. */
static int draw_offset(Draft *draft, int spare)
{
    int margin = spare >= 2;

    return random_between(draft->random, margin, spare - margin);
}

void draft_plan(Draft *draft)
{
    AreaLayout *layout = &draft->layout;
    const RoomTemplate *room = draw_template(draft);
    Box inside = draft->inside;

    layout->style = draw_style(draft, room != NULL);
    if (room && layout->style == STYLE_TEMPLATE) {
        layout->drawn_from = room;
        layout->room.width = room->grid.width;
        layout->room.height = room->grid.height;
    } else {
        layout->room.width = draw_side(draft, inside.width);
        layout->room.height = draw_side(draft, inside.height);
    }
    layout->room.x = inside.x + draw_offset(draft, inside.width - layout->room.width);
    layout->room.y = inside.y + draw_offset(draft, inside.height - layout->room.height);
}
