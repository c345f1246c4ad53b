#include "files/runs/recorder.h"

#include <assert.h>

#include "base/memory.h"
#include "files/json/merge_patch.h"
#include "files/runs/run_reader.h"
#include "files/state/state_json.h"
#include "files/whole_file.h"
#include "platform/journal.h"

/* Continue reads on from the last whole state, so one is never far from the end. On a large level
 * they lie further apart, or they would be most of the file. */
enum { LEAST_BYTES_BETWEEN_STATES = 512 << 10, LEAST_STATES_BETWEEN_STATES = 4 };

struct Recorder {
    Path path;
    Journal *journal;
    int size;      /* of the file's whole lines */
    int state_due; /* the size at which another whole state is written */
    Snapshot last; /* of the game, when it was last recorded */
    bool behind;   /* the file does not end with `last`, so a patch cannot follow yet */
    bool in_use;   /* the caller has asked for something to be written */
    RunMarks marks;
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
    return line_of(json_pack("{sO so* so*}", "state", recorder->last.json, "assisted",
                             recorder->marks.assisted ? json_true() : NULL, "by_sim",
                             recorder->marks.by_sim ? json_true() : NULL));
}

static bool cannot_save(const Recorder *recorder, Error *error)
{
    return error_prefix(error, "%s: the run cannot be saved: ", recorder->path.text);
}

/* Takes the line over. */
static bool append(Recorder *recorder, char *line, Error *error)
{
    int length = (int)strlen(line);
    bool written = length > RUN_MOST_BYTES - recorder->size
                       ? error_set(error, "the file has reached the limit of 256 MiB")
                       : journal_append(recorder->journal, line, (size_t)length, error);

    free(line);
    recorder->size += written ? length : 0;
    recorder->behind = !written;
    return written || cannot_save(recorder, error);
}

/* The file has a whole state of this length, which ends at this offset. */
static void note_state(Recorder *recorder, int length, int end)
{
    recorder->state_due =
        end + int_max(LEAST_BYTES_BETWEEN_STATES, LEAST_STATES_BETWEEN_STATES * length);
}

static bool append_state(Recorder *recorder, Error *error)
{
    int begins = recorder->size;

    if (!append(recorder, state_line(recorder), error))
        return false;
    note_state(recorder, recorder->size - begins, recorder->size);
    return true;
}

static Recorder *recorder_new(const char *path)
{
    Recorder *recorder = memory_new(1, sizeof *recorder);

    snprintf(recorder->path.text, sizeof recorder->path.text, "%s", path);
    return recorder;
}

static void recorder_free(Recorder *recorder)
{
    Error unwanted;

    if (recorder->journal)
        journal_close(recorder->journal, &unwanted);
    snapshot_free(&recorder->last);
    free(recorder);
}

Recorder *recorder_begin(const char *path, const Game *game, RunMarks marks, Error *error)
{
    assert(game->setup.mode != MODE_ENDLESS);

    Recorder *recorder = recorder_new(path);

    recorder->marks = marks;
    snapshot_take(&recorder->last, game);

    char *line = state_line(recorder);
    json_t *text = json_sprintf("{\"format\":%d}\n%s", RUN_FORMAT, line);

    recorder->size = (int)json_string_length(text);
    note_state(recorder, recorder->size, recorder->size);
    recorder->journal =
        journal_create(path, json_string_value(text), (size_t)recorder->size, error);
    json_decref(text);
    free(line);
    if (recorder->journal)
        return recorder;
    cannot_save(recorder, error);
    recorder_free(recorder);
    return NULL;
}

typedef bool Finish(RunReader *reader, const Content *content, Game *game, Error *error);

static bool load(Recorder *recorder, Finish *finish, const Content *content, Game *game,
                 Error *error)
{
    RunReader reader;
    bool loaded = run_reader_open(&reader, recorder->path.text, error) &&
                  finish(&reader, content, game, error);

    if (loaded) {
        snapshot_take(&recorder->last, game);
        recorder->size = reader.place.offset;
        note_state(recorder, reader.state_ends - reader.state_begins, reader.state_ends);
        journal_end_at(recorder->journal, (size_t)recorder->size);
        recorder->behind =
            !json_equal(recorder->last.json, reader.place.state); /* it was upgraded */
        recorder->marks = run_marks_with_setup(reader.marks, &game->setup);
    }
    run_reader_close(&reader);
    return loaded;
}

static Recorder *resume(const char *path, Finish *finish, const Content *content, Game *game,
                        Error *error)
{
    Recorder *recorder = recorder_new(path);

    recorder->journal = journal_open(path, error);
    if (!recorder->journal)
        error_prefix(error, "%s: ", path);
    else if (load(recorder, finish, content, game, error))
        return recorder;
    recorder_free(recorder);
    return NULL;
}

Recorder *recorder_resume(const char *path, const Content *content, Game *game, Error *error)
{
    return resume(path, run_reader_finish, content, game, error);
}

Recorder *recorder_resume_unchecked(const char *path, const Content *content, Game *game,
                                    Error *error)
{
    return resume(path, run_reader_finish_soon, content, game, error);
}

const Game *recorder_game(const Recorder *recorder)
{
    return recorder->last.game;
}

/* Appends a whole state if the file's was upgraded, a write has failed or a mark is new. */
static bool catch_up(Recorder *recorder, Error *error)
{
    recorder->in_use = true;
    return !recorder->behind || append_state(recorder, error);
}

static bool sync_soon(const Recorder *recorder, Error *error)
{
    return journal_sync_soon(recorder->journal, error) || cannot_save(recorder, error);
}

bool recorder_record(Recorder *recorder, Action action, const Game *game, Error *error)
{
    bool ready = catch_up(recorder, error);
    bool milestone = game->floor.number != recorder->last.game->floor.number ||
                     game_event(game, EVENT_GAME_WON) || game_event(game, EVENT_PLAYER_DIED);
    bool new_room = game_event(game, EVENT_AREA_ENTERED) || game_event(game, EVENT_STAIRS_TAKEN);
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
    if ((milestone || recorder->size >= recorder->state_due) && !append_state(recorder, error))
        return false;
    return !(milestone || new_room) || sync_soon(recorder, error);
}

bool recorder_take_in(Recorder *recorder, const Recorder *sequel, Error *error)
{
    size_t size;
    char *text = whole_file_read(sequel->path.text, &size, error);
    const char *header_end = text ? strchr(text, '\n') : NULL;

    if (!header_end) {
        free(text);
        return error_set(error, "%s: the file cannot be read back", sequel->path.text);
    }

    int header = (int)(header_end - text) + 1;
    int begins = recorder->size;

    memmove(text, text + header, size - (size_t)header + 1);
    if (!append(recorder, text, error))
        return false;
    snapshot_take(&recorder->last, sequel->last.game);
    recorder->state_due = begins - header + sequel->state_due;
    recorder->behind = sequel->behind;
    recorder->in_use = true;
    return sync_soon(recorder, error);
}

bool recorder_mark_assisted(Recorder *recorder, Error *error)
{
    if (recorder->marks.assisted)
        return true;
    recorder->marks.assisted = recorder->behind = true;
    return catch_up(recorder, error) && sync_soon(recorder, error);
}

RunMarks recorder_marks(const Recorder *recorder)
{
    return recorder->marks;
}

bool recorder_close(Recorder *recorder, Error *error)
{
    if (!recorder)
        return true;

    bool saved = !recorder->in_use || catch_up(recorder, error);
    bool synced = journal_close(recorder->journal, error) || cannot_save(recorder, error);

    recorder->journal = NULL;
    recorder_free(recorder);
    return saved && synced;
}
