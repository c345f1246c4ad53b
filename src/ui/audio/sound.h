/* Effects and music. Nothing here can fail: with no audio device, or a sound file missing, the
 * game plays on in silence. A NULL Sound is silent too, which suits a screenshot. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    SOUND_FULL_VOLUME = 100,
    SOUND_FULL_PAN = 100, /* all to the right; its negative is all to the left */
};

typedef struct Sound Sound;

/* The sounds of the menus and of flight. Those of the house are found by name: see SoundCue. */
typedef enum {
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_DENIED,

    SOUND_LAUNCH,
    SOUND_PICKUP_WAX,
    SOUND_PICKUP_HEART,
    SOUND_PICKUP_SCORE,
    SOUND_NEAR_MISS,
    SOUND_CRASH,
    SOUND_ARRIVAL,

    SOUND_EFFECT_COUNT
} SoundEffect;

/* A loop is the file music/NAME.ogg. A floor's has the floor's name, and these are the others. */
#define MUSIC_TITLE "title"
#define MUSIC_BOSS "boss"
#define MUSIC_LAST_FIGHT "lodger"
#define MUSIC_FLIGHT "flight"
#define MUSIC_ENDING "ending"
#define MUSIC_NONE NULL

/* The file sounds/NAME.VARIANT.ogg, or failing that sounds/NAME.ogg, or failing that silence. */
typedef struct {
    const char *name;
    const char *variant; /* or NULL */
    int pan;
    int volume; /* up to SOUND_FULL_VOLUME */
} SoundCue;

/* `assets` is the path of the assets folder. NULL if there is no audio device. Files are read
 * when they are first heard. SDL_mixer has one device, so open one Sound at a time. */
Sound *sound_open(const char *assets);
void sound_close(Sound *sound);

/* Each from 0 to SOUND_FULL_VOLUME. */
void sound_set_volumes(Sound *sound, int effects, int music, bool muted);

/* `pan` is 0 for the centre. */
void sound_play(Sound *sound, SoundEffect effect, int pan);

/* However many sound at once, the mix never clips. One asked for twice at once is heard once. */
void sound_cue(Sound *sound, SoundCue cue);

/* Fades out the old loop, and on a later call fades in the new one, so ask on every frame. An
 * SDL_USEREVENT wakes a sleeping program for that call. */
void sound_music(Sound *sound, const char *name);
