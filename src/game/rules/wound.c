#include "game/rules/wound.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/stat.h"
#include "game/rules/lodger.h"
#include "game/rules/offer.h"

static bool shrugs_off(const Game *game, const Creature *creature, Blow blow)
{
    const CreatureRules *rules = creature_rules(game, creature);

    if (rules->immune_to[blow.harm] || creature->intent == INTENT_LOCKED)
        return true;
    if (blow.harm == HARM_SPARK)
        return creature_keeps_stairs(game, creature) || creature->spark_proof > 0 ||
               (creature->strong && twist_holds(game, TWIST_THICK_HIDES));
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

static void dismiss_minions(Game *game, const Creature *boss)
{
    for (Creature *each = game->creatures; each < game->creatures + game->creature_count; each++) {
        if (each->health > 0 && !each->native && kind_is_ordinary(game->content, each->kind) &&
            floor_same_area(&game->floor, each->at, boss->at)) {
            each->health = each->aim_count = 0;
            creature_tell(game, each, EVENT_CREATURE_BEATEN);
        }
    }
}

static void end_boss(Game *game, const Creature *boss)
{
    dismiss_minions(game, boss);
    offer_set_out(game, PURPOSE_BOSS, game->player.at, direction_turned(game->player.facing, 1));
    if (game->setup.mode == MODE_RUN && game->floor.number == FLOOR_COUNT)
        lodger_begin_last_fight(game);
}

static void leave_spoils(Game *game, const Creature *creature, Harm harm)
{
    const CreatureRules *rules = creature_rules(game, creature);
    int wax = rules->wax + creature->strong * game_house(game)->strong_wax;

    if (harm == HARM_BURST)
        wax = stat_of(game, STAT_BURST_WAX, wax);
    game_score(game, (1 + creature->strong) * rules->score);
    offer_drop(game, item_wax(game, creature->at, stat_scaled(game, STAT_SPOILS_PERCENT, wax)));
}

static void enrage(Game *game, Creature *boss)
{
    game_tell(game, (Event){EVENT_BOSS_ENRAGED, boss->at, .id = boss->id, .subject = boss->kind,
                            .amount = creature_phase(game, boss)});
    creature_summon_minions(game, boss);
}

static void split(Game *game, const Creature *whole)
{
    Creature *half = creature_summon(game, whole->kind, whole->at);

    if (half)
        half->health = int_clamp(half->health - 1, 1, whole->health);
}

static bool is_beside(const Game *game, const Creature *creature, const void *other)
{
    (void)game;
    return panel_span(creature->at, ((const Creature *)other)->at) == 1;
}

/* One blast may set off another, which ends as each is beaten once. */
// NOLINTBEGIN(misc-no-recursion)
static void blow_up(Game *game, const Creature *creature)
{
    creature_tell(game, creature, EVENT_CREATURE_BLEW_UP);
    wound_all(game,
              (Blow){HARM_CREATURE, creature->at, creature_rules(game, creature)->blast, .stun = 1},
              is_beside, creature);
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
        if (creature_is_boss(game, creature))
            end_boss(game, creature);
        if (creature->native)
            leave_spoils(game, creature, blow.harm);
        if (creature_rules(game, creature)->blast > 0)
            blow_up(game, creature);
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
    if (!creature_is_lodger(creature) &&
        !floor_same_area(&game->floor, creature->at, game->player.at))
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

int wound_all(Game *game, Blow blow, Target *is_hit, const void *context)
{
    int count = game->creature_count; /* those that the blow itself brings are spared */
    int hits = 0;

    for (Creature *each = game->creatures; each < game->creatures + count; each++) {
        if (each->health > 0 && is_hit(game, each, context))
            hits += wound(game, each, blow);
    }
    return hits;
}
// NOLINTEND(misc-no-recursion)
