#include "ui/editor/details.h"

#include "ui/menu/page.h"

enum { WAX_STEP = 25, MOST_HEARTS = 9 };

typedef struct {
    Page page;
    Draft *draft;
} Details;

/* A number's header is left out one step below `low`. */
static const struct {
    const char *label, *help;
    const char *usual; /* what leaving it out means */
    int low, high, step;
} ROWS[FIELD_COUNT] = {
    [FIELD_TITLE] = {"Title", "Type a title. A new file is named after it.", .usual = ""},
    [FIELD_HINT] = {"Hint", "Type a line for the player to read.", .usual = ""},
    [FIELD_COUNTDOWN] = {"Countdown", "The steps between one chair and the next.", "usual", 1,
                         MAX_COUNTDOWN, 1},
    [FIELD_WAX] = {"Wax", "What the player begins with.", "usual", 0, MAX_WAX, WAX_STEP},
    [FIELD_HEARTS] = {"Hearts", "What the player begins with.", "usual", 1, MOST_HEARTS, 1},
    [FIELD_GOAL] = {"Goal", "With \"clear\", the creatures must be beaten first.",
                    .usual = "stairs"},
    [FIELD_FLOOR] = {"Floor", "The floor that may draw this room.", .usual = "any"},
    [FIELD_ARENA] = {"Arena", "An arena is used for bosses, and only for them.", .usual = "no"},
};

static char *value_of(const Details *details, int field)
{
    return details->draft->document.sheet.fields[field];
}

static void check(const Details *details)
{
    Error error;

    if (!draft_check(details->draft, &error))
        notice_post(&details->page.screen.app->notice, "", error.message);
}

static void turn_number(Screen *screen, const Row *row, int step)
{
    char *value = value_of((Details *)screen, row->number);
    int low = ROWS[row->number].low;
    int by = step * ROWS[row->number].step;
    int number = *value ? (int)strtol(value, NULL, 10) + by : step > 0 ? low : low - 1;

    value[0] = '\0';
    if (number >= low)
        snprintf(value, LEVEL_TEXT_SIZE, "%d", int_min(number, ROWS[row->number].high));
    check((Details *)screen);
}

static void turn_word(Screen *screen, const Row *row, int step)
{
    const Details *details = (Details *)screen;
    char *value = value_of(details, row->number);
    const char *words[FLOOR_COUNT + 2] = {"", row->number == FIELD_GOAL ? "clear" : "yes"};
    int count = row->number == FIELD_FLOOR ? FLOOR_COUNT + 1 : 2;

    for (int i = 0; row->number == FIELD_FLOOR && i < FLOOR_COUNT; i++)
        words[i + 1] = details->draft->content->floors[i].name;

    int now = int_max(0, phrase_among((Phrase){value, .length = (int)strlen(value)}, words));

    SDL_strlcpy(value, words[menu_turned(now, step, count)], LEVEL_TEXT_SIZE);
    check(details);
}

static void fill(Page *page)
{
    const Details *details = (Details *)page;
    bool is_room = details->draft->document.sheet.is_room;

    page->title = "Details";
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (field != FIELD_TITLE && is_room != (field >= FIELD_FLOOR))
            continue;

        const char *value = value_of(details, field);
        bool selected = page->menu.count == page->menu.selected;
        Row *row = menu_add(&page->menu, ROWS[field].label, ROWS[field].help, NULL);

        row->number = (int)field;
        if (field > FIELD_HINT) {
            row->turn = ROWS[field].step ? turn_number : turn_word;
            row_cell(row, 1, "%s", *value ? value : ROWS[field].usual);
            continue;
        }
        row_cell(row, 1, "%s%s", value, selected ? "_" : "");
        if (*value)
            row_help(row, "%s%s", value, selected ? "_" : "");
    }
}

/* A header is one line, so what is pasted stops at the end of its first. */
static void type(char *value, const char *text)
{
    Phrase line = {text, .length = (int)strcspn(text, "\r\n")};
    size_t length = strlen(value);

    phrase_copy(line, value + length, LEVEL_TEXT_SIZE - length);
}

static void erase(char *value)
{
    size_t length = strlen(value);

    while (length > 0 && (value[--length] & 0xC0) == 0x80) /* it continues a letter */
        continue;
    value[length] = '\0';
}

static bool obey(Page *page, const Command *command)
{
    int field = menu_selected(&page->menu)->number;
    char *value = value_of((Details *)page, field);

    if (field > FIELD_HINT)
        return false;
    if (command->kind == COMMAND_TEXT)
        type(value, command->text);
    else if (command->kind == COMMAND_ERASE)
        erase(value);
    else if (command_is(command, CONTROL_CONFIRM))
        page->menu.selected++;
    else
        return false;
    check((Details *)page);
    return true;
}

void details_open(App *app, Draft *draft)
{
    static const PageKind DETAILS = {PAGE_USUAL, 4, fill, .command = obey};
    Details *details = page_open(app, &DETAILS, sizeof *details);

    details->draft = draft;
    details->page.back = "done";
    details->page.screen.mode = INPUT_TYPING;
}
