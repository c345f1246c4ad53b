#include "verify/audit.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/model/floor.h"
#include "verify/comeback.h"
#include "verify/keys.h"
#include "verify/regeneration.h"
#include "verify/route.h"

struct Audit {
    Game before; /* on floor 0 until the first look */
    Distances distances;
};

Audit *audit_new(void)
{
    return memory_new(1, sizeof(Audit));
}

/* An area that the player is not in, and in which nothing has changed, is as joined as it was. */
static bool route_may_differ(const Game *before, const Game *game, int number)
{
    return box_holds(floor_area_box(&game->floor, &game->floor.areas[number]), game->player.at) ||
           !area_is_untouched(before, game, number);
}

Findings audit_look(Audit *audit, const Game *game)
{
    Findings findings = {0};
    Breach *route = &findings.of[PROMISE_ROUTE];
    Breach *regeneration = &findings.of[PROMISE_REGENERATION];
    bool same_floor = audit->before.floor.number == game->floor.number;

    if (game->phase != PHASE_HOUSE)
        return findings;
    for (int i = 0; i < game->floor.area_count; i++) {
        if (!route->cause && (!same_floor || route_may_differ(&audit->before, game, i)))
            *route = verify_route(&audit->distances, game, &game->floor.areas[i], NULL);
        if (!regeneration->cause && same_floor)
            *regeneration = verify_regeneration(&audit->before, game, i);
        if (!regeneration->cause && same_floor)
            *regeneration = verify_comeback(&audit->before, game, i);
    }
    if (!route->cause)
        *route = verify_furniture(game);
    if (game->setup.mode == MODE_RUN)
        findings.of[PROMISE_KEYS] = verify_keys(game);
    game_copy(&audit->before, game);
    return findings;
}
