#include "ui/house/house_view.h"

#include "base/memory.h"
#include "ui/audio/soundtrack.h"
#include "ui/gfx/shapes.h"
#include "ui/house/hud/card_view.h"
#include "ui/house/hud/hud.h"
#include "ui/house/hud/look.h"
#include "ui/house/hud/map_page.h"
#include "ui/house/hud/message_log.h"
#include "ui/house/hud/pointing.h"
#include "ui/house/hud/prompts.h"
#include "ui/house/hud/step_list.h"
#include "ui/house/scene/camera.h"
#include "ui/house/words/hints.h"
#include "ui/house/world.h"

enum { MARGIN = 4, PAGE_WIDTH = 520 };

typedef enum { SHOWING_WORLD, SHOWING_LOOK, SHOWING_MAP, SHOWING_LOG, SHOWING_COUNT } Showing;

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

struct HouseView {
    World world;
    MessageLog log;
    Hints hints;
    int *hints_seen;
    const Annotation *annotation;
    char title[LEVEL_TEXT_SIZE], level_hint[LEVEL_TEXT_SIZE];

    bool playing, warning;
    int heard_until; /* on the schedule */
    Walk journey;

    Showing showing;
    Look look;
    MapPage map;
    int log_back;

    /* As last drawn. */
    SDL_Rect box;
    SDL_Point origin;
    int scale;
    Hud hud;
    Prompts prompts;
    bool has_cards; /* along the bottom */
};

HouseView *house_view_new(void)
{
    return memory_new(1, sizeof(HouseView));
}

void house_view_free(HouseView *view)
{
    if (view)
        world_free(&view->world);
    free(view);
}

void house_view_reset(HouseView *view)
{
    world_clear(&view->world);
    view->log.written = 0;
    view->hints = (Hints){0};
    view->showing = SHOWING_WORLD;
}

void house_view_set_ghost(HouseView *view, Ghost ghost)
{
    view->world.ghost = ghost;
}

void house_view_name_level(HouseView *view, const char *title, const char *hint)
{
    SDL_utf8strlcpy(view->title, title, sizeof view->title);
    SDL_utf8strlcpy(view->level_hint, hint, sizeof view->level_hint);
}

void house_view_set_playing(HouseView *view, bool playing, bool aiming)
{
    view->playing = playing;
    view->world.focus.aiming = aiming;
}

void house_view_warn(HouseView *view)
{
    view->warning = true;
}

void house_view_lend_hints(HouseView *view, int *seen)
{
    view->hints_seen = seen;
}

void house_view_annotate(HouseView *view, const Annotation *annotation)
{
    view->annotation = annotation;
}

/* A lesson's own line is teaching enough. */
static bool gives_hints(const HouseView *view, const Canvas *canvas)
{
    return view->hints_seen && canvas->settings->hints && !view->level_hint[0];
}

void house_view_sound(HouseView *view, const Canvas *canvas)
{
    const Staging *staging = &view->world.staging;
    int elapsed = staging_elapsed(staging, canvas->now);

    for (int i = 0; staging->has_latest && i < staging->latest.event_count; i++) {
        int start = staging->schedule.beats[i].start;

        if (start > view->heard_until && start <= elapsed)
            soundtrack_play(canvas->sound, &staging->latest, &staging->latest.events[i]);
    }
    view->heard_until = elapsed;
}

static void hurry(HouseView *view, const Canvas *canvas)
{
    world_hurry(&view->world, canvas->now);
    house_view_sound(view, canvas);
}

void house_view_note(HouseView *view, const Canvas *canvas, const Game *game)
{
    hurry(view, canvas);
    view->warning = false;
    message_log_note(&view->log, game);
    if (game->phase == PHASE_ROCKET || game->floor.area_count == 0) {
        for (int i = 0; i < game->event_count; i++)
            soundtrack_play(canvas->sound, game, &game->events[i]);
        return;
    }
    world_note(&view->world, game, canvas->now);
    view->heard_until = -1;
    if (canvas->settings->reduced_motion)
        world_hurry(&view->world, canvas->now);
    house_view_sound(view, canvas);
    if (gives_hints(view, canvas))
        hints_note(&view->hints, game, view->hints_seen);
}

bool house_view_animating(const HouseView *view, Uint64 now)
{
    return now < view->world.cues.busy_until;
}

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

const Outlook *house_view_outlook(HouseView *view, const Game *game)
{
    return world_outlook(&view->world, game);
}

bool house_view_take_journey(HouseView *view, Walk *journey)
{
    if (!view->journey.going)
        return false;
    *journey = view->journey;
    view->journey.going = false;
    return true;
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
    if (gives_hints(view, canvas) && view->hints.showing) {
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

/* The panels that are wholly on screen. */
static Box look_range(const HouseView *view, const Canvas *canvas, const Game *game)
{
    SDL_Rect box = SDL_RectEmpty(&view->box) ? canvas_box(canvas) : view->box;
    Scene scene = camera_scene(&view->world.cues, canvas, game, box);
    Panel first = scene_panel_at(scene.origin, scene.scale, (SDL_Point){box.x - 1, box.y - 1});
    Panel end =
        scene_panel_at(scene.origin, scene.scale, (SDL_Point){box.x + box.w, box.y + box.h});

    return (Box){first.x + 1, first.y + 1, end.x - first.x - 1, end.y - first.y - 1};
}

static void toggle(HouseView *view, Showing showing)
{
    view->showing = view->showing == showing ? SHOWING_WORLD : showing;
    view->log_back = 0;
}

static void scroll_log(HouseView *view, int lines)
{
    view->log_back = int_clamp(view->log_back + lines, 0, message_log_length(&view->log) - 1);
}

static void set_out(HouseView *view, const Canvas *canvas, const Game *game)
{
    if (!map_page_may_go(&view->map, game)) {
        sound_play(canvas->sound, SOUND_DENIED, 0);
        return;
    }
    view->journey = walk_to_room(game, &game->floor.areas[view->map.room]);
    view->showing = SHOWING_WORLD;
}

/* While anything is open, no control that would play a turn gets past it. */
static bool work(HouseView *view, const Canvas *canvas, const Game *game, Control control)
{
    Box range = look_range(view, canvas, game);

    if (control == CONTROL_BACK || control == CONTROL_PAUSE)
        view->showing = SHOWING_WORLD;
    else if (control > CONTROL_CONFIRM)
        return false;
    else if (view->showing == SHOWING_LOOK && control <= CONTROL_WEST)
        look_move(&view->look, (Direction)control, range);
    else if (view->showing == SHOWING_LOOK && control != CONTROL_AIM)
        look_next(&view->look, game, range);
    else if (view->showing == SHOWING_LOG)
        scroll_log(view, (control == CONTROL_NORTH) - (control == CONTROL_SOUTH));
    else if (view->showing == SHOWING_MAP && control <= CONTROL_WEST)
        map_page_move(&view->map, game, (Direction)control);
    else if (view->showing == SHOWING_MAP && view->map.travels && control != CONTROL_AIM)
        set_out(view, canvas, game);
    return true;
}

static bool press(HouseView *view, const Canvas *canvas, const Game *game, Control control)
{
    if (control == CONTROL_MAP || control == CONTROL_LOG) {
        toggle(view, control == CONTROL_MAP ? SHOWING_MAP : SHOWING_LOG);
        view->map = map_page_open(game, view->playing);
    } else if (control == CONTROL_LOOK) {
        toggle(view, SHOWING_LOOK);
        view->look = look_begin(game, look_range(view, canvas, game));
    } else {
        return view->showing != SHOWING_WORLD && work(view, canvas, game, control);
    }
    return true;
}

static bool click(HouseView *view, const Canvas *canvas, const Game *game, SDL_Point pixel)
{
    const Prompt *prompt = prompts_at(&view->prompts, pixel);

    if (prompt)
        return press(view, canvas, game, prompt->control);
    if (!SDL_PointInRect(&pixel, &view->box))
        return false;
    if (view->showing == SHOWING_MAP && map_page_point(&view->map, canvas, game, pixel))
        return press(view, canvas, game, CONTROL_CONFIRM);
    if (view->showing != SHOWING_WORLD)
        return press(view, canvas, game, CONTROL_BACK);
    return SDL_PointInRect(&pixel, &view->hud.map) && press(view, canvas, game, CONTROL_MAP);
}

bool house_view_command(HouseView *view, const Canvas *canvas, const Game *game,
                        const Command *command)
{
    if (command->kind == COMMAND_PRESS || command->kind == COMMAND_CLICK) {
        hurry(view, canvas);
        cues_end_entrance(&view->world.cues);
    }
    if (command->kind == COMMAND_POINT && view->showing == SHOWING_MAP)
        map_page_point(&view->map, canvas, game, command->at);
    if (command->kind == COMMAND_PRESS)
        return press(view, canvas, game, command->control);
    if (command->kind == COMMAND_CLICK)
        return click(view, canvas, game, command->at);
    if (command->kind != COMMAND_WHEEL || view->showing != SHOWING_LOG)
        return false;
    scroll_log(view, command->notches);
    return true;
}
