/* A seed is typed, or picked letter by letter with a controller or the mouse. */
#include "files/whole_file.h"
#include "ui/gfx/shapes.h"
#include "ui/screens/screens.h"

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-_.";

enum {
    ACROSS = 13,
    LETTER_COUNT = sizeof LETTERS - 1,
    KEY_ERASE = LETTER_COUNT,
    KEY_DONE,
    KEY_COUNT
};
enum { DOWN = LETTER_COUNT / ACROSS + 1, KEY_HEIGHT = 17, FIELD_HEIGHT = 19, GAP = 4 };

typedef struct {
    Page page;
    char *seed;
    char text[SEED_SIZE];
    int across, down; /* the controller's place among the keys */
    SDL_Rect keys[KEY_COUNT];
    char help[HELP_SIZE];
} SeedEntry;

static bool continues_a_letter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

static void type(SeedEntry *entry, const char *text)
{
    size_t length = strlen(text);

    if (strlen(entry->text) + length < SEED_SIZE && text_is_utf8(text, length))
        SDL_strlcat(entry->text, text, SEED_SIZE);
    else
        app_play(entry->page.screen.app, SOUND_DENIED);
}

static void erase(SeedEntry *entry)
{
    size_t length = strlen(entry->text);

    while (length > 0 && continues_a_letter(entry->text[--length]))
        continue;
    entry->text[length] = '\0';
}

static void accept(SeedEntry *entry)
{
    const char *start = entry->text + strspn(entry->text, " ");
    int length = (int)strlen(start);

    while (length > 0 && start[length - 1] == ' ')
        length--;
    snprintf(entry->seed, SEED_SIZE, "%.*s", length, start);
    app_pop(&entry->page.screen);
}

static void strike(SeedEntry *entry, int key)
{
    app_play(entry->page.screen.app, SOUND_MENU_MOVE);
    if (key == KEY_DONE)
        accept(entry);
    else if (key == KEY_ERASE)
        erase(entry);
    else
        type(entry, (char[]){LETTERS[key], '\0'});
}

static int chosen_key(const SeedEntry *entry)
{
    if (entry->down < DOWN - 1)
        return entry->down * ACROSS + entry->across;
    return entry->across < ACROSS / 2 ? KEY_ERASE : KEY_DONE;
}

static void move(SeedEntry *entry, Direction direction)
{
    Panel step = panel_toward((Panel){0, 0}, direction);

    if (step.x && entry->down == DOWN - 1)
        entry->across = chosen_key(entry) == KEY_ERASE ? ACROSS - 1 : 0;
    else
        entry->across = menu_turned(entry->across, step.x, ACROSS);
    entry->down = menu_turned(entry->down, step.y, DOWN);
}

static bool obey(Page *page, const Command *command)
{
    SeedEntry *entry = (SeedEntry *)page;
    bool controller = app_canvas(page->screen.app)->controller;
    Direction direction;

    for (int key = 0; key < KEY_COUNT; key++) {
        if (command_clicks(command, entry->keys[key]))
            strike(entry, key);
    }
    if (command->kind == COMMAND_TEXT)
        type(entry, command->text);
    else if (command->kind == COMMAND_ERASE || command_is(command, CONTROL_WAIT))
        erase(entry);
    else if (command_direction(command, &direction))
        move(entry, direction);
    else if (command_is(command, CONTROL_CONFIRM))
        strike(entry, controller ? chosen_key(entry) : KEY_DONE);
    else if (controller && command_is(command, CONTROL_PAUSE))
        strike(entry, KEY_DONE);
    else
        return false;
    return true;
}

/* A long seed scrolls, so that its end stays in sight. */
static void draw_field(const SeedEntry *entry, const Canvas *canvas, SDL_Rect box)
{
    int unit = canvas->unit;
    const char *shown = entry->text;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    box = rect_inset(box, GAP * unit);
    while (continues_a_letter(*shown) || text_width(canvas->font, shown, unit) > box.w - GAP * unit)
        shown++;
    menu_draw_text(canvas, box, shown, COLOUR_TEXT, TEXT_LEFT);
    rect_cut_left(&box, text_width(canvas->font, shown, unit) + unit);
    shape_box(canvas, rect_cut_left(&box, unit), canvas_colour(canvas, COLOUR_ACCENT));
}

static void draw_keys(Page *page, const Canvas *canvas, SDL_Rect box)
{
    SeedEntry *entry = (SeedEntry *)page;
    int width = box.w / ACROSS;
    int height = KEY_HEIGHT * canvas->unit;

    box = rect_centred(box, width * ACROSS, box.h);
    draw_field(entry, canvas, rect_cut_top(&box, FIELD_HEIGHT * canvas->unit));
    rect_cut_top(&box, GAP * canvas->unit);
    for (int key = 0; key < LETTER_COUNT; key++)
        entry->keys[key] =
            (SDL_Rect){box.x + key % ACROSS * width, box.y + key / ACROSS * height, width, height};
    entry->keys[KEY_DONE] = rect_cut_bottom(&box, height);
    entry->keys[KEY_ERASE] = rect_cut_left(&entry->keys[KEY_DONE], ACROSS / 2 * width);
    for (int key = 0; key < KEY_COUNT; key++) {
        const char *label = key == KEY_DONE    ? "Done"
                            : key == KEY_ERASE ? "Erase"
                                               : (char[]){LETTERS[key], '\0'};

        menu_draw_button(canvas, rect_inset(entry->keys[key], canvas->unit), label,
                         canvas->controller && key == chosen_key(entry));
    }
}

static void fill(Page *page)
{
    SeedEntry *entry = (SeedEntry *)page;
    const Canvas *canvas = app_canvas(page->screen.app);

    page->title = "Seed";
    page->help = entry->help;
    if (canvas->controller)
        snprintf(
            entry->help, HELP_SIZE,
            "%s picks a letter, %s erases, and %s is done.\nLeave it empty for a random house.",
            canvas->prompts[CONTROL_CONFIRM], canvas->prompts[CONTROL_WAIT],
            canvas->prompts[CONTROL_PAUSE]);
    else
        snprintf(entry->help, HELP_SIZE,
                 "Type a number or any word, then press %s.\nLeave it empty for a random house.",
                 canvas->prompts[CONTROL_CONFIRM]);
}

void seed_entry_open(App *app, char seed[SEED_SIZE])
{
    static const PageKind SEED_ENTRY = {PAGE_USUAL, 2, fill, obey, .draw_banner = draw_keys};
    SeedEntry *entry = page_open(app, &SEED_ENTRY, sizeof *entry);

    entry->page.screen.mode = INPUT_TYPING;
    entry->page.banner_height = FIELD_HEIGHT + GAP + DOWN * KEY_HEIGHT;
    entry->page.back = "cancel";
    entry->seed = seed;
    memcpy(entry->text, seed, SEED_SIZE);
}
