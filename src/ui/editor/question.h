/* The page that puts one of saving's questions. */
#pragma once

#include "files/levels/saving.h"
#include "ui/app/app.h"

/* Once it has closed, the screen under it is told what came of the answer. */
typedef void Answered(Screen *asker, SavingOutcome outcome);

void question_open(App *app, Saving *saving, Answered *answered);
