#include <errno.h>
#include <limits.h>
#include <string.h>

#include "cli/action_lines.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "cli/run_options.h"
#include "files/seed.h"
#include "ui/overlay/lab.h"
#include "ui/ui.h"

typedef struct {
    const char *seed, *level, *replay, *size, *actions, *step, *mod;
    int difficulty, guest, night, mode;
    const char *edited;
    bool edit, rocket, version;
    Launch launch;
} Request;

static bool read_options(Request *request, int argc, char **argv, Status *status)
{
    Launch *launch = &request->launch;
    const Option options[] = {
        {"seed", "S", "begin a run on this seed: a number or any word", .text = &request->seed},
        difficulty_option(&request->difficulty),
        guest_option(&request->guest),
        night_option(&request->night),
        {"debug", NULL, "begin with the overlay shown", .flag = &launch->debug},
        {"no-guards", NULL, "turn off the checks that keep the four promises",
         .flag = &launch->setup.no_guards},
        {"level", "FILE", "play a level file", .text = &request->level},
        {"edit", "[FILE]", "open the editor, on a level, a room template or a blank grid",
         .flag = &request->edit},
        {"replay", "RUN", "watch a run file", .text = &request->replay},
        {"demo", NULL, "let the bot play, until a direction is pressed", .flag = &launch->demo},
        {"rocket", NULL, "fly the rocket: endlessly, or one --stage", .flag = &request->rocket},
        {"stage", "N", "with --rocket: the stage, 1 to 5", .number = &launch->stage, .low = 1,
         .high = FLIGHT_STAGES},
        {"mode", "M", "with --rocket: path or steady", .choice = &request->mode,
         .choices = COURSE_MODE_NAMES},
        {"lab", "NAME", "exit-check, room-map, regeneration or safety-path", .choice = &launch->lab,
         .choices = LAB_NAMES},
        {"size", "WxH", "the size of the window, such as 1280x720", .text = &request->size},
        {"data-dir", "DIR", "where the settings, the scores and the runs are kept",
         .text = &launch->data_folder},
        {"frames", "N", "draw N frames and exit", .number = &launch->frames, .low = 1,
         .high = INT_MAX},
        {"screenshot", "PNG", "write one frame and exit; needs no display, saves nothing",
         .text = &launch->screenshot},
        {"actions", "FILE", "with --screenshot: play these first, one a line",
         .text = &request->actions},
        {"step", "N", "with --lab and --screenshot: that step, from 0, or end",
         .text = &request->step},
        {"bare", NULL, "with --lab and --screenshot: the picture alone", .flag = &launch->bare},
        mod_option(&request->mod),
        {"version", NULL, "print the version and exit", .flag = &request->version},
    };
    const Usage usage = {.name = "fairhaunt",
                         .summary = "Play Fairhaunt. With no option it opens the title screen.\n\n"
                                    "These commands need no display, and each has its own --help:\n"
                                    "  fairhaunt check LEVEL   the exit check on a level file\n"
                                    "  fairhaunt map           a floor's room map\n"
                                    "  fairhaunt rocket        a flight, tick by tick\n"
                                    "  fairhaunt sim           the real game over pipes\n"
                                    "  fairhaunt show RUN      the state in a run file\n"
                                    "  fairhaunt solve         a way to win without being hurt\n"
                                    "  fairhaunt verify        the four promises over many seeds",
                         .options = options,
                         .option_count = COUNT_OF(options),
                         .operand_text = &request->edited,
                         .allows_operand = &request->edit};

    return options_read(&usage, argc, argv, status);
}

static bool read_size(const char *text, Launch *launch, Error *error)
{
    const char *cross = strpbrk(text, "xX");
    char width[16];

    snprintf(width, sizeof width, "%.*s", cross ? (int)(cross - text) : 0, text);
    if (cross && options_number(width, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE, &launch->width) &&
        options_number(cross + 1, LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE, &launch->height))
        return true;
    return error_set(error, "--size takes WIDTHxHEIGHT, each from %d to %d, not \"%s\"",
                     LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE, text);
}

static bool read_step(const char *text, Launch *launch, Error *error)
{
    launch->has_step = true;
    launch->step = LAB_LAST_STEP;
    return strcmp(text, "end") == 0 || options_number(text, 0, INT_MAX, &launch->step) ||
           error_set(error, "--step takes a number from 0, or end, not \"%s\"", text);
}

static const char *find_editing_conflict(const Request *request)
{
    if (request->seed || request->level || request->replay || request->rocket ||
        request->launch.lab != NOT_GIVEN || request->launch.demo || request->actions)
        return "--edit cannot be used with --seed, --level, --replay, --rocket, --lab, --demo or "
               "--actions";
    if (request->edited && !*request->edited)
        return "--edit needs the name of a file, or none at all";
    return NULL;
}

static const char *find_conflict(const Request *request)
{
    const Launch *launch = &request->launch;
    bool lab = launch->lab != NOT_GIVEN;
    bool plays = request->rocket || launch->demo || request->actions;

    if ((launch->stage || request->mode != NOT_GIVEN) && !request->rocket)
        return launch->stage ? "--stage needs --rocket" : "--mode needs --rocket";
    if (request->actions && !launch->screenshot)
        return "--actions needs --screenshot";
    if ((request->step || launch->bare) && !(lab && launch->screenshot))
        return request->step ? "--step needs --lab and --screenshot"
                             : "--bare needs --lab and --screenshot";
    if (request->level && request->rocket)
        return "--level and --rocket cannot be used together";
    if (request->replay && (plays || lab || request->level || request->seed))
        return "--replay cannot be used with --seed, --level, --rocket, --lab, --demo or --actions";
    if (lab && plays)
        return "--lab cannot be used with --rocket, --demo or --actions";
    if (lab && request->level && launch->lab != LAB_EXIT_CHECK)
        return "the only --lab that takes a --level is exit-check";
    if (launch->data_folder && !*launch->data_folder)
        return "--data-dir needs the name of a folder";
    return NULL;
}

static bool settle(Request *request, const Content *content, Error *error)
{
    Launch *launch = &request->launch;
    const char *conflict = find_conflict(request);

    if (!conflict && request->edit)
        conflict = find_editing_conflict(request);
    if (conflict)
        return error_set(error, "%s", conflict);
    launch->file = request->edit     ? request->edited
                   : request->replay ? request->replay
                                     : request->level;
    launch->setup.difficulty = (Difficulty)given_or(request->difficulty, DIFFICULTY_NORMAL);
    launch->setup.guest = (Guest)given_or(request->guest, GUEST_SLEEPWALKER);
    launch->setup.night = given_or(request->night, 0);
    launch->given.difficulty = request->difficulty != NOT_GIVEN;
    launch->given.guest = request->guest != NOT_GIVEN;
    launch->given.night = request->night != NOT_GIVEN;
    launch->course = request->mode == NOT_GIVEN
                         ? flight_usual_mode(&content->flights, launch->stage)
                         : (CourseMode)request->mode;
    if (request->rocket)
        launch->setup.mode = launch->stage ? MODE_STAGE : MODE_ENDLESS;
    else if (request->level)
        launch->setup.mode = MODE_LEVEL;
    if (request->replay)
        launch->kind = LAUNCH_REPLAY;
    else if (request->edit)
        launch->kind = LAUNCH_EDITOR;
    else if (launch->lab != NOT_GIVEN)
        launch->kind = LAUNCH_LAB;
    else if (request->seed || request->level || request->rocket || launch->demo || request->actions)
        launch->kind = LAUNCH_GAME;
    launch->welcomes = launch->kind == LAUNCH_TITLE && !launch->screenshot;
    return (!request->seed || seed_set(&launch->setup, request->seed, error)) &&
           (!request->step || read_step(request->step, launch, error)) &&
           (!request->size || read_size(request->size, launch, error));
}

static bool next_action(void *lines, const Game *game, Action *action, Error *error)
{
    return action_lines_next(lines, game, action, error);
}

static bool run_script(Launch launch, const char *path, const Content *content, Error *error)
{
    ActionLines lines = {.stream = fopen(path, "r"), .name = path};
    bool done;

    if (!lines.stream)
        return error_set(error, "%s: %s", path, strerror(errno));
    lines.bot = bot_new();
    launch.next_action = next_action;
    launch.script = &lines;
    done = ui_run(&launch, content, error);
    bot_free(lines.bot);
    fclose(lines.stream);
    return done;
}

Status command_play(int argc, char **argv)
{
    Request request = {.difficulty = NOT_GIVEN,
                       .guest = NOT_GIVEN,
                       .night = NOT_GIVEN,
                       .mode = NOT_GIVEN,
                       .launch.lab = NOT_GIVEN};
    Content *content;
    Status status;
    Error error;
    bool done;

    if (!read_options(&request, argc, argv, &status))
        return status;
    if (request.version) {
        puts("fairhaunt " FAIRHAUNT_VERSION);
        return STATUS_YES;
    }
    content = mod_load(request.mod, &error);
    done = content && settle(&request, content, &error) &&
           (request.actions ? run_script(request.launch, request.actions, content, &error)
                            : ui_run(&request.launch, content, &error));
    content_free(content);
    return done ? STATUS_YES : refuse("%s", error.message);
}
