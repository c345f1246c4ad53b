/* The room map's stage. Its unit is one place on the grid of rooms. */
#include <stdio.h>

#include "ui/gfx/shapes.h"
#include "ui/overlay/map/atlas.h"

/* In pixels to a place: below this, rooms lose their signs, and the grid its dots. */
enum { LEAST_SIGNED = 30 };

const Legend MAP_LEGEND[] = {
    {"start", SWATCH_BOX, COLOUR_ROOM_START, "0"},
    {"exit", SWATCH_BOX, COLOUR_ROOM_EXIT, ">"},
    {"key", SWATCH_DOT, COLOUR_KEY, "k"},
    {"chest", SWATCH_DOT, COLOUR_CHEST, "$"},
    {"locked door", SWATCH_BOX, COLOUR_KEY, "="},
    {"hidden, secret", SWATCH_BOX, COLOUR_ROOM_SECRET, "?"},
    {"key to its lock", SWATCH_LINE, COLOUR_KEY, NULL},
    {"spare key", SWATCH_RING, COLOUR_WAX, NULL},
    {0},
};

typedef struct {
    const Atlas *atlas;
    const MapHistory *history;
    const Viewport *viewport;
    const Canvas *canvas;
    int step;
    int place; /* its side */
    int gap;   /* from a place's edge to its room's */
    int line;  /* the thickness of a thin one */
} Painter;

static SDL_Color ink(const Painter *painter, Colour colour)
{
    return canvas_colour(painter->canvas, colour);
}

static SDL_Rect room_box(const Painter *painter, int number)
{
    Panel at = painter->history->map.rooms[number].at;

    return rect_inset(viewport_panel(painter->viewport, at), painter->gap);
}

/* A room's three signs stand in a row along its foot: its key, its type and its chest. */
static SDL_Rect sign_box(const Painter *painter, int number, int column)
{
    SDL_Rect room = room_box(painter, number);
    int side = int_max(2, room.w * (painter->place < LEAST_SIGNED ? 5 : 4) / 10);
    SDL_Rect foot = rect_inset(room, room.w / 16);

    return (SDL_Rect){foot.x + column * (foot.w - side) / 2, foot.y + foot.h - side, side, side};
}

/* The square in the middle of the gap between a room and the next. */
static SDL_Rect door_box(const Painter *painter, int number, Direction side)
{
    SDL_Rect place = viewport_panel(painter->viewport, painter->history->map.rooms[number].at);
    Panel shift = panel_along((Panel){0, 0}, side, place.w / 2);
    SDL_Rect box = rect_centred(place, 2 * painter->gap, 2 * painter->gap);

    return (SDL_Rect){box.x + shift.x, box.y + shift.y, box.w, box.h};
}

static void draw_endless_grid(const Painter *painter)
{
    enum { FAR = 2 * ROOM_LIMIT_HIGH };
    Box seen = viewport_visible(painter->viewport, box_around((Panel){0, 0}, FAR));

    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++)
            shape_box(painter->canvas,
                      rect_centred(viewport_panel(painter->viewport, (Panel){x, y}),
                                   2 * painter->line, 2 * painter->line),
                      ink(painter, COLOUR_BORDER));
    }
}

static void label_number(const Painter *painter, SDL_Rect box, int number, Colour colour)
{
    char text[16];

    snprintf(text, sizeof text, "%d", number);
    mark_label(painter->canvas, box, text, colour);
}

static void draw_cropped_grid(const Painter *painter)
{
    const RoomMap *map = &painter->history->map;
    SDL_Rect bounds = viewport_box(painter->viewport, (Box){0, 0, map->width, map->height});
    int strip = int_min(painter->place * 3 / 10, canvas_line_height(painter->canvas, TEXT_BODY));

    shape_box(painter->canvas, bounds, ink(painter, COLOUR_PANEL));
    shape_outline(painter->canvas, rect_inset(bounds, -painter->line), painter->line,
                  ink(painter, COLOUR_BORDER));
    for (int x = 0; x < map->width; x++)
        label_number(
            painter,
            (SDL_Rect){bounds.x + x * painter->place, bounds.y - strip, painter->place, strip}, x,
            COLOUR_TEXT_DIM);
    for (int y = 0; y < map->height; y++)
        label_number(painter,
                     (SDL_Rect){bounds.x - strip - painter->line,
                                bounds.y + y * painter->place + (painter->place - strip) / 2, strip,
                                strip},
                     y, COLOUR_TEXT_DIM);
}

static void draw_door(const Painter *painter, const Room *room, Direction side)
{
    SDL_Rect box = door_box(painter, room->number, side);
    Door door = room->doors[side];
    int across = int_max(1, painter->gap * 3 / 4);

    if (door == DOOR_OPEN)
        shape_box(painter->canvas,
                  side == EAST ? rect_centred(box, box.w + 2, across)
                               : rect_centred(box, across, box.h + 2),
                  ink(painter, COLOUR_ROOM));
    else if (door == DOOR_LOCKED)
        mark_sign(painter->canvas, box, SWATCH_BOX, COLOUR_KEY, "=");
    else if (door == DOOR_HIDDEN)
        mark_sign(painter->canvas, box, SWATCH_BOX, COLOUR_ROOM_SECRET, "?");
}

static bool shows_distances(const Painter *painter)
{
    MapStepKind kind = atlas_step(painter->atlas).kind;

    return kind >= MAP_STEP_MEASURED && kind <= MAP_STEP_EXIT;
}

static void draw_room(const Painter *painter, const Room *room)
{
    static const Colour FILLS[ROOM_TYPE_COUNT] = {COLOUR_ROOM_START, COLOUR_ROOM, COLOUR_ROOM_EXIT,
                                                  COLOUR_ROOM_SECRET};
    const RoomHistory *times = &painter->history->rooms[room->number];
    SDL_Rect box = room_box(painter, room->number);
    bool measured = shows_distances(painter) && times->measured_at <= painter->step;
    Colour fill = FILLS[room->type];

    if (measured && times->measured_at == painter->step && room->type == ROOM_NORMAL)
        fill = COLOUR_ACCENT;
    shape_box(painter->canvas, box, ink(painter, fill));
    if (painter->place < LEAST_SIGNED)
        return;

    Colour text = mark_ink(painter->canvas, fill);
    SDL_Rect head = rect_cut_top(&box, box.h * 3 / 5);

    if (measured)
        label_number(painter, head, times->distance, fill == COLOUR_ROOM ? COLOUR_ACCENT : text);
    else if (!shows_distances(painter))
        label_number(painter, head, room->number, text);
    if (room->type == ROOM_EXIT || room->type == ROOM_SECRET)
        mark_label(painter->canvas, sign_box(painter, room->number, 1),
                   room->type == ROOM_EXIT ? ">" : "?", text);
}

static void draw_contents(const Painter *painter, const Room *room)
{
    Swatch dot = painter->place < LEAST_SIGNED ? SWATCH_BOX : SWATCH_DOT;
    SDL_Rect key = sign_box(painter, room->number, 0);

    if (room->key)
        mark_sign(painter->canvas, key, dot, COLOUR_KEY, "k");
    if (room->stub && painter->place >= LEAST_SIGNED)
        shape_ring(painter->canvas, mark_middle(key), key.w * 2 / 5, painter->line,
                   ink(painter, room->type == ROOM_START ? COLOUR_ROOM : COLOUR_WAX));
    if (room->chest)
        mark_sign(painter->canvas, sign_box(painter, room->number, 2), dot, COLOUR_CHEST, "$");
}

/* The start and the exit can be found on any map, however small its rooms are drawn. */
static void draw_landmark(const Painter *painter, const Room *room)
{
    int side = TEXT_LINE_HEIGHT * painter->canvas->unit;
    SDL_Rect box = rect_centred(room_box(painter, room->number), side, side);

    if (room->type == ROOM_START)
        mark_sign(painter->canvas, box, SWATCH_BOX, COLOUR_ROOM_START, "0");
    else if (room->type == ROOM_EXIT)
        mark_sign(painter->canvas, box, SWATCH_BOX, COLOUR_ROOM_EXIT, ">");
}

static void draw_shell(const Painter *painter, const Room *room)
{
    draw_room(painter, room);
    draw_door(painter, room, EAST);
    draw_door(painter, room, SOUTH);
}

static void for_each_visible(const Painter *painter, void (*draw)(const Painter *, const Room *))
{
    const MapHistory *history = painter->history;
    Box map = {0, 0, history->map.width, history->map.height};
    Box seen = box_grown(viewport_visible(painter->viewport, map), 1);

    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].made_at <= painter->step &&
            box_holds(seen, history->map.rooms[number].at)) {
            Room room = history_room(history, number, painter->step);

            draw(painter, &room);
        }
    }
}

static bool is_pointed_at(const Painter *painter, int locked, int key_room)
{
    MapStep step = atlas_step(painter->atlas);

    return painter->atlas->hovered == locked || painter->atlas->hovered == key_room ||
           (step.kind == MAP_STEP_LOCKED && step.room == locked);
}

/* Among many locks, only the line that is being talked of is bold, and only those in sight have
 * one. */
static void join_lock_to_key(const Painter *painter, int number)
{
    enum { MOST_BOLD = 8 };
    const RoomHistory *lock = &painter->history->rooms[number];
    const SDL_Rect *stage = &painter->viewport->stage;
    bool pointed_at = is_pointed_at(painter, number, lock->key_room);
    Direction side = NORTH;

    while (painter->history->map.rooms[number].doors[side] == DOOR_NONE)
        side++;

    SDL_Point from = mark_middle(sign_box(painter, lock->key_room, 0));
    SDL_Point to = mark_middle(door_box(painter, number, side));
    SDL_Color colour = ink(painter, lock->shares_key ? COLOUR_DANGER : COLOUR_KEY);

    if (pointed_at || painter->history->locks <= MOST_BOLD) {
        if (SDL_IntersectRectAndLine(stage, &from.x, &from.y, &to.x, &to.y))
            shape_line(painter->canvas, from, to, (1 + pointed_at) * painter->line, colour);
    } else if (SDL_PointInRect(&to, stage)) {
        mark_hairlines(painter->canvas, (SDL_Point[]){from, to}, 2, colour_faded(colour, 0.3F));
    }
}

static void outline_room(const Painter *painter, int number, Colour colour)
{
    if (number != NO_ROOM)
        shape_outline(painter->canvas, rect_inset(room_box(painter, number), -2 * painter->line),
                      2 * painter->line, ink(painter, colour));
}

static void draw_pointers(const Painter *painter)
{
    const MapHistory *history = painter->history;
    MapStep step = atlas_step(painter->atlas);
    int here = painter->atlas->here;

    if (step.kind != MAP_STEP_MEASURED && step.kind != MAP_STEP_CROPPED)
        outline_room(painter, step.room, COLOUR_ACCENT);
    if (step.kind == MAP_STEP_JOINED)
        outline_room(painter, step.other, COLOUR_ACCENT);
    outline_room(painter, painter->atlas->hovered, COLOUR_TEXT);
    if (step.kind != MAP_STEP_CROPPED)
        return;
    if (here != NO_ROOM) {
        SDL_Rect room = room_box(painter, here);

        mark_player(
            painter->canvas,
            rect_centred((SDL_Rect){room.x, room.y, 0, 0}, 2 * painter->gap, 2 * painter->gap),
            SOUTH);
    }
    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].keyless)
            mark_alarm(painter->canvas, room_box(painter, number));
    }
}

void atlas_draw(Exhibit *exhibit, const Canvas *canvas)
{
    const Atlas *atlas = (const Atlas *)exhibit;
    const MapHistory *history = &atlas->history;
    int place = (int)exhibit->viewport.scale;
    Painter painter = {atlas,
                       history,
                       &exhibit->viewport,
                       canvas,
                       exhibit->timeline.step,
                       place,
                       (place + 3) / 7,
                       int_clamp(place / 30, 1, canvas->unit)};

    if (atlas_step(atlas).kind == MAP_STEP_CROPPED)
        draw_cropped_grid(&painter);
    else if (place >= LEAST_SIGNED)
        draw_endless_grid(&painter);
    for_each_visible(&painter, draw_shell);
    for (int number = 0; number < history->map.room_count; number++) {
        if (history->rooms[number].key_room != NO_ROOM &&
            history->rooms[number].shut_at <= painter.step)
            join_lock_to_key(&painter, number);
    }
    for_each_visible(&painter, draw_contents);
    if (place < LEAST_SIGNED)
        for_each_visible(&painter, draw_landmark);
    draw_pointers(&painter);
}
