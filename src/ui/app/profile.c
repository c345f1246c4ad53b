#include "ui/app/profile.h"

#include "platform/file.h"
#include "ui/input/bindings.h"

static bool find_folder(Profile *profile, const char *given, Error *error)
{
    Path folder;

    if (!(given ? path_set(&folder, given, error) : folder_of_user("fairhaunt", &folder, error)) ||
        !path_join(&profile->runs, folder.text, "runs", error))
        return false;
    profile->folder = folder;
    return true;
}

void profile_open(Profile *profile, const char *folder, bool writes, Notice *notice)
{
    Error error;

    *profile = (Profile){.notice = notice, .settings = settings_default()};
    bindings_reset(&profile->settings);
    if (!folder && !writes)
        return;
    if (!find_folder(profile, folder, &error)) {
        notice_post(notice, "Nothing can be saved.", error.message);
        return;
    }
    profile->writes = writes;
    if (!settings_read(profile->folder.text, writes, &profile->settings, &error))
        notice_post(notice, "The default settings are in use.", error.message);
    profile_fresh_scores(profile);
}

void profile_close(Profile *profile)
{
    if (profile->settings_unsaved)
        profile_save_settings(profile);
    if (profile->scores_unsaved)
        profile_save_scores(profile);
}

void profile_save_settings(Profile *profile)
{
    Error error;

    profile->settings_unsaved =
        profile->writes && !settings_write(profile->folder.text, &profile->settings, &error);
    if (profile->settings_unsaved)
        notice_post(profile->notice, "The settings were not saved.", error.message);
}

Scores *profile_fresh_scores(Profile *profile)
{
    Error error;

    if (*profile->folder.text && !profile->scores_unsaved &&
        !scores_read(profile->folder.text, profile->writes, &profile->scores, &error))
        notice_post(profile->notice, "The best scores were not read.", error.message);
    return &profile->scores;
}

void profile_save_scores(Profile *profile)
{
    Error error;

    profile->scores_unsaved =
        profile->writes && !scores_write(profile->folder.text, &profile->scores, &error);
    if (profile->scores_unsaved)
        notice_post(profile->notice, "The best scores were not saved.", error.message);
}

bool profile_new_run_path(const Profile *profile, Path *path, Error *error)
{
    time_t now = time(NULL);
    char moment[32];
    char name[64];
    int number = 0;

    if (!folder_make(profile->runs.text, error))
        return false;
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    do {
        snprintf(name, sizeof name, "%s-%02d.jsonl", moment, ++number);
        if (!path_join(path, profile->runs.text, name, error))
            return false;
    } while (file_name_is_taken(path->text));
    return true;
}
