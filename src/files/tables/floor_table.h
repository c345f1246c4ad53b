/* levels/floors.json: an array, from the cellar up. */
#pragma once

#include "files/json/node.h"

/* The creatures must have been read. Once the game's own array has named the floors, this also
 * takes an object that is keyed by those names. */
void floor_table_read(const Node *root, Content *content);
