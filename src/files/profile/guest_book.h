/* What the player has met, done and opened. It only ever grows, and it counts nothing, so adding
 * the same thing twice does no harm. None of it reaches the rules. */
#pragma once

#include "files/profile/scores.h"
#include "game/feat.h"

enum { RUN_NAME_SIZE = 64 };

/* When something was first earned. */
typedef struct {
    bool earned;
    char date[DATE_SIZE];
    char run[RUN_NAME_SIZE]; /* the name of that run's file, or empty */
} Deed;

/* All zeros is a book with nothing in it. */
typedef struct {
    bool creatures[CREATURE_KIND_COUNT], chairs[CHAIR_KIND_COUNT], relics[RELIC_COUNT];
    Deed feats[FEAT_COUNT];
    Deed guests[GUEST_COUNT];    /* opened. The first needs no opening */
    int nights_won[GUEST_COUNT]; /* one more than the highest that each has won, or 0 */
} GuestBook;

/* Returns whether the book lacked any of it. A deed that it has keeps its date. */
bool guest_book_merge(GuestBook *book, const GuestBook *gains);

int guest_book_feats(const GuestBook *book);
bool guest_book_has_guest(const GuestBook *book, Guest guest);

/* The highest that is open: the one after the highest that any guest has won. */
int guest_book_last_night(const GuestBook *book);

/* guest_book.json in a folder, kept as kept_file.h describes. Reading adds to the book. A bad entry
 * is left out, and no other; a name that this release does not know is passed over. */
bool guest_book_read(const char *folder, bool may_move, GuestBook *book, Error *error);

/* Merges the gains into the file, so whatever another window has saved meanwhile stays. */
bool guest_book_save(const char *folder, const GuestBook *gains, Error *error);
