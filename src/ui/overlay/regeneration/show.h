/* What the regeneration view and the lab share: a chronicle on a timeline. */
#pragma once

#include "ui/overlay/exhibit.h"
#include "ui/overlay/regeneration/chronicle.h"

typedef struct {
    Exhibit exhibit;
    Chronicle chronicle;
    AreaListener listener; /* for the game's Observer */
    const Area *const *heard_area;
    /* A regeneration has just happened and is replayed by itself, over the newest turn, so that the
     * player can walk on. */
    bool following;
} Show;

/* `heard_area` is where the Observer keeps the area that the rules have turned to. */
void show_open(Show *show, const ExhibitKind *kind, const Area *const *heard_area);

/* Records the turn that the game has just taken, and turns to it. */
void show_note(Show *show, const Game *game);

/* Stops at a page; one beyond the last means the last. */
void show_turn_to(Show *show, int page);

/* Plays the latest regeneration, if there has been one. */
void show_replay(Show *show);

/* The turn whose player is on the stage. */
const Moment *show_moment(const Show *show);

/* For the ExhibitKind of a struct that begins with a Show. */
void show_explain(Exhibit *exhibit, const Canvas *canvas);
void show_draw(Exhibit *exhibit, const Canvas *canvas);
void show_free(Exhibit *exhibit);
