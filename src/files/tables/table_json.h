/* A table as JSON: from its text, under a mod's patch, and into the content. */
#pragma once

#include "files/tables/tables.h"

/* With every key in lower case, since case matters in no name. NULL on a fault, which is
 * "NAME:LINE:COLUMN: cause" if the text is not JSON. */
json_t *table_parse(const char *name, const char *text, size_t size, Error *error);

/* A table with a JSON Merge Patch applied, for the caller to own. A table that is an array of named
 * rows takes an object keyed by those names, and becomes one. It also takes a whole array, whose
 * rows replace its own, keeping only the fields that they lack. */
json_t *table_patched(json_t *table, json_t *patch);

/* Fills in the table's part of the content. A fault is "NAME: rat.health: cause". */
bool table_read(const Table *table, const char *name, const json_t *json, Content *content,
                Warnings *warnings, Error *error);
