/* Each of these measures some rows of the table, and prints them. */
#pragma once

#include "game/model/content.h"

void question_row(const Content *content);

/* The folder may be NULL. */
void route_rows(const Content *content, const char *movingai_folder);

void rule_rows(const Content *content);
void solver_rows(const Content *content);
void file_rows(const Content *content);
void frame_rows(const Content *content);
