#include "cli/mod.h"

Option mod_option(const char **folder)
{
    return (Option){"mod", "DIR", "lay this folder's tables and rooms over the game's own",
                    .text = folder};
}

Content *mod_load(const char *folder, Error *error)
{
    Warnings warnings = warnings_to_console();

    if (folder && !*folder) {
        error_set(error, "--mod needs the name of a folder");
        return NULL;
    }
    return content_load(folder, &warnings, error);
}
