#include "ui/overlay/overlay.h"

#include "base/memory.h"
#include "ui/gfx/shapes.h"
#include "ui/overlay/exit/view.h"
#include "ui/overlay/game_pane.h"
#include "ui/overlay/map/view.h"
#include "ui/overlay/regeneration/view.h"
#include "ui/overlay/safety/view.h"

enum { TAB_WIDTH = 84 };

typedef enum {
    VIEW_EXIT_CHECK,
    VIEW_ROOM_MAP,
    VIEW_REGENERATION,
    VIEW_SAFETY_PATH,
    VIEW_COUNT
} View;

struct Overlay {
    Live live;
    Diagram *views[VIEW_COUNT];
    View view;
    View house_view; /* the one to come back to after a flight */
    bool flying;
    bool shown;
    SDL_Rect tabs[VIEW_COUNT]; /* where they were last drawn */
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
    for (View view = 0; view < VIEW_COUNT; view++)
        overlay->views[view] = OPEN[view](&overlay->live);
}

static void close_views(Overlay *overlay)
{
    for (View view = 0; view < VIEW_COUNT; view++)
        diagram_free(overlay->views[view]);
    exit_trace_free(&overlay->live.last_check);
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

    *overlay = (Overlay){.live = {.game = game, .house = house}, .shown = shown};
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

static bool choose_view(Overlay *overlay, const Command *command)
{
    for (int ahead = 1; ahead <= VIEW_COUNT; ahead++) {
        View view = (View)(((int)overlay->view + ahead) % VIEW_COUNT);

        if (has_view(overlay, view) && (command_is(command, CONTROL_NEXT_VIEW) ||
                                        command_clicks(command, overlay->tabs[view]))) {
            overlay->view = view;
            return true;
        }
    }
    return false;
}

bool overlay_command(Overlay *overlay, const Command *command)
{
    if (command_is(command, CONTROL_OVERLAY) ||
        (overlay->shown && command_clicks(command, overlay->close.box))) {
        overlay->shown = !overlay->shown;
        return true;
    }
    return overlay_shown(overlay) && (choose_view(overlay, command) ||
                                      diagram_command(overlay->views[overlay->view], command));
}

bool overlay_shown(const Overlay *overlay)
{
    return overlay->shown;
}

static void draw_heading(Overlay *overlay, const Canvas *canvas)
{
    SDL_Rect rest = diagram_heading(canvas);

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
    if (!diagram->shows_game && !overlay->flying)
        game_pane_draw_house(&overlay->live, &fitted, spare);
}

bool overlay_animating(const Overlay *overlay)
{
    return overlay_shown(overlay) && diagram_animating(overlay->views[overlay->view]);
}

float overlay_game_pace(const Overlay *overlay)
{
    if (!overlay_shown(overlay))
        return 1;
    /* A rocket that cannot be seen is held, so that it does not crash meanwhile. */
    return overlay->view == VIEW_SAFETY_PATH ? overlay->views[overlay->view]->game_pace : 0;
}
