#include "game/preview.h"

#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/player.h"
#include "game/rules/chair.h"
#include "game/rules/gate.h"

bool preview_chair(const Game *game, Direction direction, ChairPreview *preview)
{
    Panel to = panel_toward(game->player.at, direction);

    if (game->phase != PHASE_HOUSE || game->chair_in != 1 || !player_would_move(game, direction) ||
        !chair_step_counts(game, to))
        return false;

    /* The two panels of a step are joined, so the gate answers here as it will there. */
    preview->at = panel_toward(to, direction);
    preview->verdict = gate_judge(game, preview->at, NULL);
    return true;
}

bool preview_known_chair(const Game *game, Direction direction, ChairPreview *preview)
{
    if (!preview_chair(game, direction, preview))
        return false;

    const Creature *under = creature_at(game, preview->at);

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
        else if (known_as_chair(game, each) && gate_judge(copy, each->at, NULL) == VERDICT_ALLOWED)
            floor_set_terrain(&copy->floor, each->at, TERRAIN_CHAIR);
    }
}

static bool is_a_hit(const Event *event)
{
    return EVENT_FORMS[event->type].has_cause &&
           (event->cause == HARM_FALL || event->cause == HARM_KICK || event->cause == HARM_BURST);
}

static void add_hit(StepPreview *preview, Panel at)
{
    for (int i = 0; i < preview->hit_count; i++) {
        if (panel_equal(preview->hits[i], at))
            return;
    }
    if (preview->hit_count < MOST_HITS)
        preview->hits[preview->hit_count++] = at;
}

StepPreview preview_step(const Game *game, Direction direction, Game *scratch)
{
    StepPreview preview = {0};
    bool kicks = known_terrain(game, panel_toward(game->player.at, direction)) == TERRAIN_CHAIR;

    preview.drops = preview_known_chair(game, direction, &preview.chair);
    if (game->phase != PHASE_HOUSE || !(preview.drops || kicks))
        return preview;

    game_copy(scratch, game);
    scratch->observer = NULL;
    keep_known_creatures(scratch, game);
    game_act(scratch, action_step(direction));
    preview.costly = game_event(scratch, EVENT_PLAYER_HURT) != NULL;
    for (int i = 0; i < scratch->event_count; i++) {
        const Event *event = &scratch->events[i];
        const Creature *hit = is_a_hit(event) ? creature_with_id(game, event->id) : NULL;

        if (hit)
            add_hit(&preview, hit->at);
    }
    return preview;
}
