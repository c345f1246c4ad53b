#include "files/tables/kind_tables.h"

#include "game/model/creature.h"

enum { MOST_POWER = 100 };

/* The number that "{name}" stands for at the start of some text, and the length of those words. */
static int find_number(const Node *row, const Modifiers *modifiers, const char *text, int *number)
{
    char name[TITLE_SIZE];
    int length = (int)strcspn(text, "}");

    if (text[0] != '{' || !text[length])
        return 0;
    snprintf(name, sizeof name, "%.*s", length - 1, text + 1);

    const json_t *field = json_object_get(row->json, name);
    int stat = modifiers ? kind_named(STAT_NAMES, name) : -1;

    *number = stat >= 0 ? abs(modifiers->adds[stat]) : (int)json_integer_value(field);
    return stat >= 0 || json_is_integer(field) ? length + 1 : 0;
}

/* Braces round anything but the name of a number are the writer's own, and stay. */
static void read_description(const Node *row, const Modifiers *modifiers, Description *description)
{
    Node node = node_member(row, "text");
    int used = 0;

    *description = (Description){0};
    node_text(row, "title", description->title, sizeof description->title);
    for (const char *text = node_string(&node, NULL); *text && used < TEXT_SIZE;) {
        int number;
        int length = find_number(row, modifiers, text, &number);

        if (length > 0)
            used += snprintf(description->text + used, (size_t)(TEXT_SIZE - used), "%d", number);
        else
            description->text[used++] = *text;
        text += int_max(length, 1);
    }
    if (used >= TEXT_SIZE)
        node_refuse(&node, "is longer than %d bytes", TEXT_SIZE - 1);
}

static bool has_trait(const Node *row, const char *trait)
{
    return node_has(row, trait) && node_bool(row, trait);
}

static void read_harms(const Node *row, const char *trait, bool harms[HARM_COUNT])
{
    Node list = node_member(row, trait);

    for (int i = list.json ? node_length(&list, NULL, 0, HARM_COUNT) : 0; i > 0; i--) {
        Node harm = node_element(&list, i - 1);

        harms[node_name(&harm, NULL, HARM_NAMES)] = true;
    }
}

static void read_traits(const Node *row, CreatureRules *rules)
{
    rules->boss = has_trait(row, "boss");
    rules->flies = has_trait(row, "flies");
    rules->disguised = has_trait(row, "disguised");
    rules->splits = has_trait(row, "splits");
    rules->shielded = has_trait(row, "shielded");
    rules->deathless = has_trait(row, "deathless");
    rules->fiery = has_trait(row, "fiery");
    if (node_has(row, "ignores"))
        rules->ignores = node_name(row, "ignores", HAZARD_NAMES);
    if (node_has(row, "burst_reach"))
        rules->burst_reach = node_int(row, "burst_reach", 0, MAX_RANGE);
    read_harms(row, "immune_to", rules->immune_to);
    read_harms(row, "felled_by", rules->felled_by);
}

void creature_table_need_ordinary(const Node *node, const Content *content, CreatureKind kind)
{
    if (!kind_is_ordinary(content, kind))
        node_refuse(node, "must not be a boss or the Lodger");
}

/* The stairs stay barred until a boss is beaten, and chairs are all that is sure to be at hand. */
static void read_boss(const Node *row, Content *content, CreatureKind kind)
{
    CreatureRules *rules = &content->creatures[kind];
    Node minion = node_member(row, "minion");
    bool burst_hurts = rules->burst_reach > 0 && !rules->immune_to[HARM_BURST];

    if (!rules->boss)
        return;
    if (kind == CREATURE_LODGER || rules->deathless ||
        (rules->immune_to[HARM_FALL] && rules->immune_to[HARM_KICK] && !burst_hurts))
        node_refuse(row, "cannot be a boss, since no chair could beat it");
    rules->minion = node_name(&minion, NULL, CREATURE_NAMES);
    creature_table_need_ordinary(&minion, content, rules->minion);
}

void creature_table_read(const Node *root, Content *content)
{
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        Node row = node_member(root, CREATURE_NAMES[kind]);
        CreatureRules *rules = &content->creatures[kind];

        memset(rules, 0, sizeof *rules);
        rules->health = node_int(&row, "health", 1, MAX_HEALTH);
        rules->speed = node_int(&row, "speed", 0, 4);
        rules->range = node_int(&row, "range", 0, MAX_RANGE);
        rules->period = node_int(&row, "period", 0, 99);
        rules->pack = node_int(&row, "pack", 1, 4);
        rules->wax = node_int(&row, "wax", 0, 999);
        rules->score = node_int(&row, "score", 0, 9999);
        read_traits(&row, rules);
        read_description(&row, NULL, &rules->description);
    }
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        Node row = node_member(root, CREATURE_NAMES[kind]);

        read_boss(&row, content, kind);
    }
}

static int read_amount(const Node *node, int power)
{
    static const char *const POWERS[] = {"power", "-power", NULL};

    if (json_is_string(node->json))
        return node_name(node, NULL, POWERS) == 0 ? power : -power;
    return node_int(node, NULL, -MOST_POWER, MOST_POWER);
}

static Modifiers read_modifiers(const Node *row, int power)
{
    Node all = node_member(row, "modifiers");
    Modifiers modifiers = {0};

    for (Stat stat = 0; all.json && stat < STAT_COUNT; stat++) {
        Node node = node_member(&all, STAT_NAMES[stat]);

        modifiers.adds[stat] = node.json ? read_amount(&node, power) : 0;
    }
    return modifiers;
}

void relic_table_read(const Node *root, Content *content)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        Node row = node_member(root, RELIC_NAMES[relic]);
        RelicRules *rules = &content->relics[relic];

        rules->power = node_int(&row, "power", 0, MOST_POWER);
        rules->modifiers = read_modifiers(&row, rules->power);
        read_description(&row, &rules->modifiers, &rules->description);
    }
}
