#include "ui/play/record.h"

#include "base/memory.h"
#include "files/runs/run_summary.h"
#include "platform/journal.h"

static void report(Record *record, bool saved, const Error *error)
{
    if (!saved && !record->failing)
        notice_post(record->profile->notice, "This run is not being saved, but you can play on.",
                    error->message);
    record->failing = !saved;
}

void record_begin(Record *record, Profile *profile, Keeping keeping, const Game *game)
{
    Error error;

    record->profile = profile;
    record->keeping = keeping;
    record->recorder =
        run_folder_begin(profile->runs.text, keeping, game, record->marks, &record->path, &error);
    if (!record->recorder)
        record->path.text[0] = '\0';
    report(record, record->recorder, &error);
}

void record_keep_for_good(Record *record, const Game *game)
{
    Profile *profile = record->profile;
    Error left_for_next_try;

    if (!profile || record->keeping == KEPT_FOR_GOOD)
        return;
    record_close(record);
    if (*record->path.text)
        journal_delete(record->path.text, &left_for_next_try);
    record_begin(record, profile, KEPT_FOR_GOOD, game);
}

bool record_resume(Record *record, Profile *profile, const char *path, const Content *content,
                   Game *game, Error *error)
{
    Recorder *resumed = recorder_resume_unchecked(path, content, game, error);
    Replay *reading = resumed ? replay_begin(path, content, error) : NULL;

    if (!reading) {
        recorder_close(resumed, &(Error){""});
        return false;
    }
    *record =
        (Record){profile, .marks = recorder_marks(resumed), .check = {reading, .resumed = resumed}};
    SDL_strlcpy(record->path.text, path, sizeof record->path.text);
    record_check_on(record);
    return true;
}

static void begin_sequel(Record *record)
{
    Error error;

    if (record->recorder)
        return;
    record->recorder = run_folder_begin(record->profile->runs.text, KEPT_FOR_GOOD,
                                        recorder_game(record->check.resumed), record->marks,
                                        &record->check.sequel, &error);
    report(record, record->recorder, &error);
}

static bool go_on_in_resumed_file(Record *record)
{
    Error error;

    if (record->recorder) {
        if (!recorder_take_in(record->check.resumed, record->recorder, &error)) {
            notice_post(record->profile->notice, "This run goes on in a new file.", error.message);
            return false;
        }
        recorder_close(record->recorder, &error);
        journal_delete(record->check.sequel.text, &error);
    }
    record->recorder = record->check.resumed;
    return true;
}

static void go_on_in_sequel(Record *record)
{
    begin_sequel(record);
    recorder_close(record->check.resumed, &(Error){""});
    record->path = record->recorder ? record->check.sequel : (Path){""};
}

static void check(Record *record, int bytes)
{
    Error error;
    ReplayStatus status =
        record->check.reading ? replay_read(record->check.reading, bytes, &error) : REPLAY_READING;

    if (status == REPLAY_READING)
        return;
    if (status == REPLAY_DAMAGED)
        notice_post(
            record->profile->notice,
            "This run's file is damaged, and is left as it is. The run goes on in a new one.",
            error.message);
    if (status == REPLAY_DAMAGED || !go_on_in_resumed_file(record))
        go_on_in_sequel(record);
    replay_close(record->check.reading);
    record->check.reading = NULL;
}

bool record_check_on(Record *record)
{
    check(record, REPLAY_SLICE);
    return record->check.reading;
}

void record_action(Record *record, Action action, const Game *game)
{
    Error error;

    if (record->check.reading)
        begin_sequel(record);
    /* With nowhere else to put the turn, it is worth the wait. */
    if (!record->recorder)
        check(record, REPLAY_ALL);
    if (record->recorder)
        report(record, recorder_record(record->recorder, action, game, &error), &error);
    else if (record->profile && game->phase != PHASE_ROCKET)
        record_begin(record, record->profile, record->keeping, game);
}

void record_mark_assisted(Record *record)
{
    Error error;

    if (record->marks.assisted)
        return;
    /* A mark in the sequel alone could be shed by killing the game. */
    check(record, REPLAY_ALL);
    if (record->recorder)
        report(record, recorder_mark_assisted(record->recorder, &error), &error);
    record->marks.assisted = true;
}

static bool mark_file(const char *path, const Content *content, Error *error)
{
    Game *game = memory_new(1, sizeof *game);
    Recorder *recorder = recorder_resume(path, content, game, error);
    bool marked = recorder && recorder_mark_assisted(recorder, error);

    free(game);
    return recorder_close(recorder, error) && marked;
}

bool record_mark_watched_run(Profile *profile, const char *path, const Content *content)
{
    RunSummary run;
    Error error;

    if (!profile->writes || !run_summary_read(path, content, &run, &error) ||
        !run_is_unfinished(&run) || run.setup.mode != MODE_RUN || run.marks.assisted)
        return true;
    if (journal_has_writer(path)) {
        notice_post(profile->notice, "The overlay stays shut.",
                    "Another window is playing this run unassisted.");
        return false;
    }
    if (mark_file(path, content, &error))
        notice_post(profile->notice, "", "This run is unfinished, and now counts as assisted.");
    else
        notice_post(profile->notice, "This run could not be marked as assisted.", error.message);
    return true;
}

void record_finish(Record *record)
{
    if (record->keeping == KEPT_FOR_GOOD)
        record_close(record);
}

void record_close(Record *record)
{
    Error error;

    /* A check need be seen through only if turns are waiting on it. */
    if (record->recorder)
        check(record, REPLAY_ALL);
    if (record->check.reading) {
        replay_close(record->check.reading);
        recorder_close(record->check.resumed, &error);
        record->check.reading = NULL;
    }
    if (!recorder_close(record->recorder, &error))
        report(record, false, &error);
    record->recorder = NULL;
    record->profile = NULL;
}
