#include "files/runs/recorder.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/memory.h"
#include "files/json/merge_patch.h"
#include "files/runs/run_reader.h"
#include "files/state/state_json.h"
#include "files/whole_file.h"

struct Recorder {
    Path path;
    int file;
    int size;      /* of the file's whole lines */
    Snapshot last; /* of the game, when it was last recorded */
    bool torn;     /* there may be part of a line after `size` */
    bool behind;   /* the file does not end with `last`, so a patch cannot follow yet */
    bool in_use;   /* the caller has asked for something to be written */
    bool assisted;
};

/* Takes the JSON over. The caller frees the line. */
static char *line_of(json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    size_t length = strlen(text);

    json_decref(json);
    text = memory_resize(text, length + sizeof "\n", 1);
    memcpy(text + length, "\n", sizeof "\n");
    return text;
}

static char *state_line(const Recorder *recorder)
{
    return line_of(json_pack("{sO so*}", "state", recorder->last.json, "assisted",
                             recorder->assisted ? json_true() : NULL));
}

static bool cannot_save(const Recorder *recorder, Error *error)
{
    return error_set(error, "%s: the run cannot be saved: %s", recorder->path.text,
                     strerror(errno));
}

static bool cut_torn_line(Recorder *recorder)
{
    if (recorder->torn)
        recorder->torn = ftruncate(recorder->file, recorder->size) != 0;
    return !recorder->torn;
}

/* Takes the line over. Half a line is cut off again, now or before the next. */
static bool append(Recorder *recorder, char *line, Error *error)
{
    int length = (int)strlen(line);
    bool written = false;

    if (length > RUN_MOST_BYTES - recorder->size)
        error_set(error, "%s: the run cannot be saved: the file has reached the limit of 256 MiB",
                  recorder->path.text);
    else if (lseek(recorder->file, recorder->size, SEEK_SET) < 0 ||
             !file_write(recorder->file, line, (size_t)length))
        cannot_save(recorder, error);
    else
        written = true;
    free(line);
    recorder->size += written ? length : 0;
    recorder->behind = recorder->torn = !written;
    cut_torn_line(recorder);
    return written;
}

static Recorder *recorder_new(const char *path)
{
    Recorder *recorder = memory_new(1, sizeof *recorder);

    /* A limit on the size of files is to be told like a full disk, and must not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    snprintf(recorder->path.text, sizeof recorder->path.text, "%s", path);
    recorder->file = -1;
    return recorder;
}

static void recorder_free(Recorder *recorder)
{
    if (recorder->file >= 0)
        close(recorder->file);
    snapshot_free(&recorder->last);
    free(recorder);
}

/* The draft is locked before it gets its name, and link() never replaces a file that is there. */
static bool publish(Recorder *recorder, const char *text, Error *error)
{
    Path draft;

    recorder->file = draft_write(recorder->path.text, text, &draft);
    if (recorder->file < 0)
        return cannot_save(recorder, error);

    bool published =
        (flock(recorder->file, LOCK_EX) == 0 && link(draft.text, recorder->path.text) == 0) ||
        cannot_save(recorder, error);

    unlink(draft.text);
    draft_sync_folder(draft);
    recorder->size = (int)strlen(text);
    return published;
}

Recorder *recorder_begin(const char *path, const Game *game, Error *error)
{
    assert(game->setup.mode != MODE_ENDLESS);

    Recorder *recorder = recorder_new(path);

    snapshot_take(&recorder->last, game);

    char *line = state_line(recorder);
    json_t *text = json_sprintf("{\"format\":%d}\n%s", RUN_FORMAT, line);
    bool begun = publish(recorder, json_string_value(text), error);

    json_decref(text);
    free(line);
    if (begun)
        return recorder;
    recorder_free(recorder);
    return NULL;
}

static bool lock(Recorder *recorder, Error *error)
{
    const char *path = recorder->path.text;

    recorder->file = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (recorder->file >= 0 && flock(recorder->file, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return error_set(error, "%s: the run is in use: another game is writing it", path);
    return file_fault(error, path);
}

static bool load(Recorder *recorder, const Content *content, Game *game, Error *error)
{
    RunReader reader;
    bool loaded = run_reader_open(&reader, recorder->path.text, error) &&
                  run_reader_finish(&reader, content, game, error);

    if (loaded) {
        snapshot_take(&recorder->last, game);
        recorder->size = reader.place.offset;
        recorder->torn = reader.size > recorder->size;
        recorder->behind =
            !json_equal(recorder->last.json, reader.place.state); /* it was upgraded */
        recorder->assisted = reader.assisted;
    }
    run_reader_close(&reader);
    return loaded;
}

Recorder *recorder_resume(const char *path, const Content *content, Game *game, Error *error)
{
    Recorder *recorder = recorder_new(path);

    if (lock(recorder, error) && load(recorder, content, game, error))
        return recorder;
    recorder_free(recorder);
    return NULL;
}

bool recorder_catch_up(Recorder *recorder, Error *error)
{
    recorder->in_use = true;
    if (!cut_torn_line(recorder))
        return cannot_save(recorder, error);
    return !recorder->behind || append(recorder, state_line(recorder), error);
}

static bool sync_file(const Recorder *recorder, Error *error)
{
    return fsync(recorder->file) == 0 || cannot_save(recorder, error);
}

bool recorder_record(Recorder *recorder, Action action, const Game *game, Error *error)
{
    bool ready = recorder_catch_up(recorder, error);
    bool milestone = game->floor.number != recorder->last.game->floor.number ||
                     game_event(game, EVENT_GAME_WON) || game_event(game, EVENT_PLAYER_DIED);
    json_t *before = json_incref(recorder->last.json);

    snapshot_take(&recorder->last, game);

    json_t *patch = merge_patch_between(before, recorder->last.json);
    char *line = line_of(json_pack("{ss so}", "action", ACTION_NAMES[action], "patch", patch));

    json_decref(before);
    if (!ready) {
        recorder->behind = true;
        free(line);
        return false;
    }
    if (!append(recorder, line, error))
        return false;
    /* A whole state here lets a list of runs read only the end of each. */
    return !milestone ||
           (append(recorder, state_line(recorder), error) && sync_file(recorder, error));
}

void recorder_mark_assisted(Recorder *recorder)
{
    recorder->behind |= !recorder->assisted;
    recorder->assisted = recorder->in_use = true;
}

bool recorder_is_assisted(const Recorder *recorder)
{
    return recorder->assisted;
}

bool recorder_close(Recorder *recorder, Error *error)
{
    if (!recorder)
        return true;

    bool saved = !recorder->in_use || recorder_catch_up(recorder, error);
    bool synced = sync_file(recorder, error);

    recorder_free(recorder);
    return saved && synced;
}
