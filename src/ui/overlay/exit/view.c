#include "ui/overlay/exit/view.h"

#include <stdio.h>

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"
#include "ui/overlay/exit/art.h"
#include "ui/overlay/exit/words.h"

enum { KNOB_SHADE };

typedef struct {
    ExitPlayback playback;
    const Live *live;
    bool stale; /* the game has moved on since the last frame */
    Box area;   /* that was checked */
    LevelItem items[MAX_ITEMS];
    LevelCreature creatures[MAX_CREATURES];
} ExitView;

static void note(Diagram *diagram)
{
    ((ExitView *)diagram)->stale = true;
}

static bool is_target(const ExitQuestion *question, Panel panel)
{
    for (int i = 0; i < question->target_count; i++) {
        if (panel_equal(question->targets[i], panel))
            return true;
    }
    return false;
}

/* Less any that were dropped after the check. */
static void list_items(ExitView *view)
{
    ExitPlayback *playback = &view->playback;
    const Game *game = view->live->game;

    playback->item_count = 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Panel at = box_inside(view->area, item->at);

        if (box_holds(view->area, item->at) && is_target(&playback->shown->question, at))
            view->items[playback->item_count++] = (LevelItem){item->kind, item->relic, at};
    }
}

static void list_creatures(ExitView *view)
{
    const Game *game = view->live->game;

    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];

        if (box_holds(view->area, creature->at))
            view->creatures[view->playback.creature_count++] =
                (LevelCreature){.kind = creature->kind, .at = box_inside(view->area, creature->at)};
    }
}

/* Pointing and shading ask about the same grid. The creatures have moved since, and are left out.
 */
static void show_judged(ExitView *view, const Check *check)
{
    ExitPlayback *playback = &view->playback;
    ExitListener listener = exit_playback_renew(playback);
    ExitQuestion standing = check->trace.question;

    standing.candidate = NULL;
    standing.more_candidates = 0;
    exit_check(&standing, &listener);
    view->area = check->area;
    playback->history.wide = check->trace.question.more_candidates > 0;
    exit_playback_show(playback, &check->trace);
    snprintf(playback->diagram.moment, MOMENT_SIZE, "Turn %d, as its chair was judged",
             view->live->game->turn);
}

static void show_coming(ExitView *view)
{
    ExitPlayback *playback = &view->playback;
    ExitHistory *history = &playback->history;
    const Game *game = view->live->game;
    ExitListener listener = exit_playback_renew(playback);
    Chair chair = chair_coming(game, game->player.at, chair_way(game, game->player.facing));
    Box area = floor_area_extent(&game->floor, floor_area_at(&game->floor, game->player.at));

    gate_route_holds(game, &listener);

    bool tried = box_holds(area, chair.at) && box_holds(area, chair.other) &&
                 !exit_history_ask_wide(history, box_inside(area, chair.at),
                                        box_inside(area, chair.other), &history->tried)
                      .occupied;

    view->area = area;
    history->wide = chair_rules(game, chair.kind)->wide;
    list_creatures(view);
    exit_playback_show(playback, tried ? &history->tried : &history->standing);
    snprintf(playback->diagram.moment, MOMENT_SIZE,
             tried ? "Turn %d, if the next chair came now" : "Turn %d, now", game->turn);
}

static void catch_up(ExitView *view)
{
    const Checks *checks = &view->live->checks;

    if (!view->stale)
        return;
    view->playback.creature_count = 0;
    if (checks->count > 0)
        show_judged(view, &checks->all[checks->count - 1]);
    else
        show_coming(view);
    view->playback.origin = (Panel){view->area.x, view->area.y};
    list_items(view);
    view->stale = false;
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    ExitView *view = (ExitView *)diagram;

    catch_up(view);
    view->playback.shading = diagram->knobs.all[KNOB_SHADE].value;
    exit_words_explain(diagram, canvas);
}

/* A click puts the hovered chair's check on the timeline, and plays it. */
static bool take_command(Diagram *diagram, const Command *command)
{
    ExitView *view = (ExitView *)diagram;
    Panel panel;

    catch_up(view);
    if (!command_clicks(command, diagram->viewport.box) ||
        !exit_playback_panel_at(&view->playback, command->at, &panel))
        return false;
    exit_playback_try(&view->playback, panel);
    timeline_play(&diagram->timeline);
    snprintf(diagram->moment, MOMENT_SIZE, "Turn %d, with a chair of your choosing",
             view->live->game->turn);
    return true;
}

Diagram *exit_view_open(Live *live)
{
    static const DiagramKind KIND = {
        &EXIT_WORDS, explain, exit_art_draw, exit_playback_release, .command = take_command,
        .note = note};
    ExitView *view = exit_playback_new(&KIND, sizeof *view);

    view->playback.may_hover = true;
    view->playback.items = view->items;
    view->playback.creatures = view->creatures;
    view->playback.game = live->game;
    view->playback.guard = !live->game->setup.no_guards;
    view->live = live;
    knobs_add(&view->playback.diagram.knobs,
              (Knob){KNOB_SWITCH, "Shade refusals", .key = CONTROL_SHADE});
    return &view->playback.diagram;
}
