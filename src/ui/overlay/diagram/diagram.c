#include "ui/overlay/diagram/diagram.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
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

enum { LEGEND_COLUMNS = 3 };

void *diagram_new(const DiagramKind *kind, size_t size)
{
    Diagram *diagram = memory_new(1, size);

    *diagram = (Diagram){.kind = kind,
                         .viewport = {.zoom = 1, .scale = 1},
                         .knobs = {.focus = NO_KNOB, .dragged = NO_KNOB},
                         .code = kind->words->code,
                         .legend = kind->words->legend,
                         .lit_line = NO_LINE,
                         .game_pace = 1};
    return diagram;
}

void diagram_free(Diagram *diagram)
{
    diagram->kind->release(diagram);
    free(diagram);
}

void diagram_say(Diagram *diagram, int lit_line, const char *format, ...)
{
    va_list arguments;

    diagram->lit_line = lit_line;
    va_start(arguments, format);
    vsnprintf(diagram->sentence, sizeof diagram->sentence, format, arguments);
    va_end(arguments);
}

void diagram_detail(Diagram *diagram, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(diagram->detail, sizeof diagram->detail, format, arguments);
    va_end(arguments);
}

void diagram_ask(Diagram *diagram, const char *safe, const char *drastic)
{
    diagram->answers = (Knobs){.focus = ANSWER_SAFE, .dragged = NO_KNOB};
    knobs_add(&diagram->answers, (Knob){KNOB_BUTTON, .label = safe});
    knobs_add(&diagram->answers, (Knob){KNOB_BUTTON, .label = drastic});
    knobs_add(&diagram->answers, (Knob){KNOB_BUTTON, "Cancel", .key = CONTROL_PAUSE});
    diagram->viewport.dragging = diagram->timeline.scrubbing = false;
}

Canvas diagram_canvas(const Canvas *canvas, int least_height)
{
    Canvas fitted = *canvas;
    int largest = int_min(canvas->width / LEAST_WIDTH, canvas->height / least_height);

    fitted.unit = int_max(1, int_min(canvas->unit, largest));
    return fitted;
}

static void draw_code(const Diagram *diagram, const Canvas *canvas, SDL_Rect *space)
{
    int unit = canvas->unit;

    for (int line = 0; diagram->code[line]; line++) {
        SDL_Rect row = rect_cut_top(space, CODE_ROW * unit);
        bool lit = line == diagram->lit_line;

        if (lit) {
            SDL_Rect band = {row.x - MARGIN * unit, row.y, row.w + 2 * MARGIN * unit, row.h + unit};

            shape_box(canvas, band, canvas_colour(canvas, COLOUR_SELECTION));
            shape_box(canvas, rect_cut_left(&band, 2 * unit), canvas_colour(canvas, COLOUR_ACCENT));
        }
        text_draw_clipped(
            canvas->font, diagram->code[line], row.x, row.y, row.w,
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

/* They never give space back, so that no knob moves from under the pointer. */
static void draw_legends(Diagram *diagram, const Canvas *canvas, SDL_Rect *space)
{
    SDL_Rect rest = *space;

    legend_draw(diagram->legend, LEGEND_COLUMNS, canvas, &rest);
    if (diagram->more_legend)
        legend_draw(diagram->more_legend, LEGEND_COLUMNS, canvas, &rest);
    diagram->legend_height = int_max(diagram->legend_height, (space->h - rest.h) / canvas->unit);
    rect_cut_top(space, diagram->legend_height * canvas->unit);
}

/* Returns what is left of it. */
static SDL_Rect draw_side_bar(Diagram *diagram, const Canvas *canvas, SDL_Rect bar)
{
    int unit = canvas->unit;
    int gap = (canvas->height > LAB_HEIGHT * unit ? 2 * MARGIN + 1 : MARGIN + 1) * unit;
    SDL_Rect space = rect_centred(bar, bar.w - 2 * MARGIN * unit, bar.h - 2 * unit);

    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_PANEL));
    draw_code(diagram, canvas, &space);
    draw_rule(canvas, &space, gap);
    draw_legends(diagram, canvas, &space);
    draw_rule(canvas, &space, gap);
    knobs_draw(diagram_is_asking(diagram) ? &diagram->answers : &diagram->knobs, canvas, &space);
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
static void draw_keys(const Diagram *diagram, const Canvas *canvas, SDL_Rect line)
{
    const char(*key)[PROMPT_SIZE] = canvas->prompts;
    const struct {
        const char *first, *second, *does;
    } HINTS[] = {
        {key[CONTROL_PLAY], "", "play"},
        {key[CONTROL_STEP_BACK], key[CONTROL_STEP_FORWARD], "step"},
        {key[CONTROL_SLOWER], key[CONTROL_FASTER], "speed"},
        {key[CONTROL_ZOOM_OUT], key[CONTROL_ZOOM_IN], "zoom"},
        {key[CONTROL_NEXT_VIEW], "", diagram->is_lab ? "settings" : "next view"},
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

static void draw_caption(const Diagram *diagram, const Canvas *canvas, SDL_Rect box)
{
    int unit = canvas->unit;

    shape_box(canvas, rect_cut_top(&box, unit), canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_PANEL));
    box = rect_centred(box, box.w - 2 * MARGIN * unit, box.h);

    SDL_Rect last_line = rect_cut_bottom(&box, canvas_line_height(canvas, TEXT_BODY));

    /* A sentence that holds a long path takes the detail's line as well. */
    if (text_draw_wrapped(canvas->font, diagram->sentence, box.x, box.y, box.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT)) > box.h)
        return;
    if (diagram->detail[0])
        text_draw_clipped(canvas->font, diagram->detail, last_line.x, last_line.y, last_line.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    else if (!diagram_is_asking(diagram))
        draw_keys(diagram, canvas, last_line);
}

/* Under the knobs; or, in a small window, as the detail until something has been done. */
static void draw_help(Diagram *diagram, const Canvas *canvas, SDL_Rect space)
{
    const char *help = diagram->kind->words->help;

    rect_cut_top(&space, MARGIN * canvas->unit);
    if (text_wrapped_height(canvas->font, help, space.w, canvas->unit) <= space.h)
        text_draw_wrapped(canvas->font, help, space.x, space.y, space.w,
                          canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_LEFT));
    else if (!diagram->touched && !diagram->detail[0])
        diagram_detail(diagram, "%s", help);
}

void diagram_draw_picture(Diagram *diagram, const Canvas *canvas, SDL_Rect picture)
{
    /* Placed twice: explaining needs what is under the pointer, and may change the content. */
    viewport_place(&diagram->viewport, picture);
    diagram->detail[0] = '\0';
    diagram->kind->explain(diagram, canvas);
    viewport_place(&diagram->viewport, picture);

    shape_box(canvas, picture, canvas_colour(canvas, COLOUR_BACKGROUND));
    SDL_RenderSetClipRect(canvas->renderer, &picture);
    diagram->kind->draw(diagram, canvas);
    SDL_RenderSetClipRect(canvas->renderer, NULL);
}

static void draw_moment(const Diagram *diagram, const Canvas *canvas, SDL_Rect strip)
{
    if (SDL_RectEmpty(&strip))
        return;
    shape_box(canvas, strip, canvas_colour(canvas, COLOUR_BACKGROUND));
    text_draw_clipped(canvas->font, diagram->moment, strip.x + strip.w / 2, strip.y, strip.w,
                      canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_CENTRE));
}

SDL_Rect diagram_heading(const Canvas *canvas)
{
    return (SDL_Rect){0, 0, canvas->width, (BAR_HEIGHT - 1) * canvas->unit};
}

SDL_Rect diagram_draw(Diagram *diagram, const Canvas *canvas)
{
    int unit = canvas->unit;
    SDL_Rect picture = canvas_box(canvas);
    SDL_Rect heading = rect_cut_top(&picture, BAR_HEIGHT * unit);
    SDL_Rect caption = rect_cut_bottom(&picture, CAPTION_HEIGHT * unit);
    SDL_Rect side_bar = rect_cut_right(
        &picture, int_clamp(picture.w / 3, SIDE_BAR_LEAST * unit, SIDE_BAR_MOST * unit));
    SDL_Rect controls = rect_cut_bottom(&picture, BAR_HEIGHT * unit);

    timeline_advance(&diagram->timeline, canvas->now);

    SDL_Rect strip = rect_cut_top(&picture, diagram->is_lab ? 0 : TEXT_LINE_HEIGHT * unit);

    diagram_draw_picture(diagram, canvas, picture);
    draw_moment(diagram, canvas, strip);

    shape_box(canvas, controls, canvas_colour(canvas, COLOUR_PANEL));
    viewport_draw_buttons(&diagram->viewport, canvas,
                          rect_cut_right(&controls, ZOOM_BUTTONS_WIDTH * unit));
    timeline_draw(&diagram->timeline, canvas, controls);
    shape_box(canvas, rect_cut_bottom(&heading, unit), canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, heading, canvas_colour(canvas, COLOUR_PANEL));

    SDL_Rect spare = draw_side_bar(diagram, canvas, side_bar);

    if (diagram->is_lab && !diagram_is_asking(diagram))
        draw_help(diagram, canvas, spare);
    draw_caption(diagram, canvas, caption);
    return spare;
}

static void take_answer(Diagram *diagram, const Command *command)
{
    int pressed;

    if (!knobs_command(&diagram->answers, command, &pressed) &&
        (command->kind == COMMAND_CLICK || command_is(command, CONTROL_BACK)))
        pressed = ANSWER_CANCEL;
    if (pressed == NO_KNOB)
        return;
    diagram->answers.count = 0;
    diagram->kind->answered(diagram, (Answer)pressed);
}

bool diagram_command(Diagram *diagram, const Command *command)
{
    const DiagramKind *kind = diagram->kind;
    bool is_click = command->kind == COMMAND_CLICK;
    bool off_picture = is_click && !SDL_PointInRect(&command->at, &diagram->viewport.box);
    int turned = NO_KNOB;

    diagram->touched |= is_click || command->kind == COMMAND_PRESS;
    if (diagram_is_asking(diagram)) {
        take_answer(diagram, command);
        return true;
    }
    if (knobs_command(&diagram->knobs, command, &turned)) {
        if (turned != NO_KNOB && kind->turned)
            kind->turned(diagram, turned);
        return true;
    }
    if (!off_picture && kind->command && kind->command(diagram, command))
        return true;
    return timeline_command(&diagram->timeline, command) ||
           viewport_command(&diagram->viewport, command) || is_click;
}

bool diagram_animating(const Diagram *diagram)
{
    return diagram->timeline.playing || diagram->restless;
}
