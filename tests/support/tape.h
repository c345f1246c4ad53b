/* The real mix, recorded. SDL's disk driver writes it into a pipe, so the mixer runs just as fast
 * as the test listens. One tape at a time. */
#pragma once

#include "ui/audio/sound.h"

enum { TAPE_RATE = 24000 };

typedef struct {
    float left, right;
} Frame;

/* Frames, lent until the next recording. */
typedef struct {
    const Frame *frames;
    int count;
} Take;

typedef struct {
    double left, right; /* the mean power of each, in decibels below full scale */
    double both;
    double peak;
} Loudness;

Sound *tape_open(const char *assets);
void tape_close(Sound *sound);

/* The pipe holds some sound already, so a take begins with what came before the last call. */
Take tape_record(int seconds);

/* Records until every effect has ended. */
Take tape_record_effects(void);

Take take_part(Take take, int start, int count);
Loudness take_loudness(Take take);
