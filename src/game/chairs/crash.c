#include "game/chairs/crash.h"

#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/hazard.h"
#include "game/rules/wound.h"

/* The panels from `least` to `most` away from a chair, corners included. */
typedef struct {
    Chair chair;
    int least, most;
} Ring;

static int span_from(Chair chair, Panel panel)
{
    return int_min(panel_span(chair.at, panel), panel_span(chair.other, panel));
}

static bool is_in_ring(const Game *game, const Creature *creature, const void *context)
{
    const Ring *ring = context;
    int span = span_from(ring->chair, creature->at);

    (void)game;
    return span >= ring->least && span <= ring->most;
}

/* Walls stop the arms of a cross. */
static bool is_beside(const Game *game, const Creature *creature, const void *context)
{
    const Chair *chair = context;
    int arm = chair_rules(game, chair->kind)->cross;
    int steps = panel_steps(chair->at, creature->at);
    Direction way = panel_bearing(chair->at, creature->at);

    if (arm == 0)
        return span_from(*chair, creature->at) == 1;
    for (int i = 1; i < steps; i++) {
        if (terrain_stops_light(floor_terrain(&game->floor, panel_along(chair->at, way, i))))
            return false;
    }
    return steps >= 1 && steps <= arm && steps == panel_span(chair->at, creature->at);
}

static bool is_only_in_earshot(const Game *game, const Creature *creature, const void *chair)
{
    Ring earshot = {*(const Chair *)chair, 1, stat_of(game, STAT_FALL_DIN, 0)};

    return is_in_ring(game, creature, &earshot) && !is_beside(game, creature, chair);
}

static Panel away_from(Panel from, Panel at)
{
    return (Panel){at.x + int_sign(at.x - from.x), at.y + int_sign(at.y - from.y)};
}

static bool can_be_shoved(const Game *game, const Creature *creature, Panel from)
{
    return creature_can_stand(game, away_from(from, creature->at)) &&
           floor_same_area(&game->floor, from, creature->at) && !creature_is_boss(game, creature);
}

/* One that has no room is squeezed, and hurt the more. */
static bool shove(Game *game, Creature *creature, Blow blow)
{
    blow.damage += !can_be_shoved(game, creature, blow.from) && !creature_is_boss(game, creature);
    if (!wound(game, creature, blow))
        return false;
    if (creature->health > 0 && can_be_shoved(game, creature, blow.from)) {
        creature_shift(game, creature, away_from(blow.from, creature->at));
        hazard_meet_creature(game, creature);
    }
    return true;
}

static int shove_all(Game *game, Chair chair, Blow blow)
{
    int count = game->creature_count;
    int hits = 0;

    for (Creature *each = game->creatures; each < game->creatures + count; each++) {
        if (each->health > 0 && is_beside(game, each, &chair))
            hits += shove(game, each, blow);
    }
    return hits;
}

bool crash_land(Game *game, Chair chair)
{
    const ChairRules *rules = chair_rules(game, chair.kind);
    Blow blow = {HARM_FALL, chair.at, stat_of(game, STAT_FALL_DAMAGE, rules->damage),
                 game_house(game)->chair_stun};
    Blow square_on = {HARM_FALL, chair.at, blow.damage + 1, blow.stun};
    Creature *under[] = {creature_at(game, chair.at),
                         chair_is_wide(chair) ? creature_at(game, chair.other) : NULL};

    wound_all(game, (Blow){HARM_FALL, chair.at, .stun = blow.stun}, is_only_in_earshot, &chair);

    int hits =
        rules->shoves ? shove_all(game, chair, blow) : wound_all(game, blow, is_beside, &chair);

    for (int i = 0; i < COUNT_OF(under); i++)
        hits += under[i] && wound(game, under[i], square_on);
    return hits > 0;
}

static bool is_in_burst(const Game *game, const Creature *creature, const void *context)
{
    Ring ring = *(const Ring *)context;

    ring.most = int_max(ring.most, creature_rules(game, creature)->burst_reach);
    return ring.most > 0 && is_in_ring(game, creature, &ring);
}

void crash_refuse(Game *game, Panel at, Verdict verdict)
{
    const HouseRules *house = game_house(game);
    int reach = verdict == VERDICT_ROUTE ? house->burst_reach : relic_power(game, RELIC_SPLINTER);
    Blow shards = {HARM_BURST, at, stat_of(game, STAT_BURST_DAMAGE, 1),
                   stat_of(game, STAT_BURST_STUN, house->burst_stun)};

    if (reach > 0) {
        reach = int_min(stat_of(game, STAT_BURST_REACH, reach), MAX_RANGE);
        game_tell(game, (Event){EVENT_CHAIR_BURST, at, .amount = reach});
    }

    wound_all(game, shards, is_in_burst, &(Ring){chair_plain(at), 0, reach});
}

void crash_flare(Game *game, Chair chair)
{
    game_tell(game, (Event){EVENT_CHAIR_FLARED, .at = chair.at});
    wound_all(game, (Blow){HARM_FLOOR, chair.at, chair_rules(game, chair.kind)->flare, .stun = 1},
              is_in_ring, &(Ring){chair, 0, 1});
    hazard_meet_spark(game, chair.at);
}
