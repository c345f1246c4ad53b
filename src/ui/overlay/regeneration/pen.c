#include "ui/overlay/regeneration/pen.h"

#include "game/model/floor.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/marks.h"

enum { LEAST_RULED_PANEL = 4 }; /* in pixels */

void pen_ground(Pen pen, Box box, Ground *ground, const void *context)
{
    box = viewport_visible(pen.viewport, box);
    viewport_fill(pen.viewport, pen.canvas, box, ground, context);
    if (pen.viewport->scale >= LEAST_RULED_PANEL)
        viewport_rule(pen.viewport, pen.canvas, box);
}

void pen_dot(Pen pen, Panel panel, Colour colour)
{
    SDL_Rect box = viewport_panel(pen.viewport, panel);
    int side = int_max(2, box.w / 4);

    shape_box(pen.canvas, rect_centred(box, side, side), canvas_colour(pen.canvas, colour));
}

void pen_sign(Pen pen, Panel panel, Colour colour, const char *sign)
{
    mark_sign(pen.canvas, viewport_panel(pen.viewport, panel), SWATCH_BOX, colour, sign);
}

void pen_outline(Pen pen, Box box, Colour colour)
{
    int thickness = int_clamp((int)pen.viewport->scale / LEAST_RULED_PANEL, 1, pen.canvas->unit);

    shape_outline(pen.canvas, viewport_box(pen.viewport, box), thickness,
                  canvas_colour(pen.canvas, colour));
}

/* Its sprite, named by two words; or, where a panel is too small for art, a square of colour. */
static void draw_thing(Pen pen, Panel panel, const char *noun, const char *suffix, Colour colour)
{
    SDL_Rect box = viewport_panel(pen.viewport, panel);

    if (!mark_sprite(pen.canvas, box, sprites_find(pen.canvas->sprites, "%s%s", noun, suffix)))
        shape_box(pen.canvas, rect_inset(box, box.w / 4), canvas_colour(pen.canvas, colour));
}

static void draw_fitting(Pen pen, const Floor *floor, Panel panel)
{
    Terrain terrain = floor_terrain(floor, panel);
    Hazard hazard = floor_hazard(floor, panel);

    if (hazard != HAZARD_NONE)
        draw_thing(pen, panel, "hazard.", HAZARD_NAMES[hazard], COLOUR_TEXT_DIM);
    if (terrain == TERRAIN_CHAIR)
        draw_thing(pen, panel, "chair", "", COLOUR_CHEST);
    else if (terrain == TERRAIN_STAIRS)
        draw_thing(pen, panel, "stairs", ".open", COLOUR_ROOM_EXIT);
    else if (terrain == TERRAIN_LOCKED_DOOR)
        draw_thing(pen, panel, "door", ".locked", COLOUR_KEY);
    else if (terrain == TERRAIN_HIDDEN_DOOR)
        pen_sign(pen, panel, COLOUR_ROOM_SECRET, "?");
}

void pen_contents(Pen pen, const Game *game, Box box)
{
    box = viewport_visible(pen.viewport, box);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            draw_fitting(pen, &game->floor, (Panel){x, y});
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(box, item->at))
            draw_thing(pen, item->at, "item.", ITEM_NAMES[item->kind], COLOUR_KEY);
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (!box_holds(box, creature->at))
            continue;
        for (int aim = 0; aim < creature->aim_count; aim++)
            pen_outline(pen, box_around(creature->aim[aim], 0), COLOUR_DANGER);
        draw_thing(pen, creature->at, CREATURE_NAMES[creature->kind], ".idle", COLOUR_LODGER);
    }
}
