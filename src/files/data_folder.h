/* Where the assets and tables are: share/fairhaunt, beside the program or beside its folder. */
#pragma once

#include "platform/path.h"

/* The path of a file or folder of the data, such as "levels" or "assets/atlas.png". If there is
 * none, the error names the folders that were searched. */
bool data_folder_find(const char *name, Path *path, Error *error);
