#include "support/diagrams.h"

#include "support/check.h"

#include <string.h>

#include "support/games.h"

Diagram *open_lab(LabKind kind, const char *seed)
{
    Error error;

    return lab_open(
        kind, &(LabRequest){seed, .save_folder = ".", .content = test_content(), .guard = true},
        &error);
}

const char *sentence(Diagram *diagram)
{
    static const Canvas NO_POINTER;

    diagram->kind->explain(diagram, &NO_POINTER);
    return diagram->sentence;
}

void press(Diagram *diagram, Control control)
{
    assert_true(diagram_command(diagram, &(Command){COMMAND_PRESS, .control = control}));
    sentence(diagram);
}

Knob *find_knob(Diagram *diagram, const char *label)
{
    int index = 0;

    while (strcmp(diagram->knobs.all[index].label, label) != 0)
        assert_true(++index < diagram->knobs.count);
    return &diagram->knobs.all[index];
}

void set_knob(Diagram *diagram, const char *label, int value)
{
    Knob *knob = find_knob(diagram, label);

    knob->value = value;
    diagram->kind->turned(diagram, (int)(knob - diagram->knobs.all));
}
