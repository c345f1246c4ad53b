/* The JSON tables under levels/. game/content.h gives each value's meaning and range. */
#pragma once

#include "files/json/node.h"
#include "game/model/content.h"

typedef struct {
    const char *file;
    void (*read)(const Node *root, Content *content);
} Table;

enum { TABLE_COUNT = 6 };

extern const Table TABLES[TABLE_COUNT];

/* Fills in the table's part of the content. Letter case matters in no name. A fault is
 * "NAME:LINE:COLUMN: cause" if the text is not JSON, and else "NAME: rat.health: cause". */
bool table_parse(const Table *table, const char *name, const char *text, size_t size,
                 Content *content, Error *error);
