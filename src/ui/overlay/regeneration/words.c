#include "ui/overlay/regeneration/words.h"

#include <stdio.h>

#include "game/game.h"
#include "game/model/comeback.h"
#include "game/model/floor.h"
#include "game/model/light.h"

enum {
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
};

static const char *const CODE[LINE_COUNT + 1] = {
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

static const Legend LEGEND[] = {
    {"-1 leave", SWATCH_BOX, COLOUR_AREA_GENERATED, NULL},
    {"player", SWATCH_BOX, COLOUR_AREA_HERE, "0"},
    {"remake", SWATCH_BOX, COLOUR_AREA_LEFT, "1"},
    {"dark floor", SWATCH_BOX, COLOUR_REMEMBERED, NULL},
    {"lit", SWATCH_BOX, COLOUR_CANDLELIGHT, NULL},
    {"too near", SWATCH_OUTLINE, COLOUR_GHOST, NULL},
    {"corridor", SWATCH_BOX, COLOUR_LAID_CORRIDOR, NULL},
    {"room", SWATCH_BOX, COLOUR_LAID_ROOM, NULL},
    {"dug", SWATCH_BOX, COLOUR_LAID_JOIN, "+"},
    {"changed", SWATCH_DOT, COLOUR_WHITE, NULL},
    {"in view", SWATCH_BOX, COLOUR_DANGER, "!"},
    {"marked", SWATCH_OUTLINE, COLOUR_PLAN_CREATURE, NULL},
    {0},
};

static const Legend THINGS_AS_ART[] = {
    {"chair", SWATCH_ART, .mark = "chair.plain"},
    {"hazard", SWATCH_ART, .mark = "hazard.puddle"},
    {"creature", SWATCH_ART, .mark = "rat.idle"},
    {"item", SWATCH_ART, .mark = "item.key"},
    {"stairs", SWATCH_ART, .mark = "stairs.open"},
    {"plinth", SWATCH_ART, .mark = "plinth"},
    {"lock", SWATCH_ART, .mark = "door.locked"},
    {"secret", SWATCH_BOX, COLOUR_PLAN_KEPT, "?"},
    {0},
};

static const Legend THINGS_AS_COLOURS[] = {
    {"chair or hazard", SWATCH_BOX, COLOUR_BLACK, NULL},
    {"creature", SWATCH_BOX, COLOUR_PLAN_CREATURE, NULL},
    {"kept: item, stairs or shut door", SWATCH_BOX, COLOUR_PLAN_KEPT, NULL},
    {0},
};

const DiagramWords REGENERATION_WORDS = {
    "Regeneration",
    "When can a room change without being seen to?",
    "Walk or drag the player out of a room, and watch it change behind you.",
    CODE,
    LEGEND,
};

static int span_to(const Game *game, int area)
{
    return box_span(floor_area_box(&game->floor, &game->floor.areas[area]), game->player.at);
}

static bool is_lit(TurnPart part, Panel panel)
{
    return light_reaches(part.moment->game, panel);
}

static void say_due(Diagram *diagram, const Game *game, int area)
{
    int span = span_to(game, area);

    if (game->setup.no_guards)
        diagram_say(diagram, LINE_EACH,
                    "The guard is off, so the area at 1 is made again the moment it is left, "
                    "near or not and lit or not. Watch its lit panels.");
    else
        diagram_say(
            diagram, LINE_EACH,
            "The area at 1 is %d panel%s away and wholly dark, so nobody can see it change. "
            "Its walls are thrown away, and only its doorways stay.",
            span, plural(span));
}

static void say_room(Diagram *diagram, const AreaLayout *layout)
{
    if (layout->style == STYLE_PASSAGE)
        diagram_say(diagram, LINE_ROOM,
                    "Nothing here needs a room, and this time it gets none: the corridors just "
                    "meet in a loop.");
    else
        diagram_say(diagram, LINE_ROOM,
                    "A room is laid on top, %s \"%s\". It takes no care: its walls may cut a "
                    "corridor, or bury an item.",
                    layout->drawn_from ? "from the template" : "in the style",
                    layout->drawn_from ? layout->drawn_from->title
                                       : area_style_name(layout->style));
}

static void say_join(Diagram *diagram, const Heard *join)
{
    const Heard *last = join - 1;
    PanelSet dug = join->floor;

    panel_set_remove_all(&dug, &last->floor);

    int count = panel_set_count(&dug);

    if (last->step == AREA_STEP_TOO_ALIKE)
        diagram_say(diagram, LINE_COMPARE,
                    "Every try was too alike, so single panels are opened or walled up until "
                    "enough differ.");
    else if (count == 0)
        diagram_say(diagram, LINE_JOIN,
                    "Every doorway and everything left here can still be walked to, so there is "
                    "nothing to dig.");
    else
        diagram_say(diagram, LINE_JOIN,
                    "Digging %d panel%s lets the player walk to every doorway, and to everything "
                    "that was left here.",
                    count, plural(count));
}

static void say_step(Diagram *diagram, const Heard *heard)
{
    switch (heard->step) {
    case AREA_STEP_CORRIDORS:
        diagram_say(diagram, LINE_CORRIDORS,
                    "Corridors come first, from each doorway to one meeting place. Doorways never "
                    "move, so the areas next door need not change.");
        break;
    case AREA_STEP_ROOM:
        say_room(diagram, &heard->layout);
        break;
    case AREA_STEP_JOIN:
        say_join(diagram, heard);
        break;
    case AREA_STEP_TOO_ALIKE:
        diagram_say(diagram, LINE_COMPARE,
                    "This differs from the old layout in %d panel%s, and it must in %d, so it "
                    "will not do.",
                    heard->layout.changed, plural(heard->layout.changed), AREA_LEAST_CHANGE);
        break;
    case AREA_STEP_CONTENTS:
        diagram_say(diagram, LINE_CONTENTS,
                    "The contents come last: new chairs, each passed by the exit check. What was "
                    "left is still there, and what was taken stays gone.");
        break;
    }
}

static const char *const COMEBACKS[COMEBACK_COUNT] = {
    [COMEBACK_PLAIN] = "It comes back plain, and stays so until it is entered and left again.",
    [COMEBACK_HAUNTED] = "Creatures were left in it, so it comes back haunted.",
    [COMEBACK_FURNISHED] = "Enough chairs stood in it, so it comes back furnished, with a gift.",
    [COMEBACK_TRAP] = "The Lodger was left among enough chairs, so it comes back as a trap.",
};

static void say_outcome(Diagram *diagram, TurnPart part, int area)
{
    int changed = turn_part_count(part, area, turn_part_changed);
    int seen = turn_part_count(part, area, turn_part_changed_in_view);
    const Area *remade = &part.moment->game->floor.areas[area];

    if (seen > 0)
        diagram_say(
            diagram, LINE_LIT,
            "Caught out: with no guard to wait for the dark, %d lit panel%s, in red, changed "
            "between wall and floor in full view of the player.",
            seen, plural(seen));
    else
        diagram_say(diagram, LINE_CONTENTS,
                    "The area is back at -1, with %d panels changed between wall and floor. %s",
                    changed, COMEBACKS[remade->comeback]);
}

static void say_wait(Diagram *diagram, TurnPart part, int area)
{
    const Game *game = part.moment->game;
    int span = span_to(game, area);
    int lit = turn_part_count(part, area, is_lit);

    if (span == 1 && part.before->floor.areas[area].status == AREA_OCCUPIED)
        diagram_say(diagram, LINE_CROSS,
                    "The player has gone through a door. The new area becomes 0, and the old one "
                    "1: it is to be made again, once nobody could notice.");
    else if (part.moment->waits[area] == WAIT_FOR_DISTANCE)
        diagram_say(diagram, LINE_NEAR,
                    "The area at 1 waits for distance: the player is %d panel%s from it and must "
                    "be %d, so that no wall moves at the player's heels.",
                    span, plural(span), part.moment->distance);
    else
        diagram_say(diagram, LINE_LIT,
                    "The area at 1 is far enough, but waits for the light to leave it: the candle "
                    "still shows %d panel%s of it, and a change would be seen.",
                    lit, plural(lit));
}

static void say_part(Diagram *diagram, TurnPart part)
{
    const Game *game = part.moment->game;
    int remade = -1;
    int waiting = -1;

    for (int area = 0; area < game->floor.area_count; area++) {
        if (turn_part_regenerated(part, area))
            remade = area;
        if (game->floor.areas[area].status == AREA_LEFT &&
            (waiting < 0 || span_to(game, area) < span_to(game, waiting)))
            waiting = area;
    }
    if (part.heard && part.heard->is_due)
        say_due(diagram, game, part.heard->area);
    else if (part.heard)
        say_step(diagram, part.heard);
    else if (remade >= 0)
        say_outcome(diagram, part, remade);
    else if (waiting >= 0)
        say_wait(diagram, part, waiting);
    else if (game->floor.area_count == 1)
        diagram_say(diagram, NO_LINE,
                    "A level is one area. It cannot be left, so it is never made again.");
    else
        diagram_say(diagram, LINE_EACH,
                    "No area is at 1, so nothing will change. Walk out through a doorway, and "
                    "watch the area behind you.");
}

static void describe(Diagram *diagram, const Moment *moment, Panel panel)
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
    char fate[48] = "as first made";

    if (area->status == AREA_OCCUPIED)
        snprintf(fate, sizeof fate, "would come back %s",
                 COMEBACK_NAMES[comeback_forecast(game, area).kind]);
    else if (area->status == AREA_LEFT || area->regenerated > 0)
        snprintf(fate, sizeof fate, "%s back %s", area->status == AREA_LEFT ? "comes" : "came",
                 COMEBACK_NAMES[area->comeback]);
    diagram_detail(diagram, "Room %d: status %d, %s • distance %d • %s", number, area->status,
                   WAITS[moment->waits[number]], span_to(game, number), fate);
}

void regeneration_words_explain(Diagram *diagram, const Canvas *canvas)
{
    RegenerationPlayback *playback = (RegenerationPlayback *)diagram;
    Panel hovered;

    regeneration_playback_follow(playback);
    viewport_place(&diagram->viewport, diagram->viewport.box); /* the content may be new */
    diagram->more_legend =
        symbol_art_scale((int)diagram->viewport.scale) > 0 ? THINGS_AS_ART : THINGS_AS_COLOURS;
    say_part(diagram, regeneration_playback_part(playback));
    if (viewport_hovers(&diagram->viewport, canvas, &hovered))
        describe(diagram, regeneration_playback_part(playback).moment, hovered);
}
