#include "ui/overlay/exit/words.h"

#include <stdio.h>

#include "game/model/terrain.h"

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

static const char *const CODE[LINE_COUNT + 1] = {
    [LINE_OCCUPIED] = "chair not on bare floor? refuse",
    [LINE_LAY] = "walls, chairs = 3; player = 1",
    [LINE_REPEAT] = "repeat",
    [LINE_MARK] = "   each 0 beside a 1 becomes 2",
    [LINE_PROMOTE] = "   1 becomes 3, 2 becomes 1",
    [LINE_YES] = "   every target marked? allow",
    [LINE_NO] = "   no 1 left? refuse",
};

static const Legend LEGEND[] = {
    {"unmarked", SWATCH_OUTLINE, COLOUR_TEXT_DIM, "0"},
    {"current", SWATCH_BOX, COLOUR_WAVE_CURRENT, "1"},
    {"next", SWATCH_BOX, COLOUR_WAVE_NEXT, "2"},
    {"wall, done", SWATCH_BOX, COLOUR_WAVE_BLOCKED, "3"},
    {"target", SWATCH_BOX, COLOUR_WAVE_TARGET, NULL},
    {"cut off", SWATCH_RING, COLOUR_WARNING, NULL},
    {"tried", SWATCH_OUTLINE, COLOUR_WHITE, NULL},
    {"may fall", SWATCH_OUTLINE, COLOUR_GOOD, NULL},
    {"may not", SWATCH_OUTLINE, COLOUR_WARNING, NULL},
    {"refused", SWATCH_BOX, COLOUR_BLACK, "×"},
    {"chair", SWATCH_ART, .mark = "chair.plain"},
    {"ignored", SWATCH_ART, .mark = "rat.idle"},
    {"player", SWATCH_ART, .mark = "sleepwalker.south.candle"},
    {"plinth", SWATCH_ART, .mark = "plinth"},
    {"lost", SWATCH_BOX, COLOUR_BLACK, NULL},
    {0},
};

const DiagramWords EXIT_WORDS = {
    "Exit check",
    "If a chair falls here, is there still a way out?",
    "Click to paint or erase. Drag the player, exit or pale chair. Drop a level file here.",
    CODE,
    LEGEND,
};

typedef struct {
    char text[80];
} Clause;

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
    case TERRAIN_FLOOR: /* the only bare floor that is a target */
        return "threshold";
    default:
        return "target";
    }
}

static Clause place(const ExitPlayback *playback, Panel panel)
{
    Clause clause;

    snprintf(clause.text, sizeof clause.text, "%d,%d", playback->origin.x + panel.x,
             playback->origin.y + panel.y);
    return clause;
}

/* Where the chair of a check lies: "3,4", or for a wide one "3,4 and 3,5". */
static Clause lie_of(const ExitPlayback *playback, const ExitTrace *trace)
{
    const ExitQuestion *question = &trace->question;
    Clause clause = place(playback, trace->candidate);

    if (question->more_candidates > 0) {
        SDL_strlcat(clause.text, " and ", sizeof clause.text);
        SDL_strlcat(clause.text, place(playback, question->candidate[1]).text, sizeof clause.text);
    }
    return clause;
}

/* "the key at 3,4", for a panel that is not bare floor. */
static Clause thing_at(const ExitPlayback *playback, const ExitTrace *trace, Panel panel)
{
    const char *name = name_terrain(*grid_at(trace->question.grid, panel));
    Clause clause;

    for (int i = 0; i < playback->item_count; i++) {
        if (panel_equal(playback->items[i].at, panel))
            name = ITEM_NAMES[playback->items[i].kind];
    }
    snprintf(clause.text, sizeof clause.text, "the %s at %s",
             panel_equal(panel, trace->question.start) ? "player" : name,
             place(playback, panel).text);
    return clause;
}

static Clause cut_off(const ExitPlayback *playback, const ExitTrace *trace)
{
    return thing_at(playback, trace, trace->targets[trace->answer.cut_off]);
}

static int panels_marked_in(const ExitTrace *trace, int wave)
{
    int count = 0;

    for (int i = 0; i < trace->question.grid.width * trace->question.grid.height; i++)
        count += trace->marked_in[i] == wave;
    return count;
}

static void explain_laying(ExitPlayback *playback)
{
    const ExitTrace *trace = playback->shown;

    if (trace->question.candidate)
        diagram_say(
            &playback->diagram, LINE_LAY,
            "May a chair fall at %s? Pretend that it has: it is a red 3, like the walls. "
            "A wave will spread from the player, a yellow 1, to look for the purple targets.",
            lie_of(playback, trace).text);
    else
        diagram_say(&playback->diagram, LINE_LAY,
                    "Can the player walk to every purple target? Walls and chairs are red 3s. A "
                    "wave will spread from the player, a yellow 1, to find out.");
}

static void explain_marking(ExitPlayback *playback, int wave)
{
    const ExitTrace *trace = playback->shown;
    int marked = panels_marked_in(trace, wave);
    int found = 0;

    for (int i = 0; i < trace->question.target_count; i++) {
        Panel target = trace->targets[i];
        int marked_in = exit_trace_wave(trace, target);

        found += marked_in ? marked_in <= wave : panel_equal(target, trace->question.start);
    }
    if (marked == 0)
        diagram_say(&playback->diagram, LINE_MARK,
                    "Wave %d: the yellow 1s have no 0 left to spread to, so nothing is marked, and "
                    "the wave is about to die out.",
                    wave);
    else
        diagram_say(
            &playback->diagram, LINE_MARK,
            "Wave %d: each yellow 1 marks the 0s beside it as blue 2s, since the player "
            "could walk there next. That is %d panel%s, %d step%s away. Targets found: %d of %d.",
            wave, marked, plural(marked), wave, plural(wave), found, trace->question.target_count);
}

/* Of a wide chair, the half that had no room. */
static Panel occupied_panel(const ExitTrace *trace)
{
    ExitQuestion first_half = trace->question;

    first_half.more_candidates = 0;
    return trace->question.candidate[!exit_check(&first_half, NULL).occupied];
}

static void explain_answer(ExitPlayback *playback)
{
    const ExitTrace *trace = playback->shown;
    ExitAnswer answer = trace->answer;
    bool has_chair = trace->question.candidate;
    const char *refusal = playback->guard ? "So the chair is refused. In play it bursts."
                                          : "But the guard is off, so nothing stops the chair.";
    Clause allowance;

    snprintf(allowance.text, sizeof allowance.text,
             "There is still a way, so a chair may fall at %.32s.", lie_of(playback, trace).text);
    if (answer.occupied)
        diagram_say(&playback->diagram, LINE_OCCUPIED,
                    "No: a chair needs bare floor that is no target, and this one is on %s. No "
                    "wave has to run.",
                    thing_at(playback, trace, occupied_panel(trace)).text);
    else if (answer.reachable)
        diagram_say(&playback->diagram, LINE_YES,
                    "Yes: the wave stopped because every target is marked, the furthest %d step%s "
                    "away. %s",
                    answer.waves, plural(answer.waves),
                    has_chair ? allowance.text : "There is a way.");
    else
        diagram_say(&playback->diagram, LINE_NO,
                    "No: wave %d found no 0 to mark, so the 1s ran out, and %s is cut off. %s",
                    answer.waves, cut_off(playback, trace).text,
                    has_chair ? refusal : "There is no way.");
}

static void explain_hovering(ExitPlayback *playback)
{
    const ExitTrace *trace = &playback->history.hovered;
    Clause here = place(playback, trace->candidate);
    /* The chair on show may be only a ghost, which the hovered one replaces. */
    const Panel *other = playback->shown->question.candidate;
    bool replaces = other && !panel_equal(*other, trace->candidate) &&
                    *grid_at(trace->question.grid, *other) == TERRAIN_FLOOR;
    const char *instead = replaces ? " instead" : "";

    if (trace->answer.occupied)
        diagram_detail(&playback->diagram, "A chair on %s is refused at once.",
                       thing_at(playback, trace, trace->candidate).text);
    else if (trace->answer.reachable)
        diagram_detail(&playback->diagram,
                       "A chair at %s%s may fall: the furthest target is then %d step%s away.",
                       here.text, instead, trace->answer.waves, plural(trace->answer.waves));
    else
        diagram_detail(&playback->diagram, "A chair at %s%s is refused: %s would be cut off.",
                       here.text, instead, cut_off(playback, trace).text);
}

void exit_words_explain(Diagram *diagram, const Canvas *canvas)
{
    ExitPlayback *playback = (ExitPlayback *)diagram;
    int step = playback->diagram.timeline.step;
    Grid grid = playback->history.standing.question.grid;

    exit_playback_follow(playback, canvas);
    if (exit_playback_answered(playback))
        explain_answer(playback);
    else if (step == 0)
        explain_laying(playback);
    else if (step % 2)
        explain_marking(playback, exit_playback_wave(playback));
    else
        diagram_say(&playback->diagram, LINE_PROMOTE,
                    "Wave %d moves on: the 1s become red 3s, so that no panel is visited twice, "
                    "and the 2s become the new 1s. A target is still unmarked, so it goes on.",
                    exit_playback_wave(playback));

    if (playback->hovering)
        explain_hovering(playback);
    else if (playback->diagram.restless)
        diagram_detail(&playback->diagram, "Trying a chair on each panel of the way: row %d of %d…",
                       playback->history.asked / grid.width, grid.height);
}
