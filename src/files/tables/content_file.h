/* Loading the tables and the room templates, with a mod laid over them. */
#pragma once

#include "files/warnings.h"
#include "game/model/content.h"

/* Reads levels/ in the data folder, and checks every value. `mod` is a folder laid out in the same
 * way, or NULL: each of its tables is a patch on the game's own, and each of its rooms is added, or
 * replaces the one of its name. NULL on a fault, which names the file and the place in it. */
Content *content_load(const char *mod, Warnings *warnings, Error *error);

/* The same, from a folder laid out as levels/ is. */
Content *content_load_from(const char *folder, const char *mod, Warnings *warnings, Error *error);

/* The content may be NULL. A copy of it shares its templates, and must not be freed. */
void content_free(Content *content);
