/* The full map, on which a room may be picked to travel to. */
#pragma once

#include "ui/house/scene/cues.h"

/* Rooms go by number. */
typedef struct {
    bool travels; /* false in a replay, and in a level of one room */
    int room;     /* the one picked */
    SDL_Rect box; /* of the map, as last drawn */
} MapPage;

/* With the player's own room picked. */
MapPage map_page_open(const Game *game, bool travels);

/* To the nearest room on the map that lies that way, if there is one. */
void map_page_move(MapPage *page, const Game *game, Direction way);

/* Picks the room under a pixel. False if there is none. */
bool map_page_point(MapPage *page, const Canvas *canvas, const Game *game, SDL_Point pixel);

/* Whether a journey to the room that is picked could begin. */
bool map_page_may_go(const MapPage *page, const Game *game);

void map_page_draw(MapPage *page, const Canvas *canvas, const Game *game, const Cues *cues,
                   SDL_Rect box);
