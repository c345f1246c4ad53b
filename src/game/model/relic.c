#include "game/model/relic.h"

#include "game/model/player.h"

bool relic_draw(Game *game, Relic *relic)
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

void relic_give(Game *game, Relic relic)
{
    Player *player = &game->player;

    player->relics[relic] = true;
    if (relic == RELIC_LOCKET) {
        int hearts = relic_power(game, RELIC_LOCKET);

        player->most_hearts = int_min(player->most_hearts + hearts, MAX_HEARTS);
        player_gain_hearts(game, hearts);
    }
}
