#include "ui/editor/question.h"

#include "ui/menu/page.h"

enum { ROW_SAFE, ROW_DRASTIC };

typedef struct {
    Page page;
    Saving *saving;
    Answered *answered;
} Question;

static void close_with(Question *question, SavingOutcome outcome)
{
    Screen *asker = question->page.screen.below;

    app_pop(&question->page.screen);
    question->answered(asker, outcome);
}

static void answer(Screen *screen, const Row *row)
{
    Question *question = (Question *)screen;

    close_with(question, saving_answer(question->saving, row->number == ROW_DRASTIC));
}

static void fill(Page *page)
{
    const Saving *saving = ((Question *)page)->saving;

    page->title = saving->asked == ASKED_TO_SAVE ? "Unsaved edits" : "The file has changed";
    page->help = saving->report->message;
    menu_add(&page->menu, saving->safe, NULL, answer)->number = ROW_SAFE;
    menu_add(&page->menu, saving->drastic, NULL, answer)->number = ROW_DRASTIC;
}

static bool obey(Page *page, const Command *command)
{
    Question *question = (Question *)page;

    if (command_goes_back(command))
        close_with(question, saving_cancel(question->saving));
    return command_goes_back(command);
}

void question_open(App *app, Saving *saving, Answered *answered)
{
    static const PageKind QUESTION = {PAGE_USUAL, 4, fill, .command = obey};
    Question *question = page_open(app, &QUESTION, sizeof *question);

    question->saving = saving;
    question->answered = answered;
    question->page.back = "cancel";
}
