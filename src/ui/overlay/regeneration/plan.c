#include "ui/overlay/regeneration/plan.h"

#include "game/model/floor.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/regeneration/pen.h"

enum { BADGE_HEIGHT = 9, BADGE_PADDING = 3 }; /* in pixels of the font */

static const float LIT_FLOOR = 0.7F;
static const float LIT_WALL = 0.2F;

const Legend PLAN_LEGEND[] = {
    {"-1 leave it", SWATCH_BOX, COLOUR_AREA_GENERATED, NULL},
    {"corridor", SWATCH_BOX, COLOUR_LAID_CORRIDOR, NULL},
    {"player is here", SWATCH_BOX, COLOUR_AREA_HERE, "0"},
    {"room", SWATCH_BOX, COLOUR_LAID_ROOM, NULL},
    {"make it again", SWATCH_BOX, COLOUR_AREA_LEFT, "1"},
    {"dug to join", SWATCH_BOX, COLOUR_LAID_JOIN, "+"},
    {"lit", SWATCH_BOX, COLOUR_CANDLELIGHT, NULL},
    {"changed", SWATCH_DOT, COLOUR_WHITE, NULL},
    {"too near", SWATCH_OUTLINE, COLOUR_GHOST, NULL},
    {"seen to change", SWATCH_BOX, COLOUR_DANGER, "!"},
    {0},
};

/* One area as it is to be drawn. */
typedef struct {
    Pen pen;
    Box box;
    const Game *game;  /* has its terrain and contents */
    const Game *light; /* has what is lit */
    /* While it is being generated: the step on show, and the room step of the same try if that
     * has come. Otherwise NULL. */
    const Heard *heard, *room;
} Sheet;

static Panel within(const Sheet *sheet, Panel panel)
{
    return (Panel){panel.x - sheet->box.x, panel.y - sheet->box.y};
}

static SDL_Color standing_ground(const void *context, Panel panel)
{
    const Sheet *sheet = context;
    const Canvas *canvas = sheet->pen.canvas;
    bool solid = terrain_stops_light(floor_terrain(&sheet->game->floor, panel));
    SDL_Color colour = canvas_colour(canvas, solid ? COLOUR_PLAN_WALL : COLOUR_REMEMBERED);

    if (!light_reaches(sheet->light, panel))
        return colour;
    return colour_mixed(colour, canvas_colour(canvas, COLOUR_CANDLELIGHT),
                        solid ? LIT_WALL : LIT_FLOOR);
}

static SDL_Color draft_ground(const void *context, Panel panel)
{
    const Sheet *sheet = context;
    Panel at = within(sheet, panel);
    bool in_room = sheet->room && sheet->room->layout.style != STYLE_PASSAGE &&
                   box_holds(sheet->room->layout.room, at);
    Colour colour = in_room ? COLOUR_LAID_ROOM : COLOUR_LAID_CORRIDOR;

    if (floor_terrain(&sheet->game->floor, panel) == TERRAIN_OPEN_DOOR)
        colour = COLOUR_REMEMBERED;
    else if (!panel_set_has(&sheet->heard->floor, at))
        colour = COLOUR_PLAN_WALL;
    return canvas_colour(sheet->pen.canvas, colour);
}

static void draw_draft(const Sheet *sheet)
{
    Box box = sheet->box;

    pen_ground(sheet->pen, box, draft_ground, sheet);
    if (!sheet->room)
        return;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            if (panel_set_has(&sheet->heard->floor, (Panel){x, y}) &&
                !panel_set_has(&sheet->room->floor, (Panel){x, y}))
                pen_sign(sheet->pen, (Panel){box.x + x, box.y + y}, COLOUR_LAID_JOIN, "+");
        }
    }

    Box room = sheet->room->layout.room;

    if (sheet->room->layout.style != STYLE_PASSAGE)
        pen_outline(sheet->pen, (Box){box.x + room.x, box.y + room.y, room.width, room.height},
                    COLOUR_LAID_ROOM);
}

/* Turns a sheet back to how far its area had got at this page. False if it is not to be remade on
 * this page or a later one of the turn. */
static bool turn_back(Sheet *sheet, Page page, int area)
{
    if (!page.heard || !page_regenerated(page, area) || area < page.heard->area)
        return false;
    if (area > page.heard->area || page.heard->is_due) {
        sheet->game = page.before;
        return true;
    }
    sheet->heard = page.heard;
    for (const Heard *heard = page.heard; !sheet->room && heard->step != AREA_STEP_CORRIDORS;
         heard--) {
        if (heard->step == AREA_STEP_ROOM)
            sheet->room = heard;
    }
    return true;
}

static void mark_changes(const Sheet *sheet, Page page)
{
    Box box = sheet->box;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (page_changed_in_view(page, (Panel){x, y}))
                pen_sign(sheet->pen, (Panel){x, y}, COLOUR_DANGER, "!");
            else if (page_changed(page, (Panel){x, y}))
                pen_dot(sheet->pen, (Panel){x, y}, COLOUR_WHITE);
        }
    }
}

/* The badge lies on the ring, which is all wall but for its doorways: along the top or the bottom,
 * whichever has the longer stretch before one. */
static void draw_badge(const Sheet *sheet, const Area *area, const char *text, Colour colour)
{
    const Canvas *canvas = sheet->pen.canvas;
    SDL_Rect box = viewport_box(sheet->pen.viewport, sheet->box);
    int width = text_width(canvas->font, text, 1) + BADGE_PADDING;
    int wanted =
        int_clamp((int)sheet->pen.viewport->scale / BADGE_HEIGHT, canvas->unit, 2 * canvas->unit);
    int scale = int_clamp(box.w / width, 1, wanted);
    bool below = area->room.doors[NORTH] != DOOR_NONE &&
                 (area->room.doors[SOUTH] == DOOR_NONE ||
                  area->doorway_along[SOUTH] > area->doorway_along[NORTH]);
    SDL_Rect badge = (below ? rect_cut_bottom : rect_cut_top)(&box, BADGE_HEIGHT * scale);

    badge.w = width * scale;
    mark_sign(canvas, badge, SWATCH_BOX, colour, text);
}

static void draw_status(const Sheet *sheet, const Area *area, RegenerationWait wait)
{
    static const struct {
        const char *text;
        Colour colour;
    } BADGES[] = {
        [WAIT_FOR_VISIT] = {"-1", COLOUR_AREA_GENERATED},
        [WAIT_FOR_LEAVING] = {"0", COLOUR_AREA_HERE},
        [WAIT_FOR_DISTANCE] = {"1 too near", COLOUR_AREA_LEFT},
        [WAIT_FOR_DARK] = {"1 still lit", COLOUR_AREA_LEFT},
        [WAIT_FOR_NOTHING] = {"1 due", COLOUR_AREA_LEFT},
    };

    pen_outline(sheet->pen, sheet->box, BADGES[wait].colour);
    draw_badge(sheet, area, BADGES[wait].text, BADGES[wait].colour);
}

void plan_draw(Page page, const Moment *backdrop, const Viewport *viewport, const Canvas *canvas)
{
    const Game *game = backdrop->game;
    Pen pen = {viewport, canvas};

    for (int number = 0; number < game->floor.area_count; number++) {
        const Area *area = &game->floor.areas[number];
        Sheet sheet = {pen, floor_area_box(&game->floor, area), game, game, NULL, NULL};
        bool remaking = turn_back(&sheet, page, number);

        if (sheet.heard)
            draw_draft(&sheet);
        else
            pen_ground(pen, sheet.box, standing_ground, &sheet);
        if (!page.heard && page_regenerated(page, number))
            mark_changes(&sheet, page);
        if (!sheet.heard || sheet.heard->step == AREA_STEP_CONTENTS)
            pen_contents(pen, sheet.game, sheet.box);
        draw_status(&sheet, area, remaking ? WAIT_FOR_NOTHING : backdrop->waits[number]);
    }
    pen_outline(pen, box_around(game->player.at, backdrop->distance - 1), COLOUR_GHOST);
    mark_player(canvas, viewport_panel(viewport, game->player.at), game->player.facing);
}
