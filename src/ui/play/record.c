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
    *record = (Record){profile, .recorder = recorder_resume(path, content, game, error)};
    SDL_strlcpy(record->path.text, path, sizeof record->path.text);
    if (record->recorder)
        record->marks = recorder_marks(record->recorder);
    return record->recorder;
}

void record_action(Record *record, Action action, const Game *game)
{
    Error error;

    if (record->recorder)
        report(record, recorder_record(record->recorder, action, game, &error), &error);
    else if (record->profile && game->phase != PHASE_ROCKET)
        record_begin(record, record->profile, record->keeping, game);
}

void record_mark_assisted(Record *record)
{
    Error error;

    if (record->recorder && !record->marks.assisted)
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

    if (!recorder_close(record->recorder, &error))
        report(record, false, &error);
    record->recorder = NULL;
    record->profile = NULL;
}
