#include "files/tables/floor_table.h"

#include "files/tables/kind_tables.h"

static void read_cast(const Node *floor, Content *content, FloorRules *rules)
{
    Node weights = node_member(floor, "creature_weights");
    int total = 0;

    memset(rules->creature_weights, 0, sizeof rules->creature_weights);
    for (Node each = node_first(&weights, CREATURE_KIND_COUNT); each.json;
         each = node_next(&each)) {
        CreatureKind kind = node_key_name(&each, CREATURE_NAMES);

        creature_table_need_ordinary(&each, content, kind);
        rules->creature_weights[kind] = node_int(&each, NULL, 0, 100);
        total += rules->creature_weights[kind];
    }
    if (total == 0)
        node_refuse(&weights, "must give some creature a weight above 0");
    rules->kinds = node_int(floor, "kinds", 1, CREATURE_KIND_COUNT);
}

static void read_bosses(const Node *floor, Content *content, FloorRules *rules)
{
    Node all = node_member(floor, "boss");
    Node minion = node_member(floor, "minion");
    bool listed = json_is_array(all.json);

    rules->boss_count = listed ? node_length(&all, NULL, 1, MAX_BOSSES) : 1;
    for (int i = 0; i < rules->boss_count; i++) {
        Node boss = listed ? node_element(&all, i) : all;

        rules->bosses[i] = node_name(&boss, NULL, CREATURE_NAMES);
        if (!content->creatures[rules->bosses[i]].boss)
            node_refuse(&boss, "must be a boss, and \"%s\" is none",
                        CREATURE_NAMES[rules->bosses[i]]);
    }
    if (minion.json) {
        CreatureKind kind = node_name(&minion, NULL, CREATURE_NAMES);

        content->creatures[rules->bosses[0]].minion = kind;
        creature_table_need_ordinary(&minion, content, kind);
    }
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

static void read_rooms(const Node *floor, FloorRules *rules)
{
    Node purposes = node_member(floor, "purposes");
    int area[2];

    rules->rooms = node_int(floor, "rooms", 2, MAX_AREAS);
    node_ints(floor, "area", area, COUNT_OF(area), AREA_LEAST_SIDE, MAX_AREA_SIDE);
    rules->area_width = area[0];
    rules->area_height = area[1];
    rules->purpose_count = node_length(&purposes, NULL, 0, MAX_AREAS);
    for (int i = 0; i < rules->purpose_count; i++) {
        Node purpose = node_element(&purposes, i);

        rules->purposes[i] = PURPOSE_DEN + node_name(&purpose, NULL, PURPOSE_NAMES + PURPOSE_DEN);
    }
}

static void read_name(const Node *floor, FloorRules *rules)
{
    Node name = node_member(floor, "name");

    if (!rules->name[0])
        node_text(&name, NULL, rules->name, sizeof rules->name);
    else if (strcmp(node_string(&name, NULL), rules->name) != 0)
        node_refuse(&name, "must stay \"%s\", which its art and its rooms go by", rules->name);
}

void floor_table_read(const Node *root, Content *content)
{
    bool by_name = json_is_object(root->json) && content->floors[0].name[0];

    if (!by_name)
        node_length(root, NULL, FLOOR_COUNT, FLOOR_COUNT);
    /* From the top down, so that where floors share a boss the lowest chooses its minion. */
    for (int i = FLOOR_COUNT - 1; i >= 0; i--) {
        FloorRules *rules = &content->floors[i];
        Node node = by_name ? node_member(root, rules->name) : node_element(root, i);

        read_name(&node, rules);
        node_text(&node, "footsteps", rules->footsteps, sizeof rules->footsteps);
        node_text(&node, "title", rules->title, sizeof rules->title);
        read_rooms(&node, rules);
        rules->countdown = node_range(&node, "countdown", 1, MAX_COUNTDOWN);
        rules->creatures = node_range(&node, "creatures", 0, MAX_RESIDENTS);
        rules->newcomer_chance = node_int(&node, "newcomer_chance", 0, 100);
        rules->strong_chance = node_int(&node, "strong_chance", 0, 100 * MAX_RESIDENTS);
        rules->newcomers = node_int(&node, "newcomers", 1, MAX_RESIDENTS);
        rules->hazard = node_name(&node, "hazard", HAZARD_NAMES);
        rules->theme.number = i + 1;
        read_cast(&node, content, rules);
        read_bosses(&node, content, rules);
        read_styles(&node, &rules->theme);
    }
}
