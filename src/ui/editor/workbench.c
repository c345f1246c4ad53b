#include "ui/editor/workbench.h"

#include "ui/editor/board_art.h"
#include "ui/editor/sheet_art.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/menu_art.h"
#include "ui/overlay/diagram/diagram.h"

enum { MARGIN = 3, BAR_HEIGHT = 15, FOOT_LINES = 3, ZOOM_WIDTH = 60, ROOM_PALETTE_HEIGHT = 58 };

static void add_button(Workbench *bench, const Canvas *canvas, Knob button)
{
    bench->buttons.all[bench->buttons.count++] = button;
    knobs_draw_one(canvas, button);
}

static void draw_heading(Workbench *bench, const Canvas *canvas, SDL_Rect box)
{
    static const struct {
        const char *label;
        Control key;
    } BUTTONS[] = {{"Leave", CONTROL_PAUSE},
                   {"Save", CONTROL_SAVE},
                   {"Details", CONTROL_MAP},
                   {"Redo", CONTROL_STEP_FORWARD},
                   {"Undo", CONTROL_STEP_BACK}};
    const Document *document = &bench->draft.document;
    const char *title = document->sheet.fields[FIELD_TITLE];
    Error name;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        add_button(bench, canvas, knobs_cut_button(canvas, &box, BUTTONS[i].label, BUTTONS[i].key));
    if (!*title && document->has_file)
        title = path_name(document->path.text);
    if (!*title)
        title = document->sheet.is_room ? "A new room" : "A new level";
    error_set(&name, "%s%s", bench->draft.unsaved ? "• " : "", title);
    box = rect_centred(box, box.w - 2 * MARGIN * canvas->unit, box.h);
    menu_draw_text(canvas, box, name.message, COLOUR_ACCENT, TEXT_LEFT);
}

static void draw_showroom(const Showroom *showroom, const Canvas *canvas, SDL_Rect box)
{
    Error caption;

    error_set(&caption, showroom->pieces.cells ? "As built: %s" : "No floor has room for it",
              showroom->floor->title);
    menu_draw_text(canvas, rect_cut_top(&box, BAR_HEIGHT * canvas->unit), caption.message,
                   COLOUR_TEXT_DIM, TEXT_CENTRE);
    if (showroom->pieces.cells)
        sheet_art_draw_within(canvas, box, showroom->pieces, showroom->floor);
}

static void draw_side(Workbench *bench, const Canvas *canvas, SDL_Rect box)
{
    static const char *const TOOLS[TOOL_COUNT + 1] = {"draw", "box", "fill"};
    bool is_room = bench->draft.document.sheet.is_room;
    int row = BAR_HEIGHT * canvas->unit;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    box = rect_inset(box, MARGIN * canvas->unit);
    add_button(bench, canvas,
               (Knob){KNOB_BUTTON, is_room ? "Build it another way" : "Play it",
                      .key = CONTROL_PLAY, .box = rect_cut_bottom(&box, row)});
    if (!is_room)
        add_button(bench, canvas,
                   (Knob){KNOB_BUTTON, bench->search.solver ? "Stop searching" : "Can it be won?",
                          .key = CONTROL_SKIP, .box = rect_cut_bottom(&box, row)});

    SDL_Rect switches = rect_cut_bottom(&box, row);

    if (!is_room)
        add_button(bench, canvas,
                   (Knob){KNOB_SWITCH, "Waves", bench->numbered, .key = CONTROL_SHADE,
                          .box = rect_cut_right(&switches, switches.w / 2)});
    add_button(bench, canvas,
               (Knob){KNOB_CHOICE, "Tool", (int)bench->board.tool, .choices = TOOLS,
                      .key = CONTROL_SHOW_FAILING, .box = switches});
    if (is_room)
        draw_showroom(&bench->draft.showroom, canvas,
                      rect_cut_bottom(&box, box.h - ROOM_PALETTE_HEIGHT * canvas->unit));
    palette_draw(&bench->palette, canvas, box, bench->draft.showroom.floor);
}

static Error help_words(const Board *board, const Canvas *canvas)
{
    static const char *const EDGES[DIRECTION_COUNT] = {"top", "right", "bottom", "left"};
    const char(*keys)[PROMPT_SIZE] = canvas->prompts;
    Error words;

    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        if (canvas_hovers(canvas, board->handles[i / 2][i % 2])) {
            error_set(&words, "Moves the %s edge %s.", EDGES[i / 2], i % 2 ? "out" : "in");
            return words;
        }
    }
    if (canvas->pointing)
        error_set(&words, "Left paints, right erases. Drag a thing to move it. %s picks its brush.",
                  keys[CONTROL_LOOK]);
    else
        error_set(&words, "%s paints, %s erases. %s %s and %s choose. %s and a direction resizes.",
                  keys[CONTROL_CONFIRM], keys[CONTROL_BACK], keys[CONTROL_SLOWER],
                  keys[CONTROL_FASTER], keys[CONTROL_NEXT_VIEW], keys[CONTROL_AIM]);
    return words;
}

static void draw_place(const Workbench *bench, const Canvas *canvas, SDL_Rect line)
{
    Grid pieces = bench->draft.document.sheet.pieces;
    Panel cursor = bench->board.cursor;
    Error words;

    error_set(&words, "%s at %d,%d of %d x %d",
              palette_describe(&bench->palette, *grid_at(pieces, cursor)).title, cursor.x, cursor.y,
              pieces.width, pieces.height);
    menu_draw_text(canvas, line, words.message, COLOUR_TEXT_DIM, TEXT_LEFT);
}

/* A report that needs a second line takes the help's. */
static void draw_foot(Workbench *bench, const Canvas *canvas, SDL_Rect box)
{
    const Draft *draft = &bench->draft;
    int line = canvas_line_height(canvas, TEXT_BODY);
    Error report = *bench->report.message ? bench->report : win_search_words(&bench->search);
    Error findings;

    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    box = rect_inset(box, MARGIN * canvas->unit);
    error_set(&findings, "%s%s.", draft->sound ? "✓ " : "", draft->findings.message);
    menu_draw_text(canvas, rect_cut_top(&box, line), findings.message,
                   draft->sound ? COLOUR_GOOD : COLOUR_WARNING, TEXT_LEFT);
    if (*report.message)
        menu_flow_paragraph(canvas, report.message, &box, COLOUR_TEXT);
    else
        draw_place(bench, canvas, rect_cut_top(&box, line));
    if (box.h >= line && *canvas->prompts[CONTROL_BACK]) /* not while a page takes typing */
        menu_draw_text(canvas, box, help_words(&bench->board, canvas).message, COLOUR_TEXT_DIM,
                       TEXT_LEFT);
}

/* It names the keys that everyone knows, and on a controller the stand-ins. */
static Canvas fitted_canvas(const Canvas *window)
{
    Canvas fitted = diagram_canvas(window, LAB_HEIGHT);

    SDL_strlcpy(fitted.prompts[CONTROL_STEP_BACK],
                window->controller ? window->prompts[STAND_IN_FOR_UNDO] : "Ctrl+Z", PROMPT_SIZE);
    SDL_strlcpy(fitted.prompts[CONTROL_STEP_FORWARD], "Ctrl+Y", PROMPT_SIZE);
    if (window->controller)
        SDL_strlcpy(fitted.prompts[CONTROL_PLAY], window->prompts[STAND_IN_FOR_PLAY], PROMPT_SIZE);
    return fitted;
}

void workbench_draw(Workbench *bench, const Canvas *window)
{
    Canvas fitted = fitted_canvas(window);
    const Canvas *canvas = &fitted;
    int unit = canvas->unit;
    int foot = FOOT_LINES * canvas_line_height(canvas, TEXT_BODY) + 2 * MARGIN * unit;
    SDL_Rect box = canvas_box(canvas);

    bench->buttons.count = 0;
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    draw_heading(bench, canvas, rect_cut_top(&box, BAR_HEIGHT * unit));
    draw_foot(bench, canvas, rect_cut_bottom(&box, foot));
    draw_side(bench, canvas,
              rect_cut_right(&box, (PALETTE_COLUMNS * PALETTE_CELL + 2 * MARGIN) * unit));

    SDL_Rect zoom = {box.x + box.w - ZOOM_WIDTH * unit, box.y + box.h - (BAR_HEIGHT - 2) * unit,
                     ZOOM_WIDTH * unit, (BAR_HEIGHT - 2) * unit};

    board_art_draw(&bench->board, canvas, box, &bench->search, bench->numbered);
    viewport_draw_buttons(&bench->board.viewport, canvas, zoom);
}
