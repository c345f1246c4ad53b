#include "game/rules/hand.h"

#include <string.h>

#include "game/model/chair.h"

void hand_deal(Game *game)
{
    Hand *hand = &game->hand;

    if (chairs_in(hand->undealt) == 0)
        memcpy(hand->undealt, hand->set, sizeof hand->set);

    ChairKind kind =
        (ChairKind)random_weighted(&game->random.chairs, hand->undealt, CHAIR_KIND_COUNT);

    hand->undealt[kind]--;
    memmove(hand->queue, hand->queue + 1, (QUEUE_LENGTH - 1) * sizeof kind);
    hand->queue[QUEUE_LENGTH - 1] = kind;
}

void hand_begin(Game *game, const int set[CHAIR_KIND_COUNT])
{
    game->hand = (Hand){0};
    memcpy(game->hand.set, set, sizeof game->hand.set);
    for (int i = 0; i < QUEUE_LENGTH; i++)
        hand_deal(game);
}

void hand_put_first(Game *game, ChairKind kind)
{
    Hand *hand = &game->hand;
    ChairKind displaced = hand->queue[QUEUE_LENGTH - 1];

    hand->undealt[displaced] = int_min(hand->undealt[displaced] + 1, hand->set[displaced]);
    memmove(hand->queue + 1, hand->queue, (QUEUE_LENGTH - 1) * sizeof kind);
    hand->queue[0] = kind;
}

void hand_add(Game *game, ChairKind kind)
{
    game->hand.set[kind]++;
    hand_put_first(game, kind);
    game_tell(game, (Event){EVENT_CHAIR_GAINED, game->player.at, .subject = kind});
}

void hand_remove(Game *game, ChairKind kind)
{
    game->hand.set[kind]--;
    game->hand.undealt[kind] = int_max(0, game->hand.undealt[kind] - 1);
}
