#include "files/tables/tables.h"

#include "files/tables/flight_table.h"
#include "files/tables/floor_table.h"
#include "files/tables/kind_tables.h"

static void read_house(const Node *root, Content *content)
{
    HouseRules *house = &content->house;
    const struct {
        const char *key;
        int *value;
        int low, high;
    } numbers[] = {
        {"wax_most", &house->wax_most, 1, MAX_WAX},
        {"wax_on_arrival", &house->wax_on_arrival, 0, 999},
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
        {"burst_reach", &house->burst_reach, 1, MAX_RANGE},
        {"burst_stun", &house->burst_stun, 1, 9},
        {"strong_health", &house->strong_health, 0, 9},
        {"strong_wax", &house->strong_wax, 0, 999},
        {"offered_wax", &house->offered_wax, 0, 999},
        {"heart_price", &house->heart_price, 0, 999},
        {"scrap_price", &house->scrap_price, 0, 999},
        {"furnished_chairs", &house->furnished_chairs, 0, 999},
        {"gift_wax", &house->gift_wax, 0, 999},
        {"gift_heart_chance", &house->gift_heart_chance, 0, 100},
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
        {"shuttings", &house->shuttings, 0, 9},
        {"shutting_chairs", &house->shutting_chairs, 1, 12},
        {"shutting_wax", &house->shutting_wax, 0, 999},
        {"last_fight_pace", &house->last_fight_pace, 0, MAX_PACE},
        {"carrying_steps", &house->carrying_steps, 1, 9},
        {"conjuring_range", &house->conjuring_range, 1, MAX_RANGE},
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
        rules->extra_creatures =
            node_int(&node, "extra_creatures", -MAX_EXTRA_RESIDENTS, MAX_EXTRA_RESIDENTS);
        rules->score_percent = node_int(&node, "score_percent", 0, 1000);
    }
}

static void read_flights(const Node *root, Content *content)
{
    flight_table_read(root, &content->flights);
}

const Table TABLES[TABLE_COUNT] = {
    {"house.json", read_house},
    {"difficulties.json", read_difficulties},
    {"creatures.json", creature_table_read},
    {"relics.json", relic_table_read},
    {"chairs.json", chair_table_read},
    {"purposes.json", purpose_table_read},
    {"guests.json", guest_table_read},
    {"nights.json", night_table_read},
    {"floors.json", floor_table_read},
    {"flights.json", read_flights},
};
