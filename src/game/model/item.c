#include "game/model/item.h"

#include "game/model/light.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/rules/gate.h"
#include "game/rules/lodger.h"

enum { MAX_KEYS = 999 };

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

void item_drop(Game *game, Item item)
{
    const Item *laid = gate_try_place(game, item);

    if (laid)
        game_tell(game, (Event){EVENT_ITEM_DROPPED, laid->at, item.at, .subject = item.kind});
}

void item_drop_relic(Game *game, Panel near, int chest)
{
    Item item = {.kind = ITEM_RELIC, .at = near, .chest = chest};

    if (!relic_draw(game, &item.relic))
        item = (Item){.kind = ITEM_HEART, .at = near, .chest = chest};
    item_drop(game, item);
}

/* With an item goes the other that its chest set out. */
static void remove_with_its_pair(Game *game, Item taken)
{
    int kept = 0;

    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];

        if (item->id != taken.id && (taken.chest == 0 || item->chest != taken.chest))
            game->items[kept++] = *item;
    }
    game->item_count = kept;
}

/* One to either hand, so that neither is taken by walking on. */
static void open_chest(Game *game, Item chest)
{
    game_tell(game, (Event){EVENT_CHEST_OPENED, .at = chest.at});
    for (int turn = 1; turn < DIRECTION_COUNT; turn += 2) {
        Direction side = direction_turned(game->player.facing, turn);

        item_drop_relic(game, panel_toward(chest.at, side), chest.id);
    }
}

static void take(Game *game, Item item)
{
    Event taken = {EVENT_ITEM_TAKEN, item.at, .subject = item.kind};

    remove_with_its_pair(game, item);
    switch (item.kind) {
    case ITEM_CHEST:
        open_chest(game, item);
        return;
    case ITEM_RELIC:
        game_tell(game, (Event){EVENT_RELIC_TAKEN, item.at, .subject = item.relic});
        relic_give(game, item.relic);
        return;
    case ITEM_KEY:
        game->player.keys = int_min(game->player.keys + 1, MAX_KEYS);
        break;
    case ITEM_WAX:
        taken.amount = player_gain_wax(game, item.amount);
        break;
    case ITEM_HEART:
        taken.amount = player_gain_hearts(game, 1);
        break;
    default:
        game->player.has_candle = true;
    }
    game_tell(game, taken);
    if (item.kind == ITEM_CANDLE)
        lodger_wake(game);
}

static bool magnet_draws(const Game *game, const Item *item)
{
    bool wanted = item->kind == ITEM_WAX || item->kind == ITEM_KEY ||
                  (item->kind == ITEM_HEART && item->chest == 0 &&
                   game->player.hearts < game->player.most_hearts);

    return wanted && panel_span(item->at, game->player.at) <= relic_power(game, RELIC_MAGNET) &&
           light_reaches(game, item->at);
}

void items_collect(Game *game)
{
    const Item *underfoot = item_at(game, game->player.at);

    if (underfoot)
        take(game, *underfoot);
}

void items_draw_by_magnet(Game *game)
{
    for (int i = game->item_count - 1; i >= 0 && relic_held(game, RELIC_MAGNET); i--) {
        if (i < game->item_count && magnet_draws(game, &game->items[i]))
            take(game, game->items[i]);
    }
}
