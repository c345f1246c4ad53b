/* What the view and the lab of the exit check say. */
#pragma once

#include "ui/overlay/exit/playback.h"

/* For the DiagramKind of a struct that begins with an ExitPlayback. */
extern const DiagramWords EXIT_WORDS;
void exit_words_explain(Diagram *diagram, const Canvas *canvas);
