#include "cli/run_options.h"

#include "game/model/content.h"

Option difficulty_option(int *difficulty)
{
    return (Option){"difficulty", "D", "easy, normal or hard (default normal)",
                    .choice = difficulty, .choices = DIFFICULTY_NAMES};
}

Option guest_option(int *guest)
{
    return (Option){"guest", "NAME", "sleepwalker (the default), governess, porter or conjuror",
                    .choice = guest, .choices = GUEST_NAMES};
}

Option night_option(int *night)
{
    return (Option){
        "night",         "N",      "0 (the default) to 10; each adds a rule to those before",
        .number = night, .low = 0, .high = LAST_NIGHT};
}
