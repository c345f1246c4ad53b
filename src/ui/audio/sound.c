#include "ui/audio/sound.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "platform/host.h"
#include "platform/path.h"

enum {
    SAMPLE_RATE = 24000, /* that of the files, so nothing is resampled as it loads */
    SAME_MOMENT_BUFFERS = 2,
    VOICES = 16,
    KEPT_EFFECTS = 48,
    NAME_SIZE = 64,
    FADE_OUT_MS = 350,
    FADE_IN_MS = 600,
};

static const char *const EFFECT_NAMES[SOUND_EFFECT_COUNT] = {
    [SOUND_MENU_MOVE] = "menu_move",
    [SOUND_MENU_CHOOSE] = "menu_choose",
    [SOUND_MENU_BACK] = "menu_back",
    [SOUND_DENIED] = "denied",
    [SOUND_LAUNCH] = "launch",
    [SOUND_PICKUP_WAX] = "item_taken.wax",
    [SOUND_PICKUP_HEART] = "item_taken.heart",
    [SOUND_PICKUP_SCORE] = "pickup",
    [SOUND_NEAR_MISS] = "near_miss",
    [SOUND_CRASH] = "crash",
    [SOUND_ARRIVAL] = "arrival",
};

typedef struct {
    char name[NAME_SIZE];
    Mix_Chunk *chunk; /* NULL if there is no such file, which is also worth remembering */
    int quiet_until;  /* in buffers mixed */
} Effect;

struct Sound {
    char assets[PATH_SIZE];
    Effect effects[KEPT_EFFECTS]; /* the last one used comes first */
    char music[NAME_SIZE];        /* empty for none */
    Mix_Music *loop;
    SDL_atomic_t buffers_mixed;
};

/* Samples are mixed as floats, which may pass full scale. This bends the loud ones back under it.
 */
static void soften_peaks(float *samples, size_t count)
{
    const float knee = 0.5F;
    const float room = 0.45F;

    for (size_t i = 0; i < count; i++) {
        float excess = fabsf(samples[i]) - knee;

        if (excess > 0)
            samples[i] = copysignf(knee + room * tanhf(excess / room), samples[i]);
    }
}

static void finish_buffer(void *context, Uint8 *stream, int bytes)
{
    Sound *sound = context;

    soften_peaks((void *)stream, (size_t)bytes / sizeof(float));
    SDL_AtomicIncRef(&sound->buffers_mixed);
}

/* It runs on the mixer's thread, which must not start music itself. */
static void wake_program(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

Sound *sound_open(const char *assets)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, HOST.audio_buffer_frames, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }

    Sound *sound = memory_new(1, sizeof *sound);

    snprintf(sound->assets, sizeof sound->assets, "%s", assets);
    Mix_AllocateChannels(VOICES);
    Mix_SetPostMix(finish_buffer, sound);
    Mix_HookMusicFinished(wake_program);
    return sound;
}

void sound_close(Sound *sound)
{
    if (!sound)
        return;
    Mix_HookMusicFinished(NULL);
    Mix_HaltMusic(); /* or freeing it would wait for its fade */
    Mix_FreeMusic(sound->loop);
    for (int i = 0; i < KEPT_EFFECTS; i++)
        Mix_FreeChunk(sound->effects[i].chunk);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(sound);
}

static int scaled(int full, int volume)
{
    return full * int_clamp(volume, 0, SOUND_FULL_VOLUME) / SOUND_FULL_VOLUME;
}

void sound_set_volumes(Sound *sound, int effects, int music, bool muted)
{
    if (!sound)
        return;
    Mix_Volume(-1, muted ? 0 : scaled(MIX_MAX_VOLUME, effects));
    Mix_VolumeMusic(muted ? 0 : scaled(MIX_MAX_VOLUME, music));
}

static SDL_RWops *open_file(const Sound *sound, const char *folder, const char *name)
{
    char path[PATH_SIZE];

    snprintf(path, sizeof path, "%s/%s/%s.ogg", sound->assets, folder, name);
    return SDL_RWFromFile(path, "rb");
}

/* Brings an effect to the front, reading it in place of the stalest if it is not kept. */
static Effect *fetch(Sound *sound, const char *name)
{
    Effect *effects = sound->effects;
    size_t place = 0;

    while (place < KEPT_EFFECTS - 1 && strcmp(effects[place].name, name) != 0)
        place++;

    Effect effect = effects[place];

    if (strcmp(effect.name, name) != 0) {
        Mix_FreeChunk(effect.chunk);
        effect = (Effect){.chunk = Mix_LoadWAV_RW(open_file(sound, "sounds", name), true)};
        snprintf(effect.name, sizeof effect.name, "%s", name);
    }
    memmove(effects + 1, effects, place * sizeof effect);
    effects[0] = effect;
    return effects;
}

static Effect *effect_for(Sound *sound, SoundCue cue)
{
    if (cue.variant) {
        char name[NAME_SIZE];

        snprintf(name, sizeof name, "%s.%s", cue.name, cue.variant);

        Effect *variant = fetch(sound, name);

        if (variant->chunk)
            return variant;
    }
    return fetch(sound, cue.name);
}

void sound_cue(Sound *sound, SoundCue cue)
{
    if (!sound)
        return;

    Effect *effect = effect_for(sound, cue);
    int now = SDL_AtomicGet(&sound->buffers_mixed);
    int voice = Mix_GroupAvailable(-1);
    int level = scaled(UINT8_MAX, cue.volume);

    if (!effect->chunk || now < effect->quiet_until || voice < 0)
        return;
    effect->quiet_until = now + SAME_MOMENT_BUFFERS;
    Mix_SetPanning(voice, (Uint8)scaled(level, SOUND_FULL_PAN - cue.pan),
                   (Uint8)scaled(level, SOUND_FULL_PAN + cue.pan));
    Mix_PlayChannel(voice, effect->chunk, 0);
}

void sound_play(Sound *sound, SoundEffect effect, int pan)
{
    sound_cue(sound, (SoundCue){EFFECT_NAMES[effect], NULL, pan, SOUND_FULL_VOLUME});
}

void sound_music(Sound *sound, const char *name)
{
    if (!sound || strcmp(name ? name : "", sound->music) == 0)
        return;
    if (*sound->music) {
        Mix_FadeOutMusic(FADE_OUT_MS);
        *sound->music = '\0';
    }
    if (!name || Mix_PlayingMusic())
        return;
    Mix_FreeMusic(sound->loop);
    snprintf(sound->music, sizeof sound->music, "%s", name);
    sound->loop = Mix_LoadMUSType_RW(open_file(sound, "music", name), MUS_OGG, SDL_TRUE);
    Mix_FadeInMusic(sound->loop, -1, FADE_IN_MS);
}
