/* What a first launch opens on. */
#include "platform/folder.h"
#include "ui/screens/screens.h"

static bool holds_any(const Path *folder, const char *suffix)
{
    int count;

    free(folder_list(folder->text, suffix, &count));
    return count > 0;
}

static void begin(Screen *screen, const Row *row)
{
    GamePlan plan;

    (void)row;
    if (game_plan_of_lesson(1, &plan))
        play_begin(screen->app, &plan);
}

static void fill(Page *page)
{
    page->title = "Welcome to Fairhaunt";
    page->back = "skip";
    menu_add(&page->menu, "Learn the house",
             "You have no sword: the furniture is the weapon. A few small rooms teach it, in five "
             "minutes.",
             begin);
    menu_add_link(&page->menu, "Skip the lessons", "They wait for you on the title screen.",
                  app_pop_to_title);
}

void welcome_open_if_new(App *app)
{
    static const PageKind WELCOME = {PAGE_USUAL, 2, .fill = fill};
    Profile *profile = &app->profile;

    if (!profile->writes || holds_any(&profile->folder, ".json") ||
        holds_any(&profile->runs, ".jsonl"))
        return;
    /* With a file in the folder, the next launch is no longer the first. */
    profile_save_settings(profile);
    page_open(app, &WELCOME, sizeof(Page));
}
