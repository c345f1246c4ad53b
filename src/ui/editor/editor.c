#include "ui/editor/editor.h"

#include <ctype.h>

#include "base/memory.h"
#include "platform/file.h"
#include "ui/editor/details.h"
#include "ui/editor/question.h"
#include "ui/overlay/diagram/diagram.h"

enum { MOST_NAME_LETTERS = 40 };

static const char BLANK_LEVEL[] = "###############\n"
                                  "#.............#\n"
                                  "#.............#\n"
                                  "#.............#\n"
                                  "#.@.........>.#\n"
                                  "#.............#\n"
                                  "#.............#\n"
                                  "#.............#\n"
                                  "###############\n";
static const char BLANK_ROOM[] = ".........\n"
                                 ".........\n"
                                 ".........\n"
                                 ".........\n"
                                 ".........\n"
                                 ".........\n"
                                 ".........\n";

Path editor_folder(const App *app, bool of_rooms)
{
    const char *own = *app->profile.folder.text ? app->profile.folder.text : ".";
    Path folder = {"."};
    Error unused;

    path_join(&folder, own, of_rooms ? "levels/rooms" : "levels", &unused);
    return folder;
}

/* "The Old Pantry!" is kept as the-old-pantry.txt. */
static Path path_for_title(const App *app, const char *title, bool is_room)
{
    char stem[MOST_NAME_LETTERS + 2] = "";
    char name[sizeof stem + sizeof ".txt"];
    int length = 0;
    Path path = {"level.txt"};
    Error unused;

    for (const char *letter = title; *letter && length < MOST_NAME_LETTERS; letter++) {
        if (!isalnum((unsigned char)*letter))
            continue;
        if (length > 0 && letter[-1] == ' ')
            stem[length++] = '-';
        stem[length++] = (char)tolower((unsigned char)*letter);
    }
    snprintf(name, sizeof name, "%s.txt", length > 0 ? stem : is_room ? "room" : "level");
    path_join(&path, editor_folder(app, is_room).text, name, &unused);
    return path;
}

static void take_document(Editor *editor, Document document)
{
    Workbench *bench = &editor->bench;

    draft_begin(&bench->draft, document);
    bench->palette =
        (Palette){bench->draft.content, document.sheet.is_room, .chosen = TERRAIN_WALL};
    board_reset(&bench->board);
    editor->named_by_title = false;
}

static bool read_document(App *app, const char *path, Document *document, Error *error)
{
    Warnings warnings = notice_warnings(&app->notice);

    return document_open(document, path, app->content, &warnings, error);
}

static void open_dropped(Editor *editor)
{
    Document document;

    if (read_document(editor->screen.app, editor->dropped.text, &document, &editor->bench.report))
        take_document(editor, document);
}

static void follow_saving(Screen *screen, SavingOutcome outcome)
{
    Editor *editor = (Editor *)screen;
    Workbench *bench = &editor->bench;

    bench->draft.unsaved = document_has_unsaved_edits(&bench->draft.document);
    if (outcome == SAVING_ASKS)
        question_open(screen->app, &editor->saving, follow_saving);
    if (outcome == SAVING_DISCARDED)
        bench->report.message[0] = '\0';
    if (outcome != SAVING_SAVED && outcome != SAVING_DISCARDED)
        return;
    if (editor->after_saving == AFTER_SAVING_OPEN_DROPPED) {
        open_dropped(editor);
    } else if (editor->after_saving == AFTER_SAVING_LEAVE) {
        if (*bench->report.message)
            notice_post(&screen->app->notice, "", bench->report.message);
        editor->leaving = true;
        app_go_back(screen);
    }
}

static void save(Editor *editor, AfterSaving after)
{
    Draft *draft = &editor->bench.draft;
    Document *document = &draft->document;
    SavingOutcome outcome = SAVING_DISCARDED;

    if (editor->named_by_title && !document->has_file)
        document->path = path_for_title(editor->screen.app, document->sheet.fields[FIELD_TITLE],
                                        document->sheet.is_room);
    editor->after_saving = after;
    if (after == AFTER_SAVING_STAY)
        outcome = saving_begin(&editor->saving);
    else if (draft->unsaved)
        outcome = saving_offer(
            &editor->saving, after == AFTER_SAVING_LEAVE ? "you leave" : "another file is opened");
    follow_saving(&editor->screen, outcome);
}

/* A file that cannot be opened puts no edits at risk. One that can is read again after the
 * question, since it may be the one that they are saved to. */
static void take_dropped_file(Editor *editor, const char *path)
{
    Document document;

    if (!document_open(&document, path, editor->bench.draft.content, NULL, &editor->bench.report))
        return;
    editor->dropped = document.path;
    document_free(&document);
    save(editor, AFTER_SAVING_OPEN_DROPPED);
}

static GamePlan plan_of(const Editor *editor)
{
    return (GamePlan){app_setup(editor->screen.app, MODE_LEVEL), .file = {"Not playable"},
                      .draft = &editor->bench.draft.level,
                      .debug = editor->screen.app->launch->debug};
}

static void try_out(Editor *editor)
{
    Draft *draft = &editor->bench.draft;
    GamePlan plan = plan_of(editor);

    if (draft->document.sheet.is_room) {
        draft->showing++;
        draft_check(draft, &editor->bench.report);
    } else {
        play_open(editor->screen.app, &plan, &editor->bench.report);
    }
}

void editor_come_back(Play *play)
{
    Error *report = &((Editor *)play->screen.below)->bench.report;
    const Game *game = play->view.game;

    if (game->phase == PHASE_WON)
        error_set(report, "You won in %d turn%s.", game->turn, plural(game->turn));
    else if (game->phase == PHASE_DEAD)
        error_set(report, "You fell on turn %d, to: %s.", game->turn,
                  game->content->creatures[game->killer].description.title);
    app_pop(&play->screen);
}

static void ask_if_won(Editor *editor)
{
    Workbench *bench = &editor->bench;
    GamePlan plan = plan_of(editor);
    Heading heading;

    if (bench->search.solver || bench->draft.document.sheet.is_room) {
        win_search_end(&bench->search);
        return;
    }

    Game *game = memory_new(1, sizeof *game);

    if (game_plan_begin(&plan, bench->draft.content, game, &heading, NULL, &bench->report))
        win_search_begin(&bench->search, game);
    editor->searched_version = bench->draft.version;
    free(game);
}

static void press(Editor *editor, Control control)
{
    Workbench *bench = &editor->bench;

    board_let_go(&bench->board);
    if (control == CONTROL_STEP_BACK || control == STAND_IN_FOR_UNDO)
        draft_travel(&bench->draft, -1);
    else if (control == CONTROL_STEP_FORWARD)
        draft_travel(&bench->draft, 1);
    else if (control == CONTROL_SAVE || control == CONTROL_PAUSE)
        save(editor, control == CONTROL_SAVE ? AFTER_SAVING_STAY : AFTER_SAVING_LEAVE);
    else if (control == CONTROL_MAP)
        details_open(editor->screen.app, &bench->draft);
    else if (control == CONTROL_PLAY || control == STAND_IN_FOR_PLAY)
        try_out(editor);
    else if (control == CONTROL_SKIP)
        ask_if_won(editor);
    else if (control == CONTROL_SHADE)
        bench->numbered = !bench->numbered;
    else if (control == CONTROL_SHOW_FAILING)
        bench->board.tool = (bench->board.tool + 1) % TOOL_COUNT;
    board_follow_sheet(&bench->board);
}

static void obey(Screen *screen, const Command *command)
{
    Editor *editor = (Editor *)screen;
    Workbench *bench = &editor->bench;
    bool is_key = command->kind == COMMAND_PRESS || command->kind == COMMAND_SHORTCUT;

    if (is_key || command->kind == COMMAND_CLICK)
        bench->report.message[0] = '\0';
    if (command->kind == COMMAND_DROP) {
        board_let_go(&bench->board);
        take_dropped_file(editor, command->text);
        return;
    }
    for (int i = 0; i < bench->buttons.count; i++) {
        if (command_clicks(command, bench->buttons.all[i].box)) {
            press(editor, bench->buttons.all[i].key);
            return;
        }
    }
    if (!palette_command(&bench->palette, command) && !board_command(&bench->board, command) &&
        is_key)
        press(editor, command->control);
}

static void draw(Screen *screen, const Canvas *canvas)
{
    workbench_draw(&((Editor *)screen)->bench, canvas);
}

/* All that was changed on the page of details is undone at one stroke. */
static void enter(Screen *screen)
{
    draft_commit(&((Editor *)screen)->bench.draft);
}

static int update(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    WinSearch *search = &editor->bench.search;

    screen->app->music = MUSIC_NONE;
    if (editor->searched_version != editor->bench.draft.version)
        win_search_end(search);
    win_search_work(search);
    return search->solver ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

static void release(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Document *document = &editor->bench.draft.document;
    Error report;

    if (!editor->leaving &&
        saving_rescue(document, editor_folder(screen->app, document->sheet.is_room).text, "editor",
                      &report))
        notice_post(&screen->app->notice, "", report.message);
    win_search_end(&editor->bench.search);
    draft_free(&editor->bench.draft);
}

static bool has_unsaved_edits(const Screen *screen)
{
    return ((const Editor *)screen)->bench.draft.unsaved;
}

static Editor *push(App *app, Document document)
{
    static const ScreenKind EDITOR = {draw, obey, enter, update, draw, release, has_unsaved_edits};
    Editor *editor = app_push(app, &EDITOR, sizeof *editor);
    Workbench *bench = &editor->bench;

    bench->draft.content = app->content;
    bench->board = (Board){&bench->draft, &bench->palette, .report = &bench->report};
    editor->saving = (Saving){&bench->draft.document, &bench->report, .asks_less = true};
    take_document(editor, document);
    return editor;
}

static bool begin_blank(const App *app, const char *path, Document *document, Error *error)
{
    return document_begin(document, path, document_is_among_rooms(path) ? BLANK_ROOM : BLANK_LEVEL,
                          app->content, error);
}

bool editor_open(App *app, const char *path, Error *error)
{
    Document document;
    bool opened = file_name_is_taken(path) ? read_document(app, path, &document, error)
                                           : begin_blank(app, path, &document, error);

    if (opened)
        push(app, document);
    return opened;
}

bool editor_open_blank(App *app, bool is_room, Error *error)
{
    Document document;
    bool opened = begin_blank(app, path_for_title(app, "", is_room).text, &document, error);

    if (opened)
        push(app, document)->named_by_title = true;
    return opened;
}
