#include "files/tables/tables.h"

#include <ctype.h>
#include <limits.h>

#include "base/text.h"
#include "files/tables/flight_table.h"
#include "files/whole_file.h"

static void read_description(const Node *node, Description *description)
{
    node_text(node, "title", description->title, sizeof description->title);
    node_text(node, "text", description->text, sizeof description->text);
}

static void read_house(const Node *root, Content *content)
{
    HouseRules *house = &content->house;
    const struct {
        const char *key;
        int *value;
        int low, high;
    } numbers[] = {
        {"wax_most", &house->wax_most, 1, MAX_WAX},
        {"stub_wax", &house->stub_wax, 0, 999},
        {"puddle_wax", &house->puddle_wax, 0, 999},
        {"moth_wax", &house->moth_wax, 0, 999},
        {"wax_per_light", &house->wax_per_light, 1, 999},
        {"notice_range", &house->notice_range, 1, MAX_RANGE},
        {"chair_stun", &house->chair_stun, 1, 9},
        {"kick_range", &house->kick_range, 1, MAX_RANGE},
        {"spark_wax", &house->spark_wax, 0, 999},
        {"spark_range", &house->spark_range, 1, MAX_RANGE},
        {"spark_stun", &house->spark_stun, 1, 9},
        {"spark_proof", &house->spark_proof, 0, 999},
        {"boss_guard", &house->boss_guard, 0, 999},
        {"lodger_patience", &house->lodger_patience, 0, 999},
        {"lodger_hurry_from", &house->lodger_hurry_from, 0, 999},
        {"lodger_hurry_pace", &house->lodger_hurry_pace, 0, MAX_PACE},
        {"lodger_dark_pace", &house->lodger_dark_pace, 0, MAX_PACE},
        {"lodger_guard", &house->lodger_guard, 0, 999},
        {"lodger_chair_turns", &house->lodger_chair_turns, 0, 999},
        {"lodger_far", &house->lodger_far, 0, 999},
        {"lodger_forming_turns", &house->lodger_forming_turns, 0, 999},
        {"lodger_held_chairs", &house->lodger_held_chairs, 0, 999},
        {"lodger_held_turns", &house->lodger_held_turns, 0, 999},
        {"regeneration_distance", &house->regeneration_distance, 0, 999},
        {"floor_score", &house->floor_score, 0, 999},
        {"stage_score", &house->stage_score, 0, 999},
        {"near_miss_score", &house->near_miss_score, 0, 999},
        {"pickup_score", &house->pickup_score, 0, 999},
        {"pickup_wax", &house->pickup_wax, 0, 999},
    };

    for (int i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i].value = node_int(root, numbers[i].key, numbers[i].low, numbers[i].high);
    house->light = node_range(root, "light", 1, MAX_LIGHT);
    house->wax_start = node_int(root, "wax_start", 1, house->wax_most);
}

static void read_difficulties(const Node *root, Content *content)
{
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Node node = node_member(root, DIFFICULTY_NAMES[i]);
        DifficultyRules *rules = &content->difficulties[i];

        rules->hearts = node_int(&node, "hearts", 1, 9);
        rules->wax_percent = node_int(&node, "wax_percent", 0, 1000);
        rules->lodger_pace = node_int(&node, "lodger_pace", 0, MAX_PACE);
        rules->extra_creatures = node_int(&node, "extra_creatures", -2, 2);
        rules->score_percent = node_int(&node, "score_percent", 0, 1000);
    }
}

static void read_creatures(const Node *root, Content *content)
{
    for (int i = 0; i < CREATURE_KIND_COUNT; i++) {
        Node node = node_member(root, CREATURE_NAMES[i]);
        CreatureRules *rules = &content->creatures[i];

        read_description(&node, &rules->description);
        rules->health = node_int(&node, "health", 1, MAX_HEALTH);
        rules->speed = node_int(&node, "speed", 0, 4);
        rules->range = node_int(&node, "range", 0, MAX_RANGE);
        rules->period = node_int(&node, "period", 0, 99);
        rules->pack = node_int(&node, "pack", 1, 4);
        rules->wax = node_int(&node, "wax", 0, 999);
        rules->score = node_int(&node, "score", 0, 9999);
    }
}

static void read_relics(const Node *root, Content *content)
{
    for (int i = 0; i < RELIC_COUNT; i++) {
        Node node = node_member(root, RELIC_NAMES[i]);

        read_description(&node, &content->relics[i].description);
        content->relics[i].power = node_int(&node, "power", 0, 100);
    }
}

static void need_critter(const Node *node, CreatureKind kind)
{
    if (kind_is_boss(kind) || kind == CREATURE_LODGER)
        node_refuse(node, "must not be a boss or the Lodger");
}

static void read_cast(const Node *floor, FloorRules *rules)
{
    Node weights = node_member(floor, "creature_weights");
    Node boss = node_member(floor, "boss");
    Node minion = node_member(floor, "minion");
    int total = 0;

    memset(rules->creature_weights, 0, sizeof rules->creature_weights);
    for (Node each = node_first(&weights, CREATURE_KIND_COUNT); each.json;
         each = node_next(&each)) {
        CreatureKind kind = node_key_name(&each, CREATURE_NAMES);

        need_critter(&each, kind);
        rules->creature_weights[kind] = node_int(&each, NULL, 0, 100);
        total += rules->creature_weights[kind];
    }
    if (total == 0)
        node_refuse(&weights, "must give some creature a weight above 0");
    rules->boss = node_name(&boss, NULL, CREATURE_NAMES);
    if (!kind_is_boss(rules->boss))
        node_refuse(&boss, "must be a boss, and \"%s\" is none", CREATURE_NAMES[rules->boss]);
    rules->minion = node_name(&minion, NULL, CREATURE_NAMES);
    need_critter(&minion, rules->minion);
}

static void read_styles(const Node *floor, AreaTheme *theme)
{
    Node styles = node_member(floor, "styles");
    const char *names[STYLE_COUNT + 1] = {0};

    for (int i = 0; i < STYLE_COUNT; i++) {
        names[i] = area_style_name(i);
        theme->weights[i] = 0;
    }
    for (Node each = node_first(&styles, STYLE_COUNT); each.json; each = node_next(&each)) {
        AreaStyle style = node_key_name(&each, names);

        theme->weights[style] = node_int(&each, NULL, 0, 100);
    }
}

static void read_floors(const Node *root, Content *content)
{
    int count = node_length(root, NULL, FLOOR_COUNT, FLOOR_COUNT);

    for (int i = 0; i < count; i++) {
        Node node = node_element(root, i);
        FloorRules *rules = &content->floors[i];

        node_text(&node, "title", rules->title, sizeof rules->title);
        rules->rooms = node_int(&node, "rooms", 2, MAX_AREAS);
        rules->countdown = node_range(&node, "countdown", 1, MAX_COUNTDOWN);
        rules->creatures = node_range(&node, "creatures", 0, 8);
        rules->newcomer_chance = node_int(&node, "newcomer_chance", 0, 100);
        rules->hazard = node_name(&node, "hazard", HAZARD_NAMES);
        rules->theme.number = i + 1;
        read_cast(&node, rules);
        read_styles(&node, &rules->theme);
    }
}

static void read_flights(const Node *root, Content *content)
{
    flight_table_read(root, &content->flights);
}

const Table TABLES[TABLE_COUNT] = {
    {"house.json", read_house},         {"difficulties.json", read_difficulties},
    {"creatures.json", read_creatures}, {"relics.json", read_relics},
    {"floors.json", read_floors},       {"flights.json", read_flights},
};

/* A copy with every key in lower case. Jansson bounds the depth. */
static json_t *with_lower_keys(const Node *node) /* NOLINT(misc-no-recursion) */
{
    json_t *copy = json_is_object(node->json) ? json_object() : json_copy((json_t *)node->json);

    for (size_t i = 0; i < json_array_size(copy); i++) {
        Node element = node_element(node, (int)i);

        json_array_set_new(copy, i, with_lower_keys(&element));
    }
    if (!json_is_object(copy))
        return copy;
    for (Node each = node_first(node, INT_MAX); each.json; each = node_next(&each)) {
        char *key = text_copy(each.key);

        for (char *letter = key; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (json_object_get(copy, key))
            node_refuse(&each, "is given twice");
        json_object_set_new(copy, key, with_lower_keys(&each));
        free(key);
    }
    return copy;
}

bool table_parse(const Table *table, const char *name, const char *text, size_t size,
                 Content *content, Error *error)
{
    json_t *written = whole_file_parse_json(name, text, size, error);

    if (!written)
        return false;

    Node root = node_root(written, error);
    json_t *lowered = with_lower_keys(&root);

    root.json = lowered;
    table->read(&root, content);
    json_decref(written);
    json_decref(lowered);
    return node_ok(&root) || error_prefix(error, "%s: ", name);
}
