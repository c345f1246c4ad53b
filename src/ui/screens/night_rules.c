/* Every rule of a night, in the order that the nights add them. */
#include "ui/screens/screens.h"

typedef struct {
    Page page;
    int night;
    char title[CELL_SIZE];
} NightRules;

static void fill(Page *page)
{
    const NightRules *rules = (NightRules *)page;

    page->title = rules->title;
    page->help = rules->night
                     ? NULL
                     : "The house keeps its usual rules. Each later night adds one of its own.";
    for (int night = 1; night <= rules->night; night++) {
        const Description *words = &page->screen.app->content->nights[night].description;
        Row *row = menu_add(&page->menu, "", NULL, NULL);

        row_cell(row, 0, "%d", night);
        row_cell(row, 1, "%s", words->text);
        row_help(row, "%s", words->title);
    }
}

void night_rules_open(App *app, int night)
{
    static const PageKind RULES = {PAGE_WIDE, 1, .fill = fill};
    static const Column COLUMNS[] = {
        {"Night", 9, TEXT_LEFT}, {"Adds this rule", 91, TEXT_LEFT}, {0}};
    NightRules *rules = page_open(app, &RULES, sizeof *rules);

    rules->night = night;
    rules->page.menu.columns = COLUMNS;
    snprintf(rules->title, sizeof rules->title, "Night %d", night);
}
