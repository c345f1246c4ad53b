/* What the view and the lab of the room map say. */
#pragma once

#include "ui/overlay/map/playback.h"

/* For the DiagramKind of a struct that begins with a MapPlayback. */
extern const DiagramWords MAP_WORDS;
void map_words_explain(Diagram *diagram, const Canvas *canvas);
