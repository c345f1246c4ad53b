#include "support/stored.h"

#include "files/state/state_json.h"
#include "game/rules/pickup.h"
#include "game/stage.h"

json_t *stored_state(const Game *game)
{
    Snapshot snapshot = {0};

    snapshot_take(&snapshot, game);

    json_t *state = json_incref(snapshot.json);

    snapshot_free(&snapshot);
    return state;
}

void begin_on_floor(Game *game, const Content *content, const Setup *setup, int floor,
                    uint64_t relics)
{
    game_begin_run(game, content, setup);
    game->player.has_candle = true;
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (relics >> relic & 1)
            pickup_give_relic(game, relic);
    }
    game->event_count = 0;
    stage_enter_floor(game, floor);
}
