#include "ui/house/words/outcomes.h"

#include "game/model/creature.h"
#include "game/model/stat.h"
#include "ui/house/words/messages.h"

enum { MOST_TOLD = 4 };

static Name name_of(const Game *game, CreatureKind kind)
{
    return name_in_sentence(&game->content->creatures[kind].description);
}

static Name dealer_of(const Game *game, const Hit *hit)
{
    static const Name DEALERS[HARM_COUNT] = {
        [HARM_FALL] = {"The chair"},  [HARM_KICK] = {"The chair"}, [HARM_BURST] = {"The burst"},
        [HARM_SPARK] = {"The spark"}, [HARM_FLOOR] = {"The fire"},
    };
    Name name = hit->cause == HARM_CREATURE ? name_of(game, hit->by) : DEALERS[hit->cause];

    name.text[0] = 'T';
    return name;
}

static void add_hit(Card *card, const Game *game, const Hit *hit)
{
    Name dealer = dealer_of(game, hit);
    Name victim = name_of(game, creature_with_id(game, hit->id)->kind);

    if (hit->beaten)
        card_append(card->status, "%s beats %s.", dealer.text, victim.text);
    else if (hit->damage > 0)
        card_append(card->status, "%s wounds %s by %d.", dealer.text, victim.text, hit->damage);
    else
        card_append(card->status, "%s only stuns %s.", dealer.text, victim.text);
}

static void add_action(Card *card, const Game *game, const StepPreview *preview)
{
    const char *thrown = twist_holds(game, TWIST_CONJURES) ? "Call" : "Spark";
    int told = 0;

    if (preview->action == ACTION_WAIT)
        card_append(card->status, "Wait:");
    else
        card_append(card->status, "%s %s:", action_is_step(preview->action) ? "Step" : thrown,
                    direction_name(action_direction(preview->action)));
    card_append(card->status, preview->struck ? "not safe." : "safe.");
    for (const Hit *hit = preview->hits; hit < preview->hits + preview->hit_count; hit++)
        if (hit_is_foreseen(preview, hit) && told++ < MOST_TOLD)
            add_hit(card, game, hit);
    if (told > MOST_TOLD)
        card_append(card->status, "And %d more.", told - MOST_TOLD);
    if (preview->struck)
        card_append(card->warning, "You would be %s by %s.", preview->fatal ? "killed" : "hit",
                    name_of(game, preview->striker).text);
    card->plain = false;
}

static bool concerns(const Game *game, const StepPreview *preview, Panel panel)
{
    if (preview->action == ACTION_WAIT)
        return panel_equal(panel, game->player.at);
    return panel_equal(panel, panel_toward(game->player.at, action_direction(preview->action))) ||
           (preview->drops && panel_equal(panel, preview->chair.chair.at));
}

void outcomes_add(Card *card, const Game *game, const Outlook *outlook, Focus focus)
{
    for (const StepPreview *each = outlook->previews; each < outlook->previews + HOUSE_ACTIONS;
         each++)
        if ((outlook->close || each->hit_count > 0) && concerns(game, each, focus.panel) &&
            outlook_shows(outlook, game, focus, each->action))
            add_action(card, game, each);
}

const char *outcome_of_snag(Snag snag)
{
    static const char *const WORDS[SNAG_COUNT] = {
        [SNAG_NONE] = "",
        [SNAG_UNSEEN] = "Not seen",
        [SNAG_NO_WAY] = "No open way",
        [SNAG_MARKS] = "Marks bar the way",
        [SNAG_DANGER] = "Not while you are in danger",
        [SNAG_ARRIVED] = "You are here",
    };

    return WORDS[snag];
}
