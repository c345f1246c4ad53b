/* How an area's -1, 0 or 1 is shown. */
#pragma once

#include "techniques/regeneration.h"
#include "ui/gfx/theme.h"

typedef struct {
    const char *number;
    Colour colour;
} StatusSign;

static inline StatusSign status_sign(AreaStatus status)
{
    if (status == AREA_OCCUPIED)
        return (StatusSign){"0", COLOUR_AREA_HERE};
    return status == AREA_LEFT ? (StatusSign){"1", COLOUR_AREA_LEFT}
                               : (StatusSign){"-1", COLOUR_AREA_GENERATED};
}
