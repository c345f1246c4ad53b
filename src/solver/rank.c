#include "solver/rank.h"

#include "base/memory.h"
#include "game/game.h"

Node *rank_spare(Rank *rank, const Game *game)
{
    Node *spare = &rank->nodes[rank->count];

    if (!spare->game)
        spare->game = memory_resize(NULL, 1, sizeof(Game));
    game_copy(spare->game, game);
    return spare;
}

static void swap(Node *a, Node *b)
{
    Node held = *a;

    *a = *b;
    *b = held;
}

bool rank_admit(Rank *rank, int width)
{
    Node *nodes = rank->nodes;
    Node *spare = &nodes[rank->count];
    int place = 0;

    /* Its rival is the one that is like it, or else the last of a full rank. */
    while (place < int_min(rank->count, width - 1) && nodes[place].niche != spare->niche)
        place++;

    bool has_rival = place < rank->count;

    if (!has_rival)
        rank->count++;
    else if (spare->cost < nodes[place].cost)
        swap(&nodes[place], spare);
    for (; place > 0 && nodes[place].cost < nodes[place - 1].cost; place--)
        swap(&nodes[place], &nodes[place - 1]);
    return !has_rival;
}

void rank_free(Rank *rank)
{
    for (int i = 0; i < COUNT_OF(rank->nodes); i++)
        free(rank->nodes[i].game);
}
