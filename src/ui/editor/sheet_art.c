#include "ui/editor/sheet_art.h"

#include "ui/gfx/shapes.h"

typedef struct {
    const Canvas *canvas;
    Grid pieces;
    const FloorRules *floor;
    Sprite ground;
    WallSprites wall;
} SheetArt;

static SheetArt art_of(const Canvas *canvas, Grid pieces, const FloorRules *floor)
{
    const Sprites *sprites = canvas->sprites;

    return (SheetArt){canvas,
                      pieces,
                      floor,
                      sprites_find(sprites, "%s.floor", floor->name),
                      {sprites_find(sprites, "%s.wall", floor->name),
                       sprites_find(sprites, "%s.corner", floor->name)}};
}

Sprite sheet_art_sprite(const Canvas *canvas, Piece piece, const FloorRules *floor)
{
    static const char *const NAMES[PIECE_HAZARDS] = {[TERRAIN_CHAIR] = "chair.plain",
                                                     [TERRAIN_STAIRS] = "stairs.open",
                                                     [TERRAIN_OPEN_DOOR] = "door.open",
                                                     [TERRAIN_LOCKED_DOOR] = "door.locked",
                                                     [TERRAIN_HIDDEN_DOOR] = "door.hidden",
                                                     [TERRAIN_PLINTH] = "plinth",
                                                     [PIECE_PLAYER] = "sleepwalker.south.candle"};
    const Sprites *sprites = canvas->sprites;

    if (piece >= PIECE_CREATURES)
        return sprites_find(sprites, "%s.idle", piece_name(piece));
    if (piece >= PIECE_RELICS)
        return sprites_find(sprites, "relic.%s", piece_name(piece));
    if (piece_item(piece) != ITEM_KIND_COUNT)
        return sprites_find(sprites, "item.%s", ITEM_NAMES[piece_item(piece)]);
    if (piece >= PIECE_HAZARDS || piece == PIECE_FLOORS_HAZARD)
        return sprites_find(sprites, "hazard.%s",
                            piece >= PIECE_HAZARDS ? piece_name(piece)
                                                   : HAZARD_NAMES[floor->hazard]);
    return NAMES[piece] ? sprites_find(sprites, "%s", NAMES[piece])
                        : sprites_find(sprites, "%s.floor", floor->name);
}

static bool is_masonry(const SheetArt *art, Panel panel)
{
    return !grid_holds(art->pieces, panel) || *grid_at(art->pieces, panel) == TERRAIN_WALL ||
           *grid_at(art->pieces, panel) == TERRAIN_HIDDEN_DOOR;
}

static void draw_ground(const SheetArt *art, Panel panel, SDL_Rect box)
{
    const Sprites *sprites = art->canvas->sprites;
    int scale = box.w / SPRITE_PANEL;
    bool open[3][3];

    for (int i = 0; i < 3 * 3; i++)
        open[i / 3][i % 3] = !is_masonry(art, (Panel){panel.x + i % 3 - 1, panel.y + i / 3 - 1});
    if (open[1][1])
        sprites_draw(sprites, sprite_frame(art->ground, (unsigned)(panel.x * 7 + panel.y * 13)),
                     box.x, box.y, scale);
    else
        sprites_draw_wall(sprites, art->wall, open, box.x, box.y, scale);
}

/* It stands on the foot of the panel, and a large one overlaps those behind. */
static void draw_thing(const SheetArt *art, Panel panel, SDL_Rect box)
{
    const Canvas *canvas = art->canvas;
    Piece piece = *grid_at(art->pieces, panel);
    int scale = box.w / SPRITE_PANEL;

    if (piece == TERRAIN_WALL || piece == TERRAIN_FLOOR)
        return;

    Sprite sprite = sheet_art_sprite(canvas, piece, art->floor);

    if (piece == TERRAIN_OPEN_DOOR || piece == TERRAIN_LOCKED_DOOR)
        sprite = sprite_frame(sprite, is_masonry(art, panel_toward(panel, NORTH)) &&
                                          is_masonry(art, panel_toward(panel, SOUTH)));
    sprites_draw(canvas->sprites, sprite, box.x + (box.w - sprite.source.w * scale) / 2,
                 box.y + box.h - sprite.source.h * scale, scale);
    if (piece == TERRAIN_HIDDEN_DOOR)
        shape_outline(canvas, box, scale, canvas_colour(canvas, COLOUR_ROOM_SECRET));
}

void sheet_art_draw_piece(const Canvas *canvas, SDL_Rect box, Piece piece, const FloorRules *floor)
{
    /* With floor to its south, a wall shows its face. */
    Piece column[] = {TERRAIN_FLOOR, piece, TERRAIN_FLOOR};
    SheetArt art = art_of(canvas, grid_over(column, 1, COUNT_OF(column)), floor);
    SDL_Rect source = sheet_art_sprite(canvas, piece, floor).source;
    int side = int_max(1, int_min(box.w, box.h) / SPRITE_PANEL) * SPRITE_PANEL;
    int scale = int_max(1, side / int_max(SPRITE_PANEL, int_max(source.w, source.h)));

    box = rect_centred(box, side, side);
    draw_ground(&art, (Panel){0, 1}, box);
    if (source.w <= SPRITE_PANEL && source.h <= SPRITE_PANEL) {
        draw_thing(&art, (Panel){0, 1}, box);
        return;
    }
    box = rect_centred(box, source.w * scale, source.h * scale);
    sprites_draw(canvas->sprites, sheet_art_sprite(canvas, piece, floor), box.x, box.y, scale);
}

static SDL_Color colour_of(const void *context, Panel panel)
{
    static const Colour COLOURS[PIECE_HAZARDS] = {[TERRAIN_WALL] = COLOUR_PLAN_WALL,
                                                  [TERRAIN_FLOOR] = COLOUR_ROOM,
                                                  [TERRAIN_CHAIR] = COLOUR_TIMBER,
                                                  [TERRAIN_STAIRS] = COLOUR_ROOM_EXIT,
                                                  [TERRAIN_OPEN_DOOR] = COLOUR_TEXT,
                                                  [TERRAIN_LOCKED_DOOR] = COLOUR_BRASS,
                                                  [TERRAIN_HIDDEN_DOOR] = COLOUR_ROOM_SECRET,
                                                  [PIECE_PLAYER] = COLOUR_ROOM_START,
                                                  [PIECE_KEY] = COLOUR_KEY,
                                                  [PIECE_CHEST] = COLOUR_CHEST,
                                                  [PIECE_FLOORS_HAZARD] = COLOUR_GHOST};
    const SheetArt *art = context;
    Piece piece = *grid_at(art->pieces, panel);

    return canvas_colour(art->canvas, piece >= PIECE_CREATURES ? COLOUR_DANGER
                                      : piece >= PIECE_ITEMS   ? COLOUR_WAX
                                      : piece >= PIECE_HAZARDS ? COLOUR_GHOST
                                                               : COLOURS[piece]);
}

void sheet_art_draw(const Canvas *canvas, const Viewport *viewport, Grid pieces,
                    const FloorRules *floor)
{
    SheetArt art = art_of(canvas, pieces, floor);
    Box visible = viewport_visible(viewport, (Box){0, 0, pieces.width, pieces.height});
    int count = visible.width * visible.height;

    if (viewport->scale < SPRITE_PANEL) {
        viewport_fill(viewport, canvas, visible, colour_of, &art);
        return;
    }
    for (int i = 0; i < 2 * count; i++) {
        Panel panel = box_outside(visible, (Panel){i % visible.width, i % count / visible.width});

        (i < count ? draw_ground : draw_thing)(&art, panel, viewport_panel(viewport, panel));
    }
}

void sheet_art_draw_within(const Canvas *canvas, SDL_Rect box, Grid pieces, const FloorRules *floor)
{
    Viewport viewport = {
        {0, 0, (float)pieces.width, (float)pieces.height}, SPRITE_PANEL, .zoom = 1};

    viewport_place(&viewport, box);
    SDL_RenderSetClipRect(canvas->renderer, &box);
    sheet_art_draw(canvas, &viewport, pieces, floor);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}
