#include "ui/app/profile.h"

#include "files/profile/progress.h"
#include "platform/folder.h"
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

static void open_book(Profile *profile)
{
    Error error;

    if (!guest_book_read(profile->folder.text, profile->writes, &profile->book, &error))
        notice_post(profile->notice, "What cannot be read in the guest book is left out.",
                    error.message);

    GuestBook with_old_runs = profile->book;

    progress_open_by_old_scores(&with_old_runs, &profile->scores);
    profile->book_unsaved = guest_book_merge(&profile->book, &with_old_runs);
}

void profile_open(Profile *profile, const char *folder, bool writes, Notice *notice)
{
    Error error;

    memset(profile, 0, sizeof *profile);
    profile->notice = notice;
    profile->settings = settings_default();
    bindings_reset(&profile->settings);
    if (!folder && !writes)
        return;
    if (!find_folder(profile, folder, &error)) {
        notice_post(notice, "Nothing can be saved.", error.message);
        return;
    }
    profile->writes = writes;
    if (!settings_read(profile->folder.text, writes, &profile->settings, &error))
        notice_post(notice, "Settings that cannot be read have their defaults.", error.message);
    profile->saved_settings = profile->settings;
    if (!scores_read(profile->folder.text, writes, &profile->scores, &error))
        notice_post(notice, "Scores that cannot be read are left out.", error.message);
    open_book(profile);
}

/* Even a save that works may have something to tell. */
static void tell_of_saving(const Profile *profile, bool saved, const char *failure,
                           const Error *error)
{
    if (*error->message)
        notice_post(profile->notice, saved ? "" : failure, error->message);
}

static void save_gains(Profile *profile)
{
    Error error;

    if (!profile->writes || !profile->has_gains)
        return;

    bool saved = scores_save(profile->folder.text, &profile->gains, &error);

    tell_of_saving(profile, saved, "The best scores were not saved.", &error);
    profile->has_gains = !saved;
    if (saved)
        memset(&profile->gains, 0, sizeof profile->gains);
}

/* It is saved in the midst of play, so a failure is told once. */
static void save_book(Profile *profile)
{
    Error error;

    if (!profile->writes || !profile->book_unsaved)
        return;

    bool saved = guest_book_save(profile->folder.text, &profile->book, &error);

    if (saved || !profile->book_failing)
        tell_of_saving(profile, saved, "The guest book was not saved.", &error);
    profile->book_unsaved = profile->book_failing = !saved;
}

void profile_close(Profile *profile)
{
    if (profile->settings_unsaved)
        profile_save_settings(profile);
    save_book(profile);
    save_gains(profile);
}

void profile_save_settings(Profile *profile)
{
    Error error;

    if (!profile->writes)
        return;

    bool saved =
        settings_save(profile->folder.text, &profile->saved_settings, &profile->settings, &error);

    tell_of_saving(profile, saved, "The settings were not saved.", &error);
    profile->settings_unsaved = !saved;
    if (saved)
        profile->saved_settings = profile->settings;
}

const Scores *profile_fresh_scores(Profile *profile)
{
    Error told_on_opening_or_saving;

    if (!*profile->folder.text)
        return &profile->scores;
    scores_read(profile->folder.text, false, &profile->scores, &told_on_opening_or_saving);
    scores_merge(&profile->scores, &profile->gains);
    return &profile->scores;
}

void profile_add_scores(Profile *profile, const Scores *gains)
{
    scores_merge(&profile->scores, gains);
    scores_merge(&profile->gains, gains);
    profile->has_gains = true;
    save_book(profile); /* before an old score that it rests on can be pushed out */
    save_gains(profile);
}

const GuestBook *profile_fresh_book(Profile *profile)
{
    Error told_on_opening_or_saving;

    if (*profile->folder.text)
        guest_book_read(profile->folder.text, false, &profile->book, &told_on_opening_or_saving);
    return &profile->book;
}

void profile_add_to_book(Profile *profile, const GuestBook *gains)
{
    if (!guest_book_merge(&profile->book, gains))
        return;
    profile->book_unsaved = true;
    save_book(profile);
}
