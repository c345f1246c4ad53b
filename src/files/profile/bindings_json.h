/* The `bindings` of the settings file. Whatever the file holds, no key comes out bound twice, and
 * no control that the menus need comes out with none: either could lock the player out. */
#pragma once

#include "files/json/node.h"
#include "files/profile/settings.h"

/* A control that is left out or bad keeps what it has in `settings`, less what the file gives to
 * others. Faults are gathered as in kept_file.h. */
void bindings_from_json(const Node *all, Settings *settings, Error *faults);

json_t *bindings_to_json(const Settings *settings);

/* Makes in `stored` the changes that led from `before` to `now`. A key that is wanted and already
 * bound changes places, as it does on the Controls page. */
void bindings_merge(Settings *stored, const Settings *before, const Settings *now);
