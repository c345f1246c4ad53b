#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/mod.h"
#include "files/levels/level_file.h"
#include "files/levels/room_file.h"
#include "files/levels/verdict_words.h"
#include "files/reports/check_json.h"
#include "game/levels/level_rounds.h"
#include "game/rules/level_check.h"
#include "platform/console.h"

typedef struct {
    const char *path, *chair, *mod;
    bool with_waves, json, room;
} Request;

/* Prints each round's waves as it ends, and numbers them on from the last round's. */
typedef struct {
    ExitTrace round;
    int printed;
    bool json;
} WavePrinter;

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

static void print_wave(const ExitTrace *round, int wave, int number)
{
    char row[MAX_LEVEL_SIDE + 1];

    printf("wave %d\n", number);
    for (int y = 0; y < round->question.grid.height; y++)
        puts(exit_trace_row(round, wave, y, row));
    putchar('\n');
}

static void hear(void *context, const ExitStep *step)
{
    WavePrinter *printer = context;
    ExitListener keeper = exit_trace_listener(&printer->round);
    int waves = step->kind == EXIT_STEP_ENDED ? step->answer.waves : 0;

    keeper.hear(keeper.context, step);
    for (int wave = 1; wave <= waves && console_works(); wave++) {
        if (printer->json)
            check_json_add_wave(&printer->round, wave, printer->printed++ == 0, stdout);
        else
            print_wave(&printer->round, wave, ++printer->printed);
    }
}

static void print_answer(const Level *level, const Panel *chair, ExitAnswer answer,
                         const LevelVerdict *verdict, bool has_rounds)
{
    const char *plural = answer.waves == 1 ? "" : "s";

    if (chair && answer.occupied)
        printf("not reachable: a chair needs bare floor, which %d,%d is not\n", chair->x, chair->y);
    else if (verdict->outcome == LEVEL_PASSES && has_rounds)
        printf("reachable: in any order of keys, and the first order takes %d waves\n",
               answer.waves);
    else if (verdict->outcome == LEVEL_PASSES)
        printf("reachable: the furthest target is %d step%s away\n", answer.waves, plural);
    else if (verdict->outcome == LEVEL_WALLED_OFF && !verdict->is_boss)
        printf("not reachable: the target at %d,%d is still cut off after %d wave%s\n",
               verdict->cut_off.x, verdict->cut_off.y, answer.waves, plural);
    else
        printf("not reachable: %s\n", verdict_words(level, verdict).message);
}

static Status report(const Request *request, const Level *level, const Content *content,
                     const Panel *chair)
{
    LevelVerdict verdict = level_search_locks(level, content, chair);
    ExitAnswer answer = level_check_rounds(level, chair, &verdict, NULL);
    WavePrinter printer = {.json = request->json};

    if (verdict.outcome == LEVEL_TOO_MANY_LOCKS && !answer.occupied)
        return refuse("%s: %s", request->path, verdict_words(level, &verdict).message);
    if (request->json)
        check_json_begin(answer, &verdict, request->with_waves, stdout);
    if (request->with_waves)
        level_check_rounds(level, chair, &verdict, &(ExitListener){hear, &printer});
    if (request->json)
        check_json_end(request->with_waves, stdout);
    else
        print_answer(level, chair, answer, &verdict, !level_check(level, chair, NULL).reachable);
    exit_trace_free(&printer.round);
    return answer.reachable && verdict.outcome == LEVEL_PASSES ? STATUS_YES : STATUS_NO;
}

static Status check_level(const Request *request, const Content *content)
{
    Warnings warnings = warnings_to_console();
    Status status;
    Panel chair;
    Level level;
    Error error;

    if (request->chair && !read_panel(request->chair, &chair))
        return refuse("--chair takes a panel as X,Y, not \"%s\"", request->chair);
    if (!level_read(request->path, &level, &warnings, &error))
        return refuse("%s", error.message);

    if (!level_fits(request->path, &level, &error))
        status = refuse("%s", error.message);
    else if (request->chair && !grid_holds(level.terrain, chair))
        status = refuse("--chair %s is outside %s, which is %d x %d panels", request->chair,
                        request->path, level.terrain.width, level.terrain.height);
    else
        status = report(request, &level, content, request->chair ? &chair : NULL);
    level_free(&level);
    return status;
}

/* The house joins up any drawing, so a template that can be read is sound. */
static Status check_room(const Request *request, const Content *content)
{
    Warnings warnings = warnings_to_console();
    RoomTemplate room;
    Error error;

    if (request->chair || request->with_waves)
        return refuse("--room cannot be used with --chair or --trace");
    if (!room_read(request->path, content, &room, &warnings, &error))
        return refuse("%s", error.message);
    if (request->json)
        check_json_room(&room, content, stdout);
    else
        puts(room_words(&room, content).message);
    free(room.grid.cells);
    return STATUS_YES;
}

Status command_check(int argc, char **argv)
{
    Request request = {0};
    const Option options[] = {
        {"chair", "X,Y", "try a chair on this panel, from 0,0 at the top left",
         .text = &request.chair},
        {"trace", NULL, "print each wave: 0 empty, 1 current, 2 next, 3 blocked or visited",
         .flag = &request.with_waves},
        {"room", NULL, "the file is a room template: say which floors may draw it",
         .flag = &request.room},
        mod_option(&request.mod),
        {"json", NULL, "print one line of JSON", .flag = &request.json},
    };
    const Usage usage = {"fairhaunt check",
                         "Can the player get to each doorway, item, boss and stairs of a level "
                         "file,\nin whatever order its keys are spent? The exit status is 0 for "
                         "yes and 1 for no.",
                         "LEVEL",
                         &request.path,
                         options,
                         .option_count = COUNT_OF(options)};
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;

    Content *content = mod_load(request.mod, &error);

    if (!content)
        return refuse("%s", error.message);
    status = (request.room ? check_room : check_level)(&request, content);
    content_free(content);
    return status;
}
