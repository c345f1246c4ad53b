#include "techniques/regeneration.h"

#include <stdbool.h>

#include "base/panel.h"

void regeneration_cross(AreaStatus *left, AreaStatus *entered)
{
    *left = AREA_LEFT;
    *entered = AREA_OCCUPIED;
}

RegenerationWait regeneration_wait(AreaStatus status, Box area, const RegenerationWatch *watch)
{
    if (status == AREA_GENERATED)
        return WAIT_FOR_VISIT;
    if (status == AREA_OCCUPIED)
        return WAIT_FOR_LEAVING;
    if (watch->unguarded)
        return WAIT_FOR_NOTHING;
    if (box_span(area, watch->player) < watch->distance)
        return WAIT_FOR_DISTANCE;
    return watch->any_lit && watch->any_lit(watch->context, area) ? WAIT_FOR_DARK
                                                                  : WAIT_FOR_NOTHING;
}

bool regeneration_claim(AreaStatus *status, Box area, const RegenerationWatch *watch)
{
    if (regeneration_wait(*status, area, watch) != WAIT_FOR_NOTHING)
        return false;
    *status = AREA_GENERATED;
    return true;
}
