/* The last few dozen turns of a floor, with all that the generator's listener heard in each, laid
 * out as the pages that a timeline turns. */
#pragma once

#include "game/model/state.h"

enum { CHRONICLE_TURNS = 80, NO_PAGE = -1 };

/* One step of one area's generation. */
typedef struct {
    int area;    /* its room number */
    bool is_due; /* the step before the first: the old layout still stands, and the rest is unset */
    AreaStep step;
    PanelSet floor;
    AreaLayout layout;
} Heard;

/* A turn has a page for each thing heard in it, and then one for how it ended. */
typedef struct {
    Game *game;
    /* Kept apart from the game, since a lab changes the rules that they come from. */
    int distance;
    RegenerationWait waits[MAX_AREAS];

    Heard *heard;
    int heard_count;
} Moment;

typedef struct {
    Moment moments[CHRONICLE_TURNS]; /* the oldest first */
    int count;
    Moment coming; /* what has been heard since the last was noted */
} Chronicle;

/* Valid until the chronicle next changes. */
typedef struct {
    const Moment *moment;
    const Game *before; /* the turn before; the moment's own game if none is kept */
    const Heard *heard; /* NULL on a turn's last page */
} Page;

/* A zeroed chronicle is empty, and so is one that has been cleared. */
void chronicle_clear(Chronicle *chronicle);

/* What an AreaListener is told. */
void chronicle_hear(Chronicle *chronicle, int area, AreaStep step, const PanelSet *floor,
                    const AreaLayout *layout);

/* Copies the game as the newest turn. A new floor begins the chronicle again. The oldest turn makes
 * way when it must, but never the latest regeneration. */
void chronicle_note(Chronicle *chronicle, const Game *game);

/* Forgets every turn after this one. */
void chronicle_cut(Chronicle *chronicle, const Moment *last);

/* Pages count from 0. The chronicle must not be empty. */
int chronicle_last_page(const Chronicle *chronicle);
Page chronicle_page(const Chronicle *chronicle, int number);

/* The first page of the last turn in which anything was heard, or NO_PAGE. */
int chronicle_latest_regeneration(const Chronicle *chronicle);

bool page_regenerated(Page page, int area);

/* Whether a panel changed between wall and not wall in this turn; and whether it did so while lit,
 * which is what the guard is there to prevent. */
bool page_changed(Page page, Panel panel);
bool page_changed_in_view(Page page, Panel panel);

/* How many panels of an area pass one of those two tests. */
int page_count(Page page, int area, bool (*test)(Page, Panel));
