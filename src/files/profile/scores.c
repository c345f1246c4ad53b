#include "files/profile/scores.h"

#include <string.h>

#include "base/memory.h"
#include "files/profile/kept_file.h"

/* Whose tables, and for which night. */
typedef struct {
    Guest guest;
    int night;
} Visit;

typedef struct {
    char text[sizeof "-2147483648"];
} NightKey;

/* Returns false if the score has no claim on any place in the full table. */
static bool make_room(ScoreTable *table, const Score *score)
{
    int loser = BEST_SCORES - 1;
    const Score *best = table->best;

    while (loser >= 0 && !best[loser].assisted)
        loser--;
    if (loser < 0 && score->assisted)
        return false;
    if (loser < 0)
        loser = BEST_SCORES - 1;
    if (best[loser].assisted == score->assisted && best[loser].score >= score->score)
        return false;
    table->count--;
    memmove(&table->best[loser], &best[loser + 1], (size_t)(table->count - loser) * sizeof *best);
    return true;
}

int scores_add(ScoreTable *table, const Score *score)
{
    int place;

    if (table->count == BEST_SCORES && !make_room(table, score))
        return 0;
    for (place = table->count++; place > 0 && table->best[place - 1].score < score->score; place--)
        table->best[place] = table->best[place - 1];
    table->best[place] = *score;
    return place + 1;
}

void scores_merge(Scores *scores, const Scores *gains)
{
    for (int table = 0; table < SCORE_TABLES; table++) {
        const ScoreTable *gained = &gains->tables[table];

        for (int i = 0; i < gained->count; i++)
            scores_add(&scores->tables[table], &gained->best[i]);
    }
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++)
        scores->distances[mode] = int_max(scores->distances[mode], gains->distances[mode]);
    scores->lessons_passed |= gains->lessons_passed;
}

static void read_score(const Node *node, Score *score)
{
    node_text(node, "seed", score->seed, sizeof score->seed);
    node_text(node, "date", score->date, sizeof score->date);
    score->score = node_int(node, "score", 0, INT_MAX);
    score->floor = node_int(node, "floor", 1, FLOOR_COUNT);
    score->turns = node_int(node, "turns", 0, INT_MAX);
    score->won = node_bool(node, "won");
    score->killer = score->won ? 0 : (CreatureKind)node_name(node, "killer", CREATURE_NAMES);
    score->assisted = node_bool(node, "assisted");
    score->before_nights = !node_has(node, "night");
}

static json_t *score_to_json(const Score *score, Visit visit)
{
    json_t *json = json_pack(
        "{ss ss si si si sb ss* sb}", "seed", score->seed, "date", score->date, "score",
        score->score, "floor", score->floor, "turns", score->turns, "won", score->won, "killer",
        score->won ? NULL : CREATURE_NAMES[score->killer], "assisted", score->assisted);

    if (!score->before_nights) {
        json_object_set_new(json, "guest", json_string(GUEST_NAMES[visit.guest]));
        json_object_set_new(json, "night", json_integer(visit.night));
    }
    return json;
}

static NightKey night_key(int night)
{
    NightKey key;

    snprintf(key.text, sizeof key.text, "%d", night);
    return key;
}

/* Its tables are in `best`, where release 1.0 has them, and all others in `best_by_guest`. */
static bool is_first(Visit visit)
{
    return visit.guest == GUEST_SLEEPWALKER && visit.night == 0;
}

static void read_table(const Node *list, ScoreTable *table, Error *faults)
{
    int count = list->json ? node_length(list, NULL, 0, INT_MAX) : 0;

    if (!kept_value_is_good(list, faults))
        return;
    for (int i = 0; i < count; i++) {
        Node entry = node_element(list, i);
        Score score;

        read_score(&entry, &score);
        if (kept_value_is_good(&entry, faults))
            scores_add(table, &score);
    }
}

static void read_visit(const Node *tables, Visit visit, Scores *scores, Error *faults)
{
    if (!kept_object(tables, faults))
        return;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Node list = node_member(tables, DIFFICULTY_NAMES[difficulty]);

        read_table(&list, &scores->tables[scores_table_of(visit.guest, visit.night, difficulty)],
                   faults);
    }
}

static void read_guest(const Node *guests, Guest guest, Scores *scores, Error *faults)
{
    Node nights = node_member(guests, GUEST_NAMES[guest]);

    if (!kept_object(&nights, faults))
        return;
    for (Visit visit = {guest, 0}; visit.night <= LAST_NIGHT; visit.night++) {
        NightKey key = night_key(visit.night);
        Node tables = node_member(&nights, key.text);

        if (!is_first(visit))
            read_visit(&tables, visit, scores, faults);
    }
}

static void read_scores(const Node *root, void *value, Error *faults)
{
    static const Range ANY = {0, INT_MAX};
    Scores *scores = value;
    Node first = node_member(root, "best");
    Node guests = node_member(root, "best_by_guest");
    Node distances = node_member(root, "distances");
    bool has_guests = kept_object(&guests, faults);
    bool has_distances = kept_object(&distances, faults);

    read_visit(&first, (Visit){GUEST_SLEEPWALKER, 0}, scores, faults);
    for (Guest guest = 0; has_guests && guest < GUEST_COUNT; guest++)
        read_guest(&guests, guest, scores, faults);
    for (CourseMode mode = 0; has_distances && mode < COURSE_MODE_COUNT; mode++)
        kept_int(&distances, COURSE_MODE_NAMES[mode], ANY, &scores->distances[mode], faults);
    kept_int(root, "lessons_passed", ANY, &scores->lessons_passed, faults);
}

/* If the entry is one of the list's, the stored one takes its place, with any fields of its own.
 * It takes `known` over. */
static void keep_entry(json_t *list, bool kept[BEST_SCORES], json_t *known, json_t *stored)
{
    for (size_t i = 0; i < BEST_SCORES; i++) {
        if (!kept[i] && json_equal(json_array_get(list, i), known)) {
            json_array_set(list, i, stored);
            kept[i] = true;
            break;
        }
    }
    json_decref(known);
}

/* Stored entries that cannot be read come last, for the player to mend. */
static json_t *table_to_json(const ScoreTable *table, Visit visit, const json_t *stored)
{
    json_t *list = json_array();
    bool kept[BEST_SCORES] = {false};

    for (int i = 0; i < table->count; i++)
        json_array_append_new(list, score_to_json(&table->best[i], visit));
    for (size_t i = 0; i < json_array_size(stored); i++) {
        Error fault;
        Node entry = node_root(json_array_get(stored, i), &fault);
        Score score;

        read_score(&entry, &score);
        if (node_ok(&entry))
            keep_entry(list, kept, score_to_json(&score, visit), json_array_get(stored, i));
        else
            json_array_append(list, json_array_get(stored, i));
    }
    return list;
}

static json_t *tables_within(json_t *object, Visit visit)
{
    if (is_first(visit))
        return kept_object_within(object, "best");

    json_t *guests = kept_object_within(object, "best_by_guest");

    return kept_object_within(kept_object_within(guests, GUEST_NAMES[visit.guest]),
                              night_key(visit.night).text);
}

/* Takes the value over. */
static void put_if_gained_or_missing(json_t *object, const char *key, bool gained, json_t *value)
{
    if (gained || !json_object_get(object, key))
        json_object_set(object, key, value);
    json_decref(value);
}

static void change_visit(json_t *object, Visit visit, const Scores *scores, const Scores *gains)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const char *name = DIFFICULTY_NAMES[difficulty];
        int table = scores_table_of(visit.guest, visit.night, difficulty);
        bool gained = gains->tables[table].count > 0;

        if (!gained && !is_first(visit))
            continue;

        json_t *tables = tables_within(object, visit);

        put_if_gained_or_missing(
            tables, name, gained,
            table_to_json(&scores->tables[table], visit, json_object_get(tables, name)));
    }
}

static void change_scores(json_t *object, const void *change)
{
    const Scores *gains = change;
    Scores *scores = memory_new(1, sizeof *scores);
    Error fault;
    Node root = node_root(object, &fault);

    read_scores(&root, scores, &(Error){""});
    scores_merge(scores, gains);
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        for (int night = 0; night <= LAST_NIGHT; night++)
            change_visit(object, (Visit){guest, night}, scores, gains);
    }

    json_t *distances = kept_object_within(object, "distances");

    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++)
        put_if_gained_or_missing(distances, COURSE_MODE_NAMES[mode], gains->distances[mode] > 0,
                                 json_integer(scores->distances[mode]));
    put_if_gained_or_missing(object, "lessons_passed", gains->lessons_passed != 0,
                             json_integer(scores->lessons_passed));
    free(scores);
}

static const KeptFile SCORES_FILE = {"scores.json", 1, read_scores, change_scores};

bool scores_read(const char *folder, bool may_move, Scores *scores, Error *error)
{
    memset(scores, 0, sizeof *scores);
    return kept_file_read(&SCORES_FILE, folder, may_move, scores, error);
}

bool scores_save(const char *folder, const Scores *gains, Error *error)
{
    return kept_file_change(&SCORES_FILE, folder, gains, error);
}
