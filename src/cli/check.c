#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "files/levels/level_file.h"
#include "files/reports/check_json.h"
#include "game/rules/level_check.h"
#include "platform/console.h"

/* Reads "X,Y". */
static bool read_panel(const char *text, Panel *panel)
{
    char x[32];
    size_t length = strcspn(text, ",");

    if (!text[length] || length >= sizeof x)
        return false;
    snprintf(x, sizeof x, "%.*s", (int)length, text);
    return options_number(x, INT_MIN, INT_MAX, &panel->x) &&
           options_number(text + length + 1, INT_MIN, INT_MAX, &panel->y);
}

static void print_waves(const ExitTrace *trace)
{
    char row[MAX_LEVEL_SIDE + 1];

    for (int wave = 1; wave <= trace->answer.waves && console_works(); wave++) {
        printf("wave %d\n", wave);
        for (int y = 0; y < trace->question.grid.height; y++)
            puts(exit_trace_row(trace, wave, y, row));
        putchar('\n');
    }
}

static void print_answer(const ExitTrace *trace)
{
    ExitAnswer answer = trace->answer;
    const char *plural = answer.waves == 1 ? "" : "s";

    if (answer.reachable)
        printf("reachable: the furthest target is %d step%s away\n", answer.waves, plural);
    else if (answer.occupied)
        printf("not reachable: a chair needs bare floor, which %d,%d is not\n", trace->candidate.x,
               trace->candidate.y);
    else
        printf("not reachable: the target at %d,%d is still cut off after %d wave%s\n",
               trace->targets[answer.cut_off].x, trace->targets[answer.cut_off].y, answer.waves,
               plural);
}

static Status report(const Level *level, const Panel *chair, bool with_waves, bool json)
{
    ExitTrace trace = {0};
    ExitListener listener = exit_trace_listener(&trace);
    bool reachable = level_check(level, chair, &listener).reachable;

    if (json) {
        check_write_json(&trace, with_waves, stdout);
    } else {
        if (with_waves)
            print_waves(&trace);
        print_answer(&trace);
    }
    exit_trace_free(&trace);
    return reachable ? STATUS_YES : STATUS_NO;
}

Status command_check(int argc, char **argv)
{
    const char *path = NULL;
    const char *chair_text = NULL;
    bool with_waves = false;
    bool json = false;
    const Option options[] = {
        {"chair", "X,Y", "try a chair on this panel, from 0,0 at the top left",
         .text = &chair_text},
        {"trace", NULL, "print each wave: 0 empty, 1 current, 2 next, 3 blocked or visited",
         .flag = &with_waves},
        {"json", NULL, "print one line of JSON", .flag = &json},
    };
    const Usage usage = {"fairhaunt check",
                         "Can the player walk to each doorway, item and stairs of a level file?\n"
                         "The exit status is 0 for yes and 1 for no.",
                         "LEVEL",
                         &path,
                         options,
                         COUNT_OF(options)};
    Status status;
    Panel chair;
    Level level;
    Warnings warnings = warnings_to_console();
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (chair_text && !read_panel(chair_text, &chair))
        return refuse("--chair takes a panel as X,Y, not \"%s\"", chair_text);
    if (!level_read(path, &level, &warnings, &error))
        return refuse("%s", error.message);

    if (!level_fits(path, &level, &error))
        status = refuse("%s", error.message);
    else if (chair_text && !grid_holds(level.terrain, chair))
        status = refuse("--chair %s is outside %s, which is %d x %d panels", chair_text, path,
                        level.terrain.width, level.terrain.height);
    else
        status = report(&level, chair_text ? &chair : NULL, with_waves, json);
    level_free(&level);
    return status;
}
