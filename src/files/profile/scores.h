/* What the player has achieved: best scores, best distances and lessons passed. */
#pragma once

#include "base/error.h"
#include "game/model/state.h"

enum { BEST_SCORES = 10, MOST_LESSONS = 30, DATE_SIZE = sizeof "2000-01-01" };
enum { SCORE_TABLES = GUEST_COUNT * (LAST_NIGHT + 1) * DIFFICULTY_COUNT };

typedef struct {
    char seed[SEED_SIZE];
    char date[DATE_SIZE];
    int score, floor, turns;
    bool won;
    CreatureKind killer; /* unless it was won */
    bool assisted;       /* by the overlay, the bot, `sim` or --no-guards */
    bool before_nights;  /* release 1.0 wrote it */
} Score;

/* The best first. */
typedef struct {
    int count;
    Score best[BEST_SCORES];
} ScoreTable;

/* It is about 400 KiB, so keep it on the heap. */
typedef struct {
    ScoreTable tables[SCORE_TABLES];  /* by scores_table_of() */
    int distances[COURSE_MODE_COUNT]; /* of endless flights, in metres */
    int lessons_passed;               /* a bit for each, in order */
} Scores;

/* The first guest's tables for night 0 come first, by difficulty. They are those of release 1.0. */
static inline int scores_table_of(Guest guest, int night, Difficulty difficulty)
{
    return ((int)guest * (LAST_NIGHT + 1) + night) * DIFFICULTY_COUNT + (int)difficulty;
}

/* Returns its place from 1, or 0 if it is not among the best. In a full table the worst assisted
 * score gives way first, and an assisted one never pushes out one that was earned. */
int scores_add(ScoreTable *table, const Score *score);

/* Adds all that has been achieved in `gains`. */
void scores_merge(Scores *scores, const Scores *gains);

/* scores.json in a folder, kept as kept_file.h describes. A bad entry is left out, and no other. */
bool scores_read(const char *folder, bool may_move, Scores *scores, Error *error);

/* Merges the gains into the file, so whatever another window has saved meanwhile stays. */
bool scores_save(const char *folder, const Scores *gains, Error *error);
