/* A document in the editor, with the edits that can be undone and all that is known of it.
 *
 * To edit, change `document.sheet` and call draft_check(), as often as the hand moves; then call
 * draft_commit(), which makes all of that one step of the history. */
#pragma once

#include "files/levels/document.h"
#include "game/levels/level_locks.h"
#include "techniques/exit_trace.h"
#include "ui/editor/showroom.h"

enum { MOST_UNDONE = 500 };

/* Starts zeroed, but for the content. It is not copied. */
typedef struct {
    const Content *content;
    Document document;
    Sheet history[MOST_UNDONE + 1];
    int steps, step; /* how many sheets it holds, and which is the present one */
    int version;     /* rises with each check */
    bool unsaved;

    bool sound;     /* it can be played, or some floor can draw it */
    Error findings; /* in a sentence */

    /* Of a level. */
    Level level;
    LevelVerdict verdict;
    ExitTrace last_round;

    /* Of a room. */
    RoomTemplate room;
    int showing; /* the showroom's number */
    Showroom showroom;
} Draft;

/* Takes the document over, in place of any other. */
void draft_begin(Draft *draft, Document document);
void draft_free(Draft *draft);

/* If no file could say what the sheet now holds, it goes back to the last commit, and this fails.
 */
bool draft_check(Draft *draft, Error *error);
void draft_commit(Draft *draft);

/* Takes back what has not been committed. Check it afterwards. */
void draft_revert(Draft *draft);

/* Undoes a step, with -1, or redoes one, with 1, if there is one. */
void draft_travel(Draft *draft, int by);
