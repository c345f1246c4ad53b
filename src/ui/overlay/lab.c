#include "ui/overlay/lab.h"

#include <stdio.h>

#include "ui/shapes.h"

enum { LEAVE_WIDTH = 64, MARGIN = 4 };

const char *const LAB_NAMES[LAB_COUNT + 1] = {"exit-check", "room-map", "regeneration",
                                              "safety-path"};

Exhibit *lab_open(const LabRequest *request, Error *error)
{
    static Exhibit *(*const OPEN[LAB_COUNT])(const LabRequest *, Error *) = {
        [LAB_EXIT_CHECK] = exit_lab_open,
        [LAB_ROOM_MAP] = map_lab_open,
        [LAB_REGENERATION] = regeneration_lab_open,
        [LAB_SAFETY_PATH] = safety_lab_open,
    };

    return OPEN[request->kind](request, error);
}

void lab_free(Exhibit *lab)
{
    if (lab)
        lab->kind->free(lab);
}

static SDL_Rect leave_button(const Canvas *fitted)
{
    SDL_Rect heading = exhibit_heading(fitted);

    return rect_cut_right(&heading, LEAVE_WIDTH * fitted->unit);
}

void lab_draw(Exhibit *lab, const Canvas *canvas)
{
    Canvas fitted = exhibit_canvas(canvas);
    SDL_Rect heading = exhibit_heading(&fitted);
    int margin = MARGIN * fitted.unit;
    int y = heading.y + fitted.unit;
    char leave[2 * PROMPT_SIZE];

    exhibit_draw(lab, &fitted);
    int x = 3 * margin + text_draw(fitted.font, lab->kind->title, margin, y,
                                   canvas_style(&fitted, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));

    if (lab->kind->question)
        text_draw_clipped(fitted.font, lab->kind->question, x, y, leave_button(&fitted).x - x,
                          canvas_style(&fitted, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    snprintf(leave, sizeof leave, "Leave %s", fitted.prompts[CONTROL_PAUSE]);
    knobs_draw_button(&fitted, leave_button(&fitted), leave, false);
}

bool lab_command(Exhibit *lab, const Canvas *canvas, const Command *command, bool *leave)
{
    Canvas fitted = exhibit_canvas(canvas);

    *leave = command_clicks(command, leave_button(&fitted));
    return *leave || exhibit_command(lab, command);
}
