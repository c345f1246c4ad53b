#include "ui/editor/palette.h"

#include "ui/editor/sheet_art.h"
#include "ui/gfx/shapes.h"
#include "ui/house/words/cards.h"
#include "ui/menu/menu_art.h"

enum { GAP = 2 };

typedef struct {
    Piece pieces[PIECE_LIMIT];
    int count;
} Stock;

static void stock_glyphs(Stock *stock, const char *glyphs)
{
    while (*glyphs)
        stock->pieces[stock->count++] = (Piece)*glyphs++;
}

static void stock_range(Stock *stock, int first, int limit)
{
    for (int piece = first; piece < limit; piece++) {
        if (piece != PIECE_ITEMS + ITEM_KEY && piece != PIECE_ITEMS + ITEM_CHEST)
            stock->pieces[stock->count++] = (Piece)piece;
    }
}

static Shelf shelf_of(Piece piece)
{
    return piece >= PIECE_CREATURES ? SHELF_CREATURES
           : piece >= PIECE_RELICS  ? SHELF_RELICS
                                    : SHELF_HOUSE;
}

static Stock stock_of(const Palette *palette, Shelf shelf)
{
    Stock stock = {.count = 0};

    if (palette->for_room) {
        stock_glyphs(&stock, "#.h~");
    } else if (shelf == SHELF_CREATURES) {
        stock_range(&stock, PIECE_CREATURES, PIECE_LIMIT);
    } else if (shelf == SHELF_RELICS) {
        stock_range(&stock, PIECE_RELICS, PIECE_CREATURES);
    } else {
        stock_glyphs(&stock, "#.h+=%>@k$");
        stock_range(&stock, PIECE_ITEMS, PIECE_RELICS);
        stock_range(&stock, PIECE_HAZARDS + HAZARD_NONE + 1, PIECE_ITEMS);
    }
    return stock;
}

/* -1 if it is not there. */
static int place_in(const Stock *stock, Piece piece)
{
    const Piece *found = memchr(stock->pieces, piece, (size_t)stock->count);

    return found ? (int)(found - stock->pieces) : -1;
}

Description palette_describe(const Palette *palette, Piece piece)
{
    static const struct {
        Piece piece;
        const char *title, *text;
    } GLYPHS[] = {
        {TERRAIN_WALL, "Wall", "It stops light, sparks and chairs."},
        {TERRAIN_CHAIR, "Chair", "It can be kicked, but no route may depend on that."},
        {TERRAIN_OPEN_DOOR, "Doorway", "No creature but the Lodger follows through it."},
        {TERRAIN_LOCKED_DOOR, "Locked door", "It takes any one key. No order may run out of them."},
        {TERRAIN_HIDDEN_DOOR, "Hidden door", "It looks like wall, and opens when walked into."},
        {TERRAIN_STAIRS, "Stairs", "They win the level, once any boss is beaten."},
        {PIECE_PLAYER, "Player", "Where the level begins. There is only one."},
        {PIECE_FLOORS_HAZARD, "Hazard", "Whichever is that floor's own."},
    };
    Description description = {"Floor", "Room for a chair. The right button paints it too."};

    if (piece >= PIECE_CREATURES)
        return palette->content->creatures[piece - PIECE_CREATURES].description;
    if (piece >= PIECE_RELICS)
        return palette->content->relics[piece - PIECE_RELICS].description;
    if (piece_item(piece) != ITEM_KIND_COUNT)
        return ITEM_DESCRIPTIONS[piece_item(piece)];
    if (piece >= PIECE_HAZARDS)
        return HAZARD_DESCRIPTIONS[piece - PIECE_HAZARDS];
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
        if (GLYPHS[i].piece == piece) {
            SDL_strlcpy(description.title, GLYPHS[i].title, sizeof description.title);
            SDL_strlcpy(description.text, GLYPHS[i].text, sizeof description.text);
        }
    }
    return description;
}

void palette_choose(Palette *palette, Piece piece)
{
    Stock stock = stock_of(palette, shelf_of(piece));

    if (place_in(&stock, piece) >= 0)
        palette->chosen = piece;
}

static SDL_Rect cell_at(const Palette *palette, int place)
{
    int side = palette->cells.w / PALETTE_COLUMNS;

    return (SDL_Rect){palette->cells.x + place % PALETTE_COLUMNS * side,
                      palette->cells.y + place / PALETTE_COLUMNS * side, side, side};
}

SDL_Rect palette_cell(const Palette *palette, Piece piece)
{
    Stock stock = stock_of(palette, shelf_of(piece));

    return cell_at(palette, place_in(&stock, piece));
}

static SDL_Rect tab_of(const Palette *palette, Shelf shelf)
{
    static const int TENTHS[SHELF_COUNT + 1] = {0, 3, 7, 10};
    SDL_Rect tabs = palette->tabs;
    int left = tabs.w * TENTHS[shelf] / 10;

    return (SDL_Rect){tabs.x + left, tabs.y, tabs.w * TENTHS[shelf + 1] / 10 - left, tabs.h};
}

static void draw_card(const Palette *palette, const Canvas *canvas, SDL_Rect box, Piece piece)
{
    Description description = palette_describe(palette, piece);

    box = rect_inset(box, GAP * canvas->unit);
    menu_draw_text(canvas, rect_cut_top(&box, canvas_line_height(canvas, TEXT_BODY)),
                   description.title, COLOUR_ACCENT, TEXT_LEFT);
    menu_draw_paragraph(canvas, description.text, box, COLOUR_TEXT_DIM);
}

void palette_draw(Palette *palette, const Canvas *canvas, SDL_Rect box, const FloorRules *floor)
{
    static const char *const TITLES[SHELF_COUNT] = {"House", "Creatures", "Relics"};
    Shelf open = shelf_of(palette->chosen);
    Stock stock = stock_of(palette, open);
    int rows = (stock.count + PALETTE_COLUMNS - 1) / PALETTE_COLUMNS;
    Piece told_of = palette->chosen;
    int unit = canvas->unit;

    palette->tabs = rect_cut_top(&box, palette->for_room ? 0 : ROW_HEIGHT * unit);
    rect_cut_top(&box, GAP * unit);
    palette->cells = rect_cut_top(&box, rows * (box.w / PALETTE_COLUMNS));
    for (Shelf shelf = 0; shelf < SHELF_COUNT && !palette->for_room; shelf++)
        menu_draw_button(canvas, tab_of(palette, shelf), TITLES[shelf], shelf == open);
    for (int i = 0; i < stock.count; i++) {
        SDL_Rect cell = cell_at(palette, i);
        bool hovered = canvas_hovers(canvas, cell);

        sheet_art_draw_piece(canvas, cell, stock.pieces[i], floor);
        if (hovered)
            told_of = stock.pieces[i];
        if (hovered || stock.pieces[i] == palette->chosen)
            shape_outline(canvas, cell, unit,
                          canvas_colour(canvas, stock.pieces[i] == palette->chosen ? COLOUR_ACCENT
                                                                                   : COLOUR_TEXT));
    }
    draw_card(palette, canvas, box, told_of);
}

bool palette_command(Palette *palette, const Command *command)
{
    Shelf open = shelf_of(palette->chosen);
    Stock stock = stock_of(palette, open);
    int step = command_is(command, CONTROL_FASTER) - command_is(command, CONTROL_SLOWER);

    for (int i = 0; i < stock.count; i++) {
        if (command_clicks(command, cell_at(palette, i)) ||
            (step && i == menu_turned(place_in(&stock, palette->chosen), step, stock.count))) {
            palette->chosen = stock.pieces[i];
            return true;
        }
    }
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (command_clicks(command, tab_of(palette, shelf)) ||
            (command_is(command, CONTROL_NEXT_VIEW) && shelf == (open + 1) % SHELF_COUNT)) {
            palette->chosen = stock_of(palette, shelf).pieces[0];
            return true;
        }
    }
    return false;
}
