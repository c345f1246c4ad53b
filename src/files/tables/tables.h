/* The JSON tables under levels/. game/content.h gives each value's meaning and range. */
#pragma once

#include "files/json/node.h"
#include "game/model/content.h"

typedef struct {
    const char *file;
    void (*read)(const Node *root, Content *content);
} Table;

enum { TABLE_COUNT = 10 };

/* In the order in which they must be read. */
extern const Table TABLES[TABLE_COUNT];
