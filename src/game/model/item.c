#include "game/model/item.h"

const Item *item_at(const Game *game, Panel panel)
{
    for (int i = 0; i < game->item_count; i++) {
        if (panel_equal(game->items[i].at, panel))
            return &game->items[i];
    }
    return NULL;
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
