#include "solver/line.h"

#include "base/memory.h"

Action *line_extend(Line *line, int count)
{
    line->count += count;
    if (line->count >= line->capacity) {
        line->capacity = 2 * line->count + 1;
        line->actions = memory_resize(line->actions, (size_t)line->capacity, sizeof(Action));
    }
    return &line->actions[line->count - count];
}

void line_copy(Line *to, const Line *from)
{
    to->count = 0;
    line_extend(to, from->count);
    for (int i = 0; i < from->count; i++)
        to->actions[i] = from->actions[i];
}

void line_free(Line *line)
{
    free(line->actions);
}
