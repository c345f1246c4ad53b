/* The house itself, before it is lit: floors, walls, decor, doors, stairs, hazards and chairs. */
#pragma once

#include "ui/house/decor/decor.h"
#include "ui/house/scene/cues.h"

void ground_draw(const Scene *scene, const Decor *decor, const Cues *cues);
