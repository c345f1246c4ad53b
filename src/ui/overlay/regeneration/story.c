#include "ui/overlay/regeneration/story.h"

#include "game/game.h"
#include "game/model/floor.h"
#include "game/model/light.h"

typedef enum {
    LINE_CROSS,
    LINE_EACH,
    LINE_NEAR,
    LINE_LIT,
    LINE_CORRIDORS,
    LINE_ROOM,
    LINE_JOIN,
    LINE_COMPARE,
    LINE_CONTENTS,
    LINE_COUNT
} Line;

const char *const STORY_CODE[LINE_COUNT + 1] = {
    [LINE_CROSS] = "at a door: old area 1, new area 0",
    [LINE_EACH] = "each turn, for each area at 1:",
    [LINE_NEAR] = "   if the player is near, wait",
    [LINE_LIT] = "   if any of it is lit, wait",
    [LINE_CORRIDORS] = "   lay corridors from its doors",
    [LINE_ROOM] = "   lay a room on top",
    [LINE_JOIN] = "   dig to whatever is cut off",
    [LINE_COMPARE] = "   if it is too alike, start again",
    [LINE_CONTENTS] = "   add the contents; set it to -1",
};

static int span_to(const Game *game, int area)
{
    return box_span(floor_area_box(&game->floor, &game->floor.areas[area]), game->player.at);
}

static bool is_lit(Page page, Panel panel)
{
    return light_reaches(page.moment->game, panel);
}

static void tell_due(Exhibit *exhibit, const Game *game, int area)
{
    int span = span_to(game, area);

    if (game->setup.no_guards)
        exhibit_say(exhibit, LINE_EACH,
                    "The guard is off, so the area at 1 is made again the moment it is left, "
                    "near or not and lit or not. Watch its lit panels.");
    else
        exhibit_say(
            exhibit, LINE_EACH,
            "The area at 1 is %d panel%s away and wholly dark, so nobody can see it change. "
            "Its walls are thrown away, and only its doorways stay.",
            span, plural(span));
}

static void tell_room(Exhibit *exhibit, const AreaLayout *layout)
{
    if (layout->style == STYLE_PASSAGE)
        exhibit_say(exhibit, LINE_ROOM,
                    "Nothing here needs a room, and this time it gets none: the corridors just "
                    "meet in a loop.");
    else
        exhibit_say(exhibit, LINE_ROOM,
                    "A room is laid on top, %s \"%s\". It takes no care: its walls may cut a "
                    "corridor, or bury an item.",
                    layout->drawn_from ? "from the template" : "in the style",
                    layout->drawn_from ? layout->drawn_from->title
                                       : area_style_name(layout->style));
}

static void tell_join(Exhibit *exhibit, const Heard *join)
{
    const Heard *last = join - 1;
    PanelSet dug = join->floor;

    panel_set_remove_all(&dug, &last->floor);

    int count = panel_set_count(&dug);

    if (last->step == AREA_STEP_TOO_ALIKE)
        exhibit_say(exhibit, LINE_COMPARE,
                    "Every try was too alike, so single panels are opened or walled up until "
                    "enough differ.");
    else if (count == 0)
        exhibit_say(exhibit, LINE_JOIN,
                    "Every doorway and everything left here can still be walked to, so there is "
                    "nothing to dig.");
    else
        exhibit_say(exhibit, LINE_JOIN,
                    "Digging %d panel%s lets the player walk to every doorway, and to everything "
                    "that was left here.",
                    count, plural(count));
}

static void tell_step(Exhibit *exhibit, const Heard *heard)
{
    switch (heard->step) {
    case AREA_STEP_CORRIDORS:
        exhibit_say(exhibit, LINE_CORRIDORS,
                    "Corridors come first, from each doorway to one meeting place. Doorways never "
                    "move, so the areas next door need not change.");
        break;
    case AREA_STEP_ROOM:
        tell_room(exhibit, &heard->layout);
        break;
    case AREA_STEP_JOIN:
        tell_join(exhibit, heard);
        break;
    case AREA_STEP_TOO_ALIKE:
        exhibit_say(exhibit, LINE_COMPARE,
                    "This differs from the old layout in %d panel%s, and it must in %d, so it "
                    "will not do.",
                    heard->layout.changed, plural(heard->layout.changed), AREA_LEAST_CHANGE);
        break;
    case AREA_STEP_CONTENTS:
        exhibit_say(exhibit, LINE_CONTENTS,
                    "The contents come last: new chairs, each passed by the exit check. What was "
                    "left is still there, and what was taken stays gone.");
        break;
    }
}

static void tell_outcome(Exhibit *exhibit, Page page, int area)
{
    int changed = page_count(page, area, page_changed);
    int seen = page_count(page, area, page_changed_in_view);

    if (seen > 0)
        exhibit_say(
            exhibit, LINE_LIT,
            "Caught out: with no guard to wait for the dark, %d lit panel%s, in red, changed "
            "between wall and floor in full view of the player.",
            seen, plural(seen));
    else
        exhibit_say(exhibit, LINE_CONTENTS,
                    "The area is back at -1, with %d panels changed between wall and floor. It "
                    "stays so until it is entered and left again.",
                    changed);
}

static void tell_wait(Exhibit *exhibit, Page page, int area)
{
    const Game *game = page.moment->game;
    int span = span_to(game, area);
    int lit = page_count(page, area, is_lit);

    if (span == 1 && page.before->floor.areas[area].status == AREA_OCCUPIED)
        exhibit_say(exhibit, LINE_CROSS,
                    "The player has gone through a door. The new area becomes 0, and the old one "
                    "1: it is to be made again, once nobody could notice.");
    else if (page.moment->waits[area] == WAIT_FOR_DISTANCE)
        exhibit_say(exhibit, LINE_NEAR,
                    "The area at 1 waits for distance: the player is %d panel%s from it and must "
                    "be %d, so that no wall moves at the player's heels.",
                    span, plural(span), page.moment->distance);
    else
        exhibit_say(exhibit, LINE_LIT,
                    "The area at 1 is far enough, but waits for the light to leave it: the candle "
                    "still shows %d panel%s of it, and a change would be seen.",
                    lit, plural(lit));
}

void story_tell(Exhibit *exhibit, Page page)
{
    const Game *game = page.moment->game;
    int remade = -1;
    int waiting = -1;

    for (int area = 0; area < game->floor.area_count; area++) {
        if (page_regenerated(page, area))
            remade = area;
        if (game->floor.areas[area].status == AREA_LEFT &&
            (waiting < 0 || span_to(game, area) < span_to(game, waiting)))
            waiting = area;
    }
    if (page.heard && page.heard->is_due)
        tell_due(exhibit, game, page.heard->area);
    else if (page.heard)
        tell_step(exhibit, page.heard);
    else if (remade >= 0)
        tell_outcome(exhibit, page, remade);
    else if (waiting >= 0)
        tell_wait(exhibit, page, waiting);
    else if (game->floor.area_count == 1)
        exhibit_say(exhibit, NO_LINE,
                    "A level is one area. It cannot be left, so it is never made again.");
    else
        exhibit_say(exhibit, LINE_EACH,
                    "No area is at 1, so nothing will change. Walk out through a doorway, and "
                    "watch the area behind you.");
}

void story_describe(Exhibit *exhibit, const Moment *moment, Panel panel)
{
    static const char *const WAITS[] = {
        [WAIT_FOR_NOTHING] = "due",
        [WAIT_FOR_VISIT] = "waits for a visit",
        [WAIT_FOR_LEAVING] = "waits to be left",
        [WAIT_FOR_DISTANCE] = "waits for distance",
        [WAIT_FOR_DARK] = "waits for the light to go",
    };
    const Game *game = moment->game;
    const Area *area = floor_area_at(&game->floor, panel);

    if (!area)
        return;

    int number = (int)(area - game->floor.areas);

    exhibit_detail(exhibit, "Room %d: status %d, %s • distance %d • made again %d time%s", number,
                   area->status, WAITS[moment->waits[number]], span_to(game, number),
                   area->regenerated, plural(area->regenerated));
}
