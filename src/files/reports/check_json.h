/* An exit check as JSON. */
#pragma once

#include <stdio.h>

#include "techniques/exit_trace.h"

/* One line, as `check --json` prints it. */
void check_write_json(const ExitTrace *trace, bool with_waves, FILE *to);
