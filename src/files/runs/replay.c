#include "files/runs/replay.h"

#include <assert.h>

#include "base/memory.h"
#include "files/runs/run_reader.h"

/* A seek starts from the last bookmark before its step. They are spread evenly through the bytes,
 * since those are what a seek pays for, and their states share all that did not change. */
enum { MOST_BOOKMARKS = 256, LEAST_BOOKMARK_GAP = 8 << 10 };

struct Replay {
    RunReader reader;
    const Content *content;
    Game *game; /* each line is read into it, to be validated */
    int length;
    int *ends; /* by step: the offset after its action and any whole states that follow it */
    int ends_room;
    int floor_steps[FLOOR_COUNT + 1];
    RunPlace bookmarks[MOST_BOOKMARKS + 1];
    int bookmark_count;
};

static void note_line(Replay *replay, const Game *game)
{
    RunPlace place = replay->reader.place;
    int gap = int_max(LEAST_BOOKMARK_GAP, replay->reader.size / MOST_BOOKMARKS + 1);

    if (place.step == replay->ends_room) {
        replay->ends_room = 2 * replay->ends_room + 1024;
        replay->ends = memory_resize(replay->ends, (size_t)replay->ends_room, sizeof *replay->ends);
    }
    replay->ends[place.step] = place.offset;
    replay->length = place.step;
    if (replay->floor_steps[game->floor.number] < 0)
        replay->floor_steps[game->floor.number] = place.step;
    if (replay->bookmark_count == 0 ||
        place.offset >= replay->bookmarks[replay->bookmark_count - 1].offset + gap) {
        json_incref(place.state);
        replay->bookmarks[replay->bookmark_count++] = place;
    }
}

Replay *replay_begin(const char *path, const Content *content, Error *error)
{
    Replay *replay = memory_new(1, sizeof *replay);

    replay->content = content;
    replay->game = memory_new(1, sizeof *replay->game);
    for (int floor = 0; floor <= FLOOR_COUNT; floor++)
        replay->floor_steps[floor] = -1;
    if (run_reader_open(&replay->reader, path, error))
        return replay;
    replay_close(replay);
    return NULL;
}

ReplayStatus replay_read(Replay *replay, int bytes, Error *error)
{
    RunReader *reader = &replay->reader;
    int from = reader->place.offset;

    while (reader->place.offset - from < bytes) {
        if (!run_reader_follow(reader, replay->content, replay->game, error))
            return error->message[0] ? REPLAY_DAMAGED : REPLAY_WHOLE;
        note_line(replay, replay->game);
    }
    return REPLAY_READING;
}

Replay *replay_open(const char *path, const Content *content, Error *error)
{
    Replay *replay = replay_begin(path, content, error);

    if (replay && replay_read(replay, REPLAY_ALL, error) == REPLAY_WHOLE)
        return replay;
    replay_close(replay);
    return NULL;
}

void replay_close(Replay *replay)
{
    if (!replay)
        return;
    for (int i = 0; i < replay->bookmark_count; i++)
        json_decref(replay->bookmarks[i].state);
    run_reader_close(&replay->reader);
    free(replay->game);
    free(replay->ends);
    free(replay);
}

int replay_length(const Replay *replay)
{
    return replay->length;
}

int replay_floor_step(const Replay *replay, int floor)
{
    return floor >= 1 && floor <= FLOOR_COUNT ? replay->floor_steps[floor] : -1;
}

bool replay_seek(Replay *replay, int step, Game *game, Error *error)
{
    assert(step >= 0 && step <= replay->length);

    RunReader *reader = &replay->reader;
    const RunPlace *bookmark = &replay->bookmarks[replay->bookmark_count - 1];
    int end = replay->ends[step];

    while (bookmark->offset > end)
        bookmark--;
    if (reader->place.offset > end || reader->place.offset < bookmark->offset)
        run_reader_go_to(reader, *bookmark);
    while (reader->place.offset < end) {
        if (!run_reader_next(reader, error)) {
            run_reader_go_to(reader, *bookmark);
            return error_set(error, "%s: the file has changed since it was opened",
                             reader->path.text);
        }
    }
    return run_reader_game(reader, replay->content, game, error);
}
