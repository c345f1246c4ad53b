#include "files/profile/scores.h"

#include <string.h>

#include "files/profile/kept_file.h"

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
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const ScoreTable *gained = &gains->tables[difficulty];

        for (int i = 0; i < gained->count; i++)
            scores_add(&scores->tables[difficulty], &gained->best[i]);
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
}

static json_t *score_to_json(const Score *score)
{
    return json_pack("{ss ss si si si sb ss* sb}", "seed", score->seed, "date", score->date,
                     "score", score->score, "floor", score->floor, "turns", score->turns, "won",
                     score->won, "killer", score->won ? NULL : CREATURE_NAMES[score->killer],
                     "assisted", score->assisted);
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

static void read_scores(const Node *root, void *value, Error *faults)
{
    static const Range ANY = {0, INT_MAX};
    Scores *scores = value;
    Node tables = node_member(root, "best");
    Node distances = node_member(root, "distances");
    bool has_tables = kept_object(&tables, faults);
    bool has_distances = kept_object(&distances, faults);

    for (Difficulty difficulty = 0; has_tables && difficulty < DIFFICULTY_COUNT; difficulty++) {
        Node list = node_member(&tables, DIFFICULTY_NAMES[difficulty]);

        read_table(&list, &scores->tables[difficulty], faults);
    }
    for (CourseMode mode = 0; has_distances && mode < COURSE_MODE_COUNT; mode++)
        kept_int(&distances, COURSE_MODE_NAMES[mode], ANY, &scores->distances[mode], faults);
    kept_int(root, "lessons_passed", ANY, &scores->lessons_passed, faults);
}

/* If the entry is one of the list's, the stored one takes its place, with any fields of its own. */
static void keep_entry(json_t *list, bool kept[BEST_SCORES], const Score *score, json_t *stored)
{
    json_t *known = score_to_json(score);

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
static json_t *table_to_json(const ScoreTable *table, const json_t *stored)
{
    json_t *list = json_array();
    bool kept[BEST_SCORES] = {false};

    for (int i = 0; i < table->count; i++)
        json_array_append_new(list, score_to_json(&table->best[i]));
    for (size_t i = 0; i < json_array_size(stored); i++) {
        Error fault;
        Node entry = node_root(json_array_get(stored, i), &fault);
        Score score;

        read_score(&entry, &score);
        if (node_ok(&entry))
            keep_entry(list, kept, &score, json_array_get(stored, i));
        else
            json_array_append(list, json_array_get(stored, i));
    }
    return list;
}

static json_t *object_within(json_t *parent, const char *key)
{
    if (!json_is_object(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

/* Takes the value over. */
static void put_if_gained_or_missing(json_t *object, const char *key, bool gained, json_t *value)
{
    if (gained || !json_object_get(object, key))
        json_object_set(object, key, value);
    json_decref(value);
}

static void change_scores(json_t *object, const void *change)
{
    const Scores *gains = change;
    Scores scores = {0};
    Error fault;
    Node root = node_root(object, &fault);
    json_t *tables = object_within(object, "best");
    json_t *distances = object_within(object, "distances");

    read_scores(&root, &scores, &(Error){""});
    scores_merge(&scores, gains);
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const char *name = DIFFICULTY_NAMES[difficulty];

        put_if_gained_or_missing(
            tables, name, gains->tables[difficulty].count > 0,
            table_to_json(&scores.tables[difficulty], json_object_get(tables, name)));
    }
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++)
        put_if_gained_or_missing(distances, COURSE_MODE_NAMES[mode], gains->distances[mode] > 0,
                                 json_integer(scores.distances[mode]));
    put_if_gained_or_missing(object, "lessons_passed", gains->lessons_passed != 0,
                             json_integer(scores.lessons_passed));
}

static const KeptFile SCORES_FILE = {"scores.json", 1, read_scores, change_scores};

bool scores_read(const char *folder, bool may_move, Scores *scores, Error *error)
{
    *scores = (Scores){0};
    return kept_file_read(&SCORES_FILE, folder, may_move, scores, error);
}

bool scores_save(const char *folder, const Scores *gains, Error *error)
{
    return kept_file_change(&SCORES_FILE, folder, gains, error);
}
