/* Rebinding: a row for each control, and a column for each of its slots. */
#include "ui/input/layout.h"
#include "ui/screens/screens.h"

enum { RESET_ROW, FIRST_CONTROL_ROW };

typedef struct {
    Page page;
    int contested;  /* a code that another control has, pressed once; or UNBOUND */
    bool resetting; /* the reset has been chosen once */
    char message[HELP_SIZE];
} Controls;

static Settings *settings_of(const Controls *controls)
{
    return &controls->page.screen.app->profile.settings;
}

static Control chosen_control(const Controls *controls)
{
    return (Control)(controls->page.menu.selected - FIRST_CONTROL_ROW);
}

static int chosen_slot(const Controls *controls)
{
    return controls->page.menu.column - 1;
}

/* Esc, except where that is the very key to be bound: there, one that Pause already has. */
static int cancelling_key(const Controls *controls)
{
    Settings in_force = bindings_in_force(settings_of(controls), false);

    if (chosen_control(controls) != CONTROL_PAUSE || chosen_slot(controls) == BUTTON_SLOT)
        return layout_stand_in(SDL_SCANCODE_ESCAPE);
    return bindings_first_key(&in_force, CONTROL_PAUSE);
}

static void listen(Screen *screen, const Row *row)
{
    Controls *controls = (Controls *)screen;

    screen->mode = INPUT_LISTENING;
    controls->contested = UNBOUND;
    snprintf(controls->message, HELP_SIZE,
             "Press a %s for \"%s\".\nDelete clears it; %s or %s cancels.",
             chosen_slot(controls) == BUTTON_SLOT ? "controller button" : "key", row->cells[0],
             bindings_label(0, cancelling_key(controls)).text,
             app_canvas(screen->app)->controller ? "a stick" : "a click");
}

static void reset(Screen *screen, const Row *row)
{
    Controls *controls = (Controls *)screen;

    (void)row;
    controls->resetting = !controls->resetting;
    SDL_strlcpy(controls->message,
                controls->resetting ? "Choose it again to reset every key and button."
                                    : "The controls are as they came.",
                HELP_SIZE);
    if (controls->resetting)
        return;
    bindings_reset(settings_of(controls));
    app_apply_settings(screen->app);
}

static void stop_listening(Controls *controls, const char *message)
{
    controls->page.screen.mode = INPUT_CONTROLS;
    SDL_strlcpy(controls->message, message, HELP_SIZE);
}

static void assign(Controls *controls, int code)
{
    App *app = controls->page.screen.app;
    bool assigned = bindings_assign(settings_of(controls), chosen_control(controls),
                                    chosen_slot(controls), code);

    stop_listening(controls, assigned ? "" : "That would leave a control with no key at all.");
    app_play(app, assigned ? SOUND_MENU_CHOOSE : SOUND_DENIED);
    if (assigned)
        app_apply_settings(app);
}

static void offer(Controls *controls, int code)
{
    int slot = chosen_slot(controls);
    Control owner = bindings_owner(settings_of(controls), slot, code);

    if (owner == CONTROL_COUNT || owner == chosen_control(controls) ||
        code == controls->contested) {
        assign(controls, code);
        return;
    }
    controls->contested = code;
    snprintf(controls->message, HELP_SIZE,
             "%s is already \"%s\".\nPress it again to swap the two, or press another.",
             bindings_label(slot, code).text, bindings_title(owner));
    app_play(controls->page.screen.app, SOUND_DENIED);
}

static void hear(Controls *controls, const Command *command)
{
    int key = command->from_controller ? SDL_SCANCODE_UNKNOWN : command->code;
    bool cancels = key == cancelling_key(controls);

    if (key == SDL_SCANCODE_DELETE && !cancels)
        assign(controls, UNBOUND);
    else if (cancels || command->from_controller != (chosen_slot(controls) == BUTTON_SLOT))
        stop_listening(controls, "");
    else
        offer(controls, command->code);
}

static bool obey(Page *page, const Command *command)
{
    Controls *controls = (Controls *)page;
    Direction direction;

    if (page->screen.mode != INPUT_LISTENING) {
        if (command_direction(command, &direction) || page->menu.selected != RESET_ROW) {
            controls->resetting = false;
            if (command->kind != COMMAND_RELEASE)
                controls->message[0] = '\0';
        }
        return false;
    }
    if (command->kind == COMMAND_BIND)
        hear(controls, command);
    else if (command->kind == COMMAND_CLICK || command->kind == COMMAND_AWAY ||
             (command->kind == COMMAND_PRESS && !command->repeated))
        stop_listening(controls, "");
    return true;
}

static void fill(Page *page)
{
    const Controls *controls = (Controls *)page;
    Menu *menu = &page->menu;

    page->title = "Controls";
    page->help = *controls->message ? controls->message : NULL;
    menu->picks_cells = menu->selected != RESET_ROW;
    menu_add(menu, "Reset all", "Puts every key and button back as it came.", reset);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Row *row = menu_add(menu, bindings_title(control),
                            "Sticks: the left walks, the right throws sparks.\nMouse: left walks, "
                            "or on yourself waits; right throws a spark.",
                            listen);

        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            Label label = bindings_label(slot, settings_of(controls)->bindings[control][slot]);

            row_cell(row, 1 + slot, "%s", *label.text ? label.text : "–");
        }
    }
    if (page->screen.mode == INPUT_LISTENING)
        row_cell(&menu->rows[menu->selected], menu->column, "?");
}

void controls_open(App *app)
{
    static const PageKind CONTROLS = {PAGE_WIDE, 2, fill, .command = obey};
    static const Column COLUMNS[] = {{"", 24, TEXT_LEFT},
                                     {"Key", 16, TEXT_CENTRE},
                                     {"or", 18, TEXT_CENTRE},
                                     {"or", 13, TEXT_CENTRE},
                                     {"or", 15, TEXT_CENTRE},
                                     {"Button", 14, TEXT_CENTRE},
                                     {0}};
    Page *page = page_open(app, &CONTROLS, sizeof(Controls));

    page->menu.columns = COLUMNS;
    page->menu.selected = FIRST_CONTROL_ROW;
    page->menu.column = app_canvas(app)->controller ? 1 + BUTTON_SLOT : 1;
}
