#include <stddef.h>

#include "ui/screens/screens.h"

typedef enum { SWITCH, PER_CENT, SIZE } Form;

static const struct {
    const char *label, *help;
    size_t offset; /* in Settings: of a bool if it is a switch, and otherwise of an int */
    Form form;
    int low, high;
} CHOICES[] = {
    {"Effects", "How loud the house is.", offsetof(Settings, effects_volume), PER_CENT, 0,
     SOUND_FULL_VOLUME},
    {"Music", "How loud the music is.", offsetof(Settings, music_volume), PER_CENT, 0,
     SOUND_FULL_VOLUME},
    {"Mute", "Nothing is told by sound alone.", offsetof(Settings, mute), .form = SWITCH},
    {"Full screen", "The window's own size is remembered too.", offsetof(Settings, full_screen),
     .form = SWITCH},
    {"Text size", "Text grows by whole pixels, as far as the window has room.",
     offsetof(Settings, text_size), .form = SIZE},
    {"Brightness", "How well the candle lights the house. It shows no more of it.",
     offsetof(Settings, brightness), PER_CENT, LEAST_BRIGHTNESS, MOST_BRIGHTNESS},
    {"Colour-blind palette",
     "For the game and the overlay: blue and orange in place of green and red.",
     offsetof(Settings, colour_blind), .form = SWITCH},
    {"Reduced motion", "No shake, flicker, flashes or fades.", offsetof(Settings, reduced_motion),
     .form = SWITCH},
    {"Flight speed", "A slower flight is the same flight, with more time to steer.",
     offsetof(Settings, flight_speed), PER_CENT, LEAST_FLIGHT_SPEED, 100},
    {"Hints",
     "One line of advice, the first time that it applies. Turning them on again starts them "
     "afresh.",
     offsetof(Settings, hints), .form = SWITCH},
};

enum { PER_CENT_STEP = 10 };

static void *value_of(App *app, int choice)
{
    return (char *)&app->profile.settings + CHOICES[choice].offset;
}

static void turn(Screen *screen, const Row *row, int step)
{
    App *app = screen->app;
    int choice = row->number;
    int *number = value_of(app, choice);
    bool *on = value_of(app, choice);

    if (CHOICES[choice].form == SWITCH)
        *on = !*on;
    else if (CHOICES[choice].form == SIZE)
        *number = menu_turned(*number, step, TEXT_SIZE_LARGE + 1);
    else
        *number =
            int_clamp(*number + step * PER_CENT_STEP, CHOICES[choice].low, CHOICES[choice].high);
    if (on == &app->profile.settings.hints && *on)
        app->profile.settings.hints_seen = 0;
    app_apply_settings(app);
}

static void show_value(Row *row, const void *value)
{
    int low = CHOICES[row->number].low;
    int high = CHOICES[row->number].high;

    switch (CHOICES[row->number].form) {
    case SWITCH:
        row_cell(row, 1, "%s", *(const bool *)value ? "on" : "off");
        break;
    case SIZE:
        row_cell(row, 1, "%s", TEXT_SIZE_NAMES[*(const int *)value]);
        break;
    case PER_CENT:
        row_cell(row, 1, "%d%%", *(const int *)value);
        row->gauge = 100 * (*(const int *)value - low) / (high - low);
        break;
    }
}

static void fill(Page *page)
{
    page->title = "Settings";
    /* A pause is silent, but a volume is set by ear. */
    if (page->screen.app->music == MUSIC_NONE)
        page->screen.app->music = MUSIC_TITLE;
    for (int choice = 0; choice < COUNT_OF(CHOICES); choice++) {
        Row *row = menu_add(&page->menu, CHOICES[choice].label, CHOICES[choice].help, NULL);

        row->turn = turn;
        show_value(row, value_of(page->screen.app, choice));
    }
    menu_add_link(&page->menu, "Controls", "See or change any key or button.", controls_open);
}

void settings_open(App *app)
{
    static const PageKind SETTINGS = {PAGE_USUAL, 2, .fill = fill};

    page_open(app, &SETTINGS, sizeof(Page));
}
