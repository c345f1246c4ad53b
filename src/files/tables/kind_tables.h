/* The tables of creatures, relics, chairs and purposes: a row for each kind. */
#pragma once

#include "files/json/node.h"

void creature_table_read(const Node *root, Content *content);
void relic_table_read(const Node *root, Content *content);
void chair_table_read(const Node *root, Content *content);
void purpose_table_read(const Node *root, Content *content);

/* A member that says how many chairs there are of each kind that it names. */
void chair_table_read_set(const Node *parent, const char *key, int set[CHAIR_KIND_COUNT]);

/* A fault unless the kind is neither a boss nor the Lodger. The creatures must have been read. */
void creature_table_need_ordinary(const Node *node, const Content *content, CreatureKind kind);
