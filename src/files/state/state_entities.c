/* Items and creatures, each keyed by its id, and the events of the last action. */
#include "files/state/state_parts.h"
#include "game/model/creature.h"
#include "game/model/item.h"

/* An Item and a Creature both begin with their id. */
static int by_id(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Closes up those that the changes leave alone, and returns how many they are. */
static int keep_untouched(void *things, int count, size_t size, Changes changes)
{
    char *kept = things;

    for (char *thing = things; count > 0; count--, thing += size) {
        int id;

        memcpy(&id, thing, sizeof id);
        if (changes_touch(changes, id_key(id).text))
            continue;
        memmove(kept, thing, size);
        kept += size;
    }
    return (int)((size_t)(kept - (char *)things) / size);
}

static Halves item_to_json(const Item *item)
{
    return (Halves){
        json_pack("{ss si si}", "kind", ITEM_NAMES[item->kind], "x", item->at.x, "y", item->at.y),
        json_pack("{si si si ss* ss*}", "amount", item->amount, "offer", item->offer, "price",
                  item->price, "relic", item->kind == ITEM_RELIC ? RELIC_NAMES[item->relic] : NULL,
                  "chair", item_has_chair(item) ? CHAIR_NAMES[item->chair] : NULL),
    };
}

void items_to_json(const Game *game, Earlier earlier, Halves state)
{
    Halves items = halves_add(state, "items");

    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        bool same =
            i < earlier.game->item_count && same_bytes(item, &earlier.game->items[i], sizeof *item);

        halves_put(items, item->id,
                   same ? halves_share(earlier.state, "items", item->id) : item_to_json(item));
    }
}

void items_from_json(const NodeHalves *state, Changes changes, Game *game)
{
    NodeHalves items = halves_member(state, "items");

    changes = changes_within(changes, "items");
    game->item_count = keep_untouched(game->items, game->item_count, sizeof(Item), changes);
    for (Node each = node_first(&items.public, MAX_ITEMS); each.json; each = node_next(&each)) {
        if (!changes_touch(changes, each.key))
            continue;

        Node internal = node_member(&items.internal, each.key);
        Item *item = &game->items[game->item_count++];

        item->id = node_key_int(&each, 1, MOST_COUNT);
        item->kind = node_name(&each, "kind", ITEM_NAMES);
        item->at = node_place(&each);
        item->amount = node_int(&internal, "amount", 0, MAX_WAX);
        item->offer = node_int(&internal, "offer", 0, MOST_COUNT);
        item->price = node_int(&internal, "price", 0, MAX_WAX);
        item->chair = item_has_chair(item) ? node_name(&internal, "chair", CHAIR_NAMES) : 0;
        item->relic = item->kind == ITEM_RELIC ? node_name(&internal, "relic", RELIC_NAMES) : 0;
    }
    qsort(game->items, (size_t)game->item_count, sizeof *game->items, by_id);
}

static Halves creature_to_json(const Game *game, const Creature *creature)
{
    json_t *aim = json_array();

    for (int i = 0; i < creature->aim_count; i++)
        json_array_append_new(aim, panel_to_json(creature->aim[i]));
    return (Halves){
        json_pack("{ss si si si si so sb}", "kind", CREATURE_NAMES[creature->kind], "x",
                  creature->at.x, "y", creature->at.y, "health", creature->health, "stunned",
                  creature->stunned, "aim", aim, "boss", creature_is_boss(game, creature)),
        json_pack("{ss si si si si ss so sb sb sb}", "facing", direction_name(creature->facing),
                  "guard", creature->guard, "spark_proof", creature->spark_proof, "timer",
                  creature->timer, "progress", creature->progress, "intent",
                  INTENT_NAMES[creature->intent], "origin", panel_to_json(creature->origin),
                  "awake", creature->awake, "strong", creature->strong, "native", creature->native),
    };
}

void creatures_to_json(const Game *game, Earlier earlier, Halves state)
{
    Halves creatures = halves_add(state, "creatures");

    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        bool same = i < earlier.game->creature_count &&
                    same_bytes(creature, &earlier.game->creatures[i], sizeof *creature);

        halves_put(creatures, creature->id,
                   same ? halves_share(earlier.state, "creatures", creature->id)
                        : creature_to_json(game, creature));
    }
}

static void read_creature(const Node *public, const Node *internal, Creature *creature)
{
    Node aim = node_member(public, "aim");

    creature->id = node_key_int(public, 1, MOST_COUNT);
    creature->kind = node_name(public, "kind", CREATURE_NAMES);
    creature->at = node_place(public);
    creature->health = node_int(public, "health", 1, MAX_HEALTH);
    creature->stunned = node_int(public, "stunned", 0, MOST_TIMER);
    creature->aim_count = node_length(&aim, NULL, 0, MAX_AIM);
    for (int i = 0; i < creature->aim_count; i++) {
        Node panel = node_element(&aim, i);

        creature->aim[i] = node_pair(&panel, NULL);
    }
    creature->facing = node_direction(internal, "facing");
    creature->guard = node_int(internal, "guard", 0, MOST_TIMER);
    creature->spark_proof = node_int(internal, "spark_proof", 0, MOST_TIMER);
    creature->timer = node_int(internal, "timer", 0, MOST_TIMER);
    creature->progress = node_int(internal, "progress", 0, MOST_TIMER);
    creature->intent = node_name(internal, "intent", INTENT_NAMES);
    creature->origin = node_pair(internal, "origin");
    creature->awake = node_bool(internal, "awake");
    creature->strong = node_bool(internal, "strong");
    creature->native = node_bool(internal, "native");
}

void creatures_from_json(const NodeHalves *state, Changes changes, Game *game)
{
    NodeHalves all = halves_member(state, "creatures");

    changes = changes_within(changes, "creatures");
    game->creature_count =
        keep_untouched(game->creatures, game->creature_count, sizeof(Creature), changes);
    for (Node each = node_first(&all.public, MAX_CREATURES); each.json; each = node_next(&each)) {
        Node internal = node_member(&all.internal, each.key);

        if (changes_touch(changes, each.key))
            read_creature(&each, &internal, &game->creatures[game->creature_count++]);
    }
    qsort(game->creatures, (size_t)game->creature_count, sizeof *game->creatures, by_id);
}

/* What to add to an event's id, which for an area is its room number, to have the state's. */
static int id_offset(const Game *game, EventType type)
{
    return type == EVENT_AREA_ENTERED || type == EVENT_AREA_REGENERATED ? area_id(&game->floor, 0)
                                                                        : 0;
}

json_t *events_to_json(const Game *game)
{
    json_t *list = json_array();

    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        const EventForm *form = &EVENT_FORMS[event->type];
        json_t *json =
            json_pack("{ss si si}", "type", form->name, "x", event->at.x, "y", event->at.y);

        if (form->subject_field)
            json_object_set_new(json, form->subject_field,
                                json_string(form->subject_names[event->subject]));
        if (form->has_id)
            json_object_set_new(json, "id", json_integer(event->id + id_offset(game, event->type)));
        if (form->has_from)
            json_object_set_new(json, "from", panel_to_json(event->from));
        if (form->has_amount)
            json_object_set_new(json, "amount", json_integer(event->amount));
        if (form->has_cause && event->cause != HARM_UNTOLD)
            json_object_set_new(json, "cause", json_string(HARM_NAMES[event->cause]));
        json_array_append_new(list, json);
    }
    return list;
}

static Event read_event(const Node *node, const Game *game, const char *const *types)
{
    Event event = {.type = node_name(node, "type", types)};
    const EventForm *form = &EVENT_FORMS[event.type];
    int offset = id_offset(game, event.type);

    event.at = node_place(node);
    if (form->subject_field)
        event.subject = node_name(node, form->subject_field, form->subject_names);
    if (form->has_id)
        event.id = node_int(node, "id", offset, MOST_COUNT) - offset;
    if (form->has_from)
        event.from = node_pair(node, "from");
    if (form->has_amount)
        event.amount = node_int(node, "amount", -MOST_TIMER, MOST_COUNT / 1000);
    if (form->has_cause)
        event.cause = node_has(node, "cause") ? node_name(node, "cause", HARM_NAMES) : HARM_UNTOLD;
    return event;
}

void events_from_json(const Node *list, Game *game)
{
    const char *types[EVENT_TYPE_COUNT + 1] = {0};

    for (int i = 0; i < EVENT_TYPE_COUNT; i++)
        types[i] = EVENT_FORMS[i].name;
    game->event_count = node_length(list, NULL, 0, MAX_EVENTS);
    for (int i = 0; i < game->event_count; i++) {
        Node node = node_element(list, i);

        game->events[i] = read_event(&node, game, types);
    }
}
