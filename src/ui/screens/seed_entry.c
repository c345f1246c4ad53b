/* A seed is typed, pasted, or picked letter by letter with a controller or the mouse. */
#include "base/memory.h"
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
    char refusal[HELP_SIZE]; /* why the last text was not taken, or empty */
} SeedEntry;

static bool continues_a_letter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* In bytes, of the control character that the text begins with; or 0. */
static int control_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    if (bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] < 0xa0)
        return 2;
    return bytes[0] < ' ' || bytes[0] == 0x7f;
}

/* A copy to free(), with one space for each run of control characters, and none at the ends. */
static char *as_one_line(const char *text)
{
    char *line = memory_new(strlen(text) + 1, 1);
    size_t length = 0;
    bool gap = false;

    while (*text) {
        if (control_length(text)) {
            text += control_length(text);
            gap = length > 0;
            continue;
        }
        if (gap)
            line[length++] = ' ';
        line[length++] = *text++;
        gap = false;
    }
    return line;
}

/* All of the text goes in or none, since a seed that was cut short would be another house. */
static void type(SeedEntry *entry, const char *text)
{
    char *line = as_one_line(text);
    size_t total = strlen(entry->text) + strlen(line);

    entry->refusal[0] = '\0';
    if (!*line)
        SDL_strlcpy(entry->refusal, "There is no text to paste.", HELP_SIZE);
    else if (!text_is_utf8(line, strlen(line)))
        SDL_strlcpy(entry->refusal, "That is not UTF-8 text.", HELP_SIZE);
    else if (total >= SEED_SIZE)
        snprintf(entry->refusal, HELP_SIZE,
                 "That is too long. A seed has at most %d bytes, and this would have %zu.",
                 SEED_SIZE - 1, total);
    else
        SDL_strlcat(entry->text, line, SEED_SIZE);
    if (*entry->refusal)
        app_play(entry->page.screen.app, SOUND_DENIED);
    free(line);
}

static void erase(SeedEntry *entry)
{
    size_t length = strlen(entry->text);

    while (length > 0 && continues_a_letter(entry->text[--length]))
        continue;
    entry->text[length] = entry->refusal[0] = '\0';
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

/* Only buttons are named, since a key would mean something else. */
static void name_buttons(char *text, size_t size, const Canvas *canvas)
{
    static const struct {
        Control control;
        const char *use;
    } USES[] = {
        {CONTROL_CONFIRM, "picks a letter"}, {CONTROL_WAIT, "erases"}, {CONTROL_PAUSE, "is done"}};
    size_t length = 0;

    for (int i = 0; i < COUNT_OF(USES); i++) {
        if (bindings_has_button(canvas->settings, USES[i].control))
            length += (size_t)snprintf(text + length, size - length, "%s%s %s", i ? ", " : "",
                                       canvas->prompts[USES[i].control], USES[i].use);
    }
}

static void fill(Page *page)
{
    SeedEntry *entry = (SeedEntry *)page;
    const Canvas *canvas = app_canvas(page->screen.app);
    char how[HELP_SIZE];

    if (canvas->controller && bindings_has_button(canvas->settings, CONTROL_CONFIRM))
        name_buttons(how, sizeof how, canvas);
    else
        snprintf(how, sizeof how, "Type or paste a number or any word, then press %s",
                 canvas->prompts[CONTROL_CONFIRM]);
    snprintf(entry->help, HELP_SIZE, "%s.\nLeave it empty for a random house.", how);
    page->title = "Seed";
    page->help = *entry->refusal ? entry->refusal : entry->help;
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
