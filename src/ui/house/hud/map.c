#include "ui/house/hud/map.h"

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/scene.h"
#include "ui/house/words/rooms.h"

enum {
    ICON = 9,
    MOST_SIGNS = 3,
    SMALL_WIDTH = 20,
    SMALL_HEIGHT = 15,
    LARGEST_PANEL = 6,
    KEY_WIDTH = 84
};

typedef struct {
    const Canvas *canvas;
    const Game *game;
    const Cues *cues;
    SDL_Point origin; /* of room 0,0 */
    SDL_Point pitch;  /* from one room to the next */
    int gap;          /* between a room and the edge of its cell */
    int panel;        /* the side of one, or 0 where panels are not drawn */
    int icon_scale;
} Map;

/* Counted in rooms. */
static SDL_Rect rooms_shown(const Game *game)
{
    SDL_Rect all = {0};

    for (const Area *area = game->floor.areas; area < game->floor.areas + game->floor.area_count;
         area++)
        if (known_room(game, area) != ROOM_UNKNOWN)
            SDL_UnionRect(&all, &(SDL_Rect){area->room.at.x, area->room.at.y, 1, 1}, &all);
    return (SDL_Rect){all.x, all.y, int_max(1, all.w), int_max(1, all.h)};
}

static void centre_rooms(Map *map, SDL_Rect rooms, SDL_Rect box)
{
    SDL_Rect all = rect_centred(box, rooms.w * map->pitch.x, rooms.h * map->pitch.y);

    map->origin = (SDL_Point){all.x - rooms.x * map->pitch.x, all.y - rooms.y * map->pitch.y};
}

static SDL_Rect cell_of(const Map *map, const Area *area)
{
    return (SDL_Rect){map->origin.x + area->room.at.x * map->pitch.x,
                      map->origin.y + area->room.at.y * map->pitch.y, map->pitch.x, map->pitch.y};
}

static SDL_Rect panel_box(const Map *map, Panel panel)
{
    return (SDL_Rect){map->origin.x + panel.x * map->panel, map->origin.y + panel.y * map->panel,
                      map->panel, map->panel};
}

static void draw_icon(const Map *map, const char *name, SDL_Rect within)
{
    SDL_Rect place = rect_centred(within, ICON * map->icon_scale, ICON * map->icon_scale);

    sprites_draw(map->canvas->sprites, sprites_find(map->canvas->sprites, "%s", name), place.x,
                 place.y, map->icon_scale);
}

/* A blot dragged sideways, row by row. It churns while the room is rearranging. */
static void draw_smudge(const Map *map, const Area *area, SDL_Rect room)
{
    enum { COATS = 3 };
    const Canvas *canvas = map->canvas;
    int stroke = int_max(1, int_max(map->panel / 2, map->icon_scale));
    float progress = cues_progress(map->cues, EVENT_AREA_REGENERATED, area->room.number,
                                   canvas->now, SMUDGE_TIME);
    unsigned churn = canvas->settings->reduced_motion ? 0 : (unsigned)(12 * (1 - progress));
    SDL_Color colour = colour_mixed(canvas_colour(canvas, COLOUR_GHOST),
                                    canvas_colour(canvas, COLOUR_ROOM), progress);

    room = rect_inset(room, 2 * map->icon_scale);
    for (int y = 0; y + stroke <= room.h; y += stroke) {
        float down = 2 * ((float)y + (float)stroke / 2) / (float)room.h - 1;
        int half = (int)((float)room.w / 2 * (1 - 0.6F * down * down));

        for (int coat = 0; coat < COATS; coat++) {
            unsigned noise =
                scene_noise((Panel){area->room.number * COATS + coat, y / stroke}, churn);
            int left = half * (100 - 25 * coat - (int)(noise % 40)) / 100;
            int right = half * (100 - 25 * coat - (int)(noise / 40 % 40)) / 100;

            shape_box(canvas,
                      (SDL_Rect){room.x + room.w / 2 - left, room.y + y, left + right, stroke},
                      colour_faded(colour, 0.3F));
        }
    }
}

static Colour colour_of(Terrain terrain)
{
    if (terrain == TERRAIN_CHAIR)
        return COLOUR_CHEST;
    return terrain_stops_light(terrain) ? COLOUR_PANEL : COLOUR_TEXT_DIM;
}

/* Each run of like panels in a row is one box. */
static void draw_panels(const Map *map, const Area *area)
{
    Box box = floor_area_box(&map->game->floor, area);

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x, end = x; x < box.x + box.width; x = end) {
            Terrain terrain = known_terrain(map->game, (Panel){x, y});
            SDL_Rect run = panel_box(map, (Panel){x, y});

            while (end < box.x + box.width && known_terrain(map->game, (Panel){end, y}) == terrain)
                end++;
            run.w *= end - x;
            if (terrain != TERRAIN_UNKNOWN && !terrain_stops_light(terrain))
                shape_box(map->canvas, run, canvas_colour(map->canvas, colour_of(terrain)));
        }
    }
}

static void draw_room(const Map *map, const Area *area)
{
    const Canvas *canvas = map->canvas;
    SDL_Rect room = rect_inset(cell_of(map, area), map->gap);
    bool here = area->status == AREA_OCCUPIED;
    bool smudged = area->regenerated && area->status == AREA_GENERATED;
    Colour edge = area->visited && !map->panel ? COLOUR_TEXT_DIM : COLOUR_BORDER;
    Colour fill = smudged || map->panel ? COLOUR_PANEL : COLOUR_ROOM;

    if (area->visited)
        shape_box(canvas, room, canvas_colour(canvas, fill));
    if (smudged)
        draw_smudge(map, area, room);
    if (map->panel)
        draw_panels(map, area);
    shape_outline(canvas, room, map->icon_scale,
                  canvas_colour(canvas, here ? COLOUR_ACCENT : edge));
}

static void draw_door(const Map *map, const Area *area, Direction side)
{
    Door door = known_door(map->game, area, side);
    Panel ahead = panel_toward((Panel){0, 0}, side);
    SDL_Rect cell = cell_of(map, area);
    int length = 2 * (map->gap + int_max(map->panel, map->icon_scale));
    int width = int_max(map->panel * 3 / 2, 3 * map->icon_scale);

    if (door == DOOR_NONE)
        return;
    if (map->panel)
        cell = panel_box(map, floor_doorway(&map->game->floor, area, side));

    SDL_Rect link = rect_centred(cell, ahead.x ? length : width, ahead.x ? width : length);

    link.x += ahead.x * cell.w / 2;
    link.y += ahead.y * cell.h / 2;
    if (door == DOOR_LOCKED)
        draw_icon(map, "icon.lock", link);
    else if (door == DOOR_HIDDEN)
        shape_outline(map->canvas, link, 1, canvas_colour(map->canvas, COLOUR_GHOST));
    else
        shape_box(map->canvas, link, canvas_colour(map->canvas, COLOUR_TEXT));
}

/* As many as fit, the most pressing first. */
static void draw_signs(const Map *map, const Area *area)
{
    const Game *game = map->game;
    SDL_Rect room = rect_inset(cell_of(map, area), map->gap);
    Sign sign = sign_of_room(game, area);
    const char *signs[MOST_SIGNS];
    int side = (ICON + 1) * map->icon_scale;
    int count = 0;

    if (known_room(game, area) == ROOM_UNKNOWN)
        return;
    if (known_in_room(game, area, ITEM_KEY))
        signs[count++] = "icon.key";
    if (area->room.type == ROOM_EXIT && !creature_bars_stairs(game))
        signs[count++] = "icon.stairs";
    else if (area->status != AREA_OCCUPIED)
        signs[count++] = sign.icon;
    if (area->visited &&
        (known_in_room(game, area, ITEM_CHEST) || known_in_room(game, area, ITEM_RELIC)))
        signs[count++] = "icon.chest";
    count = int_min(count, int_max(1, room.w / side));
    room = rect_centred(room, count * side, side);
    for (int i = 0; i < count; i++)
        draw_icon(map, signs[i], rect_cut_left(&room, side));
}

static void draw_player(const Map *map)
{
    const Floor *floor = &map->game->floor;
    Panel at = map->game->player.at;
    int side = int_max(map->panel, 3 * map->icon_scale);
    SDL_Rect dot = {
        map->origin.x + (2 * at.x + 1) * map->pitch.x / (2 * floor->area_width) - side / 2,
        map->origin.y + (2 * at.y + 1) * map->pitch.y / (2 * floor->area_height) - side / 2, side,
        side};

    shape_box(map->canvas, rect_inset(dot, -map->icon_scale),
              canvas_colour(map->canvas, COLOUR_BACKGROUND));
    shape_box(map->canvas, dot, canvas_colour(map->canvas, COLOUR_WHITE));
}

static void draw(const Map *map)
{
    const Area *first = map->game->floor.areas;
    const Area *end = first + map->game->floor.area_count;

    for (const Area *area = first; area < end; area++)
        if (known_room(map->game, area) != ROOM_UNKNOWN)
            draw_room(map, area);
    for (const Area *area = first; area < end && game_has_rooms(map->game); area++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++)
            draw_door(map, area, side);
        draw_signs(map, area);
    }
    draw_player(map);
}

void map_draw_small(const Canvas *canvas, const Game *game, const Cues *cues, SDL_Rect box)
{
    SDL_Rect rooms = rooms_shown(game);
    int width = int_min(SMALL_WIDTH * canvas->unit,
                        int_min(box.w / rooms.w, box.h / rooms.h * SMALL_WIDTH / SMALL_HEIGHT));
    int height = width * SMALL_HEIGHT / SMALL_WIDTH;
    Map map = {canvas,
               game,
               cues,
               .pitch = {width, height},
               .gap = int_max(1, width / 12),
               .icon_scale = int_max(1, height / (ICON + 6))};

    centre_rooms(&map, rooms, box);
    draw(&map);
}

/* The signs that the map shows now, down its side. */
static void draw_key(const Canvas *canvas, const Game *game, SDL_Rect column)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT);
    Map map = {canvas, .icon_scale = canvas->unit};
    Sign signs[MAX_AREAS + 2] = {{"icon.key", .title = "Key"}, {"icon.lock", .title = "Lock"}};
    int count = 2;

    for (const Area *area = game->floor.areas; area < game->floor.areas + game->floor.area_count;
         area++) {
        int known = 0;

        signs[count] = sign_of_room(game, area);
        while (strcmp(signs[known].icon, signs[count].icon) != 0)
            known++;
        count += known == count && known_room(game, area) != ROOM_UNKNOWN &&
                 area->status != AREA_OCCUPIED;
    }
    for (int i = 0; i < count && column.h >= canvas_line_height(canvas, TEXT_BODY); i++) {
        SDL_Rect row =
            rect_cut_top(&column, canvas_line_height(canvas, TEXT_BODY) + 2 * canvas->unit);

        draw_icon(&map, signs[i].icon, rect_cut_left(&row, (ICON + 4) * canvas->unit));
        text_draw_clipped(canvas->font, signs[i].title, row.x, row.y + canvas->unit, row.w, style);
    }
}

static Map full_map(const Canvas *canvas, const Game *game, const Cues *cues, SDL_Rect box)
{
    const Floor *floor = &game->floor;
    SDL_Rect rooms = rooms_shown(game);

    rect_cut_right(&box, game_has_rooms(game) * KEY_WIDTH * canvas->unit);
    box = rect_inset(box, 2 * canvas->unit);

    int panel = int_clamp(
        int_min(box.w / (rooms.w * floor->area_width), box.h / (rooms.h * floor->area_height)), 1,
        LARGEST_PANEL * canvas->unit);
    Map map = {canvas,
               game,
               cues,
               .pitch = {floor->area_width * panel, floor->area_height * panel},
               .gap = (panel + 1) / 2,
               .panel = panel,
               .icon_scale = int_clamp(panel / 2, 1, canvas->unit)};

    centre_rooms(&map, rooms, box);
    return map;
}

void map_draw_full(const Canvas *canvas, const Game *game, const Cues *cues, SDL_Rect box)
{
    Map map = full_map(canvas, game, cues, box);

    if (game_has_rooms(game))
        draw_key(canvas, game, rect_cut_right(&box, KEY_WIDTH * canvas->unit));
    draw(&map);
}

SDL_Rect map_full_cell(const Canvas *canvas, const Game *game, SDL_Rect box, const Area *area)
{
    Map map = full_map(canvas, game, NULL, box);

    return cell_of(&map, area);
}
