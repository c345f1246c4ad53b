#include "ui/house/words/hints.h"

#include <stdio.h>

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"

enum { READING_TURNS = 3, ROOMS_WORTH_A_MAP = 3 };

/* The name of a control's key or button goes between `text` and `after`, if there is an `after`. */
static const struct {
    const char *text, *after;
    Control control;
} WORDS[HINT_COUNT] = {
    [HINT_CANDLE] = {.text = "Walk to the candle, and take it."},
    [HINT_COUNTDOWN] = {.text = "The number at your feet counts steps. At 0, a chair falls ahead."},
    [HINT_PREVIEW] = {.text =
                          "Your next step drops a chair. It hurts all round it, but never you."},
    [HINT_MARKS] = {.text = "Striped panels are struck next turn. Be somewhere else."},
    [HINT_KICK] = {.text = "Walk into a chair to kick it. A gold ring shows what it will hit."},
    [HINT_LODGER] = {.text = "The Lodger cannot be killed. Never end a turn on its dots."},
    [HINT_LOOK] = {"Press ", " to look at a creature and learn its rule.", CONTROL_LOOK},
    [HINT_SPARK] = {"", " and a direction throws a spark, which stuns.", CONTROL_AIM},
    [HINT_SWAP] = {.text = "Walk into a stunned creature to slip past it, unhurt."},
    [HINT_REFUSAL] = {.text = "No chair may cut you off. It bursts instead, and that hurts them."},
    [HINT_REGENERATION] =
        {.text = "How you leave a room decides what it becomes. Its doors show what."},
    [HINT_DRAUGHT] = {.text = "The flame leans to a hidden door. Walk into the cracked wall."},
    [HINT_LOW_WAX] = {.text = "Your wax is low. Clear a room, and its wax flies to you."},
    [HINT_BOSS] = {.text = "Beat the keeper of the stairs with chairs. Sparks will not do."},
    [HINT_MAP] = {"Press ", " for the map.", CONTROL_MAP},
    [HINT_QUEUE] = {.text =
                        "Your next three chairs are under the countdown. Each kind has a trick."},
    [HINT_OFFER] = {.text = "Walk on to a plinth to take or buy what is on it. The rest go."},
    [HINT_SIGNS] = {.text = "Signs tell what is beyond each door. Choose: wax is short."},
    [HINT_LURE] = {.text = "Their blows hurt each other. Lure one on to another's marks."},
    [HINT_TRAP] = {.text = "Leave the Lodger in a room with enough chairs, and it is trapped."},
};

/* Danger first; then what an event has just shown, since that will not apply next turn. */
static const Hint BY_URGENCY[HINT_COUNT] = {
    HINT_MARKS,   HINT_LODGER, HINT_BOSS,      HINT_REFUSAL, HINT_REGENERATION,
    HINT_DRAUGHT, HINT_CANDLE, HINT_COUNTDOWN, HINT_PREVIEW, HINT_LOOK,
    HINT_KICK,    HINT_SWAP,   HINT_SPARK,     HINT_LOW_WAX, HINT_MAP,
    HINT_OFFER,   HINT_TRAP,   HINT_SIGNS,     HINT_QUEUE,   HINT_LURE,
};

static bool prompted_by(Hint hint, const Game *game, const Creature *creature)
{
    bool ordinary = kind_is_ordinary(game->content, creature->kind);
    Panel player = game->player.at;
    Panel toward = panel_toward(player, panel_bearing(player, creature->at));
    bool in_line = creature->at.x == player.x || creature->at.y == player.y;
    int steps = panel_steps(player, creature->at);

    switch (hint) {
    case HINT_MARKS:
        return creature_is_striking(creature);
    case HINT_LURE:
        return ordinary && known_striker(game, creature->at);
    case HINT_TRAP:
        return game->setup.mode == MODE_RUN && creature_is_lodger(creature);
    case HINT_LODGER:
        return creature_is_lodger(creature) && light_reaches(game, creature->at);
    case HINT_BOSS:
        return creature_is_boss(game, creature);
    case HINT_LOOK:
        return ordinary;
    case HINT_KICK:
        return ordinary && known_terrain(game, toward) == TERRAIN_CHAIR;
    case HINT_SWAP:
        return ordinary && creature->stunned && steps == 1;
    case HINT_SPARK:
        return ordinary && in_line && !creature->stunned &&
               steps <= game->content->house.spark_range;
    default:
        return false;
    }
}

static int rooms_visited(const Floor *floor)
{
    int count = 0;

    for (int room = 0; room < floor->area_count; room++)
        count += floor->areas[room].visited;
    return count;
}

static bool sees_an_offer(const Game *game)
{
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->offer && light_reaches(game, item->at))
            return true;
    return false;
}

static bool applies(Hint hint, const Game *game)
{
    const Event *refusal = game_event(game, EVENT_CHAIR_REFUSED);
    Direction toward;

    switch (hint) {
    case HINT_CANDLE:
        return !game->player.has_candle && game->floor.areas[0].status == AREA_OCCUPIED;
    case HINT_COUNTDOWN:
        return game->player.has_candle;
    case HINT_PREVIEW:
        return game->chair_in == 1;
    case HINT_REFUSAL:
        return refusal && refusal->subject == VERDICT_ROUTE;
    case HINT_REGENERATION:
        return game_event(game, EVENT_AREA_REGENERATED) != NULL;
    case HINT_DRAUGHT:
        return light_leans(game, &toward);
    case HINT_LOW_WAX:
        return game->player.has_candle && game->player.wax < 2 * game->content->house.wax_per_light;
    case HINT_QUEUE:
        return game->hand.queue[0] != CHAIR_PLAIN;
    case HINT_OFFER:
        return sees_an_offer(game);
    case HINT_SIGNS:
        return game->setup.mode == MODE_RUN && game->player.has_candle;
    case HINT_MAP:
        return rooms_visited(&game->floor) >= ROOMS_WORTH_A_MAP;
    default:
        for (int i = 0; i < game->creature_count; i++)
            if (known_creature(game, &game->creatures[i]) &&
                prompted_by(hint, game, &game->creatures[i]))
                return true;
        return false;
    }
}

void hints_note(Hints *hints, const Game *game, int *seen)
{
    int age = game->turn - hints->since;

    if (game->phase != PHASE_HOUSE) {
        hints->showing = false;
        return;
    }
    if (hints->showing && hints->hint == HINT_CANDLE)
        hints->showing = applies(HINT_CANDLE, game);
    else if (age >= HINT_TURNS)
        hints->showing = false;

    for (int i = 0; i < HINT_COUNT; i++) {
        Hint hint = BY_URGENCY[i];
        bool may_show = !hints->showing || age >= READING_TURNS || hint == HINT_MARKS;

        if (may_show && !(*seen & 1 << hint) && applies(hint, game)) {
            *hints = (Hints){true, hint, game->turn};
            *seen |= 1 << hint;
            return;
        }
    }
}

void hint_text(Hint hint, const Canvas *canvas, char text[HINT_SIZE])
{
    if (WORDS[hint].after)
        snprintf(text, HINT_SIZE, "%s%s%s", WORDS[hint].text, canvas->prompts[WORDS[hint].control],
                 WORDS[hint].after);
    else
        snprintf(text, HINT_SIZE, "%s", WORDS[hint].text);
}
