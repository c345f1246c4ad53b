/* The tables of creatures, relics, chairs, purposes, guests and nights: a row for each kind. */
#pragma once

#include "files/json/node.h"

void creature_table_read(const Node *root, Content *content);
void relic_table_read(const Node *root, Content *content);
void chair_table_read(const Node *root, Content *content);
void purpose_table_read(const Node *root, Content *content);
void guest_table_read(const Node *root, Content *content);
void night_table_read(const Node *root, Content *content);

/* A fault unless the kind is neither a boss nor the Lodger. The creatures must have been read. */
void creature_table_need_ordinary(const Node *node, const Content *content, CreatureKind kind);
