#include "ui/menu/page.h"

#include "ui/gfx/shapes.h"

enum { MARGIN = 4, PADDING = 7, GAP = 4, TITLE_HEIGHT = 24 };

static const float DIMMING = 0.55F;

static void fill(Page *page)
{
    menu_clear(&page->menu);
    page->kind->fill(page);
}

static void draw_backdrop(const Page *page, const Canvas *canvas)
{
    Screen *behind = page->screen.below;
    Canvas unpointed = *canvas;

    while (!behind->kind->backdrop)
        behind = behind->below;
    unpointed.pointing = false;
    behind->kind->backdrop(behind, &unpointed);
    shape_box(canvas, canvas_box(canvas),
              colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), DIMMING));
}

/* A double frame with a stud at each corner, like a picture's. */
static void draw_frame(const Canvas *canvas, SDL_Rect box)
{
    int unit = canvas->unit;
    SDL_Rect inner = rect_inset(box, 2 * unit);

    shape_outline(canvas, rect_inset(box, -unit), unit, canvas_colour(canvas, COLOUR_BLACK));
    shape_panel(canvas, box);
    shape_outline(canvas, inner, unit, canvas_colour(canvas, COLOUR_SELECTION));
    for (int corner = 0; corner < 4; corner++) {
        SDL_Rect stud = {box.x + corner % 2 * (box.w - 3 * unit),
                         box.y + corner / 2 * (box.h - 3 * unit), 3 * unit, 3 * unit};

        shape_box(canvas, stud, canvas_colour(canvas, COLOUR_BRASS));
    }
}

static void draw_rule(const Canvas *canvas, SDL_Rect gap)
{
    shape_box(canvas, rect_centred(gap, gap.w, canvas->unit), canvas_colour(canvas, COLOUR_BORDER));
}

static void draw_title(const Page *page, const Canvas *canvas, SDL_Rect box)
{
    TextStyle style = canvas_style(canvas, TEXT_HEADING, COLOUR_ACCENT, TEXT_CENTRE);

    style.shadow = true;
    text_draw_clipped(canvas->font, page->title, box.x + box.w / 2, box.y - canvas->unit, box.w,
                      style);
}

static void draw_help(const Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Row *row = menu_selected(&page->menu);
    const char *help = page->help ? page->help : row ? row->help : "";

    menu_draw_paragraph(canvas, help, box, page->help ? COLOUR_TEXT : COLOUR_TEXT_DIM);
}

static void draw_prompts(Page *page, const Canvas *canvas, SDL_Rect box)
{
    const Row *row = menu_selected(&page->menu);
    bool listening = page->screen.mode == INPUT_LISTENING; /* no key then does its usual work */
    char text[CELL_SIZE] = "Cancel";

    if (!listening)
        snprintf(text, sizeof text, "%s: %s", menu_back_prompt(canvas), page->back);
    page->back_button = rect_cut_right(&box, text_width(canvas->font, text, canvas->unit) +
                                                 2 * PADDING * canvas->unit);
    menu_draw_button(canvas, page->back_button, text, false);
    if (!row || !(row->choose || row->turn) || listening)
        return;
    snprintf(text, sizeof text, "%s: %s", menu_choose_prompt(canvas),
             row->choose ? "choose" : "change");
    menu_draw_text(canvas, box, text, COLOUR_TEXT_DIM, TEXT_LEFT);
}

static void draw_body(Page *page, const Canvas *canvas, SDL_Rect box)
{
    if (!page->side_width) {
        menu_draw(&page->menu, canvas, box);
        return;
    }

    SDL_Rect side = rect_cut_right(&box, page->side_width * canvas->unit);

    rect_cut_right(&box, PADDING * canvas->unit);
    menu_draw(&page->menu, canvas, rect_cut_top(&box, menu_height(&page->menu, canvas)));
    page->kind->draw_side(page, canvas, side);
    if (page->kind->draw_foot)
        page->kind->draw_foot(page, canvas, box);
}

static int body_height(const Page *page, const Canvas *canvas, int room)
{
    int row = ROW_HEIGHT * canvas->unit;

    if (page->side_width)
        return int_min(page->side_height, room / canvas->unit) * canvas->unit;
    return int_min(menu_height(&page->menu, canvas), room / row * row);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    Page *page = (Page *)screen;
    int unit = canvas->unit;

    fill(page);

    int help_height = page->kind->help_lines * canvas_line_height(canvas, TEXT_BODY);
    int fixed = (2 * PADDING + TITLE_HEIGHT + page->banner_height + 2 * GAP + ROW_HEIGHT) * unit +
                help_height;
    int room = canvas->height - 2 * MARGIN * unit - fixed;
    SDL_Rect box = rect_centred(canvas_box(canvas), page->kind->width * unit,
                                fixed + body_height(page, canvas, room));

    draw_backdrop(page, canvas);
    draw_frame(canvas, box);
    box = rect_inset(box, PADDING * unit);
    draw_title(page, canvas, rect_cut_top(&box, TITLE_HEIGHT * unit));
    if (page->kind->draw_banner)
        page->kind->draw_banner(page, canvas, rect_cut_top(&box, page->banner_height * unit));

    SDL_Rect prompts = rect_cut_bottom(&box, ROW_HEIGHT * unit);
    SDL_Rect help = rect_cut_bottom(&box, help_height + unit);

    draw_rule(canvas, rect_cut_bottom(&box, (2 * GAP - 1) * unit));
    draw_body(page, canvas, box);
    draw_help(page, canvas, help);
    draw_prompts(page, canvas, prompts);
}

static void obey(Screen *screen, const Command *command)
{
    Page *page = (Page *)screen;
    const Command back = {.kind = COMMAND_PRESS, .control = CONTROL_BACK};

    fill(page);
    if (command_clicks(command, page->back_button))
        command = &back;
    if (page->kind->command && page->kind->command(page, command))
        return;
    if (command_goes_back(command))
        app_go_back(screen);
    else
        menu_command(&page->menu, screen, command);
}

static int update(Screen *screen)
{
    Page *page = (Page *)screen;

    return page->kind->update ? page->kind->update(page) : NEXT_FRAME_NEVER;
}

static void enter(Screen *screen)
{
    Page *page = (Page *)screen;

    if (page->kind->enter)
        page->kind->enter(page);
}

static void release(Screen *screen)
{
    Page *page = (Page *)screen;

    if (page->kind->release)
        page->kind->release(page);
    menu_free(&page->menu);
}

void *page_open(App *app, const PageKind *kind, size_t size)
{
    static const ScreenKind PAGE = {draw, obey, enter, update, .release = release};
    Page *page = app_push(app, &PAGE, size);

    page->kind = kind;
    page->back = "back";
    return page;
}
