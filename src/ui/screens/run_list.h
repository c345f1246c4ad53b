/* The runs in the player's folder, the last played first. Each is read when it is first asked for,
 * so a folder of thousands opens as fast as a folder of one. */
#pragma once

#include "files/runs/run_summary.h"
#include "platform/folder.h"
#include "ui/app/app.h"

enum { WORDS_SIZE = 96 };

typedef struct {
    bool read;
    char *fault; /* why it cannot be opened, or NULL */
    RunSummary summary;
} ListedRun;

typedef struct {
    const App *app;
    int count;
    FolderEntry *files;
    ListedRun *runs;
} RunList;

typedef struct {
    char text[WORDS_SIZE];
} Words;

RunList run_list_open(const App *app);
void run_list_close(RunList *list);

const ListedRun *run_list_read(RunList *list, int index);
Path run_list_path(const RunList *list, int index);

/* The file may change, so it is read again when it is next asked for. */
void run_list_doubt(RunList *list, int index);

/* The file is gone, and the later ones move up. */
void run_list_forget(RunList *list, int index);

static inline bool run_can_go_on(const ListedRun *run)
{
    return !run->fault && run_is_unfinished(&run->summary);
}

/* Where a run stands or ended, in a word or two: "Floor 2", "Died, floor 3", "Escaped". */
Words run_standing(const RunSummary *run);

/* A sentence: how it ended, or where it has got to. */
Words run_story(const RunSummary *run, const Content *content);
