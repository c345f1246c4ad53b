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
#include "game/rules/spark.h"

void fall_draw_countdown(Game *game)
{
    int steps = random_between(&game->random.countdown, game->countdown.low, game->countdown.high);

    if (relic_held(game, RELIC_METRONOME))
        steps = relic_power(game, RELIC_METRONOME);
    game->chair_in = int_clamp(stat_of(game, STAT_COUNTDOWN, steps), 1, MAX_COUNTDOWN);
}

/* Returns whether it hit a creature. */
static bool land(Game *game, Chair chair, Direction way)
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
        hit |= kick_roll(game, chair.at, way, chair_rules(game, chair.kind)->rolls);
    return hit;
}

/* The first of the queue, through the gate. Returns whether it hit a creature. */
static bool drop_next(Game *game, Panel from, Direction way)
{
    Chair chair = chair_coming(game, from, way);
    Verdict verdict = gate_try_block(game, chair);

    hand_deal(game);
    if (verdict == VERDICT_ALLOWED)
        return land(game, chair, way);
    game_tell(game, (Event){EVENT_CHAIR_REFUSED, chair.at, chair.other, .subject = verdict});
    crash_refuse(game, chair.at, verdict);
    return false;
}

static void count_again_after(Game *game, ChairKind kind, bool hit)
{
    int next = chair_rules(game, kind)->countdown;

    fall_draw_countdown(game);
    if (next > 0)
        game->chair_in = int_min(next, game->chair_in);
    if (hit && relic_held(game, RELIC_LOADED_DIE))
        game->chair_in = int_clamp(relic_power(game, RELIC_LOADED_DIE), 1, game->chair_in);
}

static void drop_chair(Game *game)
{
    Direction way = chair_way(game, game->player.facing);
    Chair mirrored = chair_plain(panel_along(game->player.at, way, -1));
    ChairKind kind = game->hand.queue[0];
    bool is_mirrored = relic_held(game, RELIC_HAND_MIRROR) && kind == CHAIR_PLAIN;
    bool hit = drop_next(game, game->player.at, way);

    if (is_mirrored && gate_try_block(game, mirrored) == VERDICT_ALLOWED)
        hit |= land(game, mirrored, direction_opposite(way));
    count_again_after(game, kind, hit);
}

void fall_count_down(Game *game)
{
    if (--game->chair_in == 0)
        drop_chair(game);
}

void fall_lift(Game *game, Panel at)
{
    ChairKind kind = chair_lift(game, at).kind;

    game_tell(game, (Event){EVENT_CHAIR_LIFTED, at, .subject = kind});
    hand_put_first(game, kind);
    game->chair_in = int_min(game->chair_in, game_house(game)->carrying_steps);
}

bool fall_conjure(Game *game, Direction way)
{
    Panel end = spark_end(game, way);
    ChairKind kind = game->hand.queue[0];

    if (panel_equal(end, game->player.at))
        return game_excuse(game, EXCUSE_WALL, panel_toward(end, way));
    if (!spark_strike(game, way))
        return false;
    game_tell(game, (Event){EVENT_CHAIR_CALLED, end, .from = game->player.at});
    count_again_after(game, kind, drop_next(game, panel_along(end, way, -1), way));
    return true;
}
