#include "game/rules/wound.h"

#include "game/model/creature.h"
#include "game/model/item.h"
#include "game/model/relic.h"

enum { ARCHITECT_SHARD_SPAN = 3 };

/* The shards of a ghost chair pass through all but the Architect, unless a relic hardens them. */
static bool reaches(const Game *game, const Creature *creature, Blow blow)
{
    int span = panel_span(creature->at, blow.from);

    return blow.harm != HARM_SHARDS ||
           (creature->kind == CREATURE_ARCHITECT && span <= ARCHITECT_SHARD_SPAN) ||
           (relic_held(game, RELIC_SPLINTER) && span <= relic_power(game, RELIC_SPLINTER));
}

static bool shrugs_off(const Creature *creature, Blow blow)
{
    if (blow.harm == HARM_SPARK)
        return kind_is_boss(creature->kind) || creature->spark_proof > 0;
    if (creature->guard > 0 || (kind_is_boss(creature->kind) && blow.damage == 0))
        return true;
    switch (creature->kind) {
    case CREATURE_ARMOUR:
        return blow.harm != HARM_FLOOR &&
               panel_depth(creature->at, creature->facing, blow.from) > 0;
    case CREATURE_MIMIC:
        return blow.harm == HARM_FALL;
    case CREATURE_ARCHITECT:
        return blow.harm != HARM_SHARDS;
    default:
        return false;
    }
}

static int damage_to(const Creature *creature, Blow blow)
{
    if (creature->kind == CREATURE_LODGER)
        return 0;
    if (creature->kind == CREATURE_MOTH && blow.harm == HARM_SPARK)
        return creature->health;
    return int_min(blow.damage, creature->health);
}

static void stun(Game *game, Creature *creature, int turns)
{
    /* A boss loses the blow that it had aimed, and no more. */
    turns = kind_is_boss(creature->kind) ? 1 : turns + relic_power(game, RELIC_ETHER);
    creature->stunned = int_max(creature->stunned, turns);
    creature->aim_count = 0;
    creature_tell(game, creature, EVENT_CREATURE_STUNNED);
}

static void leave_spoils(Game *game, const Creature *creature)
{
    const CreatureRules *rules = creature_rules(game, creature);
    int wax = rules->wax * (100 + relic_power(game, RELIC_TALLOW_POT)) / 100;

    game_score(game, rules->score);
    item_drop(game, item_wax(game, creature->at, wax));
    if (kind_is_boss(creature->kind)) {
        item_drop_relic(game, creature->at, 0);
        item_drop(game, (Item){.kind = ITEM_HEART, .at = creature->at});
    }
}

static CreatureKind minion_of(const Content *content, CreatureKind boss)
{
    for (int i = 0; i < FLOOR_COUNT; i++) {
        if (content->floors[i].boss == boss)
            return content->floors[i].minion;
    }
    return content->floors[0].minion;
}

static void enrage(Game *game, Creature *boss)
{
    game_tell(game, (Event){EVENT_BOSS_ENRAGED, boss->at, .id = boss->id, .subject = boss->kind,
                            .amount = creature_phase(game, boss)});
    creature_summon(game, minion_of(game->content, boss->kind), boss);
}

static void split(Game *game, const Creature *bunny)
{
    Creature *half = creature_summon(game, bunny->kind, bunny);

    if (half)
        half->health = bunny->health;
}

static void hurt(Game *game, Creature *creature, Blow blow, int damage)
{
    int phase = creature_phase(game, creature);

    creature->health -= damage;
    game_tell(game, (Event){EVENT_CREATURE_HURT, creature->at, blow.from, creature->id,
                            creature->kind, damage});
    if (creature->health == 0) {
        creature->aim_count = 0;
        creature_tell(game, creature, EVENT_CREATURE_BEATEN);
        if (creature->native)
            leave_spoils(game, creature);
    } else if (kind_is_boss(creature->kind)) {
        creature->guard = game_house(game)->boss_guard;
        if (creature_phase(game, creature) > phase)
            enrage(game, creature);
    } else if (creature->kind == CREATURE_DUST_BUNNY) {
        split(game, creature);
    }
}

bool wound(Game *game, Creature *creature, Blow blow)
{
    if (!reaches(game, creature, blow))
        return false;
    creature_wake(game, creature);
    if (shrugs_off(creature, blow)) {
        creature_tell(game, creature, EVENT_CREATURE_SHRUGGED);
        return false;
    }

    int damage = damage_to(creature, blow);

    if (blow.harm == HARM_SPARK)
        creature->spark_proof = game_house(game)->spark_proof;
    else if (creature->kind == CREATURE_LODGER)
        creature->guard = game_house(game)->lodger_guard;
    if (damage > 0)
        hurt(game, creature, blow, damage);
    if (creature->health > 0 && blow.stun > 0)
        stun(game, creature, blow.stun);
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
