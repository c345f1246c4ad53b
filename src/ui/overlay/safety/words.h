/* What the view and the lab of the safety path say. */
#pragma once

#include "ui/overlay/safety/playback.h"

/* For the DiagramKind of a struct that begins with a SafetyPlayback. */
extern const DiagramWords SAFETY_WORDS;
void safety_words_explain(Diagram *diagram, const Canvas *canvas);
