#include "support/search.h"

#include <stddef.h>
#include <string.h>

#include "support/check.h"

enum { MOST_STATES = 100000, SLOTS = 1 << 18 };

static const char LETTERS[] = "neswNESW."; /* in the order of Action */

static uint64_t mixed(uint64_t hash, int value)
{
    return (hash ^ (uint32_t)value) * 0x100000001b3U;
}

static uint64_t with_panel(uint64_t hash, Panel panel)
{
    return mixed(mixed(hash, panel.x), panel.y);
}

static uint64_t with_creature(uint64_t hash, const Creature *each)
{
    int numbers[] = {each->id,    each->health,   each->stunned, each->awake,
                     each->timer, each->progress, each->guard,   each->spark_proof};

    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = mixed(hash, numbers[i]);
    for (int i = 0; i < each->aim_count; i++)
        hash = with_panel(hash, each->aim[i]);
    return with_panel(hash, each->at);
}

static uint64_t hash_of(const Game *game)
{
    int numbers[] = {game->player.facing, game->player.light,  game->chair_in,     game->item_count,
                     game->hand.queue[0], game->hand.queue[1], game->hand.queue[2]};
    uint64_t hash = with_panel(with_panel(0xcbf29ce484222325U, game->player.at), game->player.left);

    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = mixed(hash, numbers[i]);
    for (int i = 0; i < game->creature_count; i++)
        hash = with_creature(hash, &game->creatures[i]);
    for (int i = 0; i < game->floor.bounds.width * game->floor.bounds.height; i++)
        hash = mixed(hash, game->floor.terrain[i]);
    return hash | 1;
}

static bool is_new(uint64_t *seen, const Game *game)
{
    uint64_t hash = hash_of(game);
    size_t slot = (hash >> 32) % SLOTS;

    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % SLOTS;
    if (seen[slot])
        return false;
    seen[slot] = hash;
    return true;
}

/* A spark at nobody is only a dearer way to wait. */
static bool try_action(Game *game, Action action, Scruple *scruple)
{
    return game_act(game, action) && !game_event(game, EVENT_PLAYER_HURT) &&
           !(action_is_spark(action) && !game_event(game, EVENT_CREATURE_STUNNED) &&
             !game_event(game, EVENT_CREATURE_HURT)) &&
           !(scruple && scruple(game, action));
}

bool search_for_win(const Game *start, int turns, Scruple *scruple,
                    char moves[MOST_SEARCHED_TURNS + 1])
{
    static char paths[MOST_STATES][MOST_SEARCHED_TURNS + 1];
    static uint64_t seen[SLOTS];
    static Game before;
    static Game after;
    int count = 1;

    assert_in_range(turns, 1, MOST_SEARCHED_TURNS);
    memset(seen, 0, sizeof seen);
    for (int i = 0; i < count && (int)strlen(paths[i]) < turns; i++) {
        size_t length = strlen(paths[i]);

        game_copy(&before, start);
        for (const char *move = paths[i]; *move; move++)
            game_act(&before, (Action)(strchr(LETTERS, *move) - LETTERS));
        for (Action action = 0; action <= ACTION_WAIT; action++) {
            game_copy(&after, &before);
            if (!try_action(&after, action, scruple))
                continue;
            memcpy(moves, paths[i], length);
            moves[length] = LETTERS[action];
            moves[length + 1] = '\0';
            if (after.phase == PHASE_WON)
                return true;
            assert_true(count < MOST_STATES);
            if (is_new(seen, &after))
                memcpy(paths[count++], moves, length + 2);
        }
    }
    return false;
}
