#include "files/tables/kind_tables.h"

#include "game/model/chair.h"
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

static int trait_size(const Node *row, const char *trait)
{
    return node_has(row, trait) ? node_int(row, trait, 0, MAX_RANGE) : 0;
}

static void read_harms(const Node *row, const char *trait, bool harms[HARM_COUNT])
{
    Node list = node_member(row, trait);

    if (list.json)
        node_flags(&list, HARM_NAMES, harms);
}

static void read_traits(const Node *row, CreatureRules *rules)
{
    rules->boss = has_trait(row, "boss");
    rules->flies = has_trait(row, "flies");
    rules->disguised = has_trait(row, "disguised");
    rules->splits = has_trait(row, "splits");
    rules->shielded = has_trait(row, "shielded");
    rules->deathless = has_trait(row, "deathless");
    rules->lurks = has_trait(row, "lurks");
    rules->blast = trait_size(row, "blast");
    if (node_has(row, "blow_sprite"))
        node_text(row, "blow_sprite", rules->blow_sprite, sizeof rules->blow_sprite);
    if (node_has(row, "ignores"))
        rules->ignores = node_name(row, "ignores", HAZARD_NAMES);
    rules->burst_reach = trait_size(row, "burst_reach");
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
        rules->price = node_int(&row, "price", 0, 999);
        rules->modifiers = read_modifiers(&row, rules->power);
        read_description(&row, &rules->modifiers, &rules->description);
    }
}

void chair_table_read(const Node *root, Content *content)
{
    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++) {
        Node row = node_member(root, CHAIR_NAMES[kind]);
        ChairRules *rules = &content->chairs[kind];

        rules->price = node_int(&row, "price", 0, 999);
        rules->damage = node_int(&row, "damage", 1, 9);
        rules->wide = has_trait(&row, "wide");
        rules->shoves = has_trait(&row, "shoves");
        rules->sturdy = has_trait(&row, "sturdy");
        rules->further = trait_size(&row, "further");
        rules->cross = trait_size(&row, "cross");
        rules->rolls = trait_size(&row, "rolls");
        rules->lasts = trait_size(&row, "lasts");
        rules->flare = trait_size(&row, "flare");
        rules->holds = trait_size(&row, "holds");
        rules->countdown = trait_size(&row, "countdown");
        read_description(&row, NULL, &rules->description);
    }
}

static void read_offer(const Node *row, PurposeRules *rules)
{
    Node offer = node_member(row, "offer");

    rules->offer_count = node_length(&offer, NULL, 0, MAX_OFFER);
    for (int i = 0; i < rules->offer_count; i++) {
        Node kind = node_element(&offer, i);

        rules->offer[i] = node_name(&kind, NULL, ITEM_NAMES);
        if (rules->offer[i] < ITEM_WAX)
            node_refuse(&kind, "cannot be on offer");
    }
}

void purpose_table_read(const Node *root, Content *content)
{
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        Node row = node_member(root, PURPOSE_NAMES[purpose]);
        PurposeRules *rules = &content->purposes[purpose];

        rules->crowd = node_int(&row, "crowd", 0, 100);
        rules->guarded = purpose >= PURPOSE_VAULT && has_trait(&row, "guarded");
        rules->sells = has_trait(&row, "sells");
        read_offer(&row, rules);
        read_description(&row, NULL, &rules->description);
    }
}

static Bend read_bend(const Node *row)
{
    Node twists = node_member(row, "twists");
    Bend bend = {.modifiers = read_modifiers(row, 0)};

    if (twists.json)
        node_flags(&twists, TWIST_NAMES, bend.twists);
    read_description(row, &bend.modifiers, &bend.description);
    return bend;
}

static void read_set(const Node *row, int set[CHAIR_KIND_COUNT])
{
    Node all = node_member(row, "chairs");

    for (Node each = node_first(&all, CHAIR_KIND_COUNT); each.json; each = node_next(&each))
        set[node_key_name(&each, CHAIR_NAMES)] = node_int(&each, NULL, 0, MAX_SET);
    if (set[CHAIR_PLAIN] == 0 || chairs_in(set) > MAX_SET)
        node_refuse(&all, "must have a plain chair, and at most %d in all", MAX_SET);
}

void guest_table_read(const Node *root, Content *content)
{
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        Node row = node_member(root, GUEST_NAMES[guest]);
        Node shuns = node_member(&row, "shuns");
        GuestRules *rules = &content->guests[guest];

        *rules = (GuestRules){.bend = read_bend(&row)};
        read_set(&row, rules->chairs);
        if (shuns.json)
            node_flags(&shuns, RELIC_NAMES, rules->shuns);
    }
}

void night_table_read(const Node *root, Content *content)
{
    for (Bend *night = content->nights + 1; night <= content->nights + LAST_NIGHT; night++) {
        char number[12];

        snprintf(number, sizeof number, "%d", (int)(night - content->nights));

        Node row = node_member(root, number);

        *night = read_bend(&row);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            night->modifiers.adds[stat] += night[-1].modifiers.adds[stat];
        for (Twist twist = 0; twist < TWIST_COUNT; twist++)
            night->twists[twist] |= night[-1].twists[twist];
    }
}
