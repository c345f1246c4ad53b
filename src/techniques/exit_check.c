#include "techniques/exit_check.h"

#include <limits.h>
#include <stddef.h>

#include "base/memory.h"

enum { STACK_PANELS = 1024 };

/* The four states are kept so that promotion costs nothing. Panels join one list in the order in
 * which they are marked:
 *
 *     list:  3 3 3 3 3 3 1 1 1 1 2 2 2
 *                        ^ones   ^twos ^end
 *
 * Moving `ones` and `twos` along turns every 1 into a 3 and every 2 into a 1. That leaves the
 * scratch grid to say only which panels are still 0, and which spread no further. It has a
 * blocked border, so that no step needs a bounds check. */
typedef struct {
    uint8_t *scratch;
    ptrdiff_t stride;
    uint8_t **ones, **twos, **end; /* into the list, which holds places in the scratch grid */
} Wavefront;

enum { EMPTY = 1, STOPS = 2 };

static uint8_t *place_of(const Wavefront *front, Panel panel)
{
    return &front->scratch[(panel.y + 1) * front->stride + panel.x + 1];
}

static Footing footing_at(const ExitQuestion *question, Panel panel)
{
    return question->footings->of[*grid_at(question->grid, panel)];
}

static bool candidate_is_occupied(const ExitQuestion *question)
{
    for (int i = 0; i < question->target_count; i++) {
        if (exit_is_candidate(question, question->targets[i]))
            return true;
    }
    for (int i = 0; i < exit_candidate_count(question); i++) {
        Panel panel = question->candidate[i];

        if (!grid_holds(question->grid, panel) || footing_at(question, panel) != FOOTING_CROSSED)
            return true;
    }
    return exit_is_candidate(question, question->start);
}

static void lay_scratch(Wavefront *front, const ExitQuestion *question)
{
    _Static_assert((int)FOOTING_CROSSED == EMPTY && FOOTING_DEAD_END == (EMPTY | STOPS),
                   "a footing is its own scratch byte");
    Grid grid = question->grid;
    const uint8_t *footing_of = question->footings->of;

    memset(front->scratch, FOOTING_BLOCKED, (size_t)front->stride * (size_t)(grid.height + 2));
    for (int y = 0; y < grid.height; y++) {
        const uint8_t *from = grid_at(grid, (Panel){0, y});
        uint8_t *to = place_of(front, (Panel){0, y});

        for (int x = 0; x < grid.width; x++)
            to[x] = footing_of[from[x]];
    }
    for (int i = 0; i < exit_candidate_count(question); i++)
        *place_of(front, question->candidate[i]) = FOOTING_BLOCKED;
    *place_of(front, question->start) = FOOTING_BLOCKED;
    front->ones[0] = place_of(front, question->start);
    front->twos = front->end = front->ones + 1;
}

/* Whether a neighbour is empty is a coin toss to the processor, so there is no branch on it: the
 * place is always written to the list, which grows over it only if it was empty. */
static inline void mark(Wavefront *front, uint8_t *place, uint8_t state)
{
    *place = state & STOPS;
    *front->end = place;
    front->end += state & EMPTY;
}

static void mark_neighbours(Wavefront *front)
{
    for (uint8_t **one = front->ones; one < front->twos; one++) {
        uint8_t *here = *one;

        if (*here & STOPS)
            continue;

        /* All four are read before any is written, so that no read waits for a write. */
        uint8_t north = here[-front->stride];
        uint8_t east = here[1];
        uint8_t south = here[front->stride];
        uint8_t west = here[-1];

        mark(front, here - front->stride, north);
        mark(front, here + 1, east);
        mark(front, here + front->stride, south);
        mark(front, here - 1, west);
    }
}

static void mark_diagonals(Wavefront *front)
{
    const ptrdiff_t steps[] = {1 - front->stride, 1 + front->stride, front->stride - 1,
                               -front->stride - 1};

    for (uint8_t **one = front->ones; one < front->twos; one++) {
        uint8_t *here = *one;

        for (int i = 0; i < COUNT_OF(steps) && !(*here & STOPS); i++)
            mark(front, here + steps[i], here[steps[i]]);
    }
}

static void promote(Wavefront *front)
{
    front->ones = front->twos;
    front->twos = front->end;
}

static void tell(const ExitListener *listener, ExitStep step)
{
    if (listener)
        listener->hear(listener->context, &step);
}

static void tell_marked(const ExitListener *listener, const ExitQuestion *question, Wavefront front,
                        int wave)
{
    for (uint8_t **two = front.twos; two < front.end; two++) {
        ptrdiff_t offset = *two - place_of(&front, (Panel){0, 0});
        Panel panel = {(int)(offset % front.stride), (int)(offset / front.stride)};

        tell(listener, (ExitStep){EXIT_STEP_MARKED, question, .wave = wave, .panel = panel});
    }
}

/* Waits for each target in turn, so that a wave looks at one target and not at all of them. */
static ExitAnswer spread(Wavefront front, const ExitQuestion *question,
                         const ExitListener *listener)
{
    int waves = 0;

    for (int i = 0; i < question->target_count; i++) {
        Panel target = question->targets[i];
        const uint8_t *state = place_of(&front, target);
        bool walled = footing_at(question, target) == FOOTING_BLOCKED &&
                      !panel_equal(target, question->start);

        while (walled || (*state & EMPTY)) {
            if (front.ones == front.twos)
                return (ExitAnswer){.cut_off = i, .waves = waves};
            mark_neighbours(&front);
            if (question->diagonals)
                mark_diagonals(&front);
            waves++;
            if (listener)
                tell_marked(listener, question, front, waves);
            promote(&front);
        }
    }
    return (ExitAnswer){.reachable = true, .cut_off = -1, .waves = waves};
}

static ExitAnswer spread_on_scratch(const ExitQuestion *question, const ExitListener *listener)
{
    uint8_t scratch[STACK_PANELS];
    uint8_t *list[STACK_PANELS];
    Wavefront front = {.scratch = scratch, .stride = question->grid.width + 2, .ones = list};
    size_t panels = (size_t)front.stride * (size_t)(question->grid.height + 2);
    uint8_t **heap = NULL;

    if (panels > STACK_PANELS) {
        heap = memory_resize(NULL, panels, sizeof *list + sizeof *scratch);
        front.ones = heap;
        front.scratch = (uint8_t *)(heap + panels);
    }
    lay_scratch(&front, question);
    ExitAnswer answer = spread(front, question, listener);

    free(heap);
    return answer;
}

static bool validate_targets(const ExitQuestion *question, Error *error)
{
    if (!error_unless_within(error, "target_count", question->target_count, 0, INT_MAX) ||
        !error_unless(error, "targets", question->targets || !question->target_count, "be given"))
        return false;
    for (int i = 0; i < question->target_count; i++) {
        if (!grid_holds(question->grid, question->targets[i]))
            return error_set(error, "targets[%d] must be inside the grid", i);
    }
    return true;
}

static bool is_well_formed(const ExitQuestion *question, Error *error)
{
    Grid grid = question->grid;

    return grid_validate(grid, "grid", error) &&
           error_unless(error, "footings", question->footings, "be given") &&
           error_unless(error, "start", grid_holds(grid, question->start), "be inside the grid") &&
           error_unless_within(error, "more_candidates", question->more_candidates, 0,
                               INT_MAX - 1) &&
           validate_targets(question, error);
}

bool exit_validate(const ExitQuestion *question, Error *error)
{
    if (!is_well_formed(question, error))
        return false;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        Footing footing = question->footings->of[byte];

        if (footing != FOOTING_BLOCKED && footing != FOOTING_CROSSED && footing != FOOTING_DEAD_END)
            return error_set(error, "footings->of[%d] must be a Footing, not %d", byte, footing);
    }
    return true;
}

ExitAnswer exit_check(const ExitQuestion *question, const ExitListener *listener)
{
    ExitAnswer answer = {.occupied = true, .cut_off = -1};
    Error unread;

    if (!is_well_formed(question, &unread))
        return (ExitAnswer){.cut_off = -1, .invalid = true};
    tell(listener, (ExitStep){.kind = EXIT_STEP_BEGAN, .question = question});
    if (!candidate_is_occupied(question))
        answer = spread_on_scratch(question, listener);
    tell(listener, (ExitStep){EXIT_STEP_ENDED, question, .answer = answer});
    return answer;
}
