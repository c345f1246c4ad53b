#include "game/preview.h"

#include "game/game.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/player.h"
#include "game/rules/gate.h"
#include "game/turn.h"

bool preview_chair(const Game *game, Direction direction, ChairPreview *preview)
{
    Panel to = panel_toward(game->player.at, direction);

    if (game->phase != PHASE_HOUSE || game->chair_in != 1 || !player_would_move(game, direction))
        return false;

    preview->chair = chair_coming(game, to, chair_way(game, direction));
    preview->verdict = gate_judge(game, preview->chair, to);
    return true;
}

bool preview_known_chair(const Game *game, Direction direction, ChairPreview *preview)
{
    if (!preview_chair(game, direction, preview))
        return false;

    const Creature *under = creature_at(game, preview->chair.at);

    if (under && known_as_chair(game, under))
        preview->verdict = VERDICT_OCCUPIED;
    return true;
}

/* A disguise that would cut a route is left out, or the gate would refuse every other chair. */
static void keep_known_creatures(Game *copy, const Game *game)
{
    copy->creature_count = 0;
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (known_creature(game, each))
            copy->creatures[copy->creature_count++] = *each;
        else if (known_as_chair(game, each) &&
                 gate_judge(copy, chair_plain(each->at), copy->player.at) == VERDICT_ALLOWED)
            floor_set_terrain(&copy->floor, each->at, TERRAIN_CHAIR);
    }
}

/* The Lodger's reach closes on others with no event of its own. Any other blow is told first. */
static CreatureKind dealer_of(const Game *game, const Event *first, const Event *wound)
{
    const Creature *lodger = creature_lodger(game);

    if (wound->type == EVENT_PLAYER_HURT)
        return (CreatureKind)wound->subject;
    if (lodger && wound->type == EVENT_CREATURE_HURT && panel_equal(wound->from, lodger->at))
        return lodger->kind;
    for (const Event *event = wound; event > first; event--) {
        if (event[-1].type == EVENT_CREATURE_STRUCK || event[-1].type == EVENT_CREATURE_BLEW_UP)
            return (CreatureKind)event[-1].subject;
    }

    const Creature *met = creature_at(game, wound->at);

    return met ? met->kind : CREATURE_LODGER;
}

static void note_hit(StepPreview *preview, const Creature *creature, const Event *event,
                     CreatureKind by)
{
    Hit *hit = preview->hits;

    while (hit < preview->hits + preview->hit_count && hit->id != creature->id)
        hit++;
    if (hit == preview->hits + MOST_HITS)
        return;
    if (hit == preview->hits + preview->hit_count)
        preview->hits[preview->hit_count++] =
            (Hit){creature->id, creature->at, .cause = event->cause, .by = by};
    hit->damage += event->type == EVENT_CREATURE_HURT ? event->amount : 0;
    hit->beaten = hit->damage >= creature->health;
}

static void note_event(StepPreview *preview, const Game *game, const Event *first,
                       const Event *event)
{
    const Creature *creature =
        EVENT_FORMS[event->type].has_cause ? creature_with_id(game, event->id) : NULL;

    if (creature)
        note_hit(preview, creature, event, dealer_of(game, first, event));
    if ((event->type == EVENT_PLAYER_HURT || event->type == EVENT_PLAYER_SAVED) &&
        !preview->struck) {
        preview->struck = true;
        preview->striker = dealer_of(game, first, event);
    }
    preview->costly |= event->type == EVENT_PLAYER_HURT;
    preview->fatal |= event->type == EVENT_PLAYER_DIED;
    preview->flares |= event->type == EVENT_CHAIR_FLARED;
    if (event->type == EVENT_CHAIR_BURST)
        preview->burst = box_around(event->at, event->amount);
    if ((event->type == EVENT_CHAIR_FELL || event->type == EVENT_CHAIR_REFUSED) &&
        !preview->drops) {
        preview->drops = true;
        preview->chair.chair = (Chair){game->hand.queue[0], event->at, .other = event->from};
        preview->chair.verdict = event->type == EVENT_CHAIR_FELL ? VERDICT_ALLOWED : event->subject;
    }
}

/* The copy would open a hidden door that has not been felt, and stairs whose keeper is unseen. */
static bool seems_barred(const Game *game, Direction direction)
{
    Terrain ahead = known_terrain(game, panel_toward(game->player.at, direction));

    return ahead == TERRAIN_WALL || (ahead == TERRAIN_STAIRS && creature_bars_stairs(game));
}

StepPreview preview_action(const Game *game, Action action, Game *scratch)
{
    StepPreview preview = {.action = action};

    if (game->phase != PHASE_HOUSE ||
        (action_is_step(action) && seems_barred(game, action_direction(action))))
        return preview;
    game_copy(scratch, game);
    scratch->observer = NULL;
    scratch->event_count = 0;
    keep_known_creatures(scratch, game);
    preview.applies = turn_play(scratch, action);
    for (int i = 0; preview.applies && i < scratch->event_count; i++)
        note_event(&preview, game, scratch->events, &scratch->events[i]);
    return preview;
}
