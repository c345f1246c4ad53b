#include "game/rules/pickup.h"

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/light.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/hand.h"
#include "game/rules/offer.h"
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

/* With an item goes the rest of its offer. Returns how many there were. */
static int remove_with_its_offer(Game *game, Item taken)
{
    int before = game->item_count;

    game->item_count = 0;
    for (const Item *item = game->items; item < game->items + before; item++) {
        if (item->id != taken.id && (taken.offer == 0 || item->offer != taken.offer))
            game->items[game->item_count++] = *item;
        else
            floor_set_terrain(&game->floor, item->at, TERRAIN_FLOOR);
    }
    return before - game->item_count;
}

/* Returns the wax or the hearts that it gave. */
static int use(Game *game, Item item)
{
    switch (item.kind) {
    case ITEM_WAX:
        return player_gain_wax(game, item.amount);
    case ITEM_HEART:
        return player_gain_hearts(game, stat_of(game, STAT_MENDING, 1));
    case ITEM_KEY:
        game->player.keys = int_min(game->player.keys + 1, MAX_KEYS);
        break;
    case ITEM_CANDLE:
        game->player.has_candle = true;
        break;
    default:
        if (item.kind != ITEM_CHAIR)
            hand_remove(game, CHAIR_PLAIN);
        if (item.kind != ITEM_SCRAP)
            hand_add(game, item.chair);
    }
    return 0;
}

static void take(Game *game, Item item)
{
    int choices = remove_with_its_offer(game, item);
    int spent = player_lose_wax(game, item_price(game, &item));

    if (choices > 1)
        game_tell(game,
                  (Event){EVENT_CHOICE_MADE, item.at, .subject = item.kind, .amount = choices});
    if (spent > 0)
        game_tell(game, (Event){EVENT_WAX_SPENT, item.at, .amount = spent});
    if (item.kind == ITEM_CHEST) {
        game_tell(game, (Event){EVENT_CHEST_OPENED, .at = item.at});
        offer_set_out(game, PURPOSE_CHEST, item.at, direction_turned(game->player.facing, 1));
    } else if (item.kind == ITEM_RELIC) {
        game_tell(game, (Event){EVENT_RELIC_TAKEN, item.at, .subject = item.relic});
        pickup_give_relic(game, item.relic);
    } else {
        int gained = use(game, item);

        game_tell(game, (Event){EVENT_ITEM_TAKEN, item.at, .subject = item.kind, .amount = gained});
    }
}

static bool magnet_draws(const Game *game, const Item *item)
{
    bool wanted = item->kind == ITEM_WAX || item->kind == ITEM_KEY ||
                  (item->kind == ITEM_HEART && game->player.hearts < game->player.most_hearts);

    return wanted && !item->offer &&
           panel_span(item->at, game->player.at) <= relic_power(game, RELIC_MAGNET) &&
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

void pickup_all_loose(Game *game, Box room)
{
    for (int i = game->item_count - 1; i >= 0; i--) {
        Item item = game->items[i];

        if ((item.kind != ITEM_WAX && item.kind != ITEM_KEY) || item.offer ||
            !box_holds(room, item.at))
            continue;
        game_tell(game, (Event){EVENT_ITEM_DRAWN, game->player.at, item.at, .subject = item.kind});
        take(game, item);
    }
}
