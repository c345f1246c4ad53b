/* The last few dozen turns of a floor, with all that the generator's listener heard in each, laid
 * out as the steps of a timeline. */
#pragma once

#include "game/model/state.h"

enum { TURNS_KEPT = 80, NO_PART = -1 };

/* One step of one area's generation. */
typedef struct {
    int area;    /* its room number */
    bool is_due; /* the step before the first: the old layout still stands, and the rest is unset */
    AreaStep step;
    PanelSet floor;
    AreaLayout layout;
} Heard;

/* A turn has a part for each thing heard in it, and then one for how it ended. */
typedef struct {
    Game *game;
    /* Kept apart from the game, since a lab changes the rules that they come from. */
    int distance;
    RegenerationWait waits[MAX_AREAS];

    Heard *heard;
    int heard_count;
} Moment;

typedef struct {
    Moment moments[TURNS_KEPT]; /* the oldest first */
    int count;
    Moment coming; /* what has been heard since the last was noted */
} RegenerationHistory;

/* Valid until the history next changes. */
typedef struct {
    const Moment *moment;
    const Game *before; /* the turn before; the moment's own game if none is kept */
    const Heard *heard; /* NULL on a turn's last part */
} TurnPart;

/* A zeroed history is empty, and so is one that has been cleared. */
void regeneration_history_clear(RegenerationHistory *history);

/* What an AreaListener is told. */
void regeneration_history_hear(RegenerationHistory *history, int area, AreaStep step,
                               const PanelSet *floor, const AreaLayout *layout);

/* Copies the game as the newest turn. A new floor begins the history again. The oldest turn makes
 * way when it must, but never the latest regeneration. */
void regeneration_history_note(RegenerationHistory *history, const Game *game);

/* Forgets every turn after this one. */
void regeneration_history_cut(RegenerationHistory *history, const Moment *last);

/* Parts count from 0. The history must not be empty. */
int regeneration_history_last_part(const RegenerationHistory *history);
TurnPart regeneration_history_part(const RegenerationHistory *history, int number);

/* The first part of the last turn in which anything was heard, or NO_PART. */
int regeneration_history_latest(const RegenerationHistory *history);

bool turn_part_regenerated(TurnPart part, int area);

/* Whether a panel changed between wall and not wall in this turn; and whether it did so while lit,
 * which is what the guard is there to prevent. */
bool turn_part_changed(TurnPart part, Panel panel);
bool turn_part_changed_in_view(TurnPart part, Panel panel);

/* How many panels of an area pass one of those two tests. */
int turn_part_count(TurnPart part, int area, bool (*test)(TurnPart, Panel));
