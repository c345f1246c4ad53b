#include "game/rules/wound.h"

#include "game/model/creature.h"
#include "game/model/item.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/drop.h"

/* The shards of a ghost chair pass through most creatures, unless a relic hardens them. */
static bool reaches(const Game *game, const Creature *creature, Blow blow)
{
    int span = panel_span(creature->at, blow.from);
    int reach = creature_rules(game, creature)->burst_reach;

    return blow.harm != HARM_BURST || (reach > 0 && span <= reach) ||
           (relic_held(game, RELIC_SPLINTER) && span <= relic_power(game, RELIC_SPLINTER));
}

static bool shrugs_off(const Game *game, const Creature *creature, Blow blow)
{
    const CreatureRules *rules = creature_rules(game, creature);

    if (rules->immune_to[blow.harm])
        return true;
    if (blow.harm == HARM_SPARK)
        return rules->boss || creature->spark_proof > 0;
    if (creature->guard > 0 || (rules->boss && blow.damage == 0))
        return true;
    return rules->shielded && blow.harm != HARM_FLOOR &&
           panel_depth(creature->at, creature->facing, blow.from) > 0;
}

static int damage_to(const Game *game, const Creature *creature, Blow blow)
{
    const CreatureRules *rules = creature_rules(game, creature);

    if (rules->deathless)
        return 0;
    return rules->felled_by[blow.harm] ? creature->health : int_min(blow.damage, creature->health);
}

static void stun(Game *game, Creature *creature, Blow blow)
{
    /* A boss loses the blow that it had aimed, and no more. */
    int turns = creature_is_boss(game, creature) ? 1 : stat_of(game, STAT_STUN, blow.stun);

    creature->stunned = int_max(creature->stunned, turns);
    creature->aim_count = 0;
    game_tell(game, (Event){EVENT_CREATURE_STUNNED, creature->at, .id = creature->id,
                            .subject = creature->kind, .cause = blow.harm});
}

static void leave_spoils(Game *game, const Creature *creature)
{
    const CreatureRules *rules = creature_rules(game, creature);
    int wax = stat_scaled(game, STAT_SPOILS_PERCENT, rules->wax);

    game_score(game, rules->score);
    drop_item(game, item_wax(game, creature->at, wax));
    if (rules->boss) {
        drop_relic(game, creature->at, 0);
        drop_item(game, (Item){.kind = ITEM_HEART, .at = creature->at});
    }
}

static void enrage(Game *game, Creature *boss)
{
    game_tell(game, (Event){EVENT_BOSS_ENRAGED, boss->at, .id = boss->id, .subject = boss->kind,
                            .amount = creature_phase(game, boss)});
    creature_summon(game, creature_rules(game, boss)->minion, boss);
}

static void split(Game *game, const Creature *whole)
{
    Creature *half = creature_summon(game, whole->kind, whole);

    if (half)
        half->health = whole->health;
}

static void hurt(Game *game, Creature *creature, Blow blow, int damage)
{
    int phase = creature_phase(game, creature);

    creature->health -= damage;
    game_tell(game, (Event){EVENT_CREATURE_HURT, creature->at, blow.from, creature->id,
                            creature->kind, damage, blow.harm});
    if (creature->health == 0) {
        creature->aim_count = 0;
        creature_tell(game, creature, EVENT_CREATURE_BEATEN);
        if (creature->native)
            leave_spoils(game, creature);
    } else if (creature_is_boss(game, creature)) {
        creature->guard = game_house(game)->boss_guard;
        if (creature_phase(game, creature) > phase)
            enrage(game, creature);
    } else if (creature_rules(game, creature)->splits) {
        split(game, creature);
    }
}

bool wound(Game *game, Creature *creature, Blow blow)
{
    if (!reaches(game, creature, blow))
        return false;
    creature_wake(game, creature);
    if (shrugs_off(game, creature, blow)) {
        creature_tell(game, creature, EVENT_CREATURE_SHRUGGED);
        return false;
    }

    int damage = damage_to(game, creature, blow);

    if (blow.harm == HARM_SPARK)
        creature->spark_proof = game_house(game)->spark_proof;
    else if (creature_is_lodger(creature))
        creature->guard = game_house(game)->lodger_guard;
    if (damage > 0)
        hurt(game, creature, blow, damage);
    if (creature->health > 0 && blow.stun > 0)
        stun(game, creature, blow);
    return true;
}

bool wound_panel(Game *game, Panel panel, Blow blow)
{
    Creature *creature = creature_at(game, panel);

    return creature && wound(game, creature, blow);
}

bool wound_round(Game *game, Blow blow, int least_span, int most_span)
{
    int count = game->creature_count; /* those that the blow itself brings are spared */
    bool any = false;

    for (int i = 0; i < count; i++) {
        Creature *creature = &game->creatures[i];
        int span = panel_span(creature->at, blow.from);

        if (creature->health > 0 && span >= least_span && span <= most_span)
            any |= wound(game, creature, blow);
    }
    return any;
}
