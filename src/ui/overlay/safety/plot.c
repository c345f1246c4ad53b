#include "ui/overlay/safety/plot.h"

#include <stdio.h>

#include "base/number.h"
#include "ui/gfx/shapes.h"

enum { PERCENT = 100, PERCENT_A_RULE = 25, NO_GAP = -1 };

/* In units. */
enum { LEFT_MARGIN = 32, RIGHT_MARGIN = 12, DOT_RADIUS = 3, LABEL_GAP = 5 };

static const Legend LEGEND[] = {
    {"guard off", SWATCH_DOT, COLOUR_DANGER, NULL},
    {"guard on", SWATCH_RING, COLOUR_GOOD, NULL},
    {0},
};

/* The box between the axes. */
static SDL_Rect field_of(const Diagram *diagram, const Canvas *canvas)
{
    SDL_Rect field = diagram->viewport.box;
    int line = canvas_line_height(canvas, TEXT_BODY);

    rect_cut_left(&field, LEFT_MARGIN * canvas->unit);
    rect_cut_right(&field, RIGHT_MARGIN * canvas->unit);
    rect_cut_top(&field, 2 * line);
    rect_cut_bottom(&field, 3 * line);
    return field;
}

static SDL_Point point_at(SDL_Rect field, int gap, int part, int whole)
{
    return (SDL_Point){field.x + field.w * gap / TRIAL_GAPS[TRIAL_GAP_COUNT - 1],
                       field.y + field.h - field.h * part / whole};
}

static int index_pointed_at(const Diagram *diagram, const Canvas *canvas)
{
    SDL_Rect field = field_of(diagram, canvas);
    int nearest = NO_GAP;
    int least = canvas->width;

    for (int i = 0; canvas_hovers(canvas, diagram->viewport.box) && i < TRIAL_GAP_COUNT; i++) {
        int distance = abs(point_at(field, TRIAL_GAPS[i], 0, 1).x - canvas->pointer.x);

        nearest = distance < least ? i : nearest;
        least = int_min(least, distance);
    }
    return nearest;
}

static Tally total_of(const Tally tallies[TRIAL_GAP_COUNT])
{
    Tally total = {0};

    for (int i = 0; i < TRIAL_GAP_COUNT; i++) {
        total.skies += tallies[i].skies;
        total.dead_ends += tallies[i].dead_ends;
    }
    return total;
}

void plot_explain(const Trials *trials, Diagram *diagram, const Canvas *canvas)
{
    Tally off = total_of(trials->tallies[false]);
    Tally on = total_of(trials->tallies[true]);
    int index = index_pointed_at(diagram, canvas);

    diagram->legend = LEGEND;
    diagram->more_legend = NULL;
    diagram_say(diagram, NO_LINE,
                "Each trial lays %d seconds of sky in path mode, and tries every input on every "
                "tick. Dead ends%s: %d of %d with the guard off, and %d of %d with it on.",
                TRIAL_TICKS / TICKS_PER_SECOND,
                trials_rounds_done(trials) < TRIAL_ROUNDS ? " so far" : "", off.dead_ends,
                off.skies, on.dead_ends, on.skies);
    if (index == NO_GAP) {
        diagram_detail(
            diagram,
            "Point at a gap for its counts. Change the kinds, Speed or Margin to try again.");
        return;
    }
    off = trials->tallies[false][index];
    on = trials->tallies[true][index];
    diagram_detail(diagram, "A gap of %d ticks: %d of %d with the guard off, %d of %d with it on.",
                   TRIAL_GAPS[index], off.dead_ends, off.skies, on.dead_ends, on.skies);
}

static void draw_axes(const Canvas *canvas, SDL_Rect field, int pointed_at)
{
    int line = canvas_line_height(canvas, TEXT_BODY);
    int gap = LABEL_GAP * canvas->unit;
    int foot = field.y + field.h + gap;
    char text[16];

    for (int percent = 0; percent <= PERCENT; percent += PERCENT_A_RULE) {
        int y = point_at(field, 0, percent, PERCENT).y;

        shape_box(canvas, (SDL_Rect){field.x, y, field.w, 1}, canvas_colour(canvas, COLOUR_BORDER));
        snprintf(text, sizeof text, "%d%%", percent);
        text_draw(canvas->font, text, field.x - gap, y - line / 2,
                  canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_RIGHT));
    }
    for (int i = 0; i < TRIAL_GAP_COUNT; i++) {
        snprintf(text, sizeof text, "%d", TRIAL_GAPS[i]);
        text_draw(canvas->font, text, point_at(field, TRIAL_GAPS[i], 0, 1).x, foot,
                  canvas_style(canvas, TEXT_BODY, i == pointed_at ? COLOUR_TEXT : COLOUR_TEXT_DIM,
                               TEXT_CENTRE));
    }

    TextStyle title = canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_CENTRE);

    text_draw(canvas->font, "The chance of a dead end", field.x + field.w / 2, field.y - line - gap,
              title);
    text_draw(canvas->font, "ticks between candidates", field.x + field.w / 2, foot + line, title);
}

/* The ring is the larger, so that both show where they meet. */
static void draw_series(const Canvas *canvas, SDL_Rect field, const Tally *tallies, bool guarded)
{
    SDL_Color colour = canvas_colour(canvas, LEGEND[guarded].colour);
    int radius = (DOT_RADIUS + 2 * guarded) * canvas->unit;
    SDL_Point last = {0};

    for (int i = 0; i < TRIAL_GAP_COUNT && tallies[i].skies > 0; i++) {
        SDL_Point point = point_at(field, TRIAL_GAPS[i], tallies[i].dead_ends, tallies[i].skies);

        if (i > 0)
            shape_line(canvas, last, point, canvas->unit, colour);
        shape_ring(canvas, point, radius, guarded ? canvas->unit : radius, colour);
        last = point;
    }
}

void plot_draw(const Trials *trials, const Diagram *diagram, const Canvas *canvas)
{
    SDL_Rect field = field_of(diagram, canvas);

    draw_axes(canvas, field, index_pointed_at(diagram, canvas));
    draw_series(canvas, field, trials->tallies[true], true);
    draw_series(canvas, field, trials->tallies[false], false);
}
