/* The one-line hints of a first run. Each comes up once, when it first applies, and goes by itself
 * a few turns later: none waits for a key. */
#pragma once

#include "game/model/state.h"
#include "ui/gfx/canvas.h"

/* Each is a bit of the player's stored set, so new ones go at the end. */
typedef enum {
    HINT_CANDLE,
    HINT_COUNTDOWN,
    HINT_PREVIEW,
    HINT_MARKS,
    HINT_KICK,
    HINT_LODGER,
    HINT_LOOK,
    HINT_SPARK,
    HINT_SWAP,
    HINT_REFUSAL,
    HINT_REGENERATION,
    HINT_DRAUGHT,
    HINT_LOW_WAX,
    HINT_BOSS,
    HINT_MAP,
    HINT_QUEUE,
    HINT_OFFER,
    HINT_SIGNS,
    HINT_LURE,
    HINT_TRAP,
    HINT_COUNT
} Hint;

enum { HINT_SIZE = 160, HINT_TURNS = 7 };

/* All zeros shows none. */
typedef struct {
    bool showing;
    Hint hint;
    int since; /* the turn */
} Hints;

/* Call it after each action. It adds the hint that it brings up to the set `seen`. */
void hints_note(Hints *hints, const Game *game, int *seen);

/* In the words of the device last used. */
void hint_text(Hint hint, const Canvas *canvas, char text[HINT_SIZE]);
