/* The words that go with a page. */
#pragma once

#include "ui/overlay/exhibit.h"
#include "ui/overlay/regeneration/chronicle.h"

extern const char *const STORY_CODE[];

/* Sets the lit line and the sentence. */
void story_tell(Exhibit *exhibit, Page page);

/* Sets the detail, if the panel is in an area. */
void story_describe(Exhibit *exhibit, const Moment *moment, Panel panel);
