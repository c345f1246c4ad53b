#include "ui/screens/screens.h"

static void open_lab(Screen *screen, const Row *row)
{
    Error error;

    if (!lab_screen_open(screen->app, (LabKind)row->number, NULL, NULL, &error))
        notice_post(&screen->app->notice, "", error.message);
}

static void fill(Page *page)
{
    static const struct {
        const char *label, *promise, *help;
    } LABS[LAB_COUNT] = {
        [LAB_EXIT_CHECK] =
            {"Exit check", "no chair cuts you off",
             "Draw a room, try a chair, and watch the waves decide whether it may fall."},
        [LAB_ROOM_MAP] = {"Room map", "every lock has its key",
                          "Watch a floor grow door by door, and get its locks, keys and secrets."},
        [LAB_REGENERATION] = {"Regeneration", "nothing changes in view",
                              "Walk out of a room, and see it built again in the dark behind you."},
        [LAB_SAFETY_PATH] =
            {"Safety path", "every sky can be flown",
             "See each obstacle tried against the rocket's path, and kept or thrown away."},
    };

    page->title = "Labs";
    for (LabKind lab = 0; lab < LAB_COUNT; lab++)
        row_cell(menu_add(&page->menu, LABS[lab].label, LABS[lab].help, open_lab), 1, "%s",
                 LABS[lab].promise);
}

void labs_open(App *app)
{
    static const PageKind LABS = {PAGE_USUAL, 2, .fill = fill};

    page_open(app, &LABS, sizeof(Page));
}
