/* Games that are played to be studied. Beside actions, this is the only way in which anything
 * outside game/ changes a Game, and it never touches the one that the player is playing.
 *
 * A Sandbox is a small first floor, played by the real rules, with nothing in it that hunts the
 * player or drops a chair, and a key for every lock. */
#pragma once

#include "game/game.h"

typedef struct Sandbox Sandbox;

/* What may be changed between turns. */
typedef struct {
    int light;    /* its radius, from 1 to MAX_LIGHT */
    int distance; /* at which an area that has been left is regenerated */
    bool guard;
} SandboxRules;

/* To free(). The content and the observer must outlive it. Build a floor before anything else. */
Sandbox *sandbox_new(const Content *content, const Observer *observer);

const Game *sandbox_game(const Sandbox *sandbox);

/* A new floor, with the player in its start room. */
void sandbox_build(Sandbox *sandbox, const char *seed, SandboxRules rules);

/* Goes on from a copy of its own game, made on any turn. */
void sandbox_rewind(Sandbox *sandbox, const Game *turn, SandboxRules rules);

/* False if it took no turn. The stairs lead nowhere. */
bool sandbox_act(Sandbox *sandbox, Action action);

/* The first step of the shortest walk to a panel. False if there is none, or it is here. */
bool sandbox_way_to(const Sandbox *sandbox, Panel goal, Action *step);

/* Of the panels of the player's area that can be walked to, the furthest from both the player and
 * a box. */
Panel sandbox_furthest_from(const Sandbox *sandbox, Box box);

/* Lets an observer hear a turn that is known only by its outcome. Each step and the wait is tried
 * on a copy of `before`, and the first that builds the walls of `after` is heard. Under other rules
 * than made them, none may. */
void sandbox_repeat_turn(const Game *before, const Game *after, const Observer *observer);
