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

static void read_scores(const Node *root, void *value)
{
    Scores *scores = value;
    Node tables = node_member(root, "best");
    Node distances = node_member(root, "distances");

    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Node list = node_member(&tables, DIFFICULTY_NAMES[difficulty]);
        ScoreTable *table = &scores->tables[difficulty];

        table->count = node_length(&list, NULL, 0, BEST_SCORES);
        for (int i = 0; i < table->count; i++) {
            Node entry = node_element(&list, i);

            read_score(&entry, &table->best[i]);
        }
    }
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++)
        scores->distances[mode] = node_int(&distances, COURSE_MODE_NAMES[mode], 0, INT_MAX);
    scores->lessons_passed = node_int(root, "lessons_passed", 0, INT_MAX);
}

static json_t *write_table(const ScoreTable *table)
{
    json_t *list = json_array();

    for (const Score *score = table->best; score < table->best + table->count; score++) {
        json_array_append_new(list,
                              json_pack("{ss ss si si si sb ss* sb}", "seed", score->seed, "date",
                                        score->date, "score", score->score, "floor", score->floor,
                                        "turns", score->turns, "won", score->won, "killer",
                                        score->won ? NULL : CREATURE_NAMES[score->killer],
                                        "assisted", score->assisted));
    }
    return list;
}

static json_t *write_scores(const void *value)
{
    const Scores *scores = value;
    json_t *tables = json_object();
    json_t *distances = json_object();

    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        json_object_set_new(tables, DIFFICULTY_NAMES[difficulty],
                            write_table(&scores->tables[difficulty]));
    for (CourseMode mode = 0; mode < COURSE_MODE_COUNT; mode++)
        json_object_set_new(distances, COURSE_MODE_NAMES[mode],
                            json_integer(scores->distances[mode]));
    return json_pack("{so so si}", "best", tables, "distances", distances, "lessons_passed",
                     scores->lessons_passed);
}

static const KeptFile SCORES_FILE = {"scores.json", 1, sizeof(Scores), read_scores, write_scores};

bool scores_read(const char *folder, bool may_move, Scores *scores, Error *error)
{
    return kept_file_read(&SCORES_FILE, folder, may_move, scores, error);
}

bool scores_write(const char *folder, const Scores *scores, Error *error)
{
    return kept_file_write(&SCORES_FILE, folder, scores, error);
}
