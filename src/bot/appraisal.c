#include "bot/appraisal.h"

#include "game/model/chair.h"
#include "game/model/item.h"

/* Wax, below which the light is too small to fight by. */
enum { WAX_TO_KEEP = 45, LOST_HEART = 45 };

static int worth_of_wax(const Game *game, int wax)
{
    wax = int_min(wax, game_house(game)->wax_most - game->player.wax);
    return game->player.wax < 2 * WAX_TO_KEEP ? 2 * wax : wax / 2;
}

/* The fewer are left, the more each is worth. */
static int worth_of_a_heart(const Game *game)
{
    int lost = game->player.most_hearts - game->player.hearts;

    return lost == 0 ? 1 : LOST_HEART * (lost + 1) + (game->player.hearts <= 2) * 2 * LOST_HEART;
}

static int worth_of(const Game *game, const Item *item)
{
    switch (item->kind) {
    case ITEM_RELIC:
        return int_max(1, game->content->relics[item->relic].price);
    case ITEM_CHAIR:
    case ITEM_UPHOLSTERY:
        return int_max(1, chair_rules(game, item->chair)->price);
    case ITEM_SCRAP:
        return game_house(game)->scrap_price;
    case ITEM_HEART:
        return worth_of_a_heart(game);
    default:
        return int_max(1, worth_of_wax(game, item->amount));
    }
}

int appraisal_of(const Game *game, const Item *item)
{
    int price = item_price(game, item);
    Excuse excuse;

    if (!item_may_be_taken(game, item, &excuse) ||
        (price > 0 && game->player.wax - price < WAX_TO_KEEP))
        return 0;
    return worth_of(game, item) - price / 2;
}

int appraisal_of_room(const Game *game, Purpose purpose)
{
    enum { A_PICK = 60 };
    const PurposeRules *rules = &game->content->purposes[purpose];
    int to_spare = game->player.wax - WAX_TO_KEEP;

    if (rules->sells)
        to_spare -= WAX_TO_KEEP;
    return rules->offer_count > 0 ? int_clamp(to_spare, 0, A_PICK) : 0;
}
