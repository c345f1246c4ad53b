#include "support/exhibits.h"

#include "support/check.h"

#include <string.h>

#include "support/games.h"

Exhibit *open_lab(LabKind kind, const char *seed)
{
    Error error;

    return lab_open(
        &(LabRequest){kind, seed, .save_folder = ".", .content = test_content(), .guard = true},
        &error);
}

const char *sentence(Exhibit *exhibit)
{
    static const Canvas NO_POINTER;

    exhibit->kind->explain(exhibit, &NO_POINTER);
    return exhibit->sentence;
}

void press(Exhibit *exhibit, Control control)
{
    assert_true(exhibit_command(exhibit, &(Command){COMMAND_PRESS, .control = control}));
    sentence(exhibit);
}

Knob *find_knob(Exhibit *exhibit, const char *label)
{
    int index = 0;

    while (strcmp(exhibit->knobs.all[index].label, label) != 0)
        assert_true(++index < exhibit->knobs.count);
    return &exhibit->knobs.all[index];
}

void set_knob(Exhibit *exhibit, const char *label, int value)
{
    Knob *knob = find_knob(exhibit, label);

    knob->value = value;
    exhibit->kind->turned(exhibit, (int)(knob - exhibit->knobs.all));
}
