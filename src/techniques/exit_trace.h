/* A listener that keeps the last exit check that it heard, so that its scratch grid can be shown
 * at any moment, in any order. It needs only the wave in which each panel was marked. */
#pragma once

#include "base/language.h"
#include "techniques/exit_check.h"

C_LINKAGE_BEGIN

typedef enum { WAVE_EMPTY, WAVE_CURRENT, WAVE_NEXT, WAVE_BLOCKED, WAVE_STATE_COUNT } WaveState;

/* Starts zeroed. It points into itself, so it is not copied. */
typedef struct {
    ExitQuestion question; /* a deep copy, which may be asked again; all zero until one is heard */
    ExitAnswer answer;
    int marked_count;
    int *marked_in; /* for each panel, row by row: its wave, or 0 */
    Footings footings;
    Panel candidate; /* the first */
    Panel *targets;  /* and after them, every candidate */
} ExitTrace;

/* Do not ask a trace's own question with its own listener. */
ExitListener exit_trace_listener(ExitTrace *trace);
void exit_trace_free(ExitTrace *trace);

/* The wave in which a panel was marked, which is its walking distance, or 0 if it never was. */
int exit_trace_wave(const ExitTrace *trace, Panel panel);

/* A panel's state in a wave, after marking or after promotion as well. Wave 0, promoted, is the
 * grid as it was laid. */
WaveState exit_trace_state(const ExitTrace *trace, Panel panel, int wave, bool promoted);

/* One row of a wave, after marking, as the digits 0 to 3. Returns `text`, which must have space
 * for the grid's width and one more. */
char *exit_trace_row(const ExitTrace *trace, int wave, int y, char *text);

C_LINKAGE_END
