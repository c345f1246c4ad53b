#include "ui/overlay/exhibit.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/gfx/shapes.h"

/* In units. */
enum {
    LEAST_WIDTH = 480,
    BAR_HEIGHT = 14,
    CAPTION_HEIGHT = 34,
    SIDE_BAR_LEAST = 184,
    SIDE_BAR_MOST = 210,
    ZOOM_BUTTONS_WIDTH = 54,
    CODE_ROW = 10,
    MARGIN = 4,
    KEY_PADDING = 3,
};

Exhibit exhibit_of(const ExhibitKind *kind, int rate)
{
    return (Exhibit){.kind = kind,
                     .timeline = {.rate = rate},
                     .viewport = {.zoom = 1, .scale = 1},
                     .knobs = {.focus = NO_KNOB, .dragged = NO_KNOB},
                     .lit_line = NO_LINE,
                     .game_pace = 1};
}

void exhibit_say(Exhibit *exhibit, int lit_line, const char *format, ...)
{
    va_list arguments;

    exhibit->lit_line = lit_line;
    va_start(arguments, format);
    vsnprintf(exhibit->sentence, sizeof exhibit->sentence, format, arguments);
    va_end(arguments);
}

void exhibit_detail(Exhibit *exhibit, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(exhibit->detail, sizeof exhibit->detail, format, arguments);
    va_end(arguments);
}

Canvas exhibit_canvas(const Canvas *canvas, int least_height)
{
    Canvas fitted = *canvas;
    int largest = int_min(canvas->width / LEAST_WIDTH, canvas->height / least_height);

    fitted.unit = int_max(1, int_min(canvas->unit, largest));
    return fitted;
}

static void draw_code(const Exhibit *exhibit, const Canvas *canvas, SDL_Rect *space)
{
    int unit = canvas->unit;

    for (int line = 0; exhibit->kind->code[line]; line++) {
        SDL_Rect row = rect_cut_top(space, CODE_ROW * unit);
        bool lit = line == exhibit->lit_line;

        if (lit) {
            SDL_Rect band = {row.x - MARGIN * unit, row.y, row.w + 2 * MARGIN * unit, row.h + unit};

            shape_box(canvas, band, canvas_colour(canvas, COLOUR_SELECTION));
            shape_box(canvas, rect_cut_left(&band, 2 * unit), canvas_colour(canvas, COLOUR_ACCENT));
        }
        text_draw_clipped(
            canvas->font, exhibit->kind->code[line], row.x, row.y, row.w,
            canvas_style(canvas, TEXT_BODY, lit ? COLOUR_ACCENT : COLOUR_TEXT_DIM, TEXT_LEFT));
    }
}

/* The gap between two parts of the side bar, with a line along it. */
static void draw_rule(const Canvas *canvas, SDL_Rect *space, int gap)
{
    SDL_Rect strip = rect_cut_top(space, gap);

    shape_box(canvas, rect_centred(strip, strip.w, canvas->unit),
              colour_faded(canvas_colour(canvas, COLOUR_BORDER), 0.5F));
}

/* Returns what is left of it. */
static SDL_Rect draw_side_bar(Exhibit *exhibit, const Canvas *canvas, SDL_Rect bar)
{
    int unit = canvas->unit;
    int gap = (canvas->height > LAB_HEIGHT * unit ? 2 * MARGIN + 1 : MARGIN + 1) * unit;
    SDL_Rect space = rect_centred(bar, bar.w - 2 * MARGIN * unit, bar.h - 2 * unit);

    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_PANEL));
    draw_code(exhibit, canvas, &space);
    draw_rule(canvas, &space, gap);
    legend_draw(exhibit->kind->legend, canvas, &space);
    draw_rule(canvas, &space, gap);
    knobs_draw(&exhibit->knobs, canvas, &space);
    return space;
}

/* Takes a key's cap off the left of a line. */
static void draw_key(const Canvas *canvas, SDL_Rect *line, const char *name)
{
    int unit = canvas->unit;
    SDL_Rect cap =
        rect_cut_left(line, text_width(canvas->font, name, unit) + 2 * KEY_PADDING * unit);

    shape_box(canvas, cap, canvas_colour(canvas, COLOUR_BORDER));
    text_draw(canvas->font, name, cap.x + KEY_PADDING * unit, cap.y,
              canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    rect_cut_left(line, unit);
}

/* As many as there is space for. */
static void draw_keys(const Exhibit *exhibit, const Canvas *canvas, SDL_Rect line)
{
    const char(*key)[PROMPT_SIZE] = canvas->prompts;
    const struct {
        const char *first, *second, *does;
    } HINTS[] = {
        {key[CONTROL_PLAY], "", "play"},
        {key[CONTROL_STEP_BACK], key[CONTROL_STEP_FORWARD], "step"},
        {key[CONTROL_SLOWER], key[CONTROL_FASTER], "speed"},
        {key[CONTROL_ZOOM_OUT], key[CONTROL_ZOOM_IN], "zoom"},
        {key[CONTROL_NEXT_VIEW], "", exhibit->kind->help ? "settings" : "next view"},
        {canvas->controller ? "" : "Right drag", "", "pan"},
    };
    TextStyle style = canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT);

    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        int needed = text_width(canvas->font, HINTS[i].first, canvas->unit) +
                     text_width(canvas->font, HINTS[i].second, canvas->unit) +
                     text_width(canvas->font, HINTS[i].does, canvas->unit);

        if (!HINTS[i].first[0] || needed + 5 * KEY_PADDING * canvas->unit > line.w)
            continue;
        draw_key(canvas, &line, HINTS[i].first);
        if (HINTS[i].second[0])
            draw_key(canvas, &line, HINTS[i].second);
        rect_cut_left(&line,
                      text_draw(canvas->font, HINTS[i].does, line.x + canvas->unit, line.y, style) +
                          3 * MARGIN * canvas->unit);
    }
}

static void draw_caption(const Exhibit *exhibit, const Canvas *canvas, SDL_Rect box)
{
    int unit = canvas->unit;

    shape_box(canvas, rect_cut_top(&box, unit), canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    box = rect_centred(box, box.w - 2 * MARGIN * unit, box.h);

    SDL_Rect last_line = rect_cut_bottom(&box, canvas_line_height(canvas, TEXT_BODY));

    /* A sentence that holds a long path takes the detail's line as well. */
    if (text_draw_wrapped(canvas->font, exhibit->sentence, box.x, box.y, box.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT)) > box.h)
        return;
    if (exhibit->detail[0])
        text_draw_clipped(canvas->font, exhibit->detail, last_line.x, last_line.y, last_line.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    else
        draw_keys(exhibit, canvas, last_line);
}

/* Under the knobs; or, in a small window, as the detail until something has been done. */
static void draw_help(Exhibit *exhibit, const Canvas *canvas, SDL_Rect space)
{
    const char *help = exhibit->kind->help;

    rect_cut_top(&space, MARGIN * canvas->unit);
    if (text_wrapped_height(canvas->font, help, space.w, canvas->unit) <= space.h)
        text_draw_wrapped(canvas->font, help, space.x, space.y, space.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT));
    else if (!exhibit->touched && !exhibit->detail[0])
        exhibit_detail(exhibit, "%s", help);
}

static void draw_stage(Exhibit *exhibit, const Canvas *canvas, SDL_Rect stage)
{
    /* Placed twice: explaining needs what is under the pointer, and may change the content. */
    viewport_place(&exhibit->viewport, stage);
    exhibit->detail[0] = '\0';
    exhibit->kind->explain(exhibit, canvas);
    viewport_place(&exhibit->viewport, stage);

    shape_box(canvas, stage, canvas_colour(canvas, COLOUR_BACKGROUND));
    SDL_RenderSetClipRect(canvas->renderer, &stage);
    exhibit->kind->draw(exhibit, canvas);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

SDL_Rect exhibit_heading(const Canvas *canvas)
{
    return (SDL_Rect){0, 0, canvas->width, (BAR_HEIGHT - 1) * canvas->unit};
}

SDL_Rect exhibit_draw(Exhibit *exhibit, const Canvas *canvas)
{
    int unit = canvas->unit;
    SDL_Rect stage = canvas_box(canvas);
    SDL_Rect heading = rect_cut_top(&stage, BAR_HEIGHT * unit);
    SDL_Rect caption = rect_cut_bottom(&stage, CAPTION_HEIGHT * unit);
    SDL_Rect side_bar =
        rect_cut_right(&stage, int_clamp(stage.w / 3, SIDE_BAR_LEAST * unit, SIDE_BAR_MOST * unit));
    SDL_Rect controls = rect_cut_bottom(&stage, BAR_HEIGHT * unit);

    timeline_advance(&exhibit->timeline, canvas->now);
    draw_stage(exhibit, canvas, stage);

    shape_box(canvas, controls, canvas_colour(canvas, COLOUR_PANEL));
    viewport_draw_buttons(&exhibit->viewport, canvas,
                          rect_cut_right(&controls, ZOOM_BUTTONS_WIDTH * unit));
    timeline_draw(&exhibit->timeline, canvas, controls);
    shape_box(canvas, rect_cut_bottom(&heading, unit), canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, heading, canvas_colour(canvas, COLOUR_PANEL));

    SDL_Rect spare = draw_side_bar(exhibit, canvas, side_bar);

    if (exhibit->kind->help)
        draw_help(exhibit, canvas, spare);
    draw_caption(exhibit, canvas, caption);
    return spare;
}

bool exhibit_command(Exhibit *exhibit, const Command *command)
{
    const ExhibitKind *kind = exhibit->kind;
    bool is_click = command->kind == COMMAND_CLICK;
    bool off_stage = is_click && !SDL_PointInRect(&command->at, &exhibit->viewport.stage);
    int turned = NO_KNOB;

    exhibit->touched |= is_click || command->kind == COMMAND_PRESS;
    if (knobs_command(&exhibit->knobs, command, &turned)) {
        if (turned != NO_KNOB && kind->turned)
            kind->turned(exhibit, turned);
        return true;
    }
    if (!off_stage && kind->command && kind->command(exhibit, command))
        return true;
    return timeline_command(&exhibit->timeline, command) ||
           viewport_command(&exhibit->viewport, command) || is_click;
}

bool exhibit_animating(const Exhibit *exhibit)
{
    return exhibit->timeline.playing || exhibit->restless;
}
