#include "files/levels/saving.h"

#include "platform/file.h"

static SavingOutcome report_saving(Saving *saving, bool saved)
{
    if (!saved) {
        error_prefix(saving->report, "Not saved. ");
        return SAVING_STOPPED;
    }
    error_set(saving->report, "Saved as %s", saving->document->path.text);
    return SAVING_SAVED;
}

static SavingOutcome save_new(Saving *saving)
{
    Document *document = saving->document;

    return report_saving(saving, document_save_new(document, document->path, saving->report));
}

static SavingOutcome replace(Saving *saving)
{
    return report_saving(saving, document_save(saving->document, saving->report));
}

static SavingOutcome ask(Saving *saving, SavingQuestion question, const char *safe,
                         const char *drastic)
{
    saving->asked = question;
    saving->safe = safe;
    saving->drastic = drastic;
    return SAVING_ASKS;
}

SavingOutcome saving_begin(Saving *saving)
{
    const char *path = saving->document->path.text;

    if (!file_name_is_taken(path) || (saving->asks_less && !saving->document->has_file))
        return save_new(saving);

    bool changed = document_file_has_changed(saving->document);

    if (saving->asks_less && !changed)
        return replace(saving);
    error_set(saving->report, "Replace the file, or keep both? %s %s",
              changed ? "Something else has changed it, and replacing would lose that:"
                      : "There is one already at",
              path);
    return ask(saving, changed ? ASKED_TO_REPLACE_CHANGED : ASKED_TO_REPLACE,
               "Keep both: save under a new name", "Replace the file");
}

SavingOutcome saving_offer(Saving *saving, const char *before)
{
    error_set(saving->report, "Save your edits before %s? They are not yet in %s", before,
              saving->document->path.text);
    return ask(saving, ASKED_TO_SAVE, "Save the edits", "Discard the edits");
}

SavingOutcome saving_answer(Saving *saving, bool drastic)
{
    if (saving->asked == ASKED_TO_SAVE)
        return drastic ? SAVING_DISCARDED : saving_begin(saving);
    if (!drastic)
        return save_new(saving);
    /* The file may have changed while the question stood. */
    if (saving->asked == ASKED_TO_REPLACE && document_file_has_changed(saving->document))
        return saving_begin(saving);
    return replace(saving);
}

SavingOutcome saving_cancel(Saving *saving)
{
    error_set(saving->report, "Nothing was saved.");
    return SAVING_STOPPED;
}

bool saving_rescue(Document *document, const char *folder, const char *whose, Error *report)
{
    const char *name = document->sheet.is_room ? "unsaved-room.txt" : "unsaved-level.txt";
    Path path;

    if (!document_has_unsaved_edits(document))
        return false;
    if (path_join(&path, folder, name, report) && document_save_new(document, path, report))
        error_set(report, "The %s's unsaved edits are kept in %s", whose, document->path.text);
    else
        error_prefix(report, "The %s's unsaved edits could not be kept. ", whose);
    return true;
}
