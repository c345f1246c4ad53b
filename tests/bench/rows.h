/* Each of these measures some rows of the table, and prints them. */
#pragma once

/* The folder may be NULL. */
void route_rows(const char *movingai_folder);
