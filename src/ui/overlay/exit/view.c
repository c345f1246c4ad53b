#include "ui/overlay/exit/view.h"

#include "game/game.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "ui/overlay/exit/art.h"
#include "ui/overlay/exit/words.h"

enum { KNOB_SHADE };

typedef struct {
    ExitPlayback playback;
    Live *live;
    ExitListener listener;
    bool heard;     /* a check, in the action that is being played */
    bool unseen;    /* the last check has not been put on the timeline yet */
    bool stale;     /* the game has moved on since the last frame */
    Box area;       /* the player's */
    bool has_check; /* the last check was in that area, since the player came in */
    LevelItem items[MAX_ITEMS];
    LevelCreature creatures[MAX_CREATURES];
} ExitView;

static Box player_area(const Game *game)
{
    return floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));
}

static void hear(void *context, const ExitStep *step)
{
    ExitView *view = context;
    Live *live = view->live;
    ExitListener keeper = exit_trace_listener(&live->last_check);

    if (live->hearing.area == floor_area_at(&live->game->floor, live->game->player.at)) {
        keeper.hear(keeper.context, step);
        view->heard = true;
    }
}

/* A replay runs no rules, and a game without guards no check, so the chair is tried again here.
 * Returns whether there was one. */
static bool check_again(ExitView *view)
{
    const Game *game = view->live->game;
    const Event *fell = game_event(game, EVENT_CHAIR_FELL);
    const Event *event = fell ? fell : game_event(game, EVENT_CHAIR_REFUSED);

    if (!event || !box_holds(view->area, event->at) || !box_holds(view->area, event->from))
        return false;

    ExitTrace standing = {0};
    ExitListener listener = exit_trace_listener(&standing);
    Panel halves[] = {box_inside(view->area, event->at), box_inside(view->area, event->from)};

    gate_route_holds(game, &listener);
    standing.question.candidate = halves;
    standing.question.more_candidates = !panel_equal(event->at, event->from);
    for (int i = 0; fell && i < COUNT_OF(halves); i++)
        *grid_at(standing.question.grid, halves[i]) = TERRAIN_FLOOR;
    listener = exit_trace_listener(&view->live->last_check);
    exit_check(&standing.question, &listener);
    exit_trace_free(&standing);
    return true;
}

static void note(Diagram *diagram)
{
    ExitView *view = (ExitView *)diagram;
    const Game *game = view->live->game;
    Box area = player_area(game);

    if (area.x != view->area.x || area.y != view->area.y || game_event(game, EVENT_FLOOR_ENTERED))
        view->has_check = view->unseen = false;
    view->area = area;
    if (view->heard || check_again(view))
        view->has_check = view->unseen = true;
    view->heard = false;
    view->stale = true;
}

static void list_occupants(ExitView *view)
{
    ExitPlayback *playback = &view->playback;
    const Game *game = view->live->game;

    playback->item_count = playback->creature_count = 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(view->area, item->at))
            view->items[playback->item_count++] =
                (LevelItem){item->kind, item->relic, box_inside(view->area, item->at)};
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (box_holds(view->area, creature->at))
            view->creatures[playback->creature_count++] =
                (LevelCreature){.kind = creature->kind, .at = box_inside(view->area, creature->at)};
    }
}

static void catch_up(ExitView *view)
{
    ExitPlayback *playback = &view->playback;
    const Game *game = view->live->game;
    ExitListener listener = exit_playback_renew(playback);
    Panel ahead = box_inside(view->area, panel_toward(game->player.at, game->player.facing));

    gate_route_holds(game, &listener);
    playback->origin = (Panel){view->area.x, view->area.y};
    list_occupants(view);
    if (view->has_check && (view->unseen || playback->shown != &view->live->last_check))
        exit_playback_show(playback, &view->live->last_check);
    else if (!view->has_check && grid_holds(playback->history.standing.question.grid, ahead) &&
             !exit_history_ask(&playback->history, ahead, NULL).occupied)
        exit_playback_try(playback, ahead);
    else if (!view->has_check)
        exit_playback_show(playback, &playback->history.standing);
    view->stale = view->unseen = false;
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    ExitView *view = (ExitView *)diagram;

    if (view->stale)
        catch_up(view);
    view->playback.shading = diagram->knobs.all[KNOB_SHADE].value;
    exit_words_explain(diagram, canvas);
}

static void draw(Diagram *diagram, const Canvas *canvas)
{
    ExitView *view = (ExitView *)diagram;
    const Viewport *viewport = &diagram->viewport;
    int scale = (int)viewport->scale / SPRITE_PANEL;
    SDL_Rect area = viewport_box(viewport, (Box){0, 0, view->area.width, view->area.height});

    view->playback.over_game = scale > 0;
    if (scale > 0 && SDL_IntersectRect(&area, &viewport->box, &area))
        house_view_draw_world(view->live->house, canvas, view->live->game, area,
                              viewport_point(viewport, (float)-view->area.x, (float)-view->area.y),
                              scale);
    exit_art_draw(diagram, canvas);
}

/* A click puts the hovered chair's check on the timeline, and plays it. */
static bool take_command(Diagram *diagram, const Command *command)
{
    ExitView *view = (ExitView *)diagram;
    Panel panel;

    if (view->stale)
        catch_up(view);
    if (!command_clicks(command, diagram->viewport.box) ||
        !exit_playback_panel_at(&view->playback, command->at, &panel))
        return false;
    exit_playback_try(&view->playback, panel);
    timeline_play(&diagram->timeline);
    return true;
}

Diagram *exit_view_open(Live *live)
{
    static const DiagramKind KIND = {
        &EXIT_WORDS, explain, draw, exit_playback_release, .command = take_command, .note = note};
    ExitView *view = exit_playback_new(&KIND, sizeof *view);

    view->playback.may_hover = true;
    view->playback.items = view->items;
    view->playback.creatures = view->creatures;
    view->playback.guard = !live->game->setup.no_guards;
    view->playback.diagram.shows_game = true;
    view->live = live;
    view->listener = (ExitListener){hear, view};
    live->hearing.observer.exit_check = &view->listener;
    knobs_add(&view->playback.diagram.knobs,
              (Knob){KNOB_SWITCH, "Shade refusals", .key = CONTROL_SHADE});
    return &view->playback.diagram;
}
