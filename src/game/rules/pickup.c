#include "game/rules/pickup.h"

#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/rules/drop.h"
#include "game/rules/lodger.h"
#include "game/rules/vitals.h"

enum { MAX_KEYS = 999 };

void pickup_give_relic(Game *game, Relic relic)
{
    Player *player = &game->player;
    int hearts = game->content->relics[relic].modifiers.adds[STAT_HEARTS];

    player->relics[relic] = true;
    player->most_hearts = int_clamp(player->most_hearts + hearts, 1, MAX_HEARTS);
    player->hearts = int_min(player->hearts + int_max(hearts, 0), player->most_hearts);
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

        drop_relic(game, panel_toward(chest.at, side), chest.id);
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
        pickup_give_relic(game, item.relic);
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

void pickup_underfoot(Game *game)
{
    const Item *underfoot = item_at(game, game->player.at);

    if (underfoot)
        take(game, *underfoot);
}

void pickup_by_magnet(Game *game)
{
    for (int i = game->item_count - 1; i >= 0 && relic_held(game, RELIC_MAGNET); i--) {
        if (i < game->item_count && magnet_draws(game, &game->items[i]))
            take(game, game->items[i]);
    }
}
