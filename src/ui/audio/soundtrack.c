#include "ui/audio/soundtrack.h"

#include "game/model/creature.h"
#include "game/model/floor.h"

/* In panels. */
enum { CLOSE_BY = 3, EARSHOT = 2 * MAX_LIGHT + CLOSE_BY, WIDEST_PAN_AT = 7 };

/* Short of the whole way, since a sound in one ear alone is tiring. */
enum { WIDEST_PAN = SOUND_FULL_PAN * 4 / 5 };

static const char *const FOOTSTEPS[FLOOR_COUNT][2] = {
    {"stone_heel", "stone_toe"},   {"stone_heel", "stone_toe"}, {"stone_heel", "stone_toe"},
    {"carpet_heel", "carpet_toe"}, {"wood_heel", "wood_toe"},
};

static int floors_climbed(const Game *game)
{
    return int_clamp(game->floor.number, 1, FLOOR_COUNT) - 1;
}

static SoundCue cue_from(const Game *game, Panel at, const char *name, const char *variant)
{
    int across = int_clamp(at.x - game->player.at.x, -WIDEST_PAN_AT, WIDEST_PAN_AT);
    int distance = int_clamp(panel_span(at, game->player.at), CLOSE_BY, EARSHOT);

    return (SoundCue){name, variant, WIDEST_PAN * across / WIDEST_PAN_AT,
                      SOUND_FULL_VOLUME * (EARSHOT - distance) / (EARSHOT - CLOSE_BY)};
}

static const char *variant_of(const Game *game, const Event *event)
{
    const char *const *subjects = EVENT_FORMS[event->type].subject_names;

    if (event->type == EVENT_PLAYER_MOVED)
        return FOOTSTEPS[floors_climbed(game)][(unsigned)(event->at.x + event->at.y) % 2];
    return subjects ? subjects[event->subject] : NULL;
}

static bool fills_the_house(const Event *event)
{
    return event->type == EVENT_AREA_REGENERATED ||
           (event->type == EVENT_CREATURE_WOKE && event->subject == CREATURE_LODGER);
}

/* The Lodger takes no aim as others do: its reach goes with it. */
static void play_dread(Sound *sound, const Game *game, const Creature *lodger)
{
    if (!lodger || lodger->aim_count == 0)
        return;
    sound_cue(sound, cue_from(game, game->player.at, "heartbeat", NULL));
    if (creature_aims_at(lodger, game->player.at))
        sound_cue(sound, cue_from(game, lodger->at, "creature_aimed", "lodger"));
}

static void play_event(Sound *sound, const Game *game, const Event *event)
{
    SoundCue cue =
        cue_from(game, event->at, EVENT_FORMS[event->type].name, variant_of(game, event));

    if (fills_the_house(event))
        cue.volume = SOUND_FULL_VOLUME;
    if (cue.volume > 0)
        sound_cue(sound, cue);
    if (event->type == EVENT_PLAYER_MOVED && game->chair_in == 1)
        sound_cue(sound, cue_from(game, event->at, "chair_due", NULL));
    if (event->type == EVENT_CREATURE_MOVED && event->subject == CREATURE_LODGER)
        play_dread(sound, game, creature_with_id(game, event->id));
}

void soundtrack_note(Sound *sound, const Game *game)
{
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].type < EVENT_FLIGHT_BEGAN)
            play_event(sound, game, &game->events[i]);
}

static bool facing_boss(const Game *game)
{
    const Creature *boss = creature_boss(game);

    return boss && boss->awake &&
           floor_area_at(&game->floor, boss->at) == floor_area_at(&game->floor, game->player.at);
}

Music soundtrack_music(const Game *game)
{
    switch (game->phase) {
    case PHASE_HOUSE:
        return facing_boss(game) ? MUSIC_BOSS : (Music)(MUSIC_CELLAR + floors_climbed(game));
    case PHASE_ROCKET:
        return MUSIC_FLIGHT;
    case PHASE_WON:
        return MUSIC_ENDING;
    default:
        return MUSIC_NONE;
    }
}
