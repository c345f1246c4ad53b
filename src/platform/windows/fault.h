/* Windows' own account of a failure, in the terms of errno, so that it is worded as on Linux. */
#pragma once

#include <stdbool.h>

/* Sets errno from GetLastError(), and returns false. */
bool fault_to_errno(void);
