#include "ui/house/view_state.h"

#include "ui/gfx/shapes.h"
#include "ui/house/hud/card_view.h"
#include "ui/house/hud/pointing.h"
#include "ui/house/hud/step_list.h"
#include "ui/house/scene/camera.h"

enum { MARGIN = 4, PAGE_WIDTH = 520 };

static const Prompts PROMPTS[SHOWING_COUNT] = {
    [SHOWING_WORLD] = {{{CONTROL_LOOK, .label = "Look"},
                        {CONTROL_MAP, .label = "Map"},
                        {CONTROL_LOG, .label = "Log"}}},
    [SHOWING_LOOK] = {{{CONTROL_CONFIRM, .label = "Next"}, {CONTROL_LOOK, .label = "Done"}}},
    [SHOWING_MAP] = {{{CONTROL_MAP, .label = "Close"}}},
    [SHOWING_LOG] = {{{CONTROL_NORTH, .label = "Older"},
                      {CONTROL_SOUTH, .label = "Newer"},
                      {CONTROL_LOG, .label = "Close"}}},
};

static const Prompts TRAVEL_PROMPTS = {
    {{CONTROL_CONFIRM, .label = "Travel"}, {CONTROL_MAP, .label = "Close"}}};

bool house_view_panel_at(const HouseView *view, SDL_Point pixel, Panel *panel)
{
    bool world_was_drawn = view->scale > 0;

    if (!world_was_drawn || !SDL_PointInRect(&pixel, &view->box) || view->showing >= SHOWING_MAP ||
        hud_covers(&view->hud, pixel) || prompts_at(&view->prompts, pixel))
        return false;
    *panel = scene_panel_at(view->origin, view->scale, pixel);
    return true;
}

/* The panel that the mouse or the cursor is on. */
static bool panel_looked_at(const HouseView *view, const Canvas *canvas, Panel *panel)
{
    if (canvas->pointing)
        return house_view_panel_at(view, canvas->pointer, panel);
    *panel = view->look.panel;
    return view->showing == SHOWING_LOOK && !view->look.on_hud;
}

SDL_Rect house_view_free_place(const HouseView *view, const Canvas *canvas, int width, int height)
{
    SDL_Rect room = view->hud.between;
    SDL_Rect place = {(canvas->width - width) / 2, int_max(room.y, MARGIN * canvas->unit), width,
                      height};

    /* Under another plate it would come down into the room. */
    if (room.y > view->hud.status.y && !view->has_cards)
        place.y = room.y + room.h - height - canvas_line_height(canvas, TEXT_BODY);
    return place;
}

/* Tells the world what is looked at, and the way that a click there would walk. */
static Pointing take_pointing(HouseView *view, const Canvas *canvas, const Game *game)
{
    World *world = &view->world;
    bool by_cursor = view->showing == SHOWING_LOOK;
    Focus *focus = &world->focus;

    focus->looking = panel_looked_at(view, canvas, &focus->panel);
    world->trail = (Trail){0};
    if (focus->looking && view->playing && !by_cursor && game->phase == PHASE_HOUSE) {
        Walk walk = walk_to(focus->panel);

        world->trail = walk_trail(&walk, game);
    }
    return (Pointing){*focus, by_cursor,
                      by_cursor && view->look.on_hud && !canvas->pointing ? view->look.slot : -1,
                      world->trail.snag};
}

static const char *title_of(const HouseView *view, const Game *game)
{
    if (game->setup.mode == MODE_RUN)
        return game->content->floors[game->floor.number - 1].title;
    return view->title[0] ? view->title : "A room";
}

/* Until the first step on a floor. */
static bool is_arriving(const Game *game)
{
    return game->setup.mode == MODE_RUN && game_event(game, EVENT_FLOOR_ENTERED);
}

static void draw_arrival(const Canvas *canvas, const Game *game, SDL_Rect box)
{
    TextStyle style = canvas_style(canvas, TEXT_HEADING, COLOUR_ACCENT, TEXT_CENTRE);
    const char *title = game_floor_rules(game)->title;
    SDL_Rect plate =
        rect_centred(rect_cut_bottom(&box, box.h * 2 / 5),
                     text_width(canvas->font, title, style.scale) + 6 * MARGIN * canvas->unit,
                     canvas_line_height(canvas, TEXT_HEADING) + 2 * MARGIN * canvas->unit);

    shape_panel(canvas, plate);
    text_draw(canvas->font, title, plate.x + plate.w / 2, plate.y + MARGIN * canvas->unit, style);
}

static void draw_notices(HouseView *view, const Canvas *canvas, const Game *game)
{
    char hint[HINT_SIZE];

    if (view->warning) {
        hud_draw_notice(&view->hud, canvas,
                        "That would cost your last heart. Do it again if you mean it.",
                        COLOUR_WARNING);
        return;
    }
    if (game->phase != PHASE_DEAD)
        hud_draw_notice(&view->hud, canvas, view->level_hint, COLOUR_WAX);
    if (view_gives_hints(view, canvas) && view->hints.showing) {
        hint_text(view->hints.hint, canvas, hint);
        hud_draw_notice(&view->hud, canvas, hint, COLOUR_WAX);
    }
}

/* It is of the state that stands, so that it does not blink while a turn is played out. */
static void draw_step_list(HouseView *view, Scene scene, const Game *game, SDL_Rect box)
{
    const Outlook *outlook = world_outlook(&view->world, game);
    SDL_Rect column = view->hud.place;

    column.y += column.h + MARGIN * scene.canvas->unit;
    column.h = box.y + box.h - column.y;
    scene.game = game;
    if (outlook)
        view->hud.steps = step_list_draw(&scene, outlook, view->world.focus, column);
}

/* A boss's prizes wait until it has died, or the player will not. */
static bool may_show_cards(const HouseView *view, const Canvas *canvas)
{
    const World *world = &view->world;

    return view->showing != SHOWING_LOOK &&
           (world->staging.hurried || !game_event(&world->staging.latest, EVENT_CREATURE_BEATEN) ||
            !cues_show_a_death(&world->cues, canvas->now));
}

static void draw_world(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    const Game *shown = staging_show(&view->world.staging, canvas, game);
    Scene scene = camera_scene(&view->world.cues, canvas, shown, box);
    SDL_Rect inside = rect_inset(box, MARGIN * canvas->unit);
    SDL_Rect recent = inside;
    SDL_Rect over_prompts = inside;
    const Annotation *annotation = view->annotation;

    view->origin = scene.origin;
    view->scale = scene.scale;

    Pointing pointing = take_pointing(view, canvas, game);

    rect_cut_bottom(&over_prompts, canvas_line_height(canvas, TEXT_BODY) + canvas->unit);
    view->hud = hud_lay_out(canvas, game, title_of(view, game), inside);
    world_draw(&view->world, &scene, box, annotation ? &annotation->underlay : NULL);
    hud_draw(&view->hud, canvas, shown, &view->world.cues, title_of(view, game));
    draw_notices(view, canvas, game);
    if (annotation)
        annotation->draw_plates(annotation->underlay.context, canvas, &view->hud, inside);
    else
        draw_step_list(view, scene, game, over_prompts);
    view->has_cards = may_show_cards(view, canvas) && card_draw_unasked(canvas, shown, inside);
    if (!view->has_cards)
        rect_cut_right(&recent, prompts_draw(&view->prompts, canvas, inside));
    if (!view->has_cards && view->showing != SHOWING_LOOK)
        message_log_draw_recent(&view->log, canvas, game->turn, recent);
    if (view->showing == SHOWING_WORLD && is_arriving(game))
        draw_arrival(canvas, game, inside);
    pointing_draw(&scene, &view->hud, world_outlook(&view->world, shown), pointing, over_prompts);
}

static void draw_page(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    SDL_Rect inside = rect_inset(box, MARGIN * canvas->unit);
    bool is_map = view->showing == SHOWING_MAP;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    inside = rect_centred(inside, int_min(inside.w, PAGE_WIDTH * canvas->unit), inside.h);

    SDL_Rect heading = rect_cut_top(&inside, canvas_line_height(canvas, TEXT_HEADING));

    rect_cut_right(&heading,
                   prompts_draw(&view->prompts, canvas, rect_inset(heading, 4 * canvas->unit)));
    text_draw_clipped(canvas->font, is_map ? title_of(view, game) : "What happened", heading.x,
                      heading.y, heading.w - MARGIN * canvas->unit,
                      canvas_style(canvas, TEXT_HEADING, COLOUR_ACCENT, TEXT_LEFT));
    rect_cut_top(&inside, 2 * canvas->unit);
    if (is_map)
        map_page_draw(&view->map, canvas, game, &view->world.cues, inside);
    else
        message_log_draw_page(&view->log, canvas, view->log_back, shape_panel(canvas, inside));
}

/* Narrows the renderer's clip to a box, and returns what to give to unclip(). */
static SDL_Rect clip(const Canvas *canvas, SDL_Rect box)
{
    SDL_Rect before;

    SDL_RenderGetClipRect(canvas->renderer, &before);
    SDL_RenderSetClipRect(canvas->renderer, &box);
    return before;
}

static void unclip(const Canvas *canvas, SDL_Rect before)
{
    SDL_RenderSetClipRect(canvas->renderer, SDL_RectEmpty(&before) ? NULL : &before);
}

void house_view_draw(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    SDL_Rect before = clip(canvas, box);

    view->box = box;
    view->prompts =
        view->showing == SHOWING_MAP && view->map.travels ? TRAVEL_PROMPTS : PROMPTS[view->showing];
    if (view->showing >= SHOWING_MAP)
        draw_page(view, canvas, game, box);
    else
        draw_world(view, canvas, game, box);
    unclip(canvas, before);
}

void house_view_draw_world(HouseView *view, const Canvas *canvas, const Game *game, SDL_Rect box,
                           SDL_Point origin, int scale)
{
    Scene scene =
        scene_in(canvas, staging_show(&view->world.staging, canvas, game), box, origin, scale);
    SDL_Rect before = clip(canvas, box);

    view->world.focus.looking = false;
    view->world.trail.count = 0;
    world_draw(&view->world, &scene, box, NULL);
    unclip(canvas, before);
}
