/* Tries a crate on every panel of a room, and prints an x where it would cut the player off. */
#include <stdio.h>

#include "techniques/exit_check.h"

int main(void)
{
    static const Footings FOOTINGS = {{['.'] = FOOTING_CROSSED, ['>'] = FOOTING_DEAD_END}};
    uint8_t room[] = "#########"
                     "#...#...#"
                     "#.#...#>#"
                     "#...#####"
                     "#########";
    Panel stairs = {7, 2};
    Panel crate;
    ExitQuestion question = {.grid = grid_over(room, 9, 5),
                             .footings = &FOOTINGS,
                             .start = {1, 1},
                             .candidate = &crate,
                             .targets = &stairs,
                             .target_count = 1};

    for (crate.y = 0; crate.y < question.grid.height; crate.y++) {
        for (crate.x = 0; crate.x < question.grid.width; crate.x++) {
            ExitAnswer answer = exit_check(&question, NULL);

            putchar(answer.reachable || answer.occupied ? *grid_at(question.grid, crate) : 'x');
        }
        putchar('\n');
    }
}
