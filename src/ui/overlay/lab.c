#include "ui/overlay/lab.h"

#include "ui/gfx/shapes.h"
#include "ui/overlay/exit/lab.h"
#include "ui/overlay/map/lab.h"
#include "ui/overlay/regeneration/lab.h"
#include "ui/overlay/safety/lab.h"

enum { MARGIN = 4 };

const char *const LAB_NAMES[LAB_COUNT + 1] = {"exit-check", "room-map", "regeneration",
                                              "safety-path"};

Diagram *lab_open(LabKind kind, const LabRequest *request, Error *error)
{
    static Diagram *(*const OPEN[LAB_COUNT])(const LabRequest *, Error *) = {
        [LAB_EXIT_CHECK] = exit_lab_open,
        [LAB_ROOM_MAP] = map_lab_open,
        [LAB_REGENERATION] = regeneration_lab_open,
        [LAB_SAFETY_PATH] = safety_lab_open,
    };
    Diagram *lab = OPEN[kind](request, error);

    if (lab)
        lab->is_lab = true;
    return lab;
}

bool lab_go_to(Diagram *lab, int step, Error *error)
{
    int last = lab->timeline.last;

    if (step > last)
        return error_set(error, "there is no step %d: this trace has steps 0 to %d", step, last);
    timeline_load(&lab->timeline, last, step == LAB_LAST_STEP ? last : step);
    return true;
}

static Knob cut_leave_button(const Canvas *fitted, SDL_Rect *heading)
{
    return knobs_cut_button(fitted, heading, "Leave", CONTROL_PAUSE);
}

void lab_draw(Diagram *lab, const Canvas *canvas)
{
    Canvas fitted = diagram_canvas(canvas, LAB_HEIGHT);
    SDL_Rect heading = diagram_heading(&fitted);
    int margin = MARGIN * fitted.unit;
    int y = heading.y + fitted.unit;

    diagram_draw(lab, &fitted);
    knobs_draw_one(&fitted, cut_leave_button(&fitted, &heading));
    rect_cut_left(&heading, 3 * margin + text_draw(fitted.font, lab->kind->words->title, margin, y,
                                                   canvas_style(&fitted, TEXT_BODY, COLOUR_ACCENT,
                                                                TEXT_LEFT)));
    text_draw_clipped(fitted.font, lab->kind->words->question, heading.x, y, heading.w,
                      canvas_style(&fitted, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
}

static void leave(Diagram *lab)
{
    if (lab->kind->leave)
        lab->kind->leave(lab);
    else
        lab->leaving = true;
}

bool lab_command(Diagram *lab, const Canvas *canvas, const Command *command)
{
    Canvas fitted = diagram_canvas(canvas, LAB_HEIGHT);
    SDL_Rect heading = diagram_heading(&fitted);
    bool clicked = command_clicks(command, cut_leave_button(&fitted, &heading).box);
    Direction direction;

    if (!clicked && diagram_command(lab, command))
        return lab->leaving;
    if (clicked || (command->kind == COMMAND_PRESS && command_goes_back(command)))
        leave(lab);
    else if (command_direction(command, &direction)) /* one that the lab has no use for */
        viewport_nudge(&lab->viewport, direction);
    return lab->leaving;
}

bool lab_close(Diagram *lab, Error *report)
{
    bool reported = lab->kind->close && lab->kind->close(lab, report);

    diagram_free(lab);
    return reported;
}
