/* The inside of a HouseView, for the three files that make one: house_view.c keeps it in step with
 * the game, view_drawing.c draws it, and view_commands.c works its map, log and look mode. */
#pragma once

#include "ui/house/house_view.h"
#include "ui/house/hud/look.h"
#include "ui/house/hud/map_page.h"
#include "ui/house/hud/message_log.h"
#include "ui/house/hud/prompts.h"
#include "ui/house/words/hints.h"

typedef enum { SHOWING_WORLD, SHOWING_LOOK, SHOWING_MAP, SHOWING_LOG, SHOWING_COUNT } Showing;

struct HouseView {
    World world;
    MessageLog log;
    Hints hints;
    int *hints_seen;
    const Annotation *annotation;
    char title[LEVEL_TEXT_SIZE], level_hint[LEVEL_TEXT_SIZE];

    bool playing, warning;
    int heard_until; /* on the schedule */
    Walk journey;

    Showing showing;
    Look look;
    MapPage map;
    int log_back;

    /* As last drawn. */
    SDL_Rect box;
    SDL_Point origin;
    int scale;
    Hud hud;
    Prompts prompts;
    bool has_cards; /* along the bottom */
};

/* A lesson's own line is teaching enough. */
static inline bool view_gives_hints(const HouseView *view, const Canvas *canvas)
{
    return view->hints_seen && canvas->settings->hints && !view->level_hint[0];
}

/* Ends the playing out of the last action, with its sounds. */
void house_view_hurry(HouseView *view, const Canvas *canvas);
