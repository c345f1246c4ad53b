#include "game/rules/level_check.h"

#include "base/memory.h"
#include "game/model/terrain.h"

const Footings TERRAIN_FOOTINGS = {{[TERRAIN_FLOOR] = FOOTING_CROSSED,
                                    [TERRAIN_OPEN_DOOR] = FOOTING_CROSSED,
                                    [TERRAIN_STAIRS] = FOOTING_DEAD_END,
                                    [TERRAIN_PLINTH] = FOOTING_DEAD_END,
                                    [TERRAIN_LOCKED_DOOR] = FOOTING_DEAD_END,
                                    [TERRAIN_HIDDEN_DOOR] = FOOTING_DEAD_END}};

ExitAnswer level_check(const Level *level, const Panel *chair, const ExitListener *listener)
{
    Grid grid = level->terrain;
    Panel *targets = memory_resize(
        NULL, (size_t)(grid.width * grid.height) + (size_t)level->item_count, sizeof *targets);
    int count = 0;

    for (Panel panel = {0, 0}; panel.y < grid.height; panel.y++) {
        for (panel.x = 0; panel.x < grid.width; panel.x++) {
            Terrain terrain = *grid_at(grid, panel);

            if (terrain == TERRAIN_STAIRS || terrain_is_doorway(terrain))
                targets[count++] = panel;
        }
    }
    for (int i = 0; i < level->item_count; i++)
        targets[count++] = level->items[i].at;

    ExitQuestion question = {grid,  &TERRAIN_FOOTINGS, level->player,
                             chair, targets,           .target_count = count};
    ExitAnswer answer = exit_check(&question, listener);

    free(targets);
    return answer;
}
