#include "ui/overlay/regeneration/playback.h"

/* Parts a second: a walk is quick, and each step of a generation has to be taken in. */
enum { WALKING_RATE = 4, GENERATING_RATE = 1 };

static void hear(void *context, AreaStep step, const PanelSet *floor, const AreaLayout *layout)
{
    RegenerationPlayback *playback = context;

    regeneration_history_hear(&playback->history, playback->hearing->area->room.number, step, floor,
                              layout);
}

void *regeneration_playback_new(const DiagramKind *kind, size_t size)
{
    Diagram *diagram = diagram_new(kind, size);

    diagram->timeline.rate = WALKING_RATE;
    diagram->viewport.grain = 1;
    return diagram;
}

void regeneration_playback_release(Diagram *diagram)
{
    regeneration_history_clear(&((RegenerationPlayback *)diagram)->history);
}

void regeneration_playback_listen(RegenerationPlayback *playback, Hearing *hearing)
{
    playback->listener = (AreaListener){hear, playback};
    playback->hearing = hearing;
    hearing->observer.regeneration = &playback->listener;
}

TurnPart regeneration_playback_part(const RegenerationPlayback *playback)
{
    return regeneration_history_part(&playback->history, playback->diagram.timeline.step);
}

void regeneration_playback_turn_to(RegenerationPlayback *playback, int part)
{
    timeline_load(&playback->diagram.timeline, regeneration_history_last_part(&playback->history),
                  part);
}

void regeneration_playback_replay(RegenerationPlayback *playback)
{
    int first = regeneration_history_latest(&playback->history);

    if (first == NO_PART)
        return;
    regeneration_playback_turn_to(playback, first);
    timeline_play(&playback->diagram.timeline);
}

/* The direction keys walk, so a picture that is zoomed in pans by following the player. */
static void keep_player_in_sight(Viewport *viewport, const Game *game)
{
    Panel at = game->player.at;
    Panel middle = box_centre(game->floor.bounds);

    if (viewport->zoom > 1 && !box_holds(viewport_visible(viewport, game->floor.bounds), at))
        viewport->pan = (SDL_FPoint){(float)(at.x - middle.x), (float)(at.y - middle.y)};
}

void regeneration_playback_note(RegenerationPlayback *playback, const Game *game)
{
    RegenerationHistory *history = &playback->history;

    regeneration_history_note(history, game);
    keep_player_in_sight(&playback->diagram.viewport, game);
    if (history->moments[history->count - 1].heard_count > 0)
        regeneration_playback_replay(playback);
    else
        regeneration_playback_turn_to(playback, regeneration_history_last_part(history));
}

void regeneration_playback_follow(RegenerationPlayback *playback)
{
    Timeline *timeline = &playback->diagram.timeline;
    TurnPart part = regeneration_playback_part(playback);
    Box bounds = part.moment->game->floor.bounds;

    timeline->rate = part.moment->heard_count > 0 ? GENERATING_RATE : WALKING_RATE;
    playback->diagram.viewport.content =
        (SDL_FRect){0, 0, (float)bounds.width, (float)bounds.height};
}
