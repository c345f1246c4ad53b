/* The safety path's pseudocode, and the sentence for each moment. */
#pragma once

#include "ui/overlay/safety/safety_scene.h"

const char *const *safety_words_code(CourseMode mode);

/* Sets the sentence and the lit line. */
void safety_words_say(SafetyScene *scene);

/* Sets the detail to a candidate's record. */
void safety_words_detail(SafetyScene *scene, const Trial *trial);
