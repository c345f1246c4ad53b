/* For platform/ alone. */
#pragma once

/* The characters that this system takes to part the folders of a path. '/' is always one. */
extern const char PATH_SEPARATORS[];
