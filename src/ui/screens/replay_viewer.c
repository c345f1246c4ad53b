#include "ui/screens/screens.h"

bool replay_viewer_open(App *app, const char *run_file, Error *error)
{
    (void)app;
    return error_set(error, "%s: there is no replay viewer", run_file);
}
