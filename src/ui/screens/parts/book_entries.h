/* What the guest book says, chapter by chapter. It gives away nothing that has not been met. */
#pragma once

#include "files/profile/guest_book.h"

typedef enum {
    CHAPTER_CREATURES,
    CHAPTER_CHAIRS,
    CHAPTER_RELICS,
    CHAPTER_FEATS,
    CHAPTER_COUNT
} Chapter;

enum { MOST_ENTRIES = CREATURE_KIND_COUNT + RELIC_COUNT + FEAT_COUNT }; /* more than any has */

typedef struct {
    bool known; /* met, or earned */
    char sprite[TITLE_SIZE];
    const char *title, *text;
    const char *aside;     /* more to read, or empty */
    char facts[TEXT_SIZE]; /* a short line */
} Entry;

typedef struct {
    int count, known;
    Entry each[MOST_ENTRIES];
} Entries;

extern const char *const CHAPTER_TITLES[CHAPTER_COUNT];

void book_entries_list(Entries *entries, Chapter chapter, const GuestBook *book,
                       const Content *content);
