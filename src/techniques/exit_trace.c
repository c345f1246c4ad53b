#include "techniques/exit_trace.h"

#include "base/memory.h"

static void begin(ExitTrace *trace, const ExitQuestion *asked)
{
    size_t panels = (size_t)asked->grid.width * (size_t)asked->grid.height;
    Grid grid = grid_over(memory_new(panels, 1), asked->grid.width, asked->grid.height);
    int candidates = exit_candidate_count(asked);

    exit_trace_free(trace);
    grid_copy(grid, asked->grid);
    trace->marked_in = memory_new(panels, sizeof *trace->marked_in);
    trace->footings = *asked->footings;
    trace->targets =
        memory_new((size_t)asked->target_count + (size_t)candidates + 1, sizeof(Panel));
    for (int i = 0; i < asked->target_count; i++)
        trace->targets[i] = asked->targets[i];
    for (int i = 0; i < candidates; i++)
        trace->targets[asked->target_count + i] = asked->candidate[i];
    trace->candidate = trace->targets[asked->target_count];
    trace->question = *asked;
    trace->question.grid = grid;
    trace->question.footings = &trace->footings;
    trace->question.targets = trace->targets;
    if (asked->candidate)
        trace->question.candidate = &trace->targets[asked->target_count];
}

static int index_of(const ExitTrace *trace, Panel panel)
{
    return panel.y * trace->question.grid.width + panel.x;
}

static void hear(void *context, const ExitStep *step)
{
    ExitTrace *trace = context;

    switch (step->kind) {
    case EXIT_STEP_BEGAN:
        begin(trace, step->question);
        break;
    case EXIT_STEP_MARKED:
        trace->marked_in[index_of(trace, step->panel)] = step->wave;
        trace->marked_count++;
        break;
    case EXIT_STEP_ENDED:
        trace->answer = step->answer;
        break;
    }
}

ExitListener exit_trace_listener(ExitTrace *trace)
{
    return (ExitListener){hear, trace};
}

void exit_trace_free(ExitTrace *trace)
{
    free(trace->question.grid.cells);
    free(trace->marked_in);
    free(trace->targets);
    *trace = (ExitTrace){0};
}

int exit_trace_wave(const ExitTrace *trace, Panel panel)
{
    return trace->marked_in[index_of(trace, panel)];
}

WaveState exit_trace_state(const ExitTrace *trace, Panel panel, int wave, bool promoted)
{
    const ExitQuestion *question = &trace->question;
    int marked_in = exit_trace_wave(trace, panel);

    if (marked_in == 0 && !panel_equal(panel, question->start)) {
        bool is_wall = trace->footings.of[*grid_at(question->grid, panel)] == FOOTING_BLOCKED;

        return is_wall || exit_is_candidate(question, panel) ? WAVE_BLOCKED : WAVE_EMPTY;
    }
    if (marked_in > wave)
        return WAVE_EMPTY;
    if (marked_in == wave)
        return promoted ? WAVE_CURRENT : WAVE_NEXT;
    return marked_in == wave - 1 && !promoted ? WAVE_CURRENT : WAVE_BLOCKED;
}

char *exit_trace_row(const ExitTrace *trace, int wave, int y, char *text)
{
    int width = trace->question.grid.width;

    for (int x = 0; x < width; x++)
        text[x] = (char)('0' + exit_trace_state(trace, (Panel){x, y}, wave, false));
    text[width] = '\0';
    return text;
}
