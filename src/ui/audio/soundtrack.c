#include "ui/audio/soundtrack.h"

#include <stdio.h>

#include "game/model/creature.h"
#include "game/model/floor.h"

/* In panels. */
enum { CLOSE_BY = 3, EARSHOT = 2 * MAX_LIGHT + CLOSE_BY, WIDEST_PAN_AT = 7 };

/* Short of the whole way, since a sound in one ear alone is tiring. */
enum { WIDEST_PAN = SOUND_FULL_PAN * 4 / 5 };

static SoundCue cue_from(const Game *game, Panel at, const char *name, const char *variant)
{
    int across = int_clamp(at.x - game->player.at.x, -WIDEST_PAN_AT, WIDEST_PAN_AT);
    int distance = int_clamp(panel_span(at, game->player.at), CLOSE_BY, EARSHOT);

    return (SoundCue){name, variant, WIDEST_PAN * across / WIDEST_PAN_AT,
                      SOUND_FULL_VOLUME * (EARSHOT - distance) / (EARSHOT - CLOSE_BY)};
}

static bool fills_the_house(const Event *event)
{
    return event->type == EVENT_AREA_REGENERATED || event->type == EVENT_LODGER_TRAPPED ||
           event->type == EVENT_LODGER_SHUT_IN ||
           (event->type == EVENT_CREATURE_WOKE && event->subject == CREATURE_LODGER);
}

/* A reach is never aimed, as a blow is: it goes with its owner. */
static void play_dread(Sound *sound, const Game *game, const Creature *mover)
{
    if (!mover || mover->intent != INTENT_REACH || mover->aim_count == 0)
        return;
    sound_cue(sound, cue_from(game, game->player.at, "heartbeat", NULL));
    if (creature_aims_at(mover, game->player.at))
        sound_cue(sound, cue_from(game, mover->at, "creature_aimed", CREATURE_NAMES[mover->kind]));
}

static void play_event(Sound *sound, const Game *game, const Event *event)
{
    const EventForm *form = &EVENT_FORMS[event->type];
    SoundCue cue = cue_from(game, event->at, form->name,
                            form->subject_names ? form->subject_names[event->subject] : NULL);
    char footstep[NAME_SIZE + sizeof "_heel"];

    if (event->type == EVENT_PLAYER_MOVED) {
        snprintf(footstep, sizeof footstep, "%s_%s", game_floor_rules(game)->footsteps,
                 (event->at.x + event->at.y) % 2 ? "toe" : "heel");
        cue.variant = footstep;
    }
    if (fills_the_house(event))
        cue.volume = SOUND_FULL_VOLUME;
    if (cue.volume > 0)
        sound_cue(sound, cue);
    if (event->type == EVENT_PLAYER_MOVED && game->chair_in == 1)
        sound_cue(sound, cue_from(game, event->at, "chair_due", NULL));
    if (event->type == EVENT_CREATURE_MOVED)
        play_dread(sound, game, creature_with_id(game, event->id));
}

void soundtrack_play(Sound *sound, const Game *game, const Event *event)
{
    if (event->type < EVENT_FLIGHT_BEGAN)
        play_event(sound, game, event);
}

const char *soundtrack_music(const Game *game)
{
    switch (game->phase) {
    case PHASE_HOUSE:
        if (game_in_last_fight(game))
            return MUSIC_LAST_FIGHT;
        return creature_boss_holds(game, game->player.at) ? MUSIC_BOSS
                                                          : game_floor_rules(game)->name;
    case PHASE_ROCKET:
        return MUSIC_FLIGHT;
    case PHASE_WON:
        return MUSIC_ENDING;
    default:
        return MUSIC_NONE;
    }
}
