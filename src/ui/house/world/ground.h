/* The house itself, before it is lit: floors, walls, doors, stairs, hazards and chairs. */
#pragma once

#include "ui/house/world/cues.h"
#include "ui/house/world/shading.h"

void ground_draw(const Scene *scene, const Shading *shading, const Cues *cues);
