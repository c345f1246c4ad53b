/* What the exit check's view and lab say. */
#include <stdio.h>

#include "game/model/terrain.h"
#include "ui/overlay/exit/board.h"

enum {
    LINE_OCCUPIED,
    LINE_LAY,
    LINE_REPEAT,
    LINE_MARK,
    LINE_PROMOTE,
    LINE_YES,
    LINE_NO,
    LINE_COUNT
};

const char *const EXIT_CODE[LINE_COUNT + 1] = {
    [LINE_OCCUPIED] = "chair not on bare floor? refuse",
    [LINE_LAY] = "walls, chairs = 3; player = 1",
    [LINE_REPEAT] = "repeat",
    [LINE_MARK] = "   each 0 beside a 1 becomes 2",
    [LINE_PROMOTE] = "   1 becomes 3, 2 becomes 1",
    [LINE_YES] = "   every target marked? allow",
    [LINE_NO] = "   no 1 left? refuse",
};

const Legend EXIT_LEGEND[] = {
    {"not reached", SWATCH_OUTLINE, COLOUR_TEXT_DIM, "0"},
    {"current step", SWATCH_BOX, COLOUR_WAVE_CURRENT, "1"},
    {"next step", SWATCH_BOX, COLOUR_WAVE_NEXT, "2"},
    {"wall or done", SWATCH_BOX, COLOUR_WAVE_BLOCKED, "3"},
    {"target", SWATCH_BOX, COLOUR_WAVE_TARGET, NULL},
    {"chair tried", SWATCH_OUTLINE, COLOUR_WHITE, NULL},
    {"refused here", SWATCH_BOX, COLOUR_BLACK, "×"},
    {"cut off", SWATCH_RING, COLOUR_WARNING, NULL},
    {0},
};

typedef struct {
    char text[80];
} Phrase;

static const char *name_terrain(Terrain terrain)
{
    switch (terrain) {
    case TERRAIN_WALL:
        return "wall";
    case TERRAIN_CHAIR:
        return "chair";
    case TERRAIN_STAIRS:
        return "exit";
    case TERRAIN_OPEN_DOOR:
        return "doorway";
    case TERRAIN_LOCKED_DOOR:
        return "locked door";
    case TERRAIN_HIDDEN_DOOR:
        return "hidden door";
    default:
        return "target";
    }
}

static Phrase place(const ExitBoard *board, Panel panel)
{
    Phrase phrase;

    snprintf(phrase.text, sizeof phrase.text, "%d,%d", board->corner.x + panel.x,
             board->corner.y + panel.y);
    return phrase;
}

/* "the key at 3,4", for a panel that is not bare floor. */
static Phrase thing_at(const ExitBoard *board, const ExitTrace *trace, Panel panel)
{
    const char *name = name_terrain(*grid_at(trace->question.grid, panel));
    Phrase phrase;

    for (int i = 0; i < board->item_count; i++) {
        if (panel_equal(board->items[i].at, panel))
            name = ITEM_NAMES[board->items[i].kind];
    }
    snprintf(phrase.text, sizeof phrase.text, "the %s at %s",
             panel_equal(panel, trace->question.start) ? "player" : name, place(board, panel).text);
    return phrase;
}

static Phrase cut_off(const ExitBoard *board, const ExitTrace *trace)
{
    return thing_at(board, trace, trace->targets[trace->answer.cut_off]);
}

static int panels_marked_in(const ExitTrace *trace, int wave)
{
    int count = 0;

    for (int i = 0; i < trace->question.grid.width * trace->question.grid.height; i++)
        count += trace->marked_in[i] == wave;
    return count;
}

static void explain_laying(ExitBoard *board)
{
    const ExitTrace *trace = board->shown;

    if (trace->question.candidate)
        exhibit_say(
            &board->exhibit, LINE_LAY,
            "May a chair fall at %s? Pretend that it has: it is a red 3, like the walls. "
            "A wave will spread from the player, a yellow 1, to look for the purple targets.",
            place(board, trace->candidate).text);
    else
        exhibit_say(&board->exhibit, LINE_LAY,
                    "Can the player walk to every purple target? Walls and chairs are red 3s. A "
                    "wave will spread from the player, a yellow 1, to find out.");
}

static void explain_marking(ExitBoard *board, int wave)
{
    const ExitTrace *trace = board->shown;
    int marked = panels_marked_in(trace, wave);
    int found = 0;

    for (int i = 0; i < trace->question.target_count; i++) {
        Panel target = trace->targets[i];
        int marked_in = exit_trace_wave(trace, target);

        found += marked_in ? marked_in <= wave : panel_equal(target, trace->question.start);
    }
    if (marked == 0)
        exhibit_say(&board->exhibit, LINE_MARK,
                    "Wave %d: the yellow 1s have no 0 left to spread to, so nothing is marked, and "
                    "the wave is about to die out.",
                    wave);
    else
        exhibit_say(
            &board->exhibit, LINE_MARK,
            "Wave %d: each yellow 1 marks the 0s beside it as blue 2s, since the player "
            "could walk there next. That is %d panel%s, %d step%s away. Targets found: %d of %d.",
            wave, marked, plural(marked), wave, plural(wave), found, trace->question.target_count);
}

static void explain_answer(ExitBoard *board)
{
    const ExitTrace *trace = board->shown;
    ExitAnswer answer = trace->answer;
    bool has_chair = trace->question.candidate;
    const char *refusal = board->guard ? "So the chair is refused."
                                       : "But the guard is off, so nothing stops the chair.";
    Phrase allowance;

    snprintf(allowance.text, sizeof allowance.text,
             "There is still a way, so a chair may fall at %s.",
             place(board, trace->candidate).text);
    if (answer.occupied)
        exhibit_say(&board->exhibit, LINE_OCCUPIED,
                    "No: a chair needs bare floor, and this one is on %s. No wave has to run.",
                    thing_at(board, trace, trace->candidate).text);
    else if (answer.reachable)
        exhibit_say(&board->exhibit, LINE_YES,
                    "Yes: the wave stopped because every target is marked, the furthest %d step%s "
                    "away. %s",
                    answer.waves, plural(answer.waves),
                    has_chair ? allowance.text : "There is a way.");
    else
        exhibit_say(&board->exhibit, LINE_NO,
                    "No: wave %d found no 0 to mark, so the 1s ran out, and %s is cut off. %s",
                    answer.waves, cut_off(board, trace).text,
                    has_chair ? refusal : "There is no way.");
}

static void explain_hovering(ExitBoard *board)
{
    const ExitTrace *trace = &board->hovered;
    Phrase here = place(board, trace->candidate);
    /* The chair on show may be only a ghost, which the hovered one replaces. */
    const Panel *other = board->shown->question.candidate;
    bool replaces = other && !panel_equal(*other, trace->candidate) &&
                    *grid_at(trace->question.grid, *other) == TERRAIN_FLOOR;
    const char *instead = replaces ? " instead" : "";

    if (trace->answer.occupied)
        exhibit_detail(&board->exhibit, "A chair on %s is refused: it needs bare floor.",
                       thing_at(board, trace, trace->candidate).text);
    else if (trace->answer.reachable)
        exhibit_detail(&board->exhibit,
                       "A chair at %s%s may fall: the furthest target is then %d step%s away.",
                       here.text, instead, trace->answer.waves, plural(trace->answer.waves));
    else
        exhibit_detail(&board->exhibit, "A chair at %s%s is refused: %s would be cut off.",
                       here.text, instead, cut_off(board, trace).text);
}

void exit_board_explain(ExitBoard *board)
{
    int step = board->exhibit.timeline.step;
    Grid grid = board->standing.question.grid;

    if (exit_board_answered(board))
        explain_answer(board);
    else if (step == 0)
        explain_laying(board);
    else if (step % 2)
        explain_marking(board, exit_board_wave(board));
    else
        exhibit_say(&board->exhibit, LINE_PROMOTE,
                    "Wave %d moves on: the 1s become red 3s, so that no panel is visited twice, "
                    "and the 2s become the new 1s. A target is still unmarked, so it goes on.",
                    exit_board_wave(board));

    if (board->hovering)
        explain_hovering(board);
    else if (board->exhibit.restless)
        exhibit_detail(&board->exhibit, "Trying a chair on each panel of the way: row %d of %d…",
                       board->refusals.asked / grid.width, grid.height);
}
