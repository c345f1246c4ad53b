/* A chapter's entries as a list, with the selected one's card and a gallery of them all beside it.
 */
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"
#include "ui/menu/tabs.h"
#include "ui/screens/parts/book_entries.h"
#include "ui/screens/parts/setup_art.h"
#include "ui/screens/screens.h"

enum { TAB_WIDTH = 88, SIDE_WIDTH = 248, SIDE_HEIGHT = 12 * ROW_HEIGHT, GAP = 4 };
enum { GALLERY_COLUMNS = 12, NICHE = 20 };

typedef struct {
    Page page;
    Tabs tabs;
    Entries chapters[CHAPTER_COUNT];
    SDL_Rect niches[MOST_ENTRIES];
} Book;

static const Entries *open_chapter(const Book *book)
{
    return &book->chapters[book->tabs.chosen];
}

static void fill(Page *page)
{
    const Book *book = (Book *)page;
    const Entries *entries = open_chapter(book);

    page->title = "Guest book";
    for (const Entry *entry = entries->each; entry < entries->each + entries->count; entry++) {
        Row *row = menu_add(&page->menu, entry->title, NULL, NULL);

        row->dim = !entry->known;
        row->icon = !entry->known                        ? "icon.unknown"
                    : book->tabs.chosen == CHAPTER_FEATS ? "icon.feat"
                                                         : "icon.book";
    }
}

static bool obey(Page *page, const Command *command)
{
    Book *book = (Book *)page;

    for (int i = 0; i < open_chapter(book)->count; i++) {
        if (command_clicks(command, book->niches[i])) {
            page->menu.selected = i;
            app_play(page->screen.app, SOUND_MENU_MOVE);
            return true;
        }
    }
    return tabs_command(&book->tabs, page, command);
}

static void draw_tabs(Page *page, const Canvas *canvas, SDL_Rect box)
{
    Book *book = (Book *)page;
    char texts[CHAPTER_COUNT][CELL_SIZE];
    const char *labels[CHAPTER_COUNT];

    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        snprintf(texts[chapter], CELL_SIZE, "%s %d/%d", CHAPTER_TITLES[chapter],
                 book->chapters[chapter].known, book->chapters[chapter].count);
        labels[chapter] = texts[chapter];
    }
    tabs_draw(&book->tabs, canvas, labels, TAB_WIDTH, box);
}

static void draw_card(const Canvas *canvas, const Entry *entry, SDL_Rect box)
{
    int unit = canvas->unit;
    int line = canvas_line_height(canvas, TEXT_BODY);
    SDL_Rect head = rect_cut_top(&box, PORTRAIT * unit);

    portrait_draw(canvas, sprites_find(canvas->sprites, "%s", entry->sprite),
                  rect_cut_left(&head, head.h), COLOUR_BORDER);
    head = rect_centred(head, head.w - 3 * GAP * unit, *entry->facts ? 2 * line : line);
    menu_draw_text(canvas, rect_cut_top(&head, line), entry->title, COLOUR_ACCENT, TEXT_LEFT);
    menu_draw_paragraph(canvas, entry->facts, head, COLOUR_TEXT_DIM);
    rect_cut_top(&box, GAP * unit);
    menu_flow_paragraph(canvas, entry->text, &box, COLOUR_TEXT);
    menu_draw_paragraph(canvas, entry->aside, box, COLOUR_TEXT_DIM);
}

/* Of one that is too large for a niche, the head and shoulders. */
static Sprite bust_of(Sprite sprite)
{
    int side = NICHE - 2;

    sprite.source.x += int_max(0, sprite.source.w - side) / 2;
    sprite.source.y += int_max(0, sprite.source.h - side) / GAP;
    sprite.source.w = int_min(sprite.source.w, side);
    sprite.source.h = int_min(sprite.source.h, side);
    return sprite;
}

static void draw_gallery(Book *book, const Canvas *canvas, SDL_Rect *box)
{
    const Entries *entries = open_chapter(book);
    int unit = canvas->unit;
    int side = NICHE * unit;
    SDL_Rect wall =
        rect_cut_bottom(box, (entries->count + GALLERY_COLUMNS - 1) / GALLERY_COLUMNS * side);

    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->each[i];
        Sprite sprite = bust_of(sprites_find(canvas->sprites, "%s", entry->sprite));
        SDL_Rect niche = {wall.x + i % GALLERY_COLUMNS * side, wall.y + i / GALLERY_COLUMNS * side,
                          side, side};
        SDL_Rect place = rect_centred(niche, sprite.source.w * unit, sprite.source.h * unit);

        book->niches[i] = niche;
        shape_box(canvas, rect_inset(niche, unit),
                  canvas_colour(canvas, entry->known ? COLOUR_SELECTION : COLOUR_PANEL));
        sprites_draw(canvas->sprites, sprite, place.x, place.y, unit);
        if (i == book->page.menu.selected || canvas_hovers(canvas, niche))
            shape_outline(canvas, niche, unit,
                          canvas_colour(canvas, i == book->page.menu.selected ? COLOUR_ACCENT
                                                                              : COLOUR_BORDER));
    }
}

static void draw_side(Page *page, const Canvas *canvas, SDL_Rect box)
{
    Book *book = (Book *)page;

    box = setup_draw_ground(canvas, box);
    draw_gallery(book, canvas, &box);
    if (page->menu.count > 0)
        draw_card(canvas, &open_chapter(book)->each[page->menu.selected], box);
}

void guest_book_open(App *app)
{
    static const PageKind BOOK = {PAGE_WIDE, 0, fill, obey, draw_tabs, .draw_side = draw_side};
    Book *book = page_open(app, &BOOK, sizeof *book);
    const GuestBook *fresh = profile_fresh_book(&app->profile);

    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        book_entries_list(&book->chapters[chapter], chapter, fresh, app->content);
    book->tabs.count = CHAPTER_COUNT;
    book->page.banner_height = TABS_HEIGHT;
    book->page.side_width = SIDE_WIDTH;
    book->page.side_height = SIDE_HEIGHT;
}
