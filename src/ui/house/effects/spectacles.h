/* The moments that are worth a show. Each draws one cue on the framebuffer's scene. */
#pragma once

#include "ui/house/scene/cues.h"
#include "ui/house/scene/scene.h"

void spectacle_burst(const Scene *scene, const Cue *cue);

/* A creature's blow on another is traced from the one to the other. */
void spectacle_wound(const Scene *scene, const Cue *cue);

/* `before` is the cue that came before, or NULL. If that is another's blow, it sends the victim
 * flying. */
void spectacle_defeat(const Scene *scene, const Cue *cue, const Cue *before);

void spectacle_entrance(const Scene *scene, const Cue *cue);
void spectacle_rearranging(const Scene *scene, const Cue *cue);
