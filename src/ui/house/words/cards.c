#include "ui/house/words/cards.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/preview.h"

static const Description HAZARDS[HAZARD_COUNT] = {
    [HAZARD_PUDDLE] = {"Puddle", "Stepping in it splashes the candle, and costs wax."},
    [HAZARD_GREASE] = {"Grease",
                       "Kicked chairs slide on over it. Creatures slip, and are stunned."},
    [HAZARD_GLASS] = {"Broken glass",
                      "It hurts the first creature to walk on it. Your own tread wakes the room."},
    [HAZARD_PAPER] = {"Loose paper", "A spark sets the whole patch alight, and burns creatures."},
    [HAZARD_WEB] = {"Web",
                    "It takes a turn to tear. It stops kicked chairs and catches creatures."},
};

static const Description ITEMS[ITEM_KIND_COUNT] = {
    [ITEM_CANDLE] = {"Candle", "Your light and your clock. Taking it wakes the Lodger."},
    [ITEM_KEY] = {"Key", "It opens any one locked door."},
    [ITEM_CHEST] = {"Chest", "Walk on to it, and it sets out two relics. You may take one."},
    [ITEM_WAX] = {"Wax", "It feeds the candle, and widens your light."},
    [ITEM_HEART] = {"Heart", "It gives back a heart that you have lost."},
};

/* Adds a sentence to one of a card's texts. */
PRINTF_LIKE(2, 3)
static void append(char text[CARD_TEXT_SIZE], const char *format, ...)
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
    append(card.text, "%s", text);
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
        append(card.status, "Health %d of %d.", creature->health,
               int_max(creature->health, rules->health));
    if (!creature->awake)
        append(card.status, "Asleep.");
    if (rules->shielded)
        append(card.status, "Facing %s.", direction_name(creature->facing));
    if (creature->stunned)
        append(card.status, "Stunned for %d.", creature->stunned);
    if (creature->guard)
        append(card.status, "Guarded for %d.", creature->guard);
    if (creature->spark_proof)
        append(card.status, "Spark-proof for %d.", creature->spark_proof);
    if (creature_count_shown(creature))
        append(card.status, "Its count is %d.", creature_count_shown(creature));
    if (creature_is_striking(creature))
        append(card.status, "Strikes next turn.");
    return card;
}

Card card_for_relic(const Game *game, Relic relic)
{
    const Description *description = &game->content->relics[relic].description;

    return card_of(description->title, description->text, "relic.", RELIC_NAMES[relic]);
}

static Card for_item(const Game *game, const Item *item)
{
    Card card = item->kind == ITEM_RELIC ? card_for_relic(game, item->relic)
                                         : card_of(ITEMS[item->kind].title, ITEMS[item->kind].text,
                                                   "item.", ITEM_NAMES[item->kind]);

    if (item->kind == ITEM_WAX)
        append(card.status, "Worth %d.", item->amount);
    if (item->chest)
        append(card.status, "Take it, and the other is gone.");
    return card;
}

static Card for_terrain(const Game *game, Terrain terrain, Hazard hazard)
{
    switch (terrain) {
    case TERRAIN_UNKNOWN:
        return plain_card("Darkness", "You have not seen this, or it has changed since.");
    case TERRAIN_WALL:
        return plain_card("Wall", "It stops light, sparks and chairs.");
    case TERRAIN_CHAIR:
        return card_of("Chair", "Walk into it to kick it. It hurts and stuns what it hits.",
                       "chair", "");
    case TERRAIN_STAIRS:
        if (creature_boss(game))
            return card_of("Barred stairs", "They open when their keeper is beaten.",
                           "stairs.barred", "");
        return card_of("Stairs", "The way up.", "stairs.open", "");
    case TERRAIN_OPEN_DOOR:
        return card_of("Doorway", "No chair can block it, and it stays when the room rearranges.",
                       "door.open", "");
    case TERRAIN_LOCKED_DOOR:
        return card_of("Locked door", "Walk into it with a key. Every lock has its key.",
                       "door.locked", "");
    case TERRAIN_HIDDEN_DOOR:
        return card_of("Hidden door", "A draught comes through. Walk into it.", "door.hidden", "");
    default:
        if (hazard == HAZARD_NONE)
            return plain_card("Floor", "Room for a chair.");
        return card_of(HAZARDS[hazard].title, HAZARDS[hazard].text, "hazard.",
                       HAZARD_NAMES[hazard]);
    }
}

static Card for_topmost(const Game *game, Panel panel)
{
    const Creature *creature = known_creature_at(game, panel);
    const Item *item = known_item_at(game, panel);

    if (panel_equal(panel, game->player.at))
        return plain_card("You", "No sword: the furniture is your weapon.");
    if (creature)
        return for_creature(game, creature);
    if (item)
        return for_item(game, item);
    return for_terrain(game, known_terrain(game, panel), known_hazard(game, panel));
}

static void add_marks(Card *card, const Game *game, Panel panel)
{
    static const char *const FATES[VERDICT_COUNT] = {
        [VERDICT_ALLOWED] = "falls here",
        [VERDICT_OCCUPIED] = "has no room here",
        [VERDICT_ROUTE] = "is refused here: it would bar a way",
    };
    ChairPreview preview;

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (!creature_aims_at(each, panel))
            continue;
        append(card->warning, "%s strikes here %s.", creature_rules(game, each)->description.title,
               creature_is_striking(each) ? "next turn" : "if you end a turn on it");
        card->plain = false;
    }
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (panel_steps(panel, game->player.at) > 2 ||
            !preview_known_chair(game, direction, &preview) || !panel_equal(preview.at, panel))
            continue;
        append(card->status, "Step %s, and a chair %s.", direction_name(direction),
               FATES[preview.verdict]);
        card->plain = false;
    }
}

Card card_for_panel(const Game *game, Panel panel)
{
    Card card = for_topmost(game, panel);

    add_marks(&card, game, panel);
    return card;
}

Card card_for_gauge(const Game *game, Gauge gauge)
{
    static const struct {
        const char *title, *text, *sprite;
    } GAUGES[GAUGE_COUNT] = {
        [GAUGE_HEARTS] = {"Hearts", "Each blow costs one. With none, the run ends.", "item.heart"},
        [GAUGE_WAX] = {"Wax", "It burns by the turn, and the light shrinks with it.",
                       "item.candle"},
        [GAUGE_COUNTDOWN] = {"Countdown", "Steps until a chair falls in front of you.", "chair"},
        [GAUGE_KEYS] = {"Keys", "Each opens any one locked door.", "item.key"},
    };
    Card card = card_of(GAUGES[gauge].title, GAUGES[gauge].text, GAUGES[gauge].sprite, "");

    if (gauge == GAUGE_WAX)
        append(card.status, "The light reaches %d panels.", game->player.light);
    return card;
}
