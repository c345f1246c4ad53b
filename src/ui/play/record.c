#include "ui/play/record.h"

static void report(Record *record, bool saved, const Error *error)
{
    if (!saved && !record->failing)
        notice_post(record->profile->notice, "This run is not being saved, but you can play on.",
                    error->message);
    record->failing = !saved;
}

void record_begin(Record *record, Profile *profile, const Game *game)
{
    Error error;

    record->profile = profile;
    if (profile_new_run_path(profile, &record->path, &error))
        record->recorder = recorder_begin(record->path.text, game, &error);
    if (!record->recorder)
        record->path.text[0] = '\0';
    report(record, record->recorder, &error);
    if (record->assisted)
        record_mark_assisted(record);
}

bool record_resume(Record *record, Profile *profile, const char *path, const Content *content,
                   Game *game, Error *error)
{
    *record = (Record){profile, .recorder = recorder_resume(path, content, game, error)};
    SDL_strlcpy(record->path.text, path, sizeof record->path.text);
    record->assisted = record->recorder && recorder_is_assisted(record->recorder);
    return record->recorder;
}

void record_action(Record *record, Action action, const Game *game)
{
    Error error;

    if (record->recorder)
        report(record, recorder_record(record->recorder, action, game, &error), &error);
    else if (record->profile && game->phase != PHASE_ROCKET)
        record_begin(record, record->profile, game);
}

void record_mark_assisted(Record *record)
{
    record->assisted = true;
    if (record->recorder)
        recorder_mark_assisted(record->recorder);
}

void record_close(Record *record)
{
    Error error;

    if (!recorder_close(record->recorder, &error))
        report(record, false, &error);
    record->recorder = NULL;
    record->profile = NULL;
}
