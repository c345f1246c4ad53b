#include "ui/overlay/exit/art.h"

#include "base/memory.h"
#include "game/model/chair.h"
#include "game/model/terrain.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"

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

/* What one frame is drawn with. */
typedef struct {
    const ExitPlayback *playback;
    const Canvas *canvas;
    const Viewport *viewport;
    Grid grid;
    Grid things; /* of Thing bits */
    Box visible;
    int line; /* the thickness of a thin one */
} ExitArt;

static bool is_wave_front(WaveState state)
{
    return state == WAVE_CURRENT || state == WAVE_NEXT;
}

static bool is_wall(const ExitArt *art, Panel panel)
{
    return !grid_holds(art->grid, panel) || *grid_at(art->grid, panel) == TERRAIN_WALL;
}

static bool is_deep_in_wall(const ExitArt *art, Panel panel)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!is_wall(art, panel_toward(panel, side)))
            return false;
    }
    return is_wall(art, panel);
}

static bool is_cut_by_chair(const ExitArt *art, Panel panel)
{
    return art->playback->shading && !(*grid_at(art->things, panel) & THING_FIXED) &&
           *grid_at(art->grid, panel) == TERRAIN_FLOOR &&
           exit_history_refuses(&art->playback->history, panel);
}

static bool is_lost(const ExitArt *art, Panel panel)
{
    const ExitTrace *hovered = &art->playback->history.hovered;

    return art->playback->hovering && hovered->answer.cut_off >= 0 &&
           exit_trace_state(hovered, panel, hovered->answer.waves, false) == WAVE_EMPTY;
}

/* What is laid over a panel: solid, faint or quite clear. */
static SDL_Color tint(const ExitArt *art, Panel panel)
{
    WaveState state = exit_playback_state(art->playback, panel);
    SDL_Color colour = canvas_colour(art->canvas, STATE_COLOURS[state]);
    SDL_Color black = canvas_colour(art->canvas, COLOUR_BLACK);

    if (is_wall(art, panel))
        return colour_mixed(black, colour, WALL);
    if (is_cut_by_chair(art, panel))
        return art->viewport->scale < SPRITE_PANEL ? canvas_colour(art->canvas, COLOUR_WHITE)
                                                   : black;
    if (is_wave_front(state))
        return colour;
    if (is_lost(art, panel))
        return colour_faded(black, LOST);
    return colour_faded(colour, state == WAVE_BLOCKED ? VISITED : 0);
}

static SDL_Color tinted_ground(const void *context, Panel panel)
{
    const ExitArt *art = context;
    SDL_Color over = tint(art, panel);

    return colour_mixed(canvas_colour(art->canvas, COLOUR_PLAN_WALL), over,
                        (float)over.a / UINT8_MAX);
}

/* Purple all over until it is marked, and then round the edge. */
static void draw_target(const ExitArt *art, Panel target)
{
    SDL_Color purple = canvas_colour(art->canvas, COLOUR_WAVE_TARGET);
    SDL_Rect box = viewport_panel(art->viewport, target);

    if (box.w < SPRITE_PANEL)
        shape_outline(art->canvas, rect_inset(box, -4 * art->line), 2 * art->line, purple);
    else if (exit_playback_state(art->playback, target) == WAVE_EMPTY)
        shape_box(art->canvas, box, purple);
    else
        shape_outline(art->canvas, box, box.w / 8, purple);
}

/* Smaller than the panel where there is space, so that its colour shows all round. */
static void draw_sprite(const ExitArt *art, Sprite sprite, Panel panel)
{
    SDL_Rect box = viewport_panel(art->viewport, panel);

    symbol_sprite(art->canvas, rect_inset(box, box.w / (3 * SPRITE_PANEL) * SPRITE_PANEL / 2),
                  sprite);
}

static Sprite chair_art(const ExitArt *art, Panel panel)
{
    Panel origin = art->playback->origin;

    return furniture_chair(
        art->canvas->sprites,
        chair_at(art->playback->game, (Panel){origin.x + panel.x, origin.y + panel.y}));
}

static void draw_fitting(const ExitArt *art, Panel panel)
{
    Terrain terrain = *grid_at(art->grid, panel);
    bool faces_east =
        is_wall(art, panel_toward(panel, NORTH)) && is_wall(art, panel_toward(panel, SOUTH));
    const char *name = terrain == TERRAIN_CHAIR       ? "chair.plain"
                       : terrain == TERRAIN_PLINTH    ? "plinth"
                       : terrain == TERRAIN_STAIRS    ? "stairs.open"
                       : terrain == TERRAIN_OPEN_DOOR ? "door.open"
                                                      : "door.locked";

    if (terrain == TERRAIN_WALL || terrain == TERRAIN_FLOOR)
        return;
    *grid_at(art->things, panel) = THING_FIXED;
    if (terrain == TERRAIN_CHAIR && art->playback->game)
        draw_sprite(art, chair_art(art, panel), panel);
    else if (terrain != TERRAIN_HIDDEN_DOOR)
        draw_sprite(art, sprite_frame(sprites_find(art->canvas->sprites, "%s", name), faces_east),
                    panel);
}

static void draw_digit(const ExitArt *art, Panel panel)
{
    static const Colour INKS[WAVE_STATE_COUNT] = {COLOUR_TEXT_DIM, COLOUR_BLACK, COLOUR_WHITE,
                                                  COLOUR_TEXT};
    const Canvas *canvas = art->canvas;
    WaveState state = exit_playback_state(art->playback, panel);
    SDL_Rect box = viewport_panel(art->viewport, panel);
    char digit[] = {(char)('0' + state), '\0'};
    bool crowded = art->visible.width * art->visible.height > MOST_NUMBERED;

    if (is_cut_by_chair(art, panel)) {
        symbol_label(canvas, box, "×", COLOUR_WHITE);
    } else if (crowded ? !is_wave_front(state) : is_deep_in_wall(art, panel)) {
        return;
    } else if (!*grid_at(art->things, panel)) {
        symbol_label(canvas, rect_inset(box, box.w / 4 - SPRITE_PANEL / 4), digit,
                     is_wall(art, panel) ? COLOUR_WAVE_BLOCKED : INKS[state]);
        return;
    }
    if (box.w >= 2 * SPRITE_PANEL) {
        int scale = int_max(1, (box.w + SPRITE_PANEL) / (2 * SPRITE_PANEL));
        SDL_Rect badge = {box.x, box.y, 7 * scale, 9 * scale};

        shape_box(canvas, badge, canvas_colour(canvas, STATE_COLOURS[state]));
        symbol_label(canvas, badge, digit, INKS[state]);
    }
}

/* On the seam between two panels, which a wide chair may not cover both of. */
static void draw_refused_pairs(const ExitArt *art, Panel panel)
{
    SDL_Rect box = viewport_panel(art->viewport, panel);

    for (Direction side = EAST; side <= SOUTH; side++) {
        SDL_Rect seam = rect_inset(box, box.w / 3);

        *(side == EAST ? &seam.x : &seam.y) += box.w / 2;
        if (exit_history_refuses_pair(&art->playback->history, panel, side))
            symbol_sign(art->canvas, seam, SWATCH_BOX, COLOUR_BLACK, "×");
    }
}

static void for_each_visible(const ExitArt *art, void (*draw)(const ExitArt *, Panel))
{
    Box visible = art->visible;

    for (int y = visible.y; y < visible.y + visible.height; y++) {
        for (int x = visible.x; x < visible.x + visible.width; x++)
            draw(art, (Panel){x, y});
    }
}

static void draw_things(const ExitArt *art)
{
    const ExitPlayback *playback = art->playback;
    const Sprites *sprites = art->canvas->sprites;
    const ExitQuestion *question = &playback->shown->question;

    for_each_visible(art, draw_fitting);
    for (int i = 0; i < playback->item_count; i++) {
        const LevelItem *item = &playback->items[i];

        draw_sprite(art, sprites_find(sprites, "item.%s", ITEM_NAMES[item->kind]), item->at);
    }
    for (int i = 0; i < playback->creature_count; i++) {
        const LevelCreature *creature = &playback->creatures[i];

        *grid_at(art->things, creature->at) |= THING_PASSING;
        draw_sprite(art, sprites_find(sprites, "%s.idle", CREATURE_NAMES[creature->kind]),
                    creature->at);
    }
    draw_sprite(art, sprites_find(sprites, "sleepwalker.south.candle"), question->start);
    for (int i = 0; i < exit_candidate_count(question); i++) {
        *grid_at(art->things, question->candidate[i]) |= THING_PASSING;
        draw_sprite(art, sprites_find(sprites, "chair.ghost"), question->candidate[i]);
    }
}

static void draw_frame(const ExitArt *art, Panel panel, Colour colour)
{
    SDL_Rect box = rect_inset(viewport_panel(art->viewport, panel), -art->line);

    shape_outline(art->canvas, box, 2 * art->line, canvas_colour(art->canvas, colour));
}

static void ring_cut_off(const ExitArt *art, const ExitTrace *trace)
{
    if (trace->answer.cut_off >= 0)
        symbol_alarm(art->canvas,
                     viewport_panel(art->viewport, trace->targets[trace->answer.cut_off]));
}

static void draw_pointers(const ExitArt *art)
{
    const ExitPlayback *playback = art->playback;

    for (int i = 0; i < exit_candidate_count(&playback->shown->question); i++)
        draw_frame(art, playback->shown->question.candidate[i], COLOUR_WHITE);
    if (exit_playback_answered(playback))
        ring_cut_off(art, playback->shown);
    if (playback->hovering) {
        draw_frame(art, playback->history.hovered.candidate,
                   playback->history.hovered.answer.reachable ? COLOUR_GOOD : COLOUR_WARNING);
        ring_cut_off(art, &playback->history.hovered);
    }
}

void exit_art_draw(Diagram *diagram, const Canvas *canvas)
{
    const ExitPlayback *playback = (const ExitPlayback *)diagram;
    const ExitQuestion *question = &playback->shown->question;
    const Viewport *viewport = &diagram->viewport;
    Grid grid = question->grid;
    bool detailed = viewport->scale >= SPRITE_PANEL;
    ExitArt art = {
        playback,
        canvas,
        viewport,
        grid,
        grid_over(memory_new((size_t)grid.width, (size_t)grid.height), grid.width, grid.height),
        viewport_visible(viewport, (Box){0, 0, grid.width, grid.height}),
        int_max(1, (int)viewport->scale / (3 * SPRITE_PANEL / 2))};

    *grid_at(art.things, question->start) = THING_FIXED;
    for (int i = 0; i < question->target_count; i++)
        *grid_at(art.things, question->targets[i]) = THING_FIXED;

    viewport_fill(viewport, canvas, art.visible, tinted_ground, &art);
    if (detailed)
        viewport_rule(viewport, canvas, art.visible);
    for (int i = 0; i < question->target_count; i++) {
        if (box_holds(art.visible, question->targets[i]))
            draw_target(&art, question->targets[i]);
    }
    if (detailed) {
        draw_things(&art);
        for_each_visible(&art, draw_digit);
        if (playback->shading && playback->history.wide)
            for_each_visible(&art, draw_refused_pairs);
    } else {
        draw_frame(&art, question->start, COLOUR_WAVE_CURRENT);
    }
    draw_pointers(&art);
    free(art.things.cells);
}
