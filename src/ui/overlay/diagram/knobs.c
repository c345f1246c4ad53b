#include "ui/overlay/diagram/knobs.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

#include "ui/gfx/shapes.h"

enum { ROW_HEIGHT = 12, PADDING = 3, LONGEST_EVEN_RANGE = 200, LABEL_SIZE = 96 };

void knobs_add(Knobs *knobs, Knob knob)
{
    assert(knobs->count < MAX_KNOBS);
    if (knob.kind == KNOB_SWITCH)
        knob.high = 1;
    while (knob.kind == KNOB_CHOICE && knob.choices[knob.high + 1])
        knob.high++;
    knobs->all[knobs->count++] = knob;
}

void knobs_add_guard(Knobs *knobs, bool guard)
{
    knobs_add(knobs, (Knob){KNOB_SWITCH, "Guard", guard, .key = CONTROL_GUARD, .half = true});
    knobs_add(knobs,
              (Knob){KNOB_BUTTON, "Show me it failing", .key = CONTROL_SHOW_FAILING, .half = true});
}

/* The directions cannot be shortcuts, so the first of them, which is 0, stands for no key. */
static bool has_key(const Knob *knob)
{
    return knob->key != CONTROL_NORTH;
}

/* A slider's value goes as this power of how far along it is. */
static double steepness(const Knob *knob)
{
    return knob->high - knob->low > LONGEST_EVEN_RANGE ? 3 : 1;
}

/* Returns the plate, which is a little smaller than the box, so that neighbours stand apart. */
static SDL_Rect draw_plate(const Canvas *canvas, SDL_Rect box, bool chosen)
{
    SDL_Rect plate = rect_centred(box, box.w - canvas->unit, box.h - canvas->unit);
    SDL_Color colour =
        colour_mixed(canvas_colour(canvas, COLOUR_PANEL), canvas_colour(canvas, COLOUR_BORDER),
                     canvas_hovers(canvas, box) ? 0.8F : 0.4F);

    shape_box(canvas, plate, chosen ? canvas_colour(canvas, COLOUR_SELECTION) : colour);
    return plate;
}

/* On one line, level with the middle of the box. Returns its width. */
static int write_in(const Canvas *canvas, SDL_Rect box, const char *text, Colour colour,
                    TextAlign align)
{
    SDL_Rect line = rect_centred(box, box.w, canvas_line_height(canvas, TEXT_BODY));

    return text_draw_clipped(canvas->font, text, line.x + line.w * (int)align / TEXT_RIGHT, line.y,
                             line.w, canvas_style(canvas, TEXT_BODY, colour, align));
}

void knobs_draw_button(const Canvas *canvas, SDL_Rect box, const char *label, bool chosen)
{
    SDL_Rect plate = draw_plate(canvas, box, chosen);

    write_in(canvas, plate, label, chosen ? COLOUR_ACCENT : COLOUR_TEXT, TEXT_CENTRE);
}

static void draw_slider_fill(const Knob *knob, const Canvas *canvas, SDL_Rect plate)
{
    double share = (double)(knob->value - knob->low) / int_max(1, knob->high - knob->low);
    int handle = 2 * canvas->unit;
    int filled = (int)lround(pow(share, 1 / steepness(knob)) * (plate.w - handle));
    SDL_Color accent = canvas_colour(canvas, COLOUR_ACCENT);
    SDL_Rect groove = {plate.x, plate.y + plate.h - canvas->unit, plate.w, canvas->unit};

    shape_box(canvas, rect_cut_left(&groove, filled), colour_faded(accent, 0.6F));
    shape_box(canvas, groove, canvas_colour(canvas, COLOUR_BORDER));
    shape_box(canvas, (SDL_Rect){groove.x, groove.y - canvas->unit, handle, 2 * canvas->unit},
              accent);
    shape_box(canvas, rect_cut_left(&plate, filled + handle), colour_faded(accent, 0.12F));
}

/* What stands at a knob's right-hand end. */
static void describe_value(const Knob *knob, char text[LABEL_SIZE])
{
    if (knob->shown)
        snprintf(text, LABEL_SIZE, "%s", knob->shown);
    else if (knob->kind == KNOB_SLIDER)
        snprintf(text, LABEL_SIZE, "%d%s", knob->value, knob->suffix ? knob->suffix : "");
    else if (knob->kind == KNOB_CHOICE)
        snprintf(text, LABEL_SIZE, "%s", knob->choices[knob->value]);
    else if (knob->kind == KNOB_SWITCH)
        snprintf(text, LABEL_SIZE, "%s", knob->value ? "on" : "off");
    else
        text[0] = '\0';
}

static void draw_knob(const Knob *knob, const Canvas *canvas, bool focused)
{
    SDL_Rect plate = draw_plate(canvas, knob->box, false);
    SDL_Rect rest = rect_centred(plate, plate.w - 2 * PADDING * canvas->unit, plate.h);
    Colour switched = knob->value ? COLOUR_GOOD : COLOUR_WARNING;
    const char *key = has_key(knob) ? canvas->prompts[knob->key] : "";
    char value[LABEL_SIZE];

    if (knob->kind == KNOB_SLIDER)
        draw_slider_fill(knob, canvas, plate);
    if (focused)
        shape_outline(canvas, knob->box, canvas->unit, canvas_colour(canvas, COLOUR_ACCENT));
    describe_value(knob, value);
    rect_cut_right(&rest,
                   write_in(canvas, rest, value,
                            knob->kind == KNOB_SWITCH ? switched : COLOUR_ACCENT, TEXT_RIGHT));
    rect_cut_left(&rest, write_in(canvas, rest, knob->label, COLOUR_TEXT, TEXT_LEFT) +
                             PADDING * canvas->unit);
    if (text_width(canvas->font, key, canvas->unit) <= rest.w)
        write_in(canvas, rest, key, COLOUR_TEXT_DIM, TEXT_LEFT);
}

static int button_width(const Knob *knob, const Canvas *canvas)
{
    const char *key = has_key(knob) ? canvas->prompts[knob->key] : "";

    return text_width(canvas->font, knob->label, canvas->unit) +
           text_width(canvas->font, key, canvas->unit) + 4 * PADDING * canvas->unit;
}

Knob knobs_cut_button(const Canvas *canvas, SDL_Rect *bar, const char *label, Control key)
{
    Knob button = {KNOB_BUTTON, label, .key = key};

    button.box = rect_cut_right(bar, button_width(&button, canvas));
    return button;
}

void knobs_draw_one(const Canvas *canvas, Knob knob)
{
    draw_knob(&knob, canvas, false);
}

void knobs_draw(Knobs *knobs, const Canvas *canvas, SDL_Rect *space)
{
    for (int i = 0; i < knobs->count; i++) {
        Knob *knob = &knobs->all[i];

        knob->box = rect_cut_top(space, ROW_HEIGHT * canvas->unit);
        if (knob->half && i + 1 < knobs->count && knob[1].half) {
            /* Two knobs share a row evenly, unless the label of the second needs more. */
            int width = int_clamp(button_width(&knob[1], canvas), space->w / 2, space->w * 2 / 3);

            knob[1].box = rect_cut_right(&knob->box, width);
            i++;
        }
    }
    for (int i = 0; i < knobs->count; i++)
        draw_knob(&knobs->all[i], canvas, i == knobs->focus);
}

/* These return whether the knob's owner has to be told. */

static bool set_value(Knob *knob, int value)
{
    int before = knob->value;

    knob->value = int_clamp(value, knob->low, knob->high);
    return knob->value != before;
}

static bool turn(Knob *knob, int by)
{
    if (knob->kind == KNOB_SLIDER)
        return set_value(knob, knob->value + by);
    knob->value = (knob->value + by + knob->high + 1) % (knob->high + 1);
    return true;
}

static bool slide_to(Knob *knob, int x)
{
    double along = fmax(0, fmin(1, (double)(x - knob->box.x) / int_max(1, knob->box.w - 1)));

    return set_value(knob, knob->low +
                               (int)lround(pow(along, steepness(knob)) * (knob->high - knob->low)));
}

/* How far a command turns a knob, by key, wheel or click: 0 if it is not meant for it. */
static int turn_asked(const Knob *knob, const Command *command, bool focused)
{
    if (command->kind == COMMAND_WHEEL)
        return knob->kind == KNOB_SLIDER && SDL_PointInRect(&command->at, &knob->box)
                   ? command->notches
                   : 0;
    if (focused && command_is(command, CONTROL_CONFIRM))
        return 1;
    if (focused && knob->kind != KNOB_BUTTON && command_is(command, CONTROL_WEST))
        return -1;
    if (focused && knob->kind != KNOB_BUTTON && command_is(command, CONTROL_EAST))
        return 1;
    return (has_key(knob) && command_is(command, knob->key)) || command_clicks(command, knob->box);
}

static bool drag_slider(Knobs *knobs, const Command *command, int *turned)
{
    if (command->kind == COMMAND_CLICK || command->kind == COMMAND_UNCLICK)
        knobs->dragged = knobs->focus = NO_KNOB;
    else if (command->kind != COMMAND_POINT)
        return false;
    for (int i = 0; i < knobs->count; i++) {
        if (knobs->all[i].kind == KNOB_SLIDER && command_clicks(command, knobs->all[i].box))
            knobs->dragged = i;
    }
    if (knobs->dragged != NO_KNOB && slide_to(&knobs->all[knobs->dragged], command->at.x))
        *turned = knobs->dragged;
    return knobs->dragged != NO_KNOB;
}

static bool move_focus(Knobs *knobs, const Command *command)
{
    Direction direction;

    if (command_is(command, CONTROL_NEXT_VIEW))
        knobs->focus = knobs->focus + 1 < knobs->count ? knobs->focus + 1 : NO_KNOB;
    else if (knobs->focus != NO_KNOB && command_direction(command, &direction))
        knobs->focus =
            int_clamp(panel_toward((Panel){0, knobs->focus}, direction).y, 0, knobs->count - 1);
    else if (knobs->focus != NO_KNOB && command_is(command, CONTROL_PAUSE))
        knobs->focus = NO_KNOB;
    else
        return false;
    return true;
}

bool knobs_command(Knobs *knobs, const Command *command, int *turned)
{
    *turned = NO_KNOB;
    if (drag_slider(knobs, command, turned))
        return true;
    for (int i = 0; i < knobs->count; i++) {
        Knob *knob = &knobs->all[i];
        int by = turn_asked(knob, command, i == knobs->focus);

        if (by == 0)
            continue;
        if ((knob->kind == KNOB_SLIDER || !command->repeated) && turn(knob, by))
            *turned = i;
        return true;
    }
    return move_focus(knobs, command);
}
