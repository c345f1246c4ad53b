#include "ui/house/words/cards.h"

#include <stdarg.h>
#include <stdio.h>

#include "game/model/chair.h"
#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/stat.h"
#include "game/preview.h"
#include "ui/house/words/rooms.h"

const Description HAZARD_DESCRIPTIONS[HAZARD_COUNT] = {
    [HAZARD_PUDDLE] = {"Puddle", "Stepping in it splashes the candle, and costs wax."},
    [HAZARD_GREASE] = {"Grease",
                       "Kicked chairs slide on over it. Creatures slip, and are stunned."},
    [HAZARD_GLASS] = {"Broken glass",
                      "It hurts the first creature to walk on it. Your own tread wakes the room."},
    [HAZARD_PAPER] = {"Loose paper", "A spark sets the whole patch alight, and burns creatures."},
    [HAZARD_WEB] = {"Web",
                    "It takes a turn to tear. It stops kicked chairs and catches creatures."},
};

const Description ITEM_DESCRIPTIONS[ITEM_KIND_COUNT] = {
    [ITEM_CANDLE] = {"Candle", "Your light, your clock and your purse."},
    [ITEM_KEY] = {"Key", "It opens any one locked door."},
    [ITEM_CHEST] = {"Chest", "Walk on to it, and it sets out two relics. You may take one."},
    [ITEM_WAX] = {"Wax", "It feeds the candle, and flies to you once the room is clear."},
    [ITEM_HEART] = {"Heart", "It gives back a heart that you have lost."},
    [ITEM_SCRAP] = {"Scrap a chair", "A plain chair leaves your set, so the others come sooner."},
};

void card_append(char text[CARD_TEXT_SIZE], const char *format, ...)
{
    va_list arguments;

    if (text[0])
        strncat(text, " ", CARD_TEXT_SIZE - 1 - strlen(text));

    size_t used = strlen(text);

    va_start(arguments, format);
    vsnprintf(text + used, CARD_TEXT_SIZE - used, format, arguments);
    va_end(arguments);
}

/* The sprite's name is the last two arguments, joined. */
static Card card_of(const char *title, const char *text, const char *sprite, const char *ending)
{
    Card card = {0};

    snprintf(card.title, sizeof card.title, "%s", title);
    snprintf(card.sprite, sizeof card.sprite, "%s%s", sprite, ending);
    card_append(card.text, "%s", text);
    return card;
}

static Card plain_card(const char *title, const char *text)
{
    Card card = card_of(title, text, "", "");

    card.plain = true;
    return card;
}

static Card for_creature(const Game *game, const Creature *creature)
{
    const CreatureRules *rules = creature_rules(game, creature);
    Card card = card_of(rules->description.title, rules->description.text,
                        CREATURE_NAMES[creature->kind], ".idle");

    if (!rules->deathless)
        card_append(card.status, "Health %d of %d.", creature->health,
                    int_max(creature->health, creature_full_health(game, creature)));
    if (creature->strong)
        card_append(card.status, "Strong: it is quicker, and aims again at once.");
    if (!creature->awake)
        card_append(card.status, "Asleep.");
    if (rules->shielded)
        card_append(card.status, "Facing %s.", direction_name(creature->facing));
    if (creature->stunned)
        card_append(card.status, "Stunned for %d.", creature->stunned);
    if (creature->guard)
        card_append(card.status, "Guarded for %d.", creature->guard);
    if (creature->spark_proof)
        card_append(card.status, "Spark-proof for %d.", creature->spark_proof);
    if (creature_count_shown(creature))
        card_append(card.status, "Its count is %d.", creature_count_shown(creature));
    if (creature_is_striking(creature))
        card_append(card.status, "Strikes next turn.");
    return card;
}

Card card_for_relic(const Game *game, Relic relic)
{
    const Description *description = &game->content->relics[relic].description;

    return card_of(description->title, description->text, "relic.", RELIC_NAMES[relic]);
}

static Card for_chair(const Game *game, ChairKind kind)
{
    const Description *description = &chair_rules(game, kind)->description;

    return card_of(description->title, description->text, "chair.", CHAIR_NAMES[kind]);
}

static Card for_standing_chair(const Game *game, Chair chair)
{
    Card card = for_chair(game, chair.kind);

    card_append(card.status, "Walk into it to %s it.",
                twist_holds(game, TWIST_LIFTS) ? "lift" : "kick");
    if (chair.turns > 0)
        card_append(card.status, "Its count is %d.", chair.turns);
    return card;
}

Card card_for_item(const Game *game, const Item *item)
{
    Card card = card_of(ITEM_DESCRIPTIONS[item->kind].title, ITEM_DESCRIPTIONS[item->kind].text,
                        "item.", ITEM_NAMES[item->kind]);
    Excuse excuse;
    bool may = item_may_be_taken(game, item, &excuse);

    if (item->kind == ITEM_RELIC)
        card = card_for_relic(game, item->relic);
    if (item_has_chair(item))
        card = for_chair(game, item->chair);
    if (item->kind == ITEM_UPHOLSTERY)
        card_append(card.status, "For a plain one.");
    if (item->kind == ITEM_WAX)
        card_append(card.status, "Worth %d.", item->amount);
    if (!may && excuse == EXCUSE_NO_USE)
        card_append(card.warning, "Your set cannot take it.");
    else if (item->price > 0)
        card_append(may ? card.status : card.warning, "Costs %d wax.", item_price(game, item));
    return card;
}

static Card for_terrain(const Game *game, Panel panel)
{
    Hazard hazard = known_hazard(game, panel);

    switch (known_terrain(game, panel)) {
    case TERRAIN_UNKNOWN:
        return plain_card("Darkness", "You have not seen this, or it has changed since.");
    case TERRAIN_WALL:
        return plain_card("Wall", "It stops light, sparks and chairs.");
    case TERRAIN_CHAIR:
        return for_standing_chair(game, chair_at(game, panel));
    case TERRAIN_STAIRS:
        if (creature_bars_stairs(game))
            return card_of("Barred stairs",
                           game->must_clear ? "They open when every creature is beaten."
                                            : "They open when their keeper is beaten.",
                           "stairs.barred", "");
        return card_of("Stairs", "The way up.", "stairs.open", "");
    case TERRAIN_OPEN_DOOR:
        return card_of("Doorway",
                       "No creature but the Lodger follows you through, and no blow crosses it.",
                       "door.open", "");
    case TERRAIN_LOCKED_DOOR:
        return card_of("Locked door", "Walk into it with a key. Every lock has its key.",
                       "door.locked", "");
    case TERRAIN_HIDDEN_DOOR:
        return card_of("Hidden door", "A draught comes through. Walk into it.", "door.hidden", "");
    default:
        if (hazard == HAZARD_NONE)
            return plain_card("Floor", "Room for a chair.");
        return card_of(HAZARD_DESCRIPTIONS[hazard].title, HAZARD_DESCRIPTIONS[hazard].text,
                       "hazard.", HAZARD_NAMES[hazard]);
    }
}

static Card for_topmost(const Game *game, Panel panel)
{
    const Creature *creature = known_creature_at(game, panel);
    const Item *item = known_item_at(game, panel);

    if (panel_equal(panel, game->player.at))
        return plain_card("You", game_guest(game)->bend.description.text);
    if (creature)
        return for_creature(game, creature);
    if (item) {
        Card card = card_for_item(game, item);

        if (item->offer)
            card_append(card.status, "Take it, and the rest are gone.");
        return card;
    }
    return for_terrain(game, panel);
}

static void add_forecast(Card *card, const Game *game)
{
    Forecast forecast = comeback_forecast(game, floor_area_at(&game->floor, game->player.at));

    card_append(card->status, "Leave now: %s.", sign_of_comeback(forecast.kind).title);
    if (forecast.enough > 0)
        card_append(card->status, "Chairs: %d of %d.", forecast.chairs, forecast.enough);
}

/* A door's card tells of the room beyond, and of the one that would be left. */
static void add_sign(Card *card, const Game *game, Panel panel)
{
    const Area *here = floor_area_at(&game->floor, game->player.at);

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Door door = known_door(game, here, side);
        Panel doorway = floor_doorway(&game->floor, here, side);
        int depth = panel_depth(doorway, side, panel);

        if (door == DOOR_NONE || door == DOOR_HIDDEN || panel_span(doorway, panel) > 1 || depth < 0)
            continue;

        Sign sign = sign_of_room(game, floor_area_beyond(&game->floor, here, side));

        if (card->plain)
            *card = card_of("Signs", "", "", "");
        card_append(card->status, "Beyond: %s. %s", sign.title, sign.text);
        add_forecast(card, game);
    }
}

static void add_marks(Card *card, const Game *game, Panel panel)
{
    static const char *const FATES[VERDICT_COUNT] = {
        [VERDICT_ALLOWED] = "falls here",
        [VERDICT_OCCUPIED] = "has no room here",
        [VERDICT_ROUTE] = "bursts here: it would bar a way",
    };
    ChairPreview preview;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (!creature_aims_at(each, panel))
            continue;
        if (card->plain && !panel_equal(panel, game->player.at))
            *card = for_creature(game, each);
        card_append(card->warning, "%s strikes here %s.",
                    creature_rules(game, each)->description.title,
                    creature_is_striking(each) ? "next turn" : "if you end a turn on it");
        card->plain = false;
    }
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (panel_steps(panel, game->player.at) > 2 ||
            !preview_known_chair(game, direction, &preview) ||
            !panel_equal(preview.chair.at, panel))
            continue;
        card_append(card->status, "Step %s, and a chair %s.", direction_name(direction),
                    FATES[preview.verdict]);
        card->plain = false;
    }
}

Card card_for_panel(const Game *game, Panel panel)
{
    Card card = for_topmost(game, panel);

    add_sign(&card, game, panel);
    add_marks(&card, game, panel);
    return card;
}

static Card for_queue(const Game *game, int place)
{
    Card card = for_chair(game, game->hand.queue[place]);

    card_append(card.status, "Your set:");
    for (int kind = 0, listed = 0; kind < CHAIR_KIND_COUNT; kind++) {
        listed += game->hand.set[kind];
        if (game->hand.set[kind] > 0)
            card_append(card.status, "%s ×%d%s", chair_rules(game, kind)->description.title,
                        game->hand.set[kind], listed < chairs_in(game->hand.set) ? "," : ".");
    }
    return card;
}

static Card for_lodger(const Game *game)
{
    const Description *lodger = &game->content->creatures[CREATURE_LODGER].description;
    Card card = card_of(lodger->title, lodger->text, "icon.lodger", "");

    if (game->lodger_in > 0)
        card_append(card.status, "It comes up the stairs in %d turns.", game->lodger_in);
    card_append(card.status, "Leave it in a room with enough chairs, and it is trapped.");
    return card;
}

static Card for_room(const Game *game)
{
    const Area *here = floor_area_at(&game->floor, game->player.at);
    Sign purpose = sign_of_purpose(game, here->purpose);
    Card card = card_of(purpose.title, purpose.text, purpose.icon, "");

    add_forecast(&card, game);
    card_append(card.status, "%s", sign_of_comeback(comeback_forecast(game, here).kind).text);
    return card;
}

Card card_for_gauge(const Game *game, Gauge gauge)
{
    static const struct {
        const char *title, *text, *sprite;
    } GAUGES[GAUGE_COUNT] = {
        [GAUGE_HEARTS] = {"Hearts", "Each blow costs one. With none, the run ends.", "item.heart"},
        [GAUGE_WAX] = {"Wax",
                       "It burns by the turn, and the light shrinks with it. It also buys things.",
                       "item.candle"},
        [GAUGE_COUNTDOWN] = {"Countdown", "Steps until the next chair falls.", "chair.plain"},
        [GAUGE_KEYS] = {"Keys", "Each opens any one locked door.", "item.key"},
    };

    if (gauge == GAUGE_LODGER || gauge == GAUGE_ROOM)
        return (gauge == GAUGE_LODGER ? for_lodger : for_room)(game);
    if (gauge >= GAUGE_QUEUE)
        return for_queue(game, (int)gauge - GAUGE_QUEUE);

    Card card = card_of(GAUGES[gauge].title, GAUGES[gauge].text, GAUGES[gauge].sprite, "");

    if (gauge == GAUGE_WAX)
        card_append(card.status, "The light reaches %d panels.", game->player.light);
    return card;
}
