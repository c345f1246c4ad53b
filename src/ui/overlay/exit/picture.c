/* The exit check's stage. */
#include "base/memory.h"
#include "game/terrain.h"
#include "ui/overlay/exit/board.h"
#include "ui/shapes.h"

static const Colour STATE_COLOURS[WAVE_STATE_COUNT] = {COLOUR_BACKGROUND, COLOUR_WAVE_CURRENT,
                                                       COLOUR_WAVE_NEXT, COLOUR_WAVE_BLOCKED};

/* How much of its colour fills a panel that has been visited. */
static const float FAINT = 0.3F;

/* How much darker a wall is, and a panel that is shaded or out of reach. */
static const float WALL_SHADOW = 0.3F;
static const float SHADE = 0.7F;

/* What one frame is painted with. */
typedef struct {
    const ExitBoard *board;
    const Canvas *canvas;
    const Viewport *viewport;
    Grid grid;
    Grid things; /* 1 where something is drawn on a panel, so that its digit stands aside */
    Box visible;
    int line; /* the thickness of a thin one */
} Painter;

/* The 1s and 2s are painted solid, and hide the game under them. */
static bool is_wave_front(WaveState state)
{
    return state == WAVE_CURRENT || state == WAVE_NEXT;
}

static Terrain terrain_at(const Painter *painter, Panel panel)
{
    return grid_holds(painter->grid, panel) ? *grid_at(painter->grid, panel) : TERRAIN_WALL;
}

static bool is_cut_by_chair(const Painter *painter, Panel panel)
{
    return painter->board->shading && !*grid_at(painter->things, panel) &&
           terrain_at(painter, panel) == TERRAIN_FLOOR &&
           refusals_cut_off(&painter->board->refusals, panel);
}

/* Whether the hovered chair would leave a panel out of the player's reach. */
static bool is_lost(const Painter *painter, Panel panel)
{
    const ExitTrace *hovered = &painter->board->hovered;

    return painter->board->hovering && hovered->answer.cut_off >= 0 &&
           exit_trace_state(hovered, panel, hovered->answer.waves, false) == WAVE_EMPTY;
}

static SDL_Color fill_colour(const Painter *painter, Panel panel, WaveState state)
{
    const Canvas *canvas = painter->canvas;
    SDL_Color colour = canvas_colour(canvas, STATE_COLOURS[state]);
    float strength = is_wave_front(state) ? 1 : state == WAVE_BLOCKED ? FAINT : 0;

    if (terrain_at(painter, panel) == TERRAIN_WALL)
        return colour_mixed(colour, canvas_colour(canvas, COLOUR_BLACK), WALL_SHADOW);
    if (is_cut_by_chair(painter, panel))
        return canvas_colour(canvas, COLOUR_BLACK);
    if (painter->board->over_game)
        return colour_faded(colour, strength);
    return colour_mixed(canvas_colour(canvas, COLOUR_PANEL), colour, strength);
}

/* For panels that are too small for digits. */
static SDL_Color plain_colour(const void *context, Panel panel)
{
    const Painter *painter = context;

    if (is_cut_by_chair(painter, panel))
        return canvas_colour(painter->canvas, COLOUR_WHITE);
    return fill_colour(painter, panel, exit_board_state(painter->board, panel));
}

static SDL_Rect tile_of(const Painter *painter, Panel panel)
{
    return rect_inset(viewport_panel(painter->viewport, panel), int_max(1, painter->line / 2));
}

static void draw_panel(const Painter *painter, Panel panel)
{
    const Canvas *canvas = painter->canvas;
    WaveState state = exit_board_state(painter->board, panel);
    SDL_Rect tile = tile_of(painter, panel);
    SDL_Color fill = fill_colour(painter, panel, state);

    if (terrain_at(painter, panel) == TERRAIN_WALL) {
        shape_box(canvas, viewport_panel(painter->viewport, panel), fill);
        return;
    }
    shape_box(canvas, tile, fill);
    if (state != WAVE_EMPTY)
        shape_outline(canvas, tile, painter->line, canvas_colour(canvas, STATE_COLOURS[state]));
    else if (is_lost(painter, panel))
        shape_outline(canvas, tile, painter->line, canvas_colour(canvas, COLOUR_BORDER));
    if (is_lost(painter, panel))
        shape_box(canvas, tile, colour_faded(canvas_colour(canvas, COLOUR_BLACK), SHADE));
}

static void draw_target(const Painter *painter, Panel target)
{
    SDL_Color purple = canvas_colour(painter->canvas, COLOUR_WAVE_TARGET);
    SDL_Rect box = viewport_panel(painter->viewport, target);

    if (box.w < SPRITE_PANEL)
        shape_outline(painter->canvas, rect_inset(box, -2 * painter->line), 2 * painter->line,
                      purple);
    else if (exit_board_state(painter->board, target) == WAVE_EMPTY)
        shape_box(painter->canvas, tile_of(painter, target), purple);
    else
        shape_outline(painter->canvas, tile_of(painter, target), int_max(3, box.w / 10), purple);
}

static void draw_fitting(const Painter *painter, Panel panel)
{
    Terrain terrain = terrain_at(painter, panel);
    bool faces_east = terrain_at(painter, panel_toward(panel, NORTH)) == TERRAIN_WALL &&
                      terrain_at(painter, panel_toward(panel, SOUTH)) == TERRAIN_WALL;
    const char *name = terrain == TERRAIN_CHAIR       ? "chair"
                       : terrain == TERRAIN_STAIRS    ? "stairs.open"
                       : terrain == TERRAIN_OPEN_DOOR ? "door.open"
                                                      : "door.locked";

    if (terrain == TERRAIN_WALL || terrain == TERRAIN_FLOOR)
        return;
    *grid_at(painter->things, panel) = 1;
    if (terrain != TERRAIN_HIDDEN_DOOR)
        exit_board_draw_sprite(
            painter->board, painter->canvas,
            sprite_frame(sprites_find(painter->canvas->sprites, "%s", name), faces_east), panel);
}

static void draw_digit(const Painter *painter, Panel panel)
{
    static const Colour INKS[WAVE_STATE_COUNT] = {COLOUR_TEXT_DIM, COLOUR_BLACK, COLOUR_WHITE,
                                                  COLOUR_TEXT};
    const Canvas *canvas = painter->canvas;
    WaveState state = exit_board_state(painter->board, panel);
    SDL_Rect box = viewport_panel(painter->viewport, panel);
    char digit[] = {(char)('0' + state), '\0'};
    bool is_wall = terrain_at(painter, panel) == TERRAIN_WALL;

    if (is_cut_by_chair(painter, panel)) {
        mark_label(canvas, box, "×", COLOUR_WHITE);
    } else if (!*grid_at(painter->things, panel)) {
        mark_label(canvas, rect_inset(box, box.w / 8), digit,
                   is_wall ? COLOUR_WAVE_BLOCKED : INKS[state]);
        return;
    }
    if (box.w >= 2 * SPRITE_PANEL) {
        int scale = int_max(1, (box.w + SPRITE_PANEL) / (2 * SPRITE_PANEL));
        SDL_Rect badge = {box.x, box.y, 7 * scale, 9 * scale};

        shape_box(canvas, badge, canvas_colour(canvas, STATE_COLOURS[state]));
        mark_label(canvas, badge, digit, INKS[state]);
    }
}

static void for_each_visible(const Painter *painter, void (*draw)(const Painter *, Panel))
{
    Box visible = painter->visible;

    for (int y = visible.y; y < visible.y + visible.height; y++) {
        for (int x = visible.x; x < visible.x + visible.width; x++)
            draw(painter, (Panel){x, y});
    }
}

static void draw_things(const Painter *painter)
{
    const ExitBoard *board = painter->board;
    const Sprites *sprites = painter->canvas->sprites;
    Panel player = board->standing.question.start;
    const ExitQuestion *question = &board->shown->question;

    for_each_visible(painter, draw_fitting);
    for (int i = 0; i < board->item_count; i++) {
        const LevelItem *item = &board->items[i];

        exit_board_draw_sprite(board, painter->canvas,
                               sprites_find(sprites, "item.%s", ITEM_NAMES[item->kind]), item->at);
    }
    /* In a live game the player may have walked on since the check. */
    if (!panel_equal(question->start, player))
        mark_sign(painter->canvas, viewport_panel(painter->viewport, question->start), SWATCH_DOT,
                  COLOUR_WAVE_CURRENT, NULL);
    if (!board->over_game || is_wave_front(exit_board_state(board, player)))
        exit_board_draw_sprite(board, painter->canvas, sprites_find(sprites, "player.south.candle"),
                               player);
    if (question->candidate) {
        *grid_at(painter->things, *question->candidate) = 1;
        exit_board_draw_sprite(board, painter->canvas, sprites_find(sprites, "chair.ghost"),
                               *question->candidate);
    }
}

static void draw_frame(const Painter *painter, Panel panel, Colour colour)
{
    SDL_Rect box = rect_inset(viewport_panel(painter->viewport, panel), -painter->line);

    shape_outline(painter->canvas, box, 2 * painter->line, canvas_colour(painter->canvas, colour));
}

static void ring_cut_off(const Painter *painter, const ExitTrace *trace)
{
    if (trace->answer.cut_off >= 0)
        mark_alarm(painter->canvas,
                   viewport_panel(painter->viewport, trace->targets[trace->answer.cut_off]));
}

static void draw_pointers(const Painter *painter)
{
    const ExitBoard *board = painter->board;

    if (board->shown->question.candidate)
        draw_frame(painter, board->shown->candidate, COLOUR_WHITE);
    if (exit_board_answered(board))
        ring_cut_off(painter, board->shown);
    if (board->hovering) {
        draw_frame(painter, board->hovered.candidate,
                   board->hovered.answer.reachable ? COLOUR_GOOD : COLOUR_WARNING);
        ring_cut_off(painter, &board->hovered);
    }
}

void exit_board_draw(const ExitBoard *board, const Canvas *canvas)
{
    const ExitQuestion *question = &board->shown->question;
    const Viewport *viewport = &board->exhibit.viewport;
    Grid grid = question->grid;
    bool detailed = viewport->scale >= SPRITE_PANEL;
    Painter painter = {
        board,
        canvas,
        viewport,
        grid,
        grid_over(memory_new((size_t)grid.width, (size_t)grid.height), grid.width, grid.height),
        viewport_visible(viewport, (Box){0, 0, grid.width, grid.height}),
        int_max(1, (int)viewport->scale / (3 * SPRITE_PANEL / 2))};

    *grid_at(painter.things, question->start) = 1;
    *grid_at(painter.things, board->standing.question.start) = 1;
    for (int i = 0; i < question->target_count; i++)
        *grid_at(painter.things, question->targets[i]) = 1;

    if (detailed)
        for_each_visible(&painter, draw_panel);
    else
        viewport_fill(viewport, canvas, painter.visible, plain_colour, &painter);
    for (int i = 0; i < question->target_count; i++) {
        if (box_holds(painter.visible, question->targets[i]))
            draw_target(&painter, question->targets[i]);
    }
    if (detailed) {
        draw_things(&painter);
        for_each_visible(&painter, draw_digit);
    } else {
        draw_frame(&painter, question->start, COLOUR_WAVE_CURRENT);
    }
    draw_pointers(&painter);
    free(painter.things.cells);
}

void exit_board_draw_sprite(const ExitBoard *board, const Canvas *canvas, Sprite sprite,
                            Panel panel)
{
    SDL_Rect box = viewport_panel(&board->exhibit.viewport, panel);

    /* Smaller than the panel where there is space, so that its colour shows all round. */
    mark_sprite(canvas, rect_inset(box, box.w / (3 * SPRITE_PANEL) * SPRITE_PANEL / 2), sprite);
}
