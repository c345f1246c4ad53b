#include "support/crowds.h"

#include "base/memory.h"
#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "support/answers.h"
#include "support/games.h"

enum { NEAR = 3, MOST_TURNS = 4000 };

static bool is_near(const Game *game, Panel panel)
{
    return panel_span(panel, game->player.at) <= NEAR;
}

/* Figures count most, and the more for being tall, marked or beside the player. */
static int crowding_of(const Game *game)
{
    int crowding = game->chair_in == 1 ? 8 : 0;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        for (int i = 0; i < each->aim_count; i++)
            crowding += is_near(game, each->aim[i]) && each->aim_count - i <= 8;
        if (known_creature(game, each) && is_near(game, each->at))
            crowding += 6 + 3 * !kind_is_ordinary(game->content, each->kind) +
                        2 * (known_striker(game, each->at) != NULL) +
                        2 * (panel_span(each->at, game->player.at) == 1);
    }
    return crowding;
}

static void keep_if_worse(Crowd *crowd, const Game *game, int crowding)
{
    if (crowding > crowd->crowding) {
        crowd->crowding = crowding;
        game_copy(&crowd->game, game);
    }
}

static void consider(Crowds *crowds, Crowd *of_this_run, const Game *game)
{
    int crowding = crowding_of(game);

    keep_if_worse(of_this_run, game, crowding);
    keep_if_worse(&crowds->guests[game->setup.guest], game, crowding);
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        if (!kind_is_ordinary(game->content, each->kind) && known_creature(game, each) &&
            is_near(game, each->at))
            keep_if_worse(&crowds->keepers[each->kind], game, crowding);
}

static int most_crowded_first(const void *a, const void *b)
{
    const Crowd *one = a;
    const Crowd *other = b;

    return one->crowding != other->crowding ? other->crowding - one->crowding
                                            : strcmp(one->game.setup.seed, other->game.setup.seed);
}

Crowds *crowds_find(int runs)
{
    Crowds *crowds = memory_new(1, sizeof *crowds);
    Crowd *of_this_run = memory_new(1, sizeof *of_this_run);
    Game *game = memory_new(1, sizeof *game);
    Bot *bot = bot_new();

    for (int seed = 1; seed <= runs; seed++) {
        of_this_run->crowding = 0;
        begin_numbered_run(game, test_content(), seed, DIFFICULTY_NORMAL, 0);
        while (game->phase != PHASE_WON && game->phase != PHASE_DEAD && game->turn < MOST_TURNS &&
               game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game)))
            if (game->phase == PHASE_HOUSE)
                consider(crowds, of_this_run, game);
        keep_if_worse(&crowds->worst[MOST_CROWDED - 1], &of_this_run->game, of_this_run->crowding);
        qsort(crowds->worst, MOST_CROWDED, sizeof(Crowd), most_crowded_first);
    }
    bot_free(bot);
    free(game);
    free(of_this_run);
    return crowds;
}
