/* The page on which a draft's headers are set. Its owner commits the draft when the page closes. */
#pragma once

#include "ui/app/app.h"
#include "ui/editor/draft.h"

void details_open(App *app, Draft *draft);
