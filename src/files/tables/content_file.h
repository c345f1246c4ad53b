/* Loading the tables and the room templates. */
#pragma once

#include "base/error.h"
#include "game/model/content.h"

/* Reads levels/ in the data folder, and checks every value. NULL on a fault, which names the file
 * and the place in it. */
Content *content_load(Error *error);

/* The same, from a folder laid out as levels/ is. */
Content *content_load_from(const char *folder, Error *error);

/* The content may be NULL. A copy of it shares its templates, and must not be freed. */
void content_free(Content *content);
