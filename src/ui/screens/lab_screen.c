#include "ui/screens/screens.h"

typedef struct {
    Screen screen;
    Diagram *lab;
} LabScreen;

static void draw(Screen *screen, const Canvas *canvas)
{
    Diagram *lab = ((LabScreen *)screen)->lab;

    if (screen->app->launch->bare)
        diagram_draw_picture(lab, canvas, canvas_box(canvas));
    else
        lab_draw(lab, canvas);
}

static void obey(Screen *screen, const Command *command)
{
    if (lab_command(((LabScreen *)screen)->lab, app_canvas(screen->app), command))
        app_go_back(screen);
}

static int update(Screen *screen)
{
    screen->app->music = MUSIC_NONE;
    return diagram_animating(((LabScreen *)screen)->lab) ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

static void release(Screen *screen)
{
    Error report;

    if (lab_close(((LabScreen *)screen)->lab, &report))
        notice_post(&screen->app->notice, "", report.message);
}

static bool has_unsaved_edits(const Screen *screen)
{
    const Diagram *lab = ((const LabScreen *)screen)->lab;

    return lab->kind->has_unsaved_edits && lab->kind->has_unsaved_edits(lab);
}

bool lab_screen_open(App *app, LabKind lab, const char *seed, const char *level, Error *error)
{
    static const ScreenKind LAB = {
        draw, obey, .update = update, .backdrop = draw, .release = release, has_unsaved_edits};
    LabRequest request = {seed,
                          level,
                          app->profile.folder.text,
                          app->content,
                          .warnings = notice_warnings(&app->notice),
                          .guard = !app->launch->setup.no_guards};
    Diagram *diagram = lab_open(lab, &request, error);

    if (!diagram)
        return false;
    ((LabScreen *)app_push(app, &LAB, sizeof(LabScreen)))->lab = diagram;
    return !app->launch->has_step || lab_go_to(diagram, app->launch->step, error);
}
