#include "files/levels/level_file.h"
#include "ui/screens/screens.h"

typedef struct {
    Page page;
    int count;
    Heading headings[MOST_LESSONS];
} Lessons;

static bool is_passed(const App *app, int index)
{
    return app->profile.scores.lessons_passed >> index & 1;
}

static void begin(Screen *screen, const Row *row)
{
    GamePlan plan;

    if (game_plan_of_lesson(row->number + 1, &plan))
        play_begin(screen->app, &plan);
}

static void fill(Page *page)
{
    const Lessons *lessons = (Lessons *)page;

    page->title = "Lessons";
    for (int i = 0; i < lessons->count; i++) {
        Row *row = menu_add(&page->menu, "", lessons->headings[i].hint, begin);

        row_cell(row, 0, "%d  %s", i + 1, lessons->headings[i].title);
        row_cell(row, 1, "%s", is_passed(page->screen.app, i) ? "✓ passed" : "");
    }
}

static Heading read_heading(const char *path)
{
    Heading heading = {"Cannot be read", ""};
    Level level;
    Error error;

    if (!level_read(path, &level, NULL, &error)) {
        SDL_utf8strlcpy(heading.hint, error.message, sizeof heading.hint);
        return heading;
    }
    heading = level_heading(&level);
    level_free(&level);
    return heading;
}

void lessons_open(App *app)
{
    static const PageKind LESSONS = {PAGE_USUAL, 3, .fill = fill};
    Lessons *lessons = page_open(app, &LESSONS, sizeof *lessons);
    Menu *menu = &lessons->page.menu;
    GamePlan plan;

    while (game_plan_of_lesson(lessons->count + 1, &plan))
        lessons->headings[lessons->count++] = read_heading(plan.file.text);
    while (menu->selected < lessons->count - 1 && is_passed(app, menu->selected))
        menu->selected++;
}
