/* The --mod option, which every command that reads levels/ has. */
#pragma once

#include "cli/options.h"
#include "files/tables/content_file.h"

Option mod_option(const char **folder);

/* As content_load(), with its warnings on standard error. */
Content *mod_load(const char *folder, Error *error);
