#include "files/reports/check_json.h"

#include "base/memory.h"

/* The trace of a long corridor runs to gigabytes, so it is printed as it goes and never held as a
 * tree. It has only numbers and digits, so nothing needs escaping. */
static void write_waves(const ExitTrace *trace, FILE *to)
{
    Grid grid = trace->question.grid;
    char *row = memory_new((size_t)grid.width + 1, 1);

    fputs(", \"trace\": [", to);
    for (int wave = 1; wave <= trace->answer.waves && !ferror(to); wave++) {
        fputs(wave > 1 ? ", [" : "[", to);
        for (int y = 0; y < grid.height; y++)
            fprintf(to, "%s\"%s\"", y > 0 ? ", " : "", exit_trace_row(trace, wave, y, row));
        fputc(']', to);
    }
    fputc(']', to);
    free(row);
}

void check_write_json(const ExitTrace *trace, bool with_waves, FILE *to)
{
    fprintf(to, "{\"reachable\": %s, \"waves\": %d", trace->answer.reachable ? "true" : "false",
            trace->answer.waves);
    if (with_waves)
        write_waves(trace, to);
    fputs("}\n", to);
}
