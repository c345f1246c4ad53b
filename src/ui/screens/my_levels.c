/* The player's own levels and rooms: to play, to edit, and to add to by dropping a file. */
#include "base/memory.h"
#include "files/whole_file.h"
#include "platform/folder.h"
#include "platform/host.h"
#include "ui/editor/editor.h"
#include "ui/editor/sheet_art.h"
#include "ui/gfx/shapes.h"
#include "ui/screens/screens.h"

enum { SIDE_WIDTH = 136, SIDE_HEIGHT = 10 * ROW_HEIGHT };
enum { ROW_NEW_LEVEL, ROW_NEW_ROOM, ROW_OPEN_FILE };
enum { COLUMN_NAME, COLUMN_PLAY, COLUMN_EDIT, COLUMN_DOWNLOAD };

typedef struct {
    char name[FILE_NAME_SIZE];
    bool is_room; /* by its folder */
    char title[CELL_SIZE];
} Entry;

/* Only the selected file is checked, since a folder may hold hundreds. */
typedef struct {
    Page page;
    Entry *entries;
    int count;
    int shown;   /* the entry that the draft or the fault is of, or -1 */
    Draft draft; /* unless there is a fault */
    Error fault;
} MyLevels;

/* Those before the files'. */
static int fixed_rows(void)
{
    return ROW_OPEN_FILE + !HOST.has_folders;
}

static Path path_of(const App *app, const Entry *entry)
{
    Path path = {""};
    Error unused;

    path_join(&path, editor_folder(app, entry->is_room).text, entry->name, &unused);
    return path;
}

static void read_title(const App *app, Entry *entry)
{
    size_t size = 0;
    Error unused;
    char *text = whole_file_read(path_of(app, entry).text, &size, &unused);
    Sheet sheet = sheet_read(text ? text : "", text ? size : 0);
    const char *title = sheet.fields[FIELD_TITLE];

    SDL_utf8strlcpy(entry->title, *title ? title : entry->name, sizeof entry->title);
    sheet_free(&sheet);
    free(text);
}

static void list_folder(MyLevels *levels, bool of_rooms)
{
    const App *app = levels->page.screen.app;
    int count = 0;
    FolderEntry *files = folder_list(editor_folder(app, of_rooms).text, "", &count);

    levels->entries =
        memory_resize(levels->entries, (size_t)levels->count + (size_t)count + 1, sizeof(Entry));
    for (int i = 0; i < count; i++) {
        Entry *entry = &levels->entries[levels->count];

        if (!grid_file_is_named(files[i].name))
            continue;
        *entry = (Entry){.is_room = of_rooms};
        SDL_strlcpy(entry->name, files[i].name, sizeof entry->name);
        read_title(app, entry);
        levels->count++;
    }
    free(files);
}

static void list(Page *page)
{
    MyLevels *levels = (MyLevels *)page;

    levels->count = 0;
    levels->shown = -1;
    list_folder(levels, false);
    list_folder(levels, true);
}

static void show(MyLevels *levels, int index)
{
    const App *app = levels->page.screen.app;
    Document document;

    levels->shown = index;
    levels->fault.message[0] = '\0';
    if (document_open(&document, path_of(app, &levels->entries[index]).text, app->content, NULL,
                      &levels->fault))
        draft_begin(&levels->draft, document);
}

static void make_new(Screen *screen, const Row *row)
{
    Error error;

    if (!editor_open_blank(screen->app, row->number == ROW_NEW_ROOM, &error))
        notice_post(&screen->app->notice, "", error.message);
}

static void choose(Screen *screen, const Row *row)
{
    const MyLevels *levels = (MyLevels *)screen;
    const Entry *entry = &levels->entries[row->number];
    GamePlan plan = {app_setup(screen->app, MODE_LEVEL), .file = path_of(screen->app, entry)};
    Error error;

    if (levels->page.menu.column == COLUMN_DOWNLOAD)
        host_download(plan.file.text);
    else if (!entry->is_room && levels->page.menu.column == COLUMN_PLAY)
        play_begin(screen->app, &plan);
    else if (!editor_open(screen->app, plan.file.text, &error))
        notice_post(&screen->app->notice, "", error.message);
}

static void choose_file(App *app)
{
    (void)app;
    host_choose_file();
}

static void add_fixed_rows(Page *page)
{
    Menu *menu = &page->menu;

    if (!HOST.has_folders) {
        menu_add(menu, "New level", "It is kept in this browser. Download it to pass it on.",
                 make_new);
        menu_add(menu, "New room", "A template for the house to build, in a mod on a desktop.",
                 make_new);
        menu_add_link(menu, "Open a file…", "A level or a room. Or drop it on this page.",
                      choose_file);
        return;
    }
    row_help(menu_add(menu, "New level", NULL, make_new),
             "Or drop a file on this window. They are kept in %s",
             editor_folder(page->screen.app, false).text);
    row_help(menu_add(menu, "New room", NULL, make_new),
             "A template for the house to build. To meet your rooms in a run: --mod %s",
             editor_folder(page->screen.app, false).text);
}

static void fill(Page *page)
{
    MyLevels *levels = (MyLevels *)page;
    Menu *menu = &page->menu;
    int selected = menu->selected - fixed_rows();

    if (selected >= 0 && selected < levels->count && selected != levels->shown)
        show(levels, selected);
    page->title = "My levels";
    menu->picks_cells = selected >= 0 && selected < levels->count &&
                        (!levels->entries[selected].is_room || !HOST.has_folders);
    add_fixed_rows(page);
    for (int i = 0; i < levels->count; i++) {
        const Entry *entry = &levels->entries[i];
        Row *row = menu_add(menu, entry->title, NULL, choose);

        row->number = i;
        row_cell(row, COLUMN_PLAY, "%s", entry->is_room ? "" : "play");
        row_cell(row, COLUMN_EDIT, "edit");
        if (!HOST.has_folders)
            row_cell(row, COLUMN_DOWNLOAD, "download");
        if (i == selected && *levels->fault.message)
            row_help(row, "%s", levels->fault.message);
        else if (i == selected)
            row_help(row, "%s: %s.", entry->name, levels->draft.findings.message);
    }
}

static void draw_picture(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const MyLevels *levels = (MyLevels *)page;
    const Draft *draft = &levels->draft;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    if (page->menu.selected < fixed_rows())
        menu_draw_text(canvas, box, "Drop a level file here", COLOUR_TEXT_DIM, TEXT_CENTRE);
    else if (*levels->fault.message)
        menu_draw_text(canvas, box, "It cannot be read", COLOUR_WARNING, TEXT_CENTRE);
    else
        sheet_art_draw_within(canvas, box, draft->document.sheet.pieces, draft->showroom.floor);
}

/* The row of a file with the same bytes, or -1. */
static int find_copy(const MyLevels *levels, LevelText text)
{
    int found = -1;

    for (int i = 0; i < levels->count && found < 0; i++) {
        LevelText other = {0};
        Error unused;

        other.bytes = whole_file_read(path_of(levels->page.screen.app, &levels->entries[i]).text,
                                      &other.size, &unused);
        if (other.bytes && level_text_equal(text, other))
            found = fixed_rows() + i;
        free(other.bytes);
    }
    return found;
}

static bool copy_in(const App *app, Document *document, Error *error)
{
    const char *name = path_name(document->path.text);
    char listed[FILE_NAME_SIZE + sizeof ".txt"];
    Path path;

    name += strspn(name, ".");
    snprintf(listed, sizeof listed, "%.255s%s", name, grid_file_is_named(name) ? "" : ".txt");
    return path_join(&path, editor_folder(app, document->sheet.is_room).text, listed, error) &&
           document_save_new(document, path, error);
}

static void add_file(Page *page, const char *path)
{
    App *app = page->screen.app;
    Document document;
    Error error;

    if (!document_open(&document, path, app->content, NULL, &error)) {
        notice_post(&app->notice, "That file was not added.", error.message);
        return;
    }
    list(page);
    if (find_copy((MyLevels *)page, document.opened) < 0 && !copy_in(app, &document, &error))
        notice_post(&app->notice, "That file was not added.", error.message);
    list(page);
    page->menu.selected = int_max(0, find_copy((MyLevels *)page, document.opened));
    page->menu.column = COLUMN_PLAY;
    document_free(&document);
}

static bool take_dropped_file(Page *page, const Command *command)
{
    if (command->kind == COMMAND_DROP)
        add_file(page, command->text);
    return command->kind == COMMAND_DROP;
}

static void release(Page *page)
{
    MyLevels *levels = (MyLevels *)page;

    free(levels->entries);
    draft_free(&levels->draft);
}

void my_levels_open(App *app)
{
    static const Column COLUMNS[] = {
        {"", 68, TEXT_LEFT}, {"", 16, TEXT_CENTRE}, {"", 16, TEXT_CENTRE}, {0}};
    static const Column COLUMNS_WITH_DOWNLOAD[] = {{"", 48, TEXT_LEFT},
                                                   {"", 14, TEXT_CENTRE},
                                                   {"", 14, TEXT_CENTRE},
                                                   {"", 24, TEXT_CENTRE},
                                                   {0}};
    static const PageKind MY_LEVELS = {
        PAGE_WIDE,    3, fill, take_dropped_file, .release = release, .draw_side = draw_picture,
        .enter = list};
    MyLevels *levels = page_open(app, &MY_LEVELS, sizeof *levels);

    levels->draft.content = app->content;
    levels->page.side_width = SIDE_WIDTH;
    levels->page.side_height = SIDE_HEIGHT;
    levels->page.menu.columns = HOST.has_folders ? COLUMNS : COLUMNS_WITH_DOWNLOAD;
    levels->page.menu.column = COLUMN_PLAY;
}

void my_levels_open_with(App *app, const char *path)
{
    my_levels_open(app);
    add_file((Page *)app->top, path);
}
