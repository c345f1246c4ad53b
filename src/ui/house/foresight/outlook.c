#include "ui/house/foresight/outlook.h"

#include "game/model/knowledge.h"
#include "game/model/stat.h"

enum { CLOSE_STEPS = 4 };

static unsigned stirred(unsigned stamp, int value)
{
    return (stamp ^ (unsigned)value) * 16777619U;
}

/* A replay or a lab may show another state of the same turn. Never 0. */
static unsigned stamp_of(const Game *game)
{
    int facts[] = {game->turn,        (int)game->phase,    game->floor.number, game->player.at.x,
                   game->player.at.y, game->player.hearts, game->chair_in};
    unsigned stamp = 1;

    for (int i = 0; i < COUNT_OF(facts); i++)
        stamp = stirred(stamp, facts[i]);
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        stamp = stirred(stirred(stamp, each->at.x), each->at.y);
        stamp = stirred(stirred(stamp, each->health), each->aim_count);
    }
    return stamp ? stamp : 1;
}

static bool is_close(const Game *game, const Creature *creature)
{
    for (int i = 0; i < creature->aim_count; i++)
        if (panel_steps(creature->aim[i], game->player.at) <= 1)
            return true;
    return panel_steps(creature->at, game->player.at) <= CLOSE_STEPS;
}

void outlook_update(Outlook *outlook, const Game *game)
{
    unsigned stamp = stamp_of(game);

    if (outlook->stamp == stamp)
        return;
    outlook->stamp = stamp;
    for (int action = 0; action < HOUSE_ACTIONS; action++)
        outlook->previews[action] = preview_action(game, (Action)action, &outlook->copy);
    outlook->fight = outlook->close = false;
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (game->phase != PHASE_HOUSE || !known_creature(game, each))
            continue;
        outlook->close |=
            each->awake ? is_close(game, each) : panel_steps(each->at, game->player.at) == 1;
        outlook->fight |= each->awake || outlook->close;
    }
}

const StepPreview *outlook_toward(const Outlook *outlook, Focus focus, Direction way)
{
    return &outlook->previews[focus.aiming ? action_spark(way) : action_step(way)];
}

bool outlook_shows(const Outlook *outlook, const Game *game, Focus focus, Action action)
{
    const StepPreview *preview = &outlook->previews[action];

    if (!preview->applies || action == ACTION_WAIT)
        return !focus.aiming && preview->applies;
    if (focus.looking && panel_steps(focus.panel, game->player.at) == 1 &&
        panel_bearing(game->player.at, focus.panel) != action_direction(action))
        return false;
    if (action_is_step(action))
        return !focus.aiming;
    /* A stick or a mouse has no moment of aiming, so a call that would hit is always shown. */
    return focus.aiming || (twist_holds(game, TWIST_CONJURES) && preview_strikes_home(preview));
}

const Hit *outlook_hit_on(const Outlook *outlook, const Game *game, Focus focus, int id)
{
    const Hit *worst = NULL;

    for (const StepPreview *each = outlook->previews; each < outlook->previews + HOUSE_ACTIONS;
         each++) {
        for (const Hit *hit = each->hits; hit < each->hits + each->hit_count; hit++)
            if (hit->id == id && !each->struck && hit_is_the_players(each, hit) &&
                (!worst || hit->damage > worst->damage) &&
                outlook_shows(outlook, game, focus, each->action))
                worst = hit;
    }
    return worst;
}

bool outlook_is_a_blunder(const Outlook *outlook, Action action)
{
    for (int other = 0; other < HOUSE_ACTIONS; other++)
        if (outlook->previews[other].applies && !outlook->previews[other].fatal)
            return outlook->previews[action].fatal;
    return false;
}

bool hit_is_the_players(const StepPreview *preview, const Hit *hit)
{
    return hit->cause == HARM_FLOOR ? preview->flares : hit->cause != HARM_CREATURE;
}

bool hit_is_foreseen(const StepPreview *preview, const Hit *hit)
{
    return hit->cause == HARM_CREATURE || hit_is_the_players(preview, hit);
}

bool preview_strikes_home(const StepPreview *preview)
{
    for (int i = 0; i < preview->hit_count; i++)
        if (hit_is_the_players(preview, &preview->hits[i]))
            return !preview->struck;
    return false;
}
