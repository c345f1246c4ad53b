#include "support/check.h"

#include <string.h>

void assert_panel(Panel panel, int x, int y)
{
    if (panel.x != x || panel.y != y)
        fail_msg("expected %d,%d but got %d,%d", x, y, panel.x, panel.y);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected \"%s\" in \"%s\"", part, text);
}
