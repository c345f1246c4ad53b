#include "game/rules/drop.h"

#include "game/rules/gate.h"

/* One that is neither held nor lying on the floor. Returns false if there is none. */
static bool draw_relic(Game *game, Relic *relic)
{
    bool met[RELIC_COUNT];
    Relic fresh[RELIC_COUNT];
    int count = 0;

    memcpy(met, game->player.relics, sizeof met);
    for (int i = 0; i < game->item_count; i++) {
        if (game->items[i].kind == ITEM_RELIC)
            met[game->items[i].relic] = true;
    }
    for (Relic each = 0; each < RELIC_COUNT; each++) {
        if (!met[each])
            fresh[count++] = each;
    }
    if (count > 0)
        *relic = fresh[random_below(&game->random.relics, count)];
    return count > 0;
}

void drop_item(Game *game, Item item)
{
    const Item *laid = gate_try_place(game, item);

    if (laid)
        game_tell(game, (Event){EVENT_ITEM_DROPPED, laid->at, item.at, .subject = item.kind});
}

void drop_relic(Game *game, Panel near, int chest)
{
    Item item = {.kind = ITEM_RELIC, .at = near, .chest = chest};

    if (!draw_relic(game, &item.relic))
        item = (Item){.kind = ITEM_HEART, .at = near, .chest = chest};
    drop_item(game, item);
}
