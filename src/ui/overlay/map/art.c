#include "ui/overlay/map/art.h"

#include <stdio.h>

#include "ui/gfx/shapes.h"

/* In pixels to a place: below this, rooms lose their signs, and the grid its dots. */
enum { LEAST_SIGNED = 30 };

/* What one frame is drawn with. */
typedef struct {
    const MapPlayback *playback;
    const MapHistory *history;
    const Viewport *viewport;
    const Canvas *canvas;
    int step;
    int place; /* its side */
    int gap;   /* from a place's edge to its room's */
    int line;  /* the thickness of a thin one */
} MapArt;

static SDL_Color ink(const MapArt *art, Colour colour)
{
    return canvas_colour(art->canvas, colour);
}

static SDL_Rect room_box(const MapArt *art, int number)
{
    Panel at = art->history->map.rooms[number].at;

    return rect_inset(viewport_panel(art->viewport, at), art->gap);
}

/* A room's three signs stand in a row along its foot: its key, its type and its chest. */
static SDL_Rect sign_box(const MapArt *art, int number, int column)
{
    SDL_Rect room = room_box(art, number);
    int side = int_max(2, room.w * (art->place < LEAST_SIGNED ? 5 : 4) / 10);
    SDL_Rect foot = rect_inset(room, room.w / 16);

    return (SDL_Rect){foot.x + column * (foot.w - side) / 2, foot.y + foot.h - side, side, side};
}

/* The square in the middle of the gap between a room and the next. */
static SDL_Rect door_box(const MapArt *art, int number, Direction side)
{
    SDL_Rect place = viewport_panel(art->viewport, art->history->map.rooms[number].at);
    Panel shift = panel_along((Panel){0, 0}, side, place.w / 2);
    SDL_Rect box = rect_centred(place, 2 * art->gap, 2 * art->gap);

    return (SDL_Rect){box.x + shift.x, box.y + shift.y, box.w, box.h};
}

static void draw_endless_grid(const MapArt *art)
{
    enum { FAR = 2 * ROOM_LIMIT_HIGH };
    Box seen = viewport_visible(art->viewport, box_around((Panel){0, 0}, FAR));

    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++)
            shape_box(art->canvas,
                      rect_centred(viewport_panel(art->viewport, (Panel){x, y}), 2 * art->line,
                                   2 * art->line),
                      ink(art, COLOUR_BORDER));
    }
}

static void label_number(const MapArt *art, SDL_Rect box, int number, Colour colour)
{
    char text[16];

    snprintf(text, sizeof text, "%d", number);
    symbol_label(art->canvas, box, text, colour);
}

static void draw_cropped_grid(const MapArt *art)
{
    const RoomMap *map = &art->history->map;
    SDL_Rect bounds = viewport_box(art->viewport, (Box){0, 0, map->width, map->height});
    int strip = int_min(art->place * 3 / 10, canvas_line_height(art->canvas, TEXT_BODY));

    shape_box(art->canvas, bounds, ink(art, COLOUR_PANEL));
    shape_outline(art->canvas, rect_inset(bounds, -art->line), art->line, ink(art, COLOUR_BORDER));
    for (int x = 0; x < map->width; x++)
        label_number(art,
                     (SDL_Rect){bounds.x + x * art->place, bounds.y - strip, art->place, strip}, x,
                     COLOUR_TEXT_DIM);
    for (int y = 0; y < map->height; y++)
        label_number(art,
                     (SDL_Rect){bounds.x - strip - art->line,
                                bounds.y + y * art->place + (art->place - strip) / 2, strip, strip},
                     y, COLOUR_TEXT_DIM);
}

static void draw_door(const MapArt *art, const Room *room, Direction side)
{
    SDL_Rect box = door_box(art, room->number, side);
    Door door = room->doors[side];
    int across = int_max(1, art->gap * 3 / 4);

    if (door == DOOR_OPEN)
        shape_box(art->canvas,
                  side == EAST ? rect_centred(box, box.w + 2, across)
                               : rect_centred(box, across, box.h + 2),
                  ink(art, COLOUR_ROOM));
    else if (door == DOOR_LOCKED)
        symbol_sign(art->canvas, box, SWATCH_BOX, COLOUR_KEY, "=");
    else if (door == DOOR_HIDDEN)
        symbol_sign(art->canvas, box, SWATCH_BOX, COLOUR_ROOM_SECRET, "?");
}

static bool shows_distances(const MapArt *art)
{
    MapStepKind kind = map_playback_step(art->playback).kind;

    return kind >= MAP_STEP_MEASURED && kind <= MAP_STEP_EXIT;
}

static void draw_room(const MapArt *art, const Room *room)
{
    static const Colour FILLS[ROOM_TYPE_COUNT] = {COLOUR_ROOM_START, COLOUR_ROOM, COLOUR_ROOM_EXIT,
                                                  COLOUR_ROOM_SECRET};
    const RoomHistory *times = &art->history->rooms[room->number];
    SDL_Rect box = room_box(art, room->number);
    bool measured = shows_distances(art) && times->measured_at <= art->step;
    Colour fill = FILLS[room->type];

    if (measured && times->measured_at == art->step && room->type == ROOM_NORMAL)
        fill = COLOUR_GHOST;
    shape_box(art->canvas, box, ink(art, fill));
    if (art->place < LEAST_SIGNED)
        return;

    Colour text = symbol_ink(art->canvas, fill);
    SDL_Rect head = rect_cut_top(&box, box.h * 3 / 5);

    if (measured)
        label_number(art, head, times->distance, fill == COLOUR_ROOM ? COLOUR_GHOST : text);
    else if (!shows_distances(art))
        label_number(art, head, room->number, text);
    if (room->type == ROOM_EXIT || room->type == ROOM_SECRET)
        symbol_label(art->canvas, sign_box(art, room->number, 1),
                     room->type == ROOM_EXIT ? ">" : "?", text);
}

static void draw_contents(const MapArt *art, const Room *room)
{
    Swatch dot = art->place < LEAST_SIGNED ? SWATCH_BOX : SWATCH_DOT;
    SDL_Rect key = sign_box(art, room->number, 0);

    if (room->key)
        symbol_sign(art->canvas, key, dot, COLOUR_KEY, "k");
    if (room->stub && art->place >= LEAST_SIGNED)
        shape_ring(art->canvas, symbol_middle(key), key.w * 2 / 5, art->line,
                   ink(art, room->type == ROOM_START ? COLOUR_ROOM : COLOUR_WAX));
    if (room->chest)
        symbol_sign(art->canvas, sign_box(art, room->number, 2), dot, COLOUR_CHEST, "$");
}

/* The start and the exit can be found on any map, however small its rooms are drawn. */
static void draw_landmark(const MapArt *art, const Room *room)
{
    int side = TEXT_LINE_HEIGHT * art->canvas->unit;
    SDL_Rect box = rect_centred(room_box(art, room->number), side, side);

    if (room->type == ROOM_START)
        symbol_sign(art->canvas, box, SWATCH_BOX, COLOUR_ROOM_START, "0");
    else if (room->type == ROOM_EXIT)
        symbol_sign(art->canvas, box, SWATCH_BOX, COLOUR_ROOM_EXIT, ">");
}

static void draw_shell(const MapArt *art, const Room *room)
{
    draw_room(art, room);
    draw_door(art, room, EAST);
    draw_door(art, room, SOUTH);
}

static void for_each_visible(const MapArt *art, void (*draw)(const MapArt *, const Room *))
{
    const MapHistory *history = art->history;
    Box map = {0, 0, history->map.width, history->map.height};
    Box seen = box_grown(viewport_visible(art->viewport, map), 1);

    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].made_at <= art->step &&
            box_holds(seen, history->map.rooms[number].at)) {
            Room room = map_history_room(history, number, art->step);

            draw(art, &room);
        }
    }
}

static bool is_pointed_at(const MapArt *art, int locked, int key_room)
{
    MapStep step = map_playback_step(art->playback);

    return art->playback->hovered == locked || art->playback->hovered == key_room ||
           (step.kind == MAP_STEP_LOCKED && step.room == locked);
}

/* Among many locks, only the line that is being talked of is bold, and only those in sight have
 * one. */
static void join_lock_to_key(const MapArt *art, int number)
{
    enum { MOST_BOLD = 8 };
    const RoomHistory *lock = &art->history->rooms[number];
    const SDL_Rect *shown = &art->viewport->box;
    bool pointed_at = is_pointed_at(art, number, lock->key_room);
    Direction side = NORTH;

    while (art->history->map.rooms[number].doors[side] == DOOR_NONE)
        side++;

    SDL_Point from = symbol_middle(sign_box(art, lock->key_room, 0));
    SDL_Point to = symbol_middle(door_box(art, number, side));
    SDL_Color colour = ink(art, lock->shares_key ? COLOUR_DANGER : COLOUR_KEY);

    if (pointed_at || art->history->locks <= MOST_BOLD) {
        if (SDL_IntersectRectAndLine(shown, &from.x, &from.y, &to.x, &to.y))
            shape_line(art->canvas, from, to, (1 + pointed_at) * art->line, colour);
    } else if (SDL_PointInRect(&to, shown)) {
        symbol_hairlines(art->canvas, (SDL_Point[]){from, to}, 2, colour_faded(colour, 0.3F));
    }
}

static void outline_room(const MapArt *art, int number, Colour colour)
{
    if (number != NO_ROOM)
        shape_outline(art->canvas, rect_inset(room_box(art, number), -2 * art->line), 2 * art->line,
                      ink(art, colour));
}

static void draw_pointers(const MapArt *art)
{
    const MapHistory *history = art->history;
    MapStep step = map_playback_step(art->playback);

    if (step.kind != MAP_STEP_MEASURED && step.kind != MAP_STEP_CROPPED)
        outline_room(art, step.room, COLOUR_GHOST);
    if (step.kind == MAP_STEP_JOINED)
        outline_room(art, step.other, COLOUR_GHOST);
    outline_room(art, art->playback->hovered, COLOUR_TEXT);
    if (step.kind != MAP_STEP_CROPPED)
        return;
    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].keyless)
            symbol_alarm(art->canvas, room_box(art, number));
    }
}

void map_art_draw(Diagram *diagram, const Canvas *canvas)
{
    const MapPlayback *playback = (const MapPlayback *)diagram;
    const MapHistory *history = &playback->history;
    int place = (int)diagram->viewport.scale;
    MapArt art = {playback,
                  history,
                  &diagram->viewport,
                  canvas,
                  diagram->timeline.step,
                  place,
                  (place + 3) / 7,
                  int_clamp(place / 30, 1, canvas->unit)};

    if (map_playback_step(playback).kind == MAP_STEP_CROPPED)
        draw_cropped_grid(&art);
    else if (place >= LEAST_SIGNED)
        draw_endless_grid(&art);
    for_each_visible(&art, draw_shell);
    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].key_room != NO_ROOM &&
            history->rooms[number].shut_at <= art.step)
            join_lock_to_key(&art, number);
    }
    for_each_visible(&art, draw_contents);
    if (place < LEAST_SIGNED)
        for_each_visible(&art, draw_landmark);
    draw_pointers(&art);
}
