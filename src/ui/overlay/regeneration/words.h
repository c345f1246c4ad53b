/* What the view and the lab of regeneration say. */
#pragma once

#include "ui/overlay/regeneration/playback.h"

/* For the DiagramKind of a struct that begins with a RegenerationPlayback. */
extern const DiagramWords REGENERATION_WORDS;
void regeneration_words_explain(Diagram *diagram, const Canvas *canvas);
