#include "platform/separators.h"

const char PATH_SEPARATORS[] = "/";
