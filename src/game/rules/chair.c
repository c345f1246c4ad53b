#include "game/rules/chair.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"
#include "game/rules/wound.h"

bool chair_step_counts(const Game *game, Panel to)
{
    return !panel_equal(to, game->player.left) || !creature_boss_holds(game, to);
}

void chair_draw_countdown(Game *game)
{
    Range range = game->countdown;

    game->chair_in = random_between(&game->random.countdown, range.low, range.high);
    if (relic_held(game, RELIC_METRONOME))
        game->chair_in = int_clamp(relic_power(game, RELIC_METRONOME), 1, MAX_COUNTDOWN);
}

bool chair_crash(Game *game, Panel at)
{
    Blow blow = {HARM_FALL, at, .damage = stat_of(game, STAT_FALL_DAMAGE, 1),
                 .stun = game_house(game)->chair_stun};
    Blow din = {HARM_FALL, at, .stun = blow.stun};
    Blow square_on = {HARM_FALL, at, blow.damage + 1, blow.stun};
    Creature *under = creature_at(game, at);

    wound_round(game, din, 2, stat_of(game, STAT_FALL_DIN, 0));
    bool hit = wound_round(game, blow, 1, 1);

    return (under && wound(game, under, square_on)) || hit;
}

/* Returns whether it hit a creature. */
static bool land(Game *game, Panel at)
{
    game_tell(game, (Event){EVENT_CHAIR_FELL, .at = at});
    if (creature_at(game, at))
        chair_shatter(game, at);
    return chair_crash(game, at);
}

static void shatter_ghost(Game *game, Panel at, Verdict verdict)
{
    Blow shards = {HARM_BURST, at, .damage = 1, .stun = game_house(game)->chair_stun};

    game_tell(game, (Event){EVENT_CHAIR_REFUSED, at, .subject = verdict});
    wound_round(game, shards, 0, MAX_RANGE);
}

static void drop_chair(Game *game)
{
    Panel ahead = player_ahead(game);
    Verdict verdict = gate_try_block(game, ahead);
    bool hit = false;

    if (verdict == VERDICT_ALLOWED)
        hit = land(game, ahead);
    else
        shatter_ghost(game, ahead, verdict);
    if (relic_held(game, RELIC_HAND_MIRROR) &&
        gate_try_block(game, game->player.left) == VERDICT_ALLOWED)
        hit |= land(game, game->player.left);
    chair_draw_countdown(game);
    if (hit && relic_held(game, RELIC_LOADED_DIE))
        game->chair_in = int_clamp(relic_power(game, RELIC_LOADED_DIE), 1, game->chair_in);
}

void chair_count_down(Game *game)
{
    if (--game->chair_in == 0)
        drop_chair(game);
}

void chair_set(Game *game, Panel at)
{
    if (creature_can_stand(game, at) && gate_try_block(game, at) == VERDICT_ALLOWED)
        game_tell(game, (Event){EVENT_CHAIR_SET, .at = at});
}

void chair_shatter(Game *game, Panel chair)
{
    if (floor_terrain(&game->floor, chair) == TERRAIN_CHAIR)
        floor_set_terrain(&game->floor, chair, TERRAIN_FLOOR);
    game_tell(game, (Event){EVENT_CHAIR_SHATTERED, .at = chair});
}

void chair_take(Game *game, Panel chair, CreatureKind taker)
{
    floor_set_terrain(&game->floor, chair, TERRAIN_FLOOR);
    game_tell(game, (Event){EVENT_CHAIR_TAKEN, chair, .subject = taker});
}
