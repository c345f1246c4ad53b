/* An Observer of the rules that keeps which area they have turned to, for its listeners to ask. */
#pragma once

#include "game/model/state.h"

typedef struct {
    Observer observer;
    const Area *area; /* while a listener is called */
} Hearing;

/* With no listeners. It must not be moved afterwards. */
void hearing_begin(Hearing *hearing);
