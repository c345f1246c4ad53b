#include "ui/editor/draft.h"

#include <ctype.h>

#include "files/levels/level_file.h"
#include "files/levels/room_file.h"
#include "files/levels/verdict_words.h"
#include "game/levels/level_rounds.h"

static void forget_from(Draft *draft, int step)
{
    while (draft->steps > step)
        sheet_free(&draft->history[--draft->steps]);
}

static void forget_findings(Draft *draft)
{
    level_free(&draft->level);
    exit_trace_free(&draft->last_round);
    free(draft->room.grid.cells);
    free(draft->showroom.pieces.cells);
    draft->room = (RoomTemplate){0};
    draft->showroom = (Showroom){.floor = draft->content->floors};
    draft->verdict.outcome = LEVEL_PASSES;
    draft->verdict.order_count = 0;
}

void draft_free(Draft *draft)
{
    forget_from(draft, 0);
    forget_findings(draft);
    document_free(&draft->document);
}

void draft_begin(Draft *draft, Document document)
{
    Error unused;

    draft_free(draft);
    draft->document = document;
    draft->history[0] = sheet_copy(&document.sheet);
    draft->steps = 1;
    draft->step = 0;
    draft_check(draft, &unused);
}

static void check_level(Draft *draft)
{
    const LevelVerdict *verdict = &draft->verdict;
    ExitListener listener = exit_trace_listener(&draft->last_round);

    draft->sound = level_fits("This cannot be played", &draft->level, &draft->findings);
    if (!draft->sound)
        return;
    draft->verdict = level_search_locks(&draft->level, draft->content, NULL);
    draft->sound = verdict->outcome == LEVEL_PASSES;
    level_check_rounds(&draft->level, NULL, verdict, &listener);
    if (draft->sound)
        error_set(&draft->findings, "everything can be reached%s",
                  verdict->order_count > 0 ? ", and the keys are enough" : "");
    else
        draft->findings = verdict_words(&draft->level, verdict);
}

static void check_room(Draft *draft)
{
    draft->showroom = showroom_build(&draft->room, draft->content, draft->showing);
    draft->sound = draft->showroom.pieces.cells;
    draft->findings = room_words(&draft->room, draft->content);
}

static bool read_back(Draft *draft, Error *error)
{
    forget_findings(draft);
    return document_preview(&draft->document, draft->content, &draft->level, &draft->room, error);
}

bool draft_check(Draft *draft, Error *error)
{
    bool written = read_back(draft, error);
    char *initial = draft->findings.message;

    if (!written) {
        draft_revert(draft);
        read_back(draft, &draft->findings);
    }
    (draft->document.sheet.is_room ? check_room : check_level)(draft);
    *initial = (char)toupper((unsigned char)*initial);
    draft->unsaved = document_has_unsaved_edits(&draft->document);
    draft->version++;
    return written;
}

void draft_commit(Draft *draft)
{
    if (sheet_equal(&draft->document.sheet, &draft->history[draft->step]))
        return;
    forget_from(draft, draft->step + 1);
    if (draft->steps > MOST_UNDONE) {
        sheet_free(&draft->history[0]);
        memmove(draft->history, draft->history + 1, (size_t)--draft->steps * sizeof(Sheet));
    }
    draft->step = draft->steps++;
    draft->history[draft->step] = sheet_copy(&draft->document.sheet);
}

void draft_revert(Draft *draft)
{
    sheet_free(&draft->document.sheet);
    draft->document.sheet = sheet_copy(&draft->history[draft->step]);
}

void draft_travel(Draft *draft, int by)
{
    Error unused;

    if (draft->step + by < 0 || draft->step + by >= draft->steps)
        return;
    draft->step += by;
    draft_revert(draft);
    draft_check(draft, &unused);
}
