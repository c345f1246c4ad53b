#include "game/rules/offer.h"

#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"

static void tell_dropped(Game *game, const Item *laid, Panel from)
{
    if (laid)
        game_tell(game, (Event){EVENT_ITEM_DROPPED, laid->at, from, .subject = laid->kind});
}

void offer_drop(Game *game, Item item)
{
    tell_dropped(game, gate_try_place(game, item), item.at);
}

/* One of those that are marked, or -1 if none is. */
static int draw_among(Game *game, const int *marked, int count)
{
    for (int i = 0; i < count; i++) {
        if (marked[i])
            return random_weighted(&game->random.relics, marked, count);
    }
    return -1;
}

/* One that is neither held nor lying on the floor. */
static int draw_relic(Game *game)
{
    int fresh[RELIC_COUNT];

    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        fresh[relic] = game->content->relics[relic].price > 0 && !game->player.relics[relic] &&
                       !game_guest(game)->shuns[relic];
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == ITEM_RELIC)
            fresh[item->relic] = false;
    }
    return draw_among(game, fresh, RELIC_COUNT);
}

/* One that is not in this offer already. */
static int draw_chair(Game *game, int offer)
{
    int fresh[CHAIR_KIND_COUNT];

    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        fresh[kind] = game->content->chairs[kind].price > 0;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->offer == offer && item_has_chair(item))
            fresh[item->chair] = false;
    }
    return draw_among(game, fresh, CHAIR_KIND_COUNT);
}

/* With its price. A heart stands in for what has run out. */
static Item draw_item(Game *game, ItemKind kind, int offer)
{
    const Content *content = game->content;
    Item item = {.kind = kind};
    int drawn = kind == ITEM_RELIC      ? draw_relic(game)
                : item_has_chair(&item) ? draw_chair(game, offer)
                                        : 0;

    if (kind == ITEM_HEART || drawn < 0)
        return (Item){.kind = ITEM_HEART, .price = content->house.heart_price};
    if (kind == ITEM_WAX)
        return item_wax(game, item.at, content->house.offered_wax);
    if (kind == ITEM_RELIC)
        return (Item){.kind = kind, .relic = drawn, .price = content->relics[drawn].price};
    if (kind == ITEM_SCRAP)
        return (Item){.kind = kind, .price = content->house.scrap_price};
    return (Item){.kind = kind, .chair = drawn, .price = content->chairs[drawn].price};
}

static Panel place_in_row(const Game *game, Panel middle, Direction along, int index, int count)
{
    Box room = floor_area_box(&game->floor, floor_area_at(&game->floor, middle));
    Panel wish = panel_along(middle, along, (2 * index + 1 - count) * OFFER_PITCH / 2);

    return box_holds(room, wish) ? wish : middle;
}

void offer_sell_chairs(Game *game, const ChairKind *kinds, int count, Panel middle, Direction along)
{
    int offer = game->next_id++;

    for (int i = 0; i < count; i++)
        gate_try_offer(game, (Item){.kind = ITEM_CHAIR,
                                    .at = place_in_row(game, middle, along, i, count),
                                    .chair = kinds[i],
                                    .offer = offer,
                                    .price = game->content->chairs[kinds[i]].price});
}

void offer_set_out(Game *game, Purpose purpose, Panel middle, Direction along)
{
    const PurposeRules *rules = &game->content->purposes[purpose];
    int offer = game->next_id++;

    for (int i = 0; i < rules->offer_count; i++) {
        Item item = draw_item(game, rules->offer[i], offer);

        item.at = place_in_row(game, middle, along, i, rules->offer_count);
        item.offer = offer;
        if (!rules->sells && !(item.kind == ITEM_HEART && twist_holds(game, TWIST_DEAR_HEARTS)))
            item.price = 0;

        const Item *laid = gate_try_offer(game, item);

        if (!laid && item.price == 0 && item.kind < ITEM_CHAIR)
            laid = gate_try_place(game, item);
        tell_dropped(game, laid, middle);
    }
}
