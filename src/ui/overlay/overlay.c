#include "ui/overlay/overlay.h"

#include "base/memory.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/exit/view.h"
#include "ui/overlay/game_pane.h"
#include "ui/overlay/live/layer.h"
#include "ui/overlay/map/view.h"
#include "ui/overlay/regeneration/view.h"
#include "ui/overlay/safety/view.h"

enum { TAB_WIDTH = 80 };

typedef enum {
    VIEW_EXIT_CHECK,
    VIEW_ROOM_MAP,
    VIEW_REGENERATION,
    VIEW_SAFETY_PATH,
    VIEW_COUNT
} View;

typedef enum { SHOWING_NOTHING, SHOWING_LAYER, SHOWING_VIEW } Showing;

struct Overlay {
    Live live;
    Layer layer;
    Diagram *views[VIEW_COUNT];
    View view;
    View house_view; /* the one to come back to after a flight */
    bool flying;
    Showing showing;
    SDL_Rect tabs[VIEW_COUNT]; /* where they were last drawn */
    SDL_Rect layer_tab;
    Knob close;
};

static void open_views(Overlay *overlay)
{
    static Diagram *(*const OPEN[VIEW_COUNT])(Live *) = {
        [VIEW_EXIT_CHECK] = exit_view_open,
        [VIEW_ROOM_MAP] = map_view_open,
        [VIEW_REGENERATION] = regeneration_view_open,
        [VIEW_SAFETY_PATH] = safety_view_open,
    };

    hearing_begin(&overlay->live.hearing);
    checks_begin(&overlay->live.checks, overlay->live.game, &overlay->live.hearing);
    layer_begin(&overlay->layer, &overlay->live);
    for (View view = 0; view < VIEW_COUNT; view++)
        overlay->views[view] = OPEN[view](&overlay->live);
}

static void close_views(Overlay *overlay)
{
    for (View view = 0; view < VIEW_COUNT; view++)
        diagram_free(overlay->views[view]);
    layer_free(&overlay->layer);
    checks_free(&overlay->live.checks);
}

/* A game that is only a flight has no house to show. */
static bool has_view(const Overlay *overlay, View view)
{
    return view == VIEW_SAFETY_PATH || overlay->live.game->floor.area_count > 0;
}

/* Turns to the safety path at lift-off, and back on landing. */
static void follow_phase(Overlay *overlay)
{
    const Game *game = overlay->live.game;
    bool flying = game->phase == PHASE_ROCKET || game->floor.area_count == 0;

    if (flying == overlay->flying)
        return;
    if (flying)
        overlay->house_view = overlay->view;
    overlay->view = flying ? VIEW_SAFETY_PATH : overlay->house_view;
    overlay->flying = flying;
}

Overlay *overlay_new(const Game *game, HouseView *house, bool shown)
{
    Overlay *overlay = memory_new(1, sizeof *overlay);

    *overlay = (Overlay){.live = {.game = game, .house = house},
                         .showing = shown ? SHOWING_LAYER : SHOWING_NOTHING};
    open_views(overlay);
    overlay_note(overlay);
    return overlay;
}

void overlay_free(Overlay *overlay)
{
    if (overlay)
        close_views(overlay);
    free(overlay);
}

const Observer *overlay_observer(const Overlay *overlay)
{
    return &overlay->live.hearing.observer;
}

void overlay_note(Overlay *overlay)
{
    follow_phase(overlay);
    checks_note(&overlay->live.checks);
    survey_note(&overlay->layer.survey);
    for (View view = 0; view < VIEW_COUNT; view++) {
        Diagram *diagram = overlay->views[view];

        if (has_view(overlay, view) && diagram->kind->note)
            diagram->kind->note(diagram);
    }
}

void overlay_reset(Overlay *overlay)
{
    close_views(overlay);
    open_views(overlay);
    overlay_note(overlay);
}

/* The layer, then each view in turn, and the layer again. In flight the only view that goes on
 * with the game is the safety path's, so that comes first. */
static void show_next(Overlay *overlay)
{
    View first = overlay->flying ? VIEW_SAFETY_PATH : VIEW_EXIT_CHECK;
    View next = overlay_covers(overlay) ? (overlay->view + 1) % VIEW_COUNT : first;

    if (overlay_covers(overlay) && (next == first || !has_view(overlay, next))) {
        overlay->showing = SHOWING_LAYER;
    } else {
        overlay->view = next;
        overlay->showing = SHOWING_VIEW;
    }
}

static bool click_heading(Overlay *overlay, const Command *command)
{
    for (View view = 0; view < VIEW_COUNT; view++) {
        if (command_clicks(command, overlay->tabs[view])) {
            overlay->view = view;
            return true;
        }
    }
    if (command_clicks(command, overlay->layer_tab))
        overlay->showing = SHOWING_LAYER;
    else if (command_clicks(command, overlay->close.box))
        overlay->showing = SHOWING_NOTHING;
    return !overlay_covers(overlay);
}

static bool asks_for_next(const Overlay *overlay, const Command *command)
{
    return command_is(command, CONTROL_NEXT_VIEW) ||
           (!overlay_covers(overlay) && command_clicks(command, overlay->layer.prompts.each->box));
}

bool overlay_command(Overlay *overlay, const Command *command)
{
    if (command_is(command, CONTROL_OVERLAY))
        overlay->showing = overlay_shown(overlay) ? SHOWING_NOTHING : SHOWING_LAYER;
    else if (overlay_shown(overlay) && asks_for_next(overlay, command))
        show_next(overlay);
    else
        return overlay_covers(overlay) && (click_heading(overlay, command) ||
                                           diagram_command(overlay->views[overlay->view], command));
    return true;
}

bool overlay_shown(const Overlay *overlay)
{
    return overlay->showing != SHOWING_NOTHING;
}

bool overlay_covers(const Overlay *overlay)
{
    return overlay->showing == SHOWING_VIEW;
}

static void draw_heading(Overlay *overlay, const Canvas *canvas)
{
    SDL_Rect rest = diagram_heading(canvas);

    overlay->layer_tab = rect_cut_left(&rest, TAB_WIDTH * canvas->unit);
    knobs_draw_button(canvas, overlay->layer_tab, "Live layer", false);
    for (View view = 0; view < VIEW_COUNT; view++) {
        overlay->tabs[view] =
            rect_cut_left(&rest, has_view(overlay, view) ? TAB_WIDTH * canvas->unit : 0);
        if (has_view(overlay, view))
            knobs_draw_button(canvas, overlay->tabs[view], overlay->views[view]->kind->words->title,
                              view == overlay->view);
    }
    overlay->close = knobs_cut_button(canvas, &rest, "Close", CONTROL_OVERLAY);
    knobs_draw_one(canvas, overlay->close);
}

void overlay_draw(Overlay *overlay, const Canvas *canvas)
{
    Canvas fitted = diagram_canvas(canvas, VIEW_HEIGHT);
    Diagram *diagram = overlay->views[overlay->view];
    SDL_Rect spare = diagram_draw(diagram, &fitted);

    draw_heading(overlay, &fitted);
    game_pane_draw_stats(&overlay->live, &fitted, &spare);
    if (!overlay->flying)
        game_pane_draw_house(&overlay->live, &fitted, spare);
}

const Annotation *overlay_annotation(Overlay *overlay, const Canvas *canvas)
{
    if (overlay->showing != SHOWING_LAYER)
        return NULL;
    survey_follow(&overlay->layer.survey, canvas);
    return &overlay->layer.annotation;
}

void overlay_draw_on_sky(Overlay *overlay, const Canvas *canvas, float between_ticks)
{
    if (overlay->showing == SHOWING_LAYER)
        layer_draw_on_sky(&overlay->layer, canvas, between_ticks);
}

bool overlay_animating(const Overlay *overlay)
{
    if (overlay->showing == SHOWING_LAYER)
        return !overlay->flying && !overlay->layer.survey.settled;
    return overlay_covers(overlay) && diagram_animating(overlay->views[overlay->view]);
}

float overlay_game_pace(const Overlay *overlay)
{
    if (!overlay_covers(overlay))
        return 1;
    /* A rocket that cannot be seen is held, so that it does not crash meanwhile. */
    return overlay->view == VIEW_SAFETY_PATH ? overlay->views[overlay->view]->game_pace : 0;
}
