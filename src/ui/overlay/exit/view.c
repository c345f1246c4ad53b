/* The exit check over the live game: the last chair's check in the player's area, or else the
 * check of a chair in front of the player. */
#include "base/memory.h"
#include "game/game.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "ui/overlay/exit/board.h"
#include "ui/overlay/views.h"

enum { KNOB_SHADE };

typedef struct {
    ExitBoard board;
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

    if (live->heard_area == floor_area_at(&live->game->floor, live->game->player.at)) {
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

    if (!event || !box_holds(view->area, event->at))
        return false;

    ExitTrace standing = {0};
    ExitListener listener = exit_trace_listener(&standing);
    Panel chair = box_inside(view->area, event->at);

    gate_route_holds(game, &listener);
    if (fell)
        *grid_at(standing.question.grid, chair) = TERRAIN_FLOOR;
    standing.question.candidate = &chair;
    listener = exit_trace_listener(&view->live->last_check);
    exit_check(&standing.question, &listener);
    exit_trace_free(&standing);
    return true;
}

static void note(Exhibit *exhibit)
{
    ExitView *view = (ExitView *)exhibit;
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
    ExitBoard *board = &view->board;
    const Game *game = view->live->game;

    board->item_count = board->creature_count = 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (box_holds(view->area, item->at))
            view->items[board->item_count++] =
                (LevelItem){item->kind, item->relic, box_inside(view->area, item->at)};
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (box_holds(view->area, creature->at))
            view->creatures[board->creature_count++] =
                (LevelCreature){.kind = creature->kind, .at = box_inside(view->area, creature->at)};
    }
}

static void catch_up(ExitView *view)
{
    ExitBoard *board = &view->board;
    const Game *game = view->live->game;
    ExitListener listener = exit_board_renew(board);
    Panel ahead = box_inside(view->area, panel_toward(game->player.at, game->player.facing));

    gate_route_holds(game, &listener);
    board->corner = (Panel){view->area.x, view->area.y};
    list_occupants(view);
    if (view->has_check && (view->unseen || board->shown != &view->live->last_check))
        exit_board_show(board, &view->live->last_check);
    else if (!view->has_check && grid_holds(board->standing.question.grid, ahead) &&
             !exit_board_ask(board, ahead).occupied)
        exit_board_try(board, ahead);
    else if (!view->has_check)
        exit_board_show(board, &board->standing);
    view->stale = view->unseen = false;
}

static void explain(Exhibit *exhibit, const Canvas *canvas)
{
    ExitView *view = (ExitView *)exhibit;

    if (view->stale)
        catch_up(view);
    view->board.shading = exhibit->knobs.all[KNOB_SHADE].value;
    exit_board_follow(&view->board, canvas, true);
    exit_board_explain(&view->board);
}

static void draw(Exhibit *exhibit, const Canvas *canvas)
{
    ExitView *view = (ExitView *)exhibit;
    const Viewport *viewport = &exhibit->viewport;
    int scale = (int)viewport->scale / SPRITE_PANEL;
    SDL_Rect area = viewport_box(viewport, (Box){0, 0, view->area.width, view->area.height});

    view->board.over_game = scale > 0;
    if (scale > 0 && SDL_IntersectRect(&area, &viewport->stage, &area))
        house_view_draw_world(view->live->house, canvas, view->live->game, area,
                              viewport_point(viewport, (float)-view->area.x, (float)-view->area.y),
                              scale);
    exit_board_draw(&view->board, canvas);
}

/* A click puts the hovered chair's check on the timeline, and plays it. */
static bool take_command(Exhibit *exhibit, const Command *command)
{
    ExitView *view = (ExitView *)exhibit;
    Panel panel;

    if (view->stale)
        catch_up(view);
    if (!command_clicks(command, exhibit->viewport.stage) ||
        !exit_board_panel_at(&view->board, command->at, &panel))
        return false;
    exit_board_try(&view->board, panel);
    timeline_play(&exhibit->timeline);
    return true;
}

static void free_view(Exhibit *exhibit)
{
    exit_board_free((ExitBoard *)exhibit);
    free(exhibit);
}

Exhibit *exit_view_open(Live *live)
{
    static const ExhibitKind KIND = {.title = "Exit check",
                                     .code = EXIT_CODE,
                                     .legend = EXIT_LEGEND,
                                     .explain = explain,
                                     .draw = draw,
                                     .free = free_view,
                                     .command = take_command,
                                     .note = note};
    ExitView *view = memory_new(1, sizeof *view);

    view->board = exit_board_of(&KIND);
    view->board.items = view->items;
    view->board.creatures = view->creatures;
    view->board.guard = !live->game->setup.no_guards;
    view->board.exhibit.shows_game = true;
    view->live = live;
    view->listener = (ExitListener){hear, view};
    live->observer.exit_check = &view->listener;
    knobs_add(&view->board.exhibit.knobs,
              (Knob){KNOB_SWITCH, "Shade refusals", .key = CONTROL_SHADE});
    return &view->board.exhibit;
}
