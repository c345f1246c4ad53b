/* Three ways of playing for time, each of which must cost hearts and gain nothing. */
#pragma once

#include "game/model/content.h"

enum { IDLE_TURNS = 300 };

typedef enum { IDLE_PACING, IDLE_WAITING, IDLE_DOOR, IDLE_COUNT } Idling;

typedef struct {
    bool went_unhurt;
    bool gained; /* more wax, score, keys or hearts than its rooms held at first */
} IdleResult;

/* The careful bot plays some way into a run, as the seed decides, and then idles. */
IdleResult idling_try(const Content *content, Idling idling, int seed);
