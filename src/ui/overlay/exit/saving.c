#include "ui/overlay/exit/saving.h"

#include "game/rules/level_check.h"
#include "platform/file.h"

static SavingOutcome report_saving(const Saving *saving, bool saved)
{
    if (!saved) {
        error_prefix(saving->report, "Not saved. ");
        return SAVING_STOPPED;
    }
    error_set(saving->report, "Saved as %s%s", saving->document->path.text,
              level_check(&saving->document->level, NULL, NULL).reachable
                  ? ""
                  : ". A target is cut off, so playing it needs --no-guards.");
    return SAVING_SAVED;
}

static SavingOutcome save_new(const Saving *saving)
{
    Document *document = saving->document;

    return report_saving(saving, document_save_new(document, document->path, saving->report));
}

SavingOutcome saving_begin(Saving *saving)
{
    const char *path = saving->document->path.text;

    if (!file_name_is_taken(path))
        return save_new(saving);

    bool changed = document_file_has_changed(saving->document);

    saving->asked = changed ? ASKED_TO_REPLACE_CHANGED : ASKED_TO_REPLACE;
    diagram_ask(saving->diagram, "Keep both: save under a new name", "Replace the file");
    error_set(saving->report, "Replace the file, or keep both? %s %s",
              changed ? "Something else has changed it, and replacing would lose that:"
                      : "There is one already at",
              path);
    return SAVING_ASKS;
}

void saving_offer(Saving *saving, const char *before)
{
    saving->asked = ASKED_TO_SAVE;
    diagram_ask(saving->diagram, "Save the edits", "Discard the edits");
    error_set(saving->report, "Save your edits before %s? They are not yet in %s", before,
              saving->document->path.text);
}

SavingOutcome saving_answer(Saving *saving, Answer answer)
{
    if (answer == ANSWER_CANCEL) {
        error_set(saving->report, "Nothing was saved.");
        return SAVING_STOPPED;
    }
    if (saving->asked == ASKED_TO_SAVE)
        return answer == ANSWER_SAFE ? saving_begin(saving) : SAVING_DISCARDED;
    if (answer == ANSWER_SAFE)
        return save_new(saving);
    /* The file may have changed while the question stood. */
    if (saving->asked == ASKED_TO_REPLACE && document_file_has_changed(saving->document))
        return saving_begin(saving);
    return report_saving(saving, document_save(saving->document, saving->report));
}
