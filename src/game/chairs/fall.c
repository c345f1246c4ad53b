#include "game/chairs/fall.h"

#include "game/chairs/crash.h"
#include "game/chairs/kick.h"
#include "game/chairs/standing.h"
#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"
#include "game/rules/hand.h"

void fall_draw_countdown(Game *game)
{
    int steps = random_between(&game->random.countdown, game->countdown.low, game->countdown.high);

    if (relic_held(game, RELIC_METRONOME))
        steps = relic_power(game, RELIC_METRONOME);
    game->chair_in = int_clamp(stat_of(game, STAT_COUNTDOWN, steps), 1, MAX_COUNTDOWN);
}

/* Returns whether it hit a creature. */
static bool land(Game *game, Chair chair)
{
    Panel halves[] = {chair.at, chair.other};
    int count = 1 + chair_is_wide(chair);

    for (int i = 0; i < count; i++)
        game_tell(game, (Event){EVENT_CHAIR_FELL, halves[i], halves[1 - i], .subject = chair.kind});

    bool hit = crash_land(game, chair);

    for (int i = 0; i < count; i++) {
        if (floor_terrain(&game->floor, halves[i]) != TERRAIN_CHAIR)
            chair_break(game, (Chair){chair.kind, halves[i], .other = halves[i]});
    }
    if (floor_terrain(&game->floor, chair.at) == TERRAIN_CHAIR)
        hit |= kick_roll(game, chair.at, game->player.facing, chair_rules(game, chair.kind)->rolls);
    return hit;
}

static void drop_chair(Game *game)
{
    Chair chair = chair_coming(game, game->player.at, game->player.facing);
    Chair mirrored = chair_plain(game->player.left);
    Verdict verdict = gate_try_block(game, chair);
    int next = chair_rules(game, chair.kind)->countdown;
    bool hit = false;

    if (verdict == VERDICT_ALLOWED) {
        hit = land(game, chair);
    } else {
        game_tell(game, (Event){EVENT_CHAIR_REFUSED, chair.at, chair.other, .subject = verdict});
        crash_refuse(game, chair.at, verdict);
    }
    if (relic_held(game, RELIC_HAND_MIRROR) && gate_try_block(game, mirrored) == VERDICT_ALLOWED)
        hit |= land(game, mirrored);
    hand_deal(game);
    fall_draw_countdown(game);
    if (next > 0)
        game->chair_in = int_min(next, game->chair_in);
    if (hit && relic_held(game, RELIC_LOADED_DIE))
        game->chair_in = int_clamp(relic_power(game, RELIC_LOADED_DIE), 1, game->chair_in);
}

void fall_count_down(Game *game)
{
    if (--game->chair_in == 0)
        drop_chair(game);
}
