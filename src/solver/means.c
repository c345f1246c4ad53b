#include "solver/means.h"

#include "game/model/floor.h"
#include "solver/estimate.h"

enum {
    WAX = STEP / 2,
    SCARCE_WAX = 150,
    RELIC = 30 * STEP,
    CHEST = 20 * STEP,
    CANDLE = 100 * STEP, /* the search needs no light, but whoever watches its answer does */
    WOUND = STEP / 2,
};

/* The first of it counts for more, since in the dark the Lodger outruns the player. */
static int wax_worth(const Game *game, int wax)
{
    return WAX * (int_min(wax, game_house(game)->wax_most) + int_min(wax, SCARCE_WAX));
}

static int fancy_worth(ChairKind fancy)
{
    return fancy == CHAIR_PLAIN ? 0 : 2 * RELIC;
}

static int item_worth(const Game *game, const Item *item, ChairKind fancy)
{
    int wax = game->player.wax;

    if (item->kind == ITEM_CHAIR && item->chair == fancy)
        return fancy_worth(fancy) - WAX * item->price;
    if (item->price > 0)
        return 0;
    if (item->kind == ITEM_WAX)
        return wax_worth(game, wax + item->amount) - wax_worth(game, wax);
    if (item->kind == ITEM_CANDLE)
        return CANDLE;
    if (item->kind == ITEM_CHEST)
        return CHEST;
    return item->kind == ITEM_RELIC ? RELIC : 0;
}

/* The best thing in the room, less the walk there and back. That draws the player towards it. */
static int prospect(const Game *game, ChairKind fancy)
{
    int best = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (floor_same_area(&game->floor, item->at, game->player.at))
            best = int_max(best, item_worth(game, item, fancy) -
                                     STEP * (2 * panel_steps(item->at, game->player.at) + 1));
    }
    return best;
}

int means_of(const Game *game, ChairKind fancy)
{
    int means = wax_worth(game, game->player.wax) + prospect(game, fancy) +
                fancy_worth(fancy) * game->hand.set[fancy] + CANDLE * game->player.has_candle;

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        means += RELIC * game->player.relics[relic];
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        means -= WOUND * each->native * each->health;
    return means;
}
