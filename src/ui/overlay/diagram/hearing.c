#include "ui/overlay/diagram/hearing.h"

static void turn_to(void *context, const Area *area)
{
    ((Hearing *)context)->area = area;
}

void hearing_begin(Hearing *hearing)
{
    *hearing = (Hearing){.observer = {.turn_to = turn_to, .context = hearing}};
}
