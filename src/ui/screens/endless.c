#include "ui/screens/screens.h"

static void begin(Screen *screen, const Row *row)
{
    play_begin(screen->app, &(GamePlan){app_setup(screen->app, MODE_ENDLESS), FLIGHT_ENDLESS,
                                        .course = (CourseMode)row->number});
}

static void fill(Page *page)
{
    static const struct {
        const char *label, *help;
    } MODES[COURSE_MODE_COUNT] = {
        [COURSE_PATH] =
            {"Path mode",
             "The sky grows ever more crowded, but a safe way is laid through it first."},
        [COURSE_STEADY] =
            {"Steady mode",
             "Obstacles come at one rate, with room between them, and the speed rises."},
    };

    page->title = "Endless flight";
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++) {
        int best = page->screen.app->profile.scores.distances[mode];
        Row *row = menu_add(&page->menu, MODES[mode].label, MODES[mode].help, begin);

        if (best > 0)
            row_cell(row, 1, "best %d m", best);
    }
}

void endless_open(App *app)
{
    static const PageKind ENDLESS = {PAGE_USUAL, 2, .fill = fill};

    page_open(app, &ENDLESS, sizeof(Page));
}
