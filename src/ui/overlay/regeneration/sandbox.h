/* The lab's house: a small first floor, played by the real rules, with nothing in it that hunts the
 * player or drops a chair, and a key for every lock. */
#pragma once

#include "game/game.h"

typedef struct {
    Content content; /* a copy, whose light and distance the lab may change between steps */
    Game game;
    Observer observer;
    const Area *heard_area;
} Sandbox;

/* The listener hears each regeneration, while `heard_area` says of which area. */
void sandbox_open(Sandbox *sandbox, const Content *content, const AreaListener *listener);

/* A new floor, with the player in its start room. */
void sandbox_build(Sandbox *sandbox, const char *seed, bool guard);

/* False if it took no turn. The stairs lead nowhere. */
bool sandbox_act(Sandbox *sandbox, Action action);

/* The first step of the shortest walk to a panel. False if there is none, or it is here. */
bool sandbox_way_to(const Sandbox *sandbox, Panel goal, Action *step);

/* Of the panels of the player's area that can be walked to, the furthest from both the player and
 * a box. */
Panel sandbox_furthest_from(const Sandbox *sandbox, Box box);
