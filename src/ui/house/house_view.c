#include "ui/house/house_view.h"

#include "base/memory.h"
#include "ui/audio/soundtrack.h"
#include "ui/house/view_state.h"

HouseView *house_view_new(void)
{
    return memory_new(1, sizeof(HouseView));
}

void house_view_free(HouseView *view)
{
    if (view)
        world_free(&view->world);
    free(view);
}

void house_view_reset(HouseView *view)
{
    world_clear(&view->world);
    view->log.written = 0;
    view->hints = (Hints){0};
    view->showing = SHOWING_WORLD;
}

void house_view_set_ghost(HouseView *view, Ghost ghost)
{
    view->world.ghost = ghost;
}

void house_view_name_level(HouseView *view, const char *title, const char *hint)
{
    SDL_utf8strlcpy(view->title, title, sizeof view->title);
    SDL_utf8strlcpy(view->level_hint, hint, sizeof view->level_hint);
}

void house_view_set_playing(HouseView *view, bool playing, bool aiming)
{
    view->playing = playing;
    view->world.focus.aiming = aiming;
}

void house_view_warn(HouseView *view)
{
    view->warning = true;
}

void house_view_lend_hints(HouseView *view, int *seen)
{
    view->hints_seen = seen;
}

void house_view_annotate(HouseView *view, const Annotation *annotation)
{
    view->annotation = annotation;
}

void house_view_sound(HouseView *view, const Canvas *canvas)
{
    const Staging *staging = &view->world.staging;
    int elapsed = staging_elapsed(staging, canvas->now);

    for (int i = 0; staging->has_latest && i < staging->latest.event_count; i++) {
        int start = staging->schedule.beats[i].start;

        if (start > view->heard_until && start <= elapsed)
            soundtrack_play(canvas->sound, &staging->latest, &staging->latest.events[i]);
    }
    view->heard_until = elapsed;
}

void house_view_hurry(HouseView *view, const Canvas *canvas)
{
    world_hurry(&view->world, canvas->now);
    house_view_sound(view, canvas);
}

void house_view_note(HouseView *view, const Canvas *canvas, const Game *game)
{
    house_view_hurry(view, canvas);
    view->warning = false;
    message_log_note(&view->log, game);
    if (game->phase == PHASE_ROCKET || game->floor.area_count == 0) {
        for (int i = 0; i < game->event_count; i++)
            soundtrack_play(canvas->sound, game, &game->events[i]);
        return;
    }
    world_note(&view->world, game, canvas->now);
    view->heard_until = -1;
    if (canvas->settings->reduced_motion)
        world_hurry(&view->world, canvas->now);
    house_view_sound(view, canvas);
    if (view_gives_hints(view, canvas))
        hints_note(&view->hints, game, view->hints_seen);
}

bool house_view_animating(const HouseView *view, Uint64 now)
{
    return now < view->world.cues.busy_until;
}

const Outlook *house_view_outlook(HouseView *view, const Game *game)
{
    return world_outlook(&view->world, game);
}

bool house_view_take_journey(HouseView *view, Walk *journey)
{
    if (!view->journey.going)
        return false;
    *journey = view->journey;
    view->journey.going = false;
    return true;
}
