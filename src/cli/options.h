/* One table describes a command's flags; getopt_long reads them, and --help prints them. */
#pragma once

#include <stdbool.h>

#include "base/error.h"

typedef enum { STATUS_YES, STATUS_NO, STATUS_BAD_INPUT } Status;

/* Set exactly one of flag, text, number and choice: where the value goes if the option is given. */
typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what --help calls the value, such as "N" */
    const char *help;
    bool *flag;
    const char **text;
    int *number; /* from low to high */
    int low, high;
    int *choice; /* the index of the word in `choices`, which ends with NULL */
    const char *const *choices;
} Option;

typedef struct {
    const char *name;    /* "fairhaunt check" */
    const char *summary; /* printed under the usage line */
    const char *operand; /* the name of its one required argument, or NULL if it takes none */
    const char **operand_text;
    const Option *options;
    int option_count;
    const bool *allows_operand; /* with no `operand`: a flag that may be followed by one, or NULL */
} Usage;

/* Returns true if the command should go on. Otherwise it has printed the help or the fault, and
 * `status` is the one to exit with. */
bool options_read(const Usage *usage, int argc, char **argv, Status *status);

/* Reads a whole decimal number from low to high, with nothing after it. */
bool options_number(const char *text, int low, int high, int *number);

/* Prints "fairhaunt: message" as one line of standard error. Whatever a terminal would obey is
 * shown escaped, so a user's text is safe in it. */
void warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same, and returns STATUS_BAD_INPUT. */
Status refuse(const char *format, ...) PRINTF_LIKE(1, 2);
