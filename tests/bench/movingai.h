/* Moving AI's grid benchmarks: NAME.map holds a grid, and NAME.map.scen the trips across it. */
#pragma once

#include "bench/race.h"

/* Races every scenario of every map in the folder. */
void movingai_race(Race *race, const char *folder);
