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

static void note_hit(StepPreview *preview, const Creature *creature, const Event *event)
{
    Hit *hit = preview->hits;

    while (hit < preview->hits + preview->hit_count && hit->id != creature->id)
        hit++;
    if (hit == preview->hits + MOST_HITS)
        return;
    if (hit == preview->hits + preview->hit_count)
        preview->hits[preview->hit_count++] =
            (Hit){creature->id, creature->at, .cause = event->cause};
    hit->damage += event->type == EVENT_CREATURE_HURT ? event->amount : 0;
    hit->beaten = hit->damage >= creature->health;
}

static void note_event(StepPreview *preview, const Game *game, const Event *event)
{
    const Creature *creature =
        EVENT_FORMS[event->type].has_cause ? creature_with_id(game, event->id) : NULL;

    if (creature)
        note_hit(preview, creature, event);
    if (event->type == EVENT_PLAYER_HURT)
        preview->costly = true;
    if (event->type == EVENT_CHAIR_BURST)
        preview->burst = box_around(event->at, event->amount);
    if ((event->type == EVENT_CHAIR_FELL || event->type == EVENT_CHAIR_REFUSED) &&
        !preview->drops) {
        preview->drops = true;
        preview->chair.chair = (Chair){game->hand.queue[0], event->at, .other = event->from};
        preview->chair.verdict = event->type == EVENT_CHAIR_FELL ? VERDICT_ALLOWED : event->subject;
    }
}

StepPreview preview_step(const Game *game, Direction direction, Game *scratch)
{
    StepPreview preview = {.way = direction};

    if (game->phase != PHASE_HOUSE)
        return preview;
    game_copy(scratch, game);
    scratch->observer = NULL;
    scratch->event_count = 0;
    keep_known_creatures(scratch, game);
    if (!turn_play(scratch, action_step(direction)))
        return preview;
    for (int i = 0; i < scratch->event_count; i++)
        note_event(&preview, game, &scratch->events[i]);
    return preview;
}
