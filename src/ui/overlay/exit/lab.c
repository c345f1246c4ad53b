#include "ui/overlay/exit/lab.h"

#include "files/levels/level_file.h"
#include "files/levels/saving.h"
#include "game/levels/level_locks.h"
#include "game/rules/level_check.h"
#include "ui/overlay/exit/art.h"
#include "ui/overlay/exit/brush.h"
#include "ui/overlay/exit/failure.h"
#include "ui/overlay/exit/words.h"

/* The chair takes the short way, and the wave is stopped as it goes round by the long one. */
static const char EXAMPLE[] = "title: The long way round\n"
                              "############\n"
                              "#....#.....#\n"
                              "#.@......>.#\n"
                              "#....#.....#\n"
                              "#..h.###.###\n"
                              "#......h...#\n"
                              "#..#.....#k#\n"
                              "############\n";
static const Panel EXAMPLE_CHAIR = {5, 2};

enum { KNOB_BRUSH = FIRST_OWN_KNOB, KNOB_TRY, KNOB_SHADE, KNOB_SAVE };

typedef enum { STROKE_NONE, STROKE_PAINT, STROKE_ERASE, STROKE_DRAG, STROKE_TRY } Stroke;

/* What follows once the edits have been saved or discarded. */
typedef enum { THEN_STAY, THEN_LEAVE, THEN_OPEN_DROPPED } Sequel;

typedef struct {
    ExitPlayback playback;
    const Content *content;
    Document document;
    Level level;   /* what is edited. The document follows it */
    Panel chair;   /* the one that is tried, while its switch is on */
    Stroke stroke; /* what the held button does */
    Panel held;    /* the last panel that the stroke came to */
    Random random;
    Fallen fallen;

    Warnings warnings;
    Path save_folder;
    Saving saving;
    Sequel sequel;
    Path dropped;
    Error report; /* takes the sentence's place, until the grid or the timeline moves */
} ExitLab;

static int *knob(ExitLab *lab, int index)
{
    return &lab->playback.diagram.knobs.all[index].value;
}

static void check(ExitLab *lab)
{
    ExitPlayback *playback = &lab->playback;
    ExitListener listener = exit_playback_renew(playback);

    sheet_free(&lab->document.sheet);
    lab->document.sheet.pieces = pieces_of_level(&lab->level);
    level_check(&lab->level, NULL, &listener);
    playback->items = lab->level.items;
    playback->item_count = lab->level.item_count;
    playback->creatures = lab->level.creatures;
    playback->creature_count = lab->level.creature_count;
    if (*knob(lab, KNOB_TRY))
        exit_playback_try(playback, lab->chair);
    else
        exit_playback_show(playback, &playback->history.standing);
    lab->report.message[0] = '\0';
}

static void try_chair(ExitLab *lab, Panel chair)
{
    lab->chair = chair;
    *knob(lab, KNOB_TRY) = true;
}

/* Takes the document over, and stops its check just after the marking of the middle wave. */
static void begin(ExitLab *lab, Document document, const Panel *chair)
{
    Timeline *timeline = &lab->playback.diagram.timeline;

    document_free(&lab->document);
    level_free(&lab->level);
    lab->document = document;
    document_preview(&document, NULL, &lab->level, NULL, &lab->report);
    lab->chair = chair ? *chair : lab->level.player;
    lab->stroke = STROKE_NONE;
    lab->fallen.count = 0;
    *knob(lab, KNOB_TRY) = chair != NULL;
    check(lab);
    viewport_fit(&lab->playback.diagram.viewport);
    timeline_load(timeline, timeline->last, timeline->last / 4 * 2 - 1);
}

static bool open_file(ExitLab *lab, const char *path, Error *error)
{
    Document document;

    if (!document_open(&document, path, NULL, &lab->warnings, error))
        return false;
    begin(lab, document, NULL);
    return true;
}

/* Ends any stroke, and stops at the check's answer, where a report is shown. */
static void interrupt(ExitLab *lab)
{
    Timeline *timeline = &lab->playback.diagram.timeline;

    lab->stroke = STROKE_NONE;
    timeline_load(timeline, timeline->last, timeline->last);
}

/* Puts the question, or says what is wrong with the level that was saved. */
static SavingOutcome follow_saving(ExitLab *lab, SavingOutcome outcome)
{
    if (outcome == SAVING_ASKS)
        diagram_ask(&lab->playback.diagram, lab->saving.safe, lab->saving.drastic);
    if (outcome == SAVING_SAVED &&
        level_search_locks(&lab->level, lab->content, NULL).outcome != LEVEL_PASSES) {
        Error saved = lab->report;

        error_set(&lab->report, "%s. A target is cut off, so playing it needs --no-guards.",
                  saved.message);
    }
    return outcome;
}

static void offer_saving(ExitLab *lab, Sequel sequel, const char *before)
{
    interrupt(lab);
    lab->sequel = sequel;
    follow_saving(lab, saving_offer(&lab->saving, before));
}

/* A file that cannot be opened puts no edits at risk. One that can is read again after the
 * question, since it may be the one that they are saved to. */
static void take_dropped_file(ExitLab *lab, const char *path)
{
    Document document;

    if (!document_open(&document, path, NULL, &lab->warnings, &lab->report)) {
        interrupt(lab);
    } else if (document_has_unsaved_edits(&lab->document)) {
        lab->dropped = document.path;
        document_free(&document);
        offer_saving(lab, THEN_OPEN_DROPPED, "another level is opened");
    } else {
        begin(lab, document, NULL);
    }
}

static void leave(Diagram *diagram)
{
    ExitLab *lab = (ExitLab *)diagram;

    lab->report.message[0] = '\0';
    if (document_has_unsaved_edits(&lab->document))
        offer_saving(lab, THEN_LEAVE, "you leave");
    else
        diagram->leaving = true;
}

static bool has_unsaved_edits(const Diagram *diagram)
{
    return document_has_unsaved_edits(&((const ExitLab *)diagram)->document);
}

static void answered(Diagram *diagram, Answer answer)
{
    ExitLab *lab = (ExitLab *)diagram;
    SavingOutcome outcome = follow_saving(
        lab, answer == ANSWER_CANCEL ? saving_cancel(&lab->saving)
                                     : saving_answer(&lab->saving, answer == ANSWER_DRASTIC));
    Error fault;

    if (outcome == SAVING_DISCARDED)
        lab->report.message[0] = '\0';
    else if (outcome != SAVING_SAVED)
        return;

    Error saved = lab->report;

    diagram->leaving = lab->sequel == THEN_LEAVE;
    if (lab->sequel == THEN_OPEN_DROPPED) {
        lab->report = open_file(lab, lab->dropped.text, &fault) ? saved : fault;
        if (lab->report.message[0])
            interrupt(lab);
    }
}

static bool close_lab(Diagram *diagram, Error *report)
{
    ExitLab *lab = (ExitLab *)diagram;

    if (diagram->leaving) {
        *report = lab->report;
        return report->message[0];
    }
    return saving_rescue(&lab->document, lab->save_folder.text, "lab", report);
}

static void show_failing(ExitLab *lab)
{
    failure_undo(&lab->level, &lab->fallen);
    bool found = failure_seal(&lab->level, &lab->random, &lab->fallen);

    if (found) {
        lab->chair = lab->fallen.chairs[lab->fallen.count - 1];
        *knob(lab, KNOB_GUARD) = *knob(lab, KNOB_TRY) = false;
    }
    check(lab);
    if (found)
        error_set(&lab->report,
                  "With the guard off, chairs fell unchecked, and number %d, at %d,%d, sealed the "
                  "ringed target off for good. Turn the guard on to see that chair refused.",
                  lab->fallen.count, lab->chair.x, lab->chair.y);
    else if (lab->playback.history.standing.answer.reachable)
        error_set(&lab->report, "The search found no bare floor left on the way for chairs to "
                                "close. Drag the exit further from the player.");
}

/* With the guard back on, the chair that sealed the exit is tried in place of being dropped. */
static void switch_guard(ExitLab *lab)
{
    if (*knob(lab, KNOB_GUARD) && lab->fallen.count > 0) {
        Panel last = lab->fallen.chairs[lab->fallen.count - 1];

        if (brush_erase(&lab->level, last, BRUSH_CHAIRS))
            try_chair(lab, last);
    }
    check(lab);
}

static void turned(Diagram *diagram, int index)
{
    ExitLab *lab = (ExitLab *)diagram;

    if (index == KNOB_GUARD) {
        switch_guard(lab);
    } else if (index == KNOB_FAILING) {
        show_failing(lab);
    } else if (index == KNOB_TRY) {
        check(lab);
    } else if (index == KNOB_SAVE) {
        interrupt(lab);
        lab->sequel = THEN_STAY;
        follow_saving(lab, saving_begin(&lab->saving));
    }
}

/* A painted chair goes through the guard as a falling one does, and is shown if it is refused. */
static void paint(ExitLab *lab, Panel panel)
{
    Brush brush = (Brush)*knob(lab, KNOB_BRUSH);

    if (brush == BRUSH_CHAIRS && *knob(lab, KNOB_GUARD) &&
        level_check(&lab->level, &panel, NULL).cut_off >= 0)
        try_chair(lab, panel);
    else if (brush_paint(&lab->level, panel, brush) && panel_equal(panel, lab->chair))
        *knob(lab, KNOB_TRY) = false;
}

/* Paints a panel, or erases it if it has that paint already; the stroke goes on in the same way. */
static Stroke dab(ExitLab *lab, Panel panel)
{
    if (brush_erase(&lab->level, panel, (Brush)*knob(lab, KNOB_BRUSH)))
        return STROKE_ERASE;
    if (brush_can_drag(&lab->level, panel))
        return STROKE_DRAG;
    paint(lab, panel);
    return STROKE_PAINT;
}

static void stroke_to(ExitLab *lab, Panel panel)
{
    if (lab->stroke == STROKE_TRY)
        lab->held = lab->chair = panel;
    else if (lab->stroke == STROKE_DRAG && brush_drag(&lab->level, lab->held, panel))
        lab->held = panel;
    /* A quick hand skips panels, and must still leave a wall with no gaps. */
    while (lab->stroke != STROKE_DRAG && !panel_equal(lab->held, panel)) {
        lab->held = panel_toward(lab->held, panel_bearing(lab->held, panel));
        if (lab->stroke == STROKE_PAINT)
            paint(lab, lab->held);
        else
            brush_erase(&lab->level, lab->held, (Brush)*knob(lab, KNOB_BRUSH));
    }
}

static bool use_pointer(ExitLab *lab, const Command *command)
{
    Panel panel;

    if (command->kind == COMMAND_UNCLICK || command->kind == COMMAND_AWAY)
        lab->stroke = STROKE_NONE;
    if (!exit_playback_panel_at(&lab->playback, command->at, &panel))
        return false;
    if (command->kind == COMMAND_CLICK && command->button == POINTER_LEFT) {
        bool on_chair = *knob(lab, KNOB_TRY) && panel_equal(panel, lab->chair);

        lab->stroke = on_chair ? STROKE_TRY : dab(lab, panel);
        lab->held = panel;
        return true;
    }
    if (command->kind != COMMAND_POINT || lab->stroke == STROKE_NONE ||
        panel_equal(panel, lab->held))
        return false;
    stroke_to(lab, panel);
    return true;
}

/* The directions move the chair that is tried, which also serves the keyboard as a brush. */
static bool use_keys(ExitLab *lab, const Command *command)
{
    Direction direction;

    if (command_is(command, CONTROL_CONFIRM) || command_is(command, CONTROL_WAIT)) {
        dab(lab, lab->chair);
        return true;
    }
    if (!command_direction(command, &direction))
        return false;

    Panel next = panel_toward(lab->chair, direction);

    if (!grid_holds(lab->level.terrain, next))
        return true;
    if (command->aimed)
        brush_drag(&lab->level, lab->chair, next);
    try_chair(lab, next);
    return true;
}

static bool take_command(Diagram *diagram, const Command *command)
{
    ExitLab *lab = (ExitLab *)diagram;

    if (command->kind == COMMAND_DROP)
        take_dropped_file(lab, command->text);
    else if (use_keys(lab, command) || use_pointer(lab, command))
        check(lab);
    else
        return false;
    return true;
}

static void explain(Diagram *diagram, const Canvas *canvas)
{
    ExitLab *lab = (ExitLab *)diagram;
    ExitPlayback *playback = &lab->playback;

    playback->guard = *knob(lab, KNOB_GUARD);
    playback->shading = *knob(lab, KNOB_SHADE);
    playback->may_hover = lab->stroke == STROKE_NONE && !diagram_is_asking(diagram);
    exit_words_explain(diagram, canvas);
    if (!exit_playback_answered(playback))
        lab->report.message[0] = '\0';
    if (lab->report.message[0])
        diagram_say(diagram, diagram->lit_line, "%s", lab->report.message);
}

static void release(Diagram *diagram)
{
    exit_playback_release(diagram);
    document_free(&((ExitLab *)diagram)->document);
    level_free(&((ExitLab *)diagram)->level);
}

static bool open_example(ExitLab *lab, Error *error)
{
    Document document;
    Path path;

    if (!path_join(&path, lab->save_folder.text, "lab-level.txt", error) ||
        !document_begin(&document, path.text, EXAMPLE, NULL, error))
        return false;
    begin(lab, document, &EXAMPLE_CHAIR);
    return true;
}

Diagram *exit_lab_open(const LabRequest *request, Error *error)
{
    static const DiagramKind KIND = {&EXIT_WORDS,
                                     explain,
                                     exit_art_draw,
                                     release,
                                     .command = take_command,
                                     .turned = turned,
                                     .answered = answered,
                                     .leave = leave,
                                     .close = close_lab,
                                     .has_unsaved_edits = has_unsaved_edits};
    ExitLab *lab = exit_playback_new(&KIND, sizeof *lab);
    Knobs *knobs = &lab->playback.diagram.knobs;

    lab->saving = (Saving){&lab->document, .report = &lab->report};
    lab->random = random_stream(request->seed ? request->seed : "lab", "sealing chairs", 0);
    lab->content = request->content;
    lab->warnings = request->warnings;
    knobs_add_guard(knobs, request->guard);
    knobs_add(knobs, (Knob){KNOB_CHOICE, "Paint", .choices = BRUSH_NAMES, .half = true});
    knobs_add(knobs, (Knob){KNOB_SWITCH, "Try a chair", .half = true});
    knobs_add(knobs, (Knob){KNOB_SWITCH, "Shade", .key = CONTROL_SHADE, .half = true});
    knobs_add(knobs, (Knob){KNOB_BUTTON, "Save", .key = CONTROL_SAVE, .half = true});
    if (path_set(&lab->save_folder, *request->save_folder ? request->save_folder : ".", error) &&
        (request->level ? open_file(lab, request->level, error) : open_example(lab, error)))
        return &lab->playback.diagram;
    diagram_free(&lab->playback.diagram);
    return NULL;
}
