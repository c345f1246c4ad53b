/* A line of play: a list of actions that grows. All zero is an empty one. */
#pragma once

#include "game/action.h"

typedef struct {
    Action *actions;
    int count, capacity;
} Line;

/* Makes it longer, and returns the new actions for the caller to fill in. */
Action *line_extend(Line *line, int count);

void line_copy(Line *to, const Line *from);
void line_free(Line *line);
