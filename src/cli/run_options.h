/* The options that choose what a run is, which every command that begins one has. Any guest and any
 * night may be asked for, whatever the player has opened. */
#pragma once

#include "cli/options.h"

/* What to put in an option's number beforehand, to learn whether it was given. */
enum { NOT_GIVEN = -1 };

Option difficulty_option(int *difficulty);
Option guest_option(int *guest);
Option night_option(int *night);

static inline int given_or(int number, int usual)
{
    return number == NOT_GIVEN ? usual : number;
}
