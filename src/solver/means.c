#include "solver/means.h"

#include "game/model/floor.h"
#include "solver/estimate.h"

/* The first of it counts for more, since in the dark the Lodger outruns the player. */
static int wax_worth(const Game *game, int wax)
{
    return 8 * int_min(wax, game_house(game)->wax_most) + 8 * int_min(wax, 150);
}

static int item_worth(const Game *game, const Item *item)
{
    int wax = game->player.wax;

    if (item->price > 0)
        return 0;
    if (item->kind == ITEM_WAX)
        return wax_worth(game, wax + item->amount) - wax_worth(game, wax);
    if (item->kind == ITEM_CHEST)
        return 0;
    return item->kind == ITEM_RELIC ? 300 : 0;
}

/* The best thing in the room, less the walk there and back. That draws the player towards it. */
static int prospect(const Game *game)
{
    int best = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (floor_same_area(&game->floor, item->at, game->player.at))
            best = int_max(best, item_worth(game, item) - STEP -
                                     32 * panel_steps(item->at, game->player.at));
    }
    return best;
}

int means_of(const Game *game)
{
    int means = wax_worth(game, game->player.wax) + prospect(game);

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        means += 300 * game->player.relics[relic];
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        means -= 16 * each->native * each->health;
    return means;
}
