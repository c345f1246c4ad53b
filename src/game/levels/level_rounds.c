#include "game/levels/level_rounds.h"

#include "base/memory.h"
#include "game/model/terrain.h"
#include "game/rules/level_check.h"

typedef struct {
    Grid terrain;
    Panel *hidden_doors; /* that this round has reached */
    int hidden_count;
    const ExitListener *listener;
} Round;

static void hear(void *context, const ExitStep *step)
{
    Round *round = context;

    if (step->kind == EXIT_STEP_MARKED &&
        *grid_at(round->terrain, step->panel) == TERRAIN_HIDDEN_DOOR)
        round->hidden_doors[round->hidden_count++] = step->panel;
    if (round->listener)
        round->listener->hear(round->listener->context, step);
}

ExitAnswer level_check_rounds(const Level *level, const Panel *chair, const LevelVerdict *verdict,
                              const ExitListener *listener)
{
    Grid grid = level->terrain;
    size_t panels = (size_t)grid.width * (size_t)grid.height;
    Round round = {grid_over(memory_new(panels, 1), grid.width, grid.height),
                   memory_new(panels, sizeof(Panel)), .listener = listener};
    Level opened = *level;
    ExitAnswer answer;
    int waves = 0;

    grid_copy(round.terrain, grid);
    opened.terrain = round.terrain;
    for (int spent = 0;;) {
        answer = level_check(&opened, chair, &(ExitListener){hear, &round});
        waves += answer.waves;
        if (answer.cut_off < 0 || (round.hidden_count == 0 && spent == verdict->order_count))
            break;
        if (round.hidden_count == 0)
            *grid_at(round.terrain, verdict->order[spent++]) = TERRAIN_OPEN_DOOR;
        while (round.hidden_count > 0)
            *grid_at(round.terrain, round.hidden_doors[--round.hidden_count]) = TERRAIN_OPEN_DOOR;
    }
    free(round.terrain.cells);
    free(round.hidden_doors);
    answer.waves = waves;
    return answer;
}
