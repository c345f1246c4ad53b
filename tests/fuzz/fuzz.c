#include "fuzz/fuzz.h"

#include <stdarg.h>
#include <stdio.h>

#include "bot/bot.h"
#include "files/reports/state_print.h"
#include "files/state/state_parts.h"
#include "game/validate.h"
#include "support/stored.h"

static Game twin;

void fuzz_require(bool holds, const char *format, ...)
{
    va_list arguments;

    if (holds)
        return;
    fputs("finding: ", stderr);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

void fuzz_check_refusal(const char *name, const Error *error)
{
    const char *cause = strstr(error->message, ": ");

    fuzz_require(strncmp(error->message, name, strlen(name)) == 0 && cause && cause[2],
                 "refused with \"%s\"", error->message);
}

Random fuzz_stream(const uint8_t *data, size_t size)
{
    Random random = {size};

    for (size_t i = 0; i < size; i++)
        random.state = random.state * 31 + data[i];
    return random;
}

static void print(const Game *game)
{
    static bool silenced;
    StatePrinter printer = {0};

    silenced = silenced || freopen("/dev/null", "w", stdout);
    state_print(&printer, game);
    state_printer_free(&printer);
}

/* No run is long enough to count so far, but a forged one may begin at the very limit. */
static bool has_counted_out(const Game *game)
{
    int most = int_max(int_max(game->turn, game->next_id),
                       int_max(game->chairs_allowed, game->chairs_refused));

    for (int i = 0; i < game->floor.area_count; i++)
        most = int_max(most, game->floor.areas[i].regenerated);
    return most > MOST_COUNT;
}

void fuzz_check_storable(const Game *game)
{
    print(game);
    if (has_counted_out(game))
        return;

    json_t *json = stored_state(game);
    Error error;

    fuzz_require(state_from_json(json, game->content, &twin, &error), "it would not load: %s",
                 error.message);

    json_t *again = stored_state(&twin);

    fuzz_require(json_equal(json, again), "it would load as another state");
    json_decref(json);
    json_decref(again);
}

/* Of a game and a copy of it, whose padding is alike. */
static bool same_state(const Game *a, const Game *b)
{
    size_t panels = (size_t)a->floor.bounds.width * (size_t)a->floor.bounds.height;

    return same_bytes(a, b, offsetof(Game, event_count)) &&
           same_bytes(a->items, b->items, (size_t)a->item_count * sizeof(Item)) &&
           same_bytes(a->creatures, b->creatures, (size_t)a->creature_count * sizeof(Creature)) &&
           same_bytes(a->floor.terrain, b->floor.terrain, panels) &&
           same_bytes(a->floor.hazards, b->floor.hazards, panels) &&
           same_bytes(a->floor.memory, b->floor.memory, panels);
}

void fuzz_act(Game *game, Action action)
{
    Error error = {""};

    game_copy(&twin, game);
    fuzz_require(game_act(game, action) || same_state(&twin, game),
                 "%s did not apply, yet changed the state", ACTION_NAMES[action]);
    fuzz_require(game_validate(game, &error), "after %s: %s", ACTION_NAMES[action], error.message);
}

void fuzz_play(Game *game, Random *random, int actions)
{
    Bot *bot = bot_new();

    fuzz_act(game, bot_choose(bot, game));
    for (int i = 1; i < actions && game->phase != PHASE_WON && game->phase != PHASE_DEAD; i++)
        fuzz_act(game, random_chance(random, 50) ? bot_choose_as(bot, game, TEMPER_RECKLESS)
                                                 : (Action)random_below(random, ACTION_COUNT));
    bot_free(bot);
    fuzz_check_storable(game);
}
