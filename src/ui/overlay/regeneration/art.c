#include "ui/overlay/regeneration/art.h"

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"

enum { LEAST_RULED_PANEL = 4 };               /* in pixels */
enum { BADGE_HEIGHT = 9, BADGE_PADDING = 3 }; /* in pixels of the font */

static const float LIT_FLOOR = 0.7F;
static const float LIT_WALL = 0.2F;

/* One area as it is to be drawn. */
typedef struct {
    const Viewport *viewport;
    const Canvas *canvas;
    Box box;
    const Game *game;  /* has its terrain and contents */
    const Game *light; /* has what is lit */
    /* While it is being generated: the step on show, and the room step of the same try if that
     * has come. Otherwise NULL. */
    const Heard *heard, *room;
} AreaArt;

/* Fills the area, and rules the small grid over it if that can be made out. */
static void draw_ground(const AreaArt *art, Ground *ground)
{
    Box box = viewport_visible(art->viewport, art->box);

    viewport_fill(art->viewport, art->canvas, box, ground, art);
    if (art->viewport->scale >= LEAST_RULED_PANEL)
        viewport_rule(art->viewport, art->canvas, box);
}

static void draw_dot(const AreaArt *art, Panel panel, Colour colour)
{
    SDL_Rect box = viewport_panel(art->viewport, panel);
    int side = int_max(2, box.w / 4);

    shape_box(art->canvas, rect_centred(box, side, side), canvas_colour(art->canvas, colour));
}

static void draw_sign(const AreaArt *art, Panel panel, Colour colour, const char *sign)
{
    symbol_sign(art->canvas, viewport_panel(art->viewport, panel), SWATCH_BOX, colour, sign);
}

static void draw_outline(const AreaArt *art, Box box, Colour colour)
{
    int thickness = int_clamp((int)art->viewport->scale / LEAST_RULED_PANEL, 1, art->canvas->unit);

    shape_outline(art->canvas, viewport_box(art->viewport, box), thickness,
                  canvas_colour(art->canvas, colour));
}

/* Where a panel is too small for art, a square of colour stands for it. */
static void draw_thing(const AreaArt *art, Panel panel, Sprite sprite, Colour colour)
{
    SDL_Rect box = viewport_panel(art->viewport, panel);

    if (!symbol_sprite(art->canvas, box, sprite))
        shape_box(art->canvas, rect_inset(box, box.w / 5), canvas_colour(art->canvas, colour));
}

static void draw_fitting(const AreaArt *art, Panel panel)
{
    const Sprites *sprites = art->canvas->sprites;
    Terrain terrain = floor_terrain(&art->game->floor, panel);
    Hazard hazard = floor_hazard(&art->game->floor, panel);

    if (hazard != HAZARD_NONE)
        draw_thing(art, panel, sprites_find(sprites, "hazard.%s", HAZARD_NAMES[hazard]),
                   COLOUR_BLACK);
    if (terrain == TERRAIN_CHAIR)
        draw_thing(art, panel, furniture_chair(sprites, chair_at(art->game, panel)), COLOUR_BLACK);
    else if (terrain == TERRAIN_PLINTH)
        draw_thing(art, panel, sprites_find(sprites, "plinth"), COLOUR_PLAN_KEPT);
    else if (terrain == TERRAIN_STAIRS)
        draw_thing(art, panel, sprites_find(sprites, "stairs.open"), COLOUR_PLAN_KEPT);
    else if (terrain == TERRAIN_LOCKED_DOOR)
        draw_thing(art, panel, sprites_find(sprites, "door.locked"), COLOUR_PLAN_KEPT);
    else if (terrain == TERRAIN_HIDDEN_DOOR)
        draw_sign(art, panel, COLOUR_PLAN_KEPT, "?");
}

static void draw_contents(const AreaArt *art)
{
    const Game *game = art->game;
    const Sprites *sprites = art->canvas->sprites;
    Box box = viewport_visible(art->viewport, art->box);

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            draw_fitting(art, (Panel){x, y});
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(box, item->at))
            draw_thing(art, item->at, furniture_item(sprites, item), COLOUR_PLAN_KEPT);
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (!box_holds(box, creature->at))
            continue;
        for (int aim = 0; aim < creature->aim_count; aim++)
            draw_outline(art, box_around(creature->aim[aim], 0), COLOUR_PLAN_CREATURE);
        draw_thing(art, creature->at,
                   sprites_find(sprites, "%s.idle", CREATURE_NAMES[creature->kind]),
                   COLOUR_PLAN_CREATURE);
    }
}

static Panel within(const AreaArt *art, Panel panel)
{
    return (Panel){panel.x - art->box.x, panel.y - art->box.y};
}

static SDL_Color standing_ground(const void *context, Panel panel)
{
    const AreaArt *art = context;
    const Canvas *canvas = art->canvas;
    bool solid = terrain_stops_light(floor_terrain(&art->game->floor, panel));
    SDL_Color colour = canvas_colour(canvas, solid ? COLOUR_PLAN_WALL : COLOUR_REMEMBERED);

    if (!light_reaches(art->light, panel))
        return colour;
    return colour_mixed(colour, canvas_colour(canvas, COLOUR_CANDLELIGHT),
                        solid ? LIT_WALL : LIT_FLOOR);
}

static SDL_Color draft_ground(const void *context, Panel panel)
{
    const AreaArt *art = context;
    Panel at = within(art, panel);
    bool in_room = art->room && art->room->layout.style != STYLE_PASSAGE &&
                   box_holds(art->room->layout.room, at);
    Colour colour = in_room ? COLOUR_LAID_ROOM : COLOUR_LAID_CORRIDOR;

    if (floor_terrain(&art->game->floor, panel) == TERRAIN_OPEN_DOOR)
        colour = COLOUR_REMEMBERED;
    else if (!panel_set_has(&art->heard->floor, at))
        colour = COLOUR_PLAN_WALL;
    return canvas_colour(art->canvas, colour);
}

static void draw_draft(const AreaArt *art)
{
    Box box = art->box;

    draw_ground(art, draft_ground);
    if (!art->room)
        return;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            if (panel_set_has(&art->heard->floor, (Panel){x, y}) &&
                !panel_set_has(&art->room->floor, (Panel){x, y}))
                draw_sign(art, (Panel){box.x + x, box.y + y}, COLOUR_LAID_JOIN, "+");
        }
    }

    Box room = art->room->layout.room;

    if (art->room->layout.style != STYLE_PASSAGE)
        draw_outline(art, (Box){box.x + room.x, box.y + room.y, room.width, room.height},
                     COLOUR_LAID_ROOM);
}

/* Turns an area back to how far it had got at this part. False if it is not to be remade on
 * this part or a later one of the turn. */
static bool turn_back(AreaArt *art, TurnPart part, int area)
{
    if (!part.heard || !turn_part_regenerated(part, area) || area < part.heard->area)
        return false;
    if (area > part.heard->area || part.heard->is_due) {
        art->game = part.before;
        return true;
    }
    art->heard = part.heard;
    for (const Heard *heard = part.heard; !art->room && heard->step != AREA_STEP_CORRIDORS;
         heard--) {
        if (heard->step == AREA_STEP_ROOM)
            art->room = heard;
    }
    return true;
}

static void draw_changes(const AreaArt *art, TurnPart part)
{
    Box box = art->box;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (turn_part_changed_in_view(part, (Panel){x, y}))
                draw_sign(art, (Panel){x, y}, COLOUR_DANGER, "!");
            else if (turn_part_changed(part, (Panel){x, y}))
                draw_dot(art, (Panel){x, y}, COLOUR_WHITE);
        }
    }
}

/* The badge lies on the ring, which is all wall but for its doorways: along the top or the bottom,
 * whichever has the longer stretch before one. */
static void draw_badge(const AreaArt *art, const Area *area, const char *text, Colour colour)
{
    const Canvas *canvas = art->canvas;
    SDL_Rect box = viewport_box(art->viewport, art->box);
    int width = text_width(canvas->font, text, 1) + BADGE_PADDING;
    int wanted =
        int_clamp((int)art->viewport->scale / BADGE_HEIGHT, canvas->unit, 2 * canvas->unit);
    int scale = int_clamp(box.w / width, 1, wanted);
    bool below = area->room.doors[NORTH] != DOOR_NONE &&
                 (area->room.doors[SOUTH] == DOOR_NONE ||
                  area->doorway_along[SOUTH] > area->doorway_along[NORTH]);
    SDL_Rect badge = (below ? rect_cut_bottom : rect_cut_top)(&box, BADGE_HEIGHT * scale);

    badge.w = width * scale;
    symbol_sign(canvas, badge, SWATCH_BOX, colour, text);
}

static void draw_status(const AreaArt *art, const Area *area, RegenerationWait wait)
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

    draw_outline(art, art->box, BADGES[wait].colour);
    draw_badge(art, area, BADGES[wait].text, BADGES[wait].colour);
}

/* The areas that the part's turn generated are drawn as far as the part has got. */
void regeneration_art_draw(Diagram *diagram, const Canvas *canvas)
{
    const RegenerationPlayback *playback = (const RegenerationPlayback *)diagram;
    TurnPart part = regeneration_playback_part(playback);
    const Moment *moment = part.moment;
    const Game *game = moment->game;
    const AreaArt whole = {&diagram->viewport, canvas, .game = game, .light = game};

    for (int number = 0; number < game->floor.area_count; number++) {
        const Area *area = &game->floor.areas[number];
        AreaArt art = whole;
        bool remaking = turn_back(&art, part, number);

        art.box = floor_area_box(&game->floor, area);
        if (art.heard)
            draw_draft(&art);
        else
            draw_ground(&art, standing_ground);
        if (!part.heard && turn_part_regenerated(part, number))
            draw_changes(&art, part);
        if (!art.heard || art.heard->step == AREA_STEP_CONTENTS)
            draw_contents(&art);
        draw_status(&art, area, remaking ? WAIT_FOR_NOTHING : moment->waits[number]);
    }
    draw_outline(&whole, box_around(game->player.at, moment->distance - 1), COLOUR_GHOST);
    symbol_player(canvas, viewport_panel(whole.viewport, game->player.at), game->player.facing);
}
