/* The exit check's stage. */
#include "base/memory.h"
#include "game/model/terrain.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/exit/board.h"

/* Digits are slow to draw in software. With more panels than this in sight, only the 1s and 2s
 * have them. */
enum { MOST_NUMBERED = 500 };

static const Colour STATE_COLOURS[WAVE_STATE_COUNT] = {COLOUR_BACKGROUND, COLOUR_WAVE_CURRENT,
                                                       COLOUR_WAVE_NEXT, COLOUR_WAVE_BLOCKED};

/* How much of its red a 3 has, if it has been visited and if it is a wall. */
static const float VISITED = 0.35F;
static const float WALL = 0.75F;

/* How much darker a panel is that the hovered chair would put out of reach. */
static const float LOST = 0.7F;

/* What is drawn on a panel, whose digit then stands aside. No chair can fall on a fixed thing. */
typedef enum { THING_FIXED = 1, THING_PASSING = 2 } Thing;

/* What one frame is painted with. */
typedef struct {
    const ExitBoard *board;
    const Canvas *canvas;
    const Viewport *viewport;
    Grid grid;
    Grid things; /* of Thing bits */
    Box visible;
    int line; /* the thickness of a thin one */
} Painter;

static bool is_wave_front(WaveState state)
{
    return state == WAVE_CURRENT || state == WAVE_NEXT;
}

static bool is_wall(const Painter *painter, Panel panel)
{
    return !grid_holds(painter->grid, panel) || *grid_at(painter->grid, panel) == TERRAIN_WALL;
}

static bool is_deep_in_wall(const Painter *painter, Panel panel)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!is_wall(painter, panel_toward(panel, side)))
            return false;
    }
    return is_wall(painter, panel);
}

static bool is_cut_by_chair(const Painter *painter, Panel panel)
{
    return painter->board->shading && !(*grid_at(painter->things, panel) & THING_FIXED) &&
           *grid_at(painter->grid, panel) == TERRAIN_FLOOR &&
           refusals_cut_off(&painter->board->refusals, panel);
}

static bool is_lost(const Painter *painter, Panel panel)
{
    const ExitTrace *hovered = &painter->board->hovered;

    return painter->board->hovering && hovered->answer.cut_off >= 0 &&
           exit_trace_state(hovered, panel, hovered->answer.waves, false) == WAVE_EMPTY;
}

/* What is laid over a panel: solid, faint or quite clear. */
static SDL_Color tint(const Painter *painter, Panel panel)
{
    WaveState state = exit_board_state(painter->board, panel);
    SDL_Color colour = canvas_colour(painter->canvas, STATE_COLOURS[state]);
    SDL_Color black = canvas_colour(painter->canvas, COLOUR_BLACK);

    if (is_wall(painter, panel))
        return colour_mixed(black, colour, WALL);
    if (is_cut_by_chair(painter, panel))
        return painter->viewport->scale < SPRITE_PANEL
                   ? canvas_colour(painter->canvas, COLOUR_WHITE)
                   : black;
    if (is_wave_front(state))
        return colour;
    if (is_lost(painter, panel))
        return colour_faded(black, LOST);
    return colour_faded(colour, state == WAVE_BLOCKED ? VISITED : 0);
}

static SDL_Color tinted_ground(const void *context, Panel panel)
{
    const Painter *painter = context;
    SDL_Color over = tint(painter, panel);

    return colour_mixed(canvas_colour(painter->canvas, COLOUR_PLAN_WALL), over,
                        (float)over.a / UINT8_MAX);
}

/* A run of equal panels at a time. */
static void tint_game(const Painter *painter)
{
    Box box = painter->visible;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x, run = 1; x < box.x + box.width; x += run) {
            SDL_Color colour = tint(painter, (Panel){x, y});

            for (run = 1; x + run < box.x + box.width; run++) {
                SDL_Color next = tint(painter, (Panel){x + run, y});

                if (memcmp(&next, &colour, sizeof colour) != 0)
                    break;
            }
            shape_box(painter->canvas, viewport_box(painter->viewport, (Box){x, y, run, 1}),
                      colour);
        }
    }
}

/* Purple all over until it is marked, and then round the edge. */
static void draw_target(const Painter *painter, Panel target)
{
    SDL_Color purple = canvas_colour(painter->canvas, COLOUR_WAVE_TARGET);
    SDL_Rect box = viewport_panel(painter->viewport, target);

    if (box.w < SPRITE_PANEL)
        shape_outline(painter->canvas, rect_inset(box, -4 * painter->line), 2 * painter->line,
                      purple);
    else if (exit_board_state(painter->board, target) == WAVE_EMPTY)
        shape_box(painter->canvas, box, purple);
    else
        shape_outline(painter->canvas, box, box.w / 8, purple);
}

/* Smaller than the panel where there is space, so that its colour shows all round. */
static void draw_sprite(const Painter *painter, Sprite sprite, Panel panel)
{
    SDL_Rect box = viewport_panel(painter->viewport, panel);

    mark_sprite(painter->canvas, rect_inset(box, box.w / (3 * SPRITE_PANEL) * SPRITE_PANEL / 2),
                sprite);
}

static void draw_fitting(const Painter *painter, Panel panel)
{
    Terrain terrain = *grid_at(painter->grid, panel);
    bool faces_east = is_wall(painter, panel_toward(panel, NORTH)) &&
                      is_wall(painter, panel_toward(panel, SOUTH));
    const char *name = terrain == TERRAIN_CHAIR       ? "chair"
                       : terrain == TERRAIN_STAIRS    ? "stairs.open"
                       : terrain == TERRAIN_OPEN_DOOR ? "door.open"
                                                      : "door.locked";

    if (terrain == TERRAIN_WALL || terrain == TERRAIN_FLOOR)
        return;
    *grid_at(painter->things, panel) = THING_FIXED;
    if (terrain != TERRAIN_HIDDEN_DOOR)
        draw_sprite(painter,
                    sprite_frame(sprites_find(painter->canvas->sprites, "%s", name), faces_east),
                    panel);
}

static void draw_digit(const Painter *painter, Panel panel)
{
    static const Colour INKS[WAVE_STATE_COUNT] = {COLOUR_TEXT_DIM, COLOUR_BLACK, COLOUR_WHITE,
                                                  COLOUR_TEXT};
    const Canvas *canvas = painter->canvas;
    WaveState state = exit_board_state(painter->board, panel);
    SDL_Rect box = viewport_panel(painter->viewport, panel);
    char digit[] = {(char)('0' + state), '\0'};
    bool crowded = painter->visible.width * painter->visible.height > MOST_NUMBERED;

    if (is_cut_by_chair(painter, panel)) {
        mark_label(canvas, box, "×", COLOUR_WHITE);
    } else if (crowded ? !is_wave_front(state) : is_deep_in_wall(painter, panel)) {
        return;
    } else if (!*grid_at(painter->things, panel)) {
        mark_label(canvas, rect_inset(box, box.w / 4 - SPRITE_PANEL / 4), digit,
                   is_wall(painter, panel) ? COLOUR_WAVE_BLOCKED : INKS[state]);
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

        draw_sprite(painter, sprites_find(sprites, "item.%s", ITEM_NAMES[item->kind]), item->at);
    }
    for (int i = 0; i < board->creature_count; i++) {
        const LevelCreature *creature = &board->creatures[i];

        *grid_at(painter->things, creature->at) |= THING_PASSING;
        if (!board->over_game)
            draw_sprite(painter, sprites_find(sprites, "%s.idle", CREATURE_NAMES[creature->kind]),
                        creature->at);
    }
    /* In a live game the player may have walked on since the check. */
    if (!panel_equal(question->start, player))
        mark_sign(painter->canvas, viewport_panel(painter->viewport, question->start), SWATCH_DOT,
                  COLOUR_WAVE_CURRENT, NULL);
    if (!board->over_game || is_wave_front(exit_board_state(board, player)))
        draw_sprite(painter, sprites_find(sprites, "player.south.candle"), player);
    if (question->candidate) {
        *grid_at(painter->things, *question->candidate) |= THING_PASSING;
        draw_sprite(painter, sprites_find(sprites, "chair.ghost"), *question->candidate);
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

    *grid_at(painter.things, question->start) |= THING_PASSING;
    *grid_at(painter.things, board->standing.question.start) = THING_FIXED;
    for (int i = 0; i < question->target_count; i++)
        *grid_at(painter.things, question->targets[i]) = THING_FIXED;

    if (board->over_game)
        tint_game(&painter);
    else
        viewport_fill(viewport, canvas, painter.visible, tinted_ground, &painter);
    if (detailed)
        viewport_rule(viewport, canvas, painter.visible);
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
