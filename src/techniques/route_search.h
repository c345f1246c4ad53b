/* Finds a route through obstacles that were laid without one, as steady mode's are.
 *
 * It goes depth first, a shortest hold at a time, and coasts whenever it can, so the route looks
 * like a calm pilot's. A rocket much like one that has already failed at the same tick is not
 * tried. That keeps the search linear, and means that it can miss a very narrow way. */
#pragma once

#include "techniques/course.h"

/* Carries the course's route on to the course's last tick, with the safety area clear all the way.
 * Returns false, with the route as it was, if it finds no way. */
bool route_search(Course *course);
