#include "ui/play/game_view.h"

#include "game/game.h"
#include "ui/app/screen.h"
#include "ui/audio/soundtrack.h"

GameView game_view_open(Game *game, bool overlay_shown)
{
    HouseView *house = house_view_new();

    return (GameView){game, house, flight_view_new(), overlay_new(game, house, overlay_shown),
                      .between_ticks = 1};
}

void game_view_close(GameView *view)
{
    overlay_free(view->overlay);
    flight_view_free(view->flight);
    house_view_free(view->house);
    free(view->game);
}

static bool has_house(const Game *game)
{
    return game->floor.area_count > 0;
}

static bool flight_just_ended(const Game *game)
{
    return game->flight.status != FLIGHT_FLYING &&
           (game_event(game, EVENT_FLIGHT_CRASHED) || game_event(game, EVENT_FLIGHT_FINISHED));
}

static void note_house(GameView *view, const Canvas *canvas)
{
    if (has_house(view->game))
        house_view_note(view->house, canvas, view->game);
}

void game_view_note(GameView *view, const Canvas *canvas)
{
    const Game *game = view->game;

    view->in_aftermath = flight_just_ended(game);
    if (game->phase == PHASE_ROCKET || view->in_aftermath)
        flight_view_note(view->flight, canvas, game);
    if (!view->in_aftermath)
        note_house(view, canvas);
    overlay_note(view->overlay);
}

void game_view_reset(GameView *view)
{
    view->in_aftermath = false;
    house_view_reset(view->house);
    flight_view_reset(view->flight);
    overlay_reset(view->overlay);
}

void game_view_end_aftermath(GameView *view, const Canvas *canvas)
{
    if (view->in_aftermath)
        note_house(view, canvas);
    view->in_aftermath = false;
}

bool game_view_shows_sky(const GameView *view)
{
    return view->game->phase == PHASE_ROCKET || view->in_aftermath || !has_house(view->game);
}

const char *game_view_music(const GameView *view)
{
    if (game_view_shows_sky(view))
        return MUSIC_FLIGHT;
    if (view->game->phase == PHASE_WON && view->game->setup.mode == MODE_LEVEL)
        return MUSIC_NONE;
    return soundtrack_music(view->game);
}

int game_view_wait(const GameView *view, const Canvas *canvas)
{
    bool sky = game_view_shows_sky(view);

    if (view->in_aftermath || overlay_animating(view->overlay) ||
        (!sky && house_view_animating(view->house, canvas->now)))
        return NEXT_FRAME_SOON;
    return sky || overlay_covers(view->overlay) || canvas->settings->reduced_motion
               ? NEXT_FRAME_NEVER
               : NEXT_FRAME_FLICKER;
}

void game_view_draw(GameView *view, const Canvas *canvas)
{
    SDL_Rect box = canvas_box(canvas);

    house_view_sound(view->house, canvas);
    if (overlay_covers(view->overlay)) {
        overlay_draw(view->overlay, canvas);
    } else if (game_view_shows_sky(view)) {
        flight_view_draw(view->flight, canvas, view->game, box, view->between_ticks);
        overlay_draw_on_sky(view->overlay, canvas, view->between_ticks);
    } else {
        house_view_annotate(view->house, overlay_annotation(view->overlay, canvas));
        house_view_draw(view->house, canvas, view->game, box);
    }
}

bool game_view_command(GameView *view, const Canvas *canvas, const Command *command)
{
    if (overlay_command(view->overlay, command))
        return true;
    return !overlay_covers(view->overlay) && !game_view_shows_sky(view) &&
           house_view_command(view->house, canvas, view->game, command);
}
