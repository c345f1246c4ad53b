#include "support/tape.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"

enum { MOST_FRAMES = 64 * TAPE_RATE, STEP = TAPE_RATE / 10 };

static FILE *pipe_end;
static Frame frames[MOST_FRAMES];

Sound *tape_open(const char *assets)
{
    char folder[] = "/tmp/fairhaunt-tape-XXXXXX";
    char path[2 * sizeof folder];

    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/mix", folder);
    assert_int_equal(mkfifo(path, S_IRUSR | S_IWUSR), 0);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    setenv("SDL_DISKAUDIODELAY", "0", true);
    signal(SIGPIPE, SIG_IGN);

    /* Opening must not wait for the writer, though reading must. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    Sound *sound = sound_open(assets);

    assert_non_null(sound);
    fcntl(descriptor, F_SETFL, 0);
    pipe_end = fdopen(descriptor, "rb");
    unlink(path);
    rmdir(folder);
    return sound;
}

void tape_close(Sound *sound)
{
    fclose(pipe_end);
    sound_close(sound);
    SDL_Quit();
}

static Take extended(Take take, int count)
{
    assert_in_range(take.count + count, 0, MOST_FRAMES);
    assert_int_equal(fread(frames + take.count, sizeof(Frame), (size_t)count, pipe_end), count);
    return (Take){frames, take.count + count};
}

Take tape_record(int seconds)
{
    return extended((Take){0}, seconds * TAPE_RATE);
}

Take tape_record_effects(void)
{
    Take take = {0};

    while (Mix_Playing(-1))
        take = extended(take, STEP);
    return extended(take, TAPE_RATE);
}

Take take_part(Take take, int start, int count)
{
    assert_in_range(start, 0, take.count - count);
    return (Take){take.frames + start, count};
}

Loudness take_loudness(Take take)
{
    double left = 0;
    double right = 0;
    float peak = 0;

    for (const Frame *frame = take.frames; frame < take.frames + take.count; frame++) {
        left += frame->left * frame->left;
        right += frame->right * frame->right;
        peak = SDL_max(peak, SDL_max(fabsf(frame->left), fabsf(frame->right)));
    }
    return (Loudness){10 * log10(left / take.count), 10 * log10(right / take.count),
                      10 * log10((left + right) / 2 / take.count), peak};
}
