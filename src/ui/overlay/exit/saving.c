#include "ui/overlay/exit/saving.h"

#include <stdio.h>
#include <sys/stat.h>

#include "files/whole_file.h"
#include "game/rules/level_check.h"

enum { KEEP_BOTH, REPLACE, CANCEL };

static bool is_taken(const Path *path)
{
    struct stat status;

    return lstat(path->text, &status) == 0;
}

/* "cellar.txt" becomes "cellar-2.txt", or the next number that is free. */
static Path free_path_beside(const Path *taken)
{
    const char *dot = strrchr(taken->text, '.');
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - taken->text) : strlen(taken->text));
    Path path;
    int number = 2;

    /* A name that is too long to hold its number is left empty, and the writer refuses it. */
    do {
        if (snprintf(path.text, sizeof path.text, "%.*s-%d%s", stem, taken->text, number++,
                     taken->text + stem) >= (int)sizeof path.text)
            path.text[0] = '\0';
    } while (is_taken(&path));
    return path;
}

static void save_as(Saving *saving, Path path, const Level *level, Error *notice)
{
    LevelText text = {0};

    if (level_text_edit(saving->original, level, &text, notice) &&
        whole_file_replace(path.text, text.bytes, notice)) {
        saving->path = path;
        error_set(notice, "Saved as %s%s", path.text,
                  level_check(level, NULL, NULL).reachable
                      ? ""
                      : ". A target is cut off, so playing it needs --no-guards.");
    } else {
        error_prefix(notice, "Not saved. ");
    }
    free(text.bytes);
}

void saving_begin(Saving *saving, Diagram *diagram, const Level *level, Error *notice)
{
    if (!is_taken(&saving->path)) {
        save_as(saving, saving->path, level, notice);
        return;
    }
    saving->asking = true;
    saving->knobs = diagram->knobs;
    diagram->knobs = (Knobs){.focus = KEEP_BOTH, .dragged = NO_KNOB};
    knobs_add(&diagram->knobs, (Knob){KNOB_BUTTON, .label = "Keep both: save under a new name"});
    knobs_add(&diagram->knobs, (Knob){KNOB_BUTTON, .label = "Replace the file"});
    knobs_add(&diagram->knobs, (Knob){KNOB_BUTTON, "Cancel", .key = CONTROL_PAUSE});
    error_set(notice, "Replace the file, or keep both? There is one already at %s",
              saving->path.text);
}

void saving_answer(Saving *saving, Diagram *diagram, int knob, const Level *level, Error *notice)
{
    saving->asking = false;
    diagram->knobs = saving->knobs;
    if (knob == KEEP_BOTH)
        save_as(saving, free_path_beside(&saving->path), level, notice);
    else if (knob == REPLACE)
        save_as(saving, saving->path, level, notice);
    else
        error_set(notice, "Nothing was saved.");
}
