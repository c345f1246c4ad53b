#include "ui/house/world/signs.h"

#include "game/model/comeback.h"
#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/tiny_font.h"
#include "ui/house/words/rooms.h"

#include <stdio.h>

enum { ICON = 9, SIGN_READING_SPAN = 3 };

static void draw_plate(const Canvas *canvas, SDL_Rect plate, Colour edge)
{
    shape_box(canvas, plate, canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_outline(canvas, rect_inset(plate, -1), 1, canvas_colour(canvas, edge));
}

static void draw_sign(const Scene *scene, Panel panel, Sprite icon, Colour edge)
{
    SDL_Rect plate = rect_centred(scene_box(scene, panel), ICON + 2, ICON + 2);

    draw_plate(scene->canvas, plate, edge);
    sprites_draw(scene->canvas->sprites, icon, plate.x + 1, plate.y + 1, 1);
}

static void draw_count(const Scene *scene, Panel panel, Forecast forecast)
{
    char text[32];
    int length = snprintf(text, sizeof text, "%d/%d", forecast.chairs, forecast.enough);
    SDL_Rect plate =
        rect_centred(scene_box(scene, panel), length * TINY_FONT_PITCH + 1, TINY_FONT_HEIGHT + 2);
    Colour colour = forecast.chairs >= forecast.enough ? COLOUR_GOOD : COLOUR_TEXT_DIM;

    draw_plate(scene->canvas, plate, COLOUR_BORDER);
    tiny_font_draw(scene->canvas, text, plate.x + 1, plate.y + 1,
                   canvas_colour(scene->canvas, colour));
}

static void draw_beyond(const Scene *scene, const Area *beyond, Panel doorway, Direction along)
{
    const Sprites *sprites = scene->canvas->sprites;

    draw_sign(scene, panel_toward(doorway, along),
              sprites_find(sprites, "%s", sign_of_room(scene->game, beyond).icon),
              beyond->visited ? COLOUR_BORDER : COLOUR_ACCENT);
    if (known_in_room(scene->game, beyond, ITEM_KEY))
        draw_sign(scene, panel_along(doorway, along, -1), sprites_find(sprites, "icon.key"),
                  COLOUR_ACCENT);
}

void signs_draw(const Scene *scene)
{
    const Game *game = scene->game;
    const Area *here = floor_area_at(&game->floor, game->player.at);
    Forecast forecast = comeback_forecast(game, here);

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Door door = known_door(game, here, side);
        Panel doorway = floor_doorway(&game->floor, here, side);
        Direction along = side == NORTH || side == SOUTH ? WEST : NORTH;

        if (door == DOOR_NONE || door == DOOR_HIDDEN)
            continue;
        if (known_terrain(game, doorway) == TERRAIN_UNKNOWN)
            scene_stand(scene,
                        sprite_frame(sprites_find(scene->canvas->sprites, "door.%s",
                                                  door == DOOR_LOCKED ? "locked" : "open"),
                                     along == NORTH),
                        doorway, (SDL_Point){0, 0}, scene_veil(0.6F));
        draw_beyond(scene, floor_area_beyond(&game->floor, here, side), panel_toward(doorway, side),
                    along);
        if (panel_span(doorway, game->player.at) > SIGN_READING_SPAN)
            continue;
        draw_sign(
            scene, panel_toward(doorway, along),
            sprites_find(scene->canvas->sprites, "icon.comeback.%s", COMEBACK_NAMES[forecast.kind]),
            COLOUR_GHOST);
        if (forecast.enough > 0)
            draw_count(scene, panel_along(doorway, along, -1), forecast);
    }
}
