/* Only the list belongs here, with its steps: a test links a longer history in its place. */
#include "files/state/migrations.h"

const Migration MIGRATIONS[] = {NULL};
