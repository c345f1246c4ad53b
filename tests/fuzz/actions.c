/* Any bytes, as a way to play. The first few choose the game, and each of the rest an action or a
 * stretch of the bot's. The house's promises are checked after every turn. */
#include <stdio.h>

#include "bot/bot.h"
#include "fuzz/fuzz.h"
#include "support/games.h"
#include "support/stored.h"
#include "verify/audit.h"

enum { MOST_ACTIONS = 1500, RECKLESS_STRETCH = 20 };

typedef struct {
    uint8_t seed, floor, difficulty, switches;
    uint8_t relics[3];
} Opening;

static Game game;

static void begin(Opening opening)
{
    Setup setup = {.difficulty = opening.difficulty % DIFFICULTY_COUNT,
                   .invulnerable = opening.switches & 1,
                   .no_guards = opening.switches & 2};
    uint32_t relics = 0;

    snprintf(setup.seed, sizeof setup.seed, "%d", opening.seed);
    for (int i = 0; i < COUNT_OF(opening.relics); i++)
        relics = relics << 8 | opening.relics[i];
    begin_on_floor(&game, test_content(), &setup, 1 + opening.floor % FLOOR_COUNT, relics);
}

static void check_promises(Audit *audit)
{
    Findings findings = audit_look(audit, &game);

    for (Promise promise = 0; !game.setup.no_guards && promise < PROMISE_FLIGHT; promise++)
        fuzz_require(!findings.of[promise].cause, "promise of %s: %s", promise_name(promise),
                     findings.of[promise].cause);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { CAREFUL = ACTION_COUNT, RECKLESS, CHOICES = RECKLESS + 2 };
    Opening opening;

    if (size < sizeof opening)
        return 0;
    memcpy(&opening, data, sizeof opening);
    begin(opening);

    Bot *bot = bot_new();
    Audit *audit = audit_new();
    int played = 0;

    check_promises(audit);
    for (size_t at = sizeof opening; at < size && played < MOST_ACTIONS; at++) {
        int choice = data[at] % CHOICES;

        for (int i = choice >= RECKLESS ? RECKLESS_STRETCH : 1; i > 0; i--, played++) {
            fuzz_act(&game, choice >= RECKLESS  ? bot_choose_as(bot, &game, TEMPER_RECKLESS)
                            : choice == CAREFUL ? bot_choose(bot, &game)
                                                : (Action)choice);
            check_promises(audit);
        }
    }
    fuzz_check_storable(&game);
    bot_free(bot);
    free(audit);
    return 0;
}
