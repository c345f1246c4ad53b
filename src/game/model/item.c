#include "game/model/item.h"

#include "game/model/chair.h"
#include "game/model/stat.h"

const Item *item_at(const Game *game, Panel panel)
{
    for (int i = 0; i < game->item_count; i++) {
        if (panel_equal(game->items[i].at, panel))
            return &game->items[i];
    }
    return NULL;
}

int item_price(const Game *game, const Item *item)
{
    return stat_scaled(game, STAT_PRICE_PERCENT, item->price);
}

/* The last plain chair stays, since the last fight needs chairs that last. */
static bool is_of_use(const Hand *hand, ItemKind kind)
{
    switch (kind) {
    case ITEM_CHAIR:
        return chairs_in(hand->set) < MAX_SET;
    case ITEM_UPHOLSTERY:
        return hand->set[CHAIR_PLAIN] > 1;
    case ITEM_SCRAP:
        return hand->set[CHAIR_PLAIN] > 1 && chairs_in(hand->set) > LEAST_SET;
    default:
        return true;
    }
}

bool item_may_be_taken(const Game *game, const Item *item, Excuse *excuse)
{
    int price = item_price(game, item);

    *excuse = is_of_use(&game->hand, item->kind) ? EXCUSE_TOO_DEAR : EXCUSE_NO_USE;
    return *excuse == EXCUSE_TOO_DEAR &&
           (price == 0 || (game->player.has_candle && game->player.wax > price));
}

Item item_wax(const Game *game, Panel at, int amount)
{
    amount = amount * game_difficulty(game)->wax_percent / 100;
    return (Item){.kind = ITEM_WAX, .at = at, .amount = int_min(amount, MAX_WAX)};
}

Item *item_add(Game *game, Item item)
{
    if (game->item_count == MAX_ITEMS)
        return NULL;
    item.id = game->next_id++;
    game->items[game->item_count] = item;
    return &game->items[game->item_count++];
}
