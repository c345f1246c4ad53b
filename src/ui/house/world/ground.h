/* The house itself, before it is lit: floors, walls, doors, stairs, hazards and chairs. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/shading.h"

void ground_draw(const Scene *scene, const Shading *shading, const Cues *cues);
