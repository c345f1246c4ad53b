/* The rows of the report that have a figure to reach. Each call returns whether all were met. */
#pragma once

#include "balance/field.h"

static inline double percent(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

/* Begins the table. */
bool targets_print_careful(const Content *content, const Field *field);

/* Plays the other bots on the careful one's seeds. */
bool targets_print_yardsticks(Contestant careful, const Field *field);

/* Each prints a table of its own. */
bool targets_print_guests(Contestant contestant, int seeds);
bool targets_print_nights(Contestant contestant, int seeds);
