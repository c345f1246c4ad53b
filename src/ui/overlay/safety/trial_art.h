/* Candidates on trial: each one's checks, and the flash of one that is rejected. */
#pragma once

#include "ui/overlay/safety/painter.h"

void trial_art_draw(const Painter *painter);

/* The candidate under the pointer, if its trial has begun; or NULL. */
const Trial *trial_art_hovered(const SafetyScene *scene, const Canvas *canvas);
