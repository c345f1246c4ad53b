#include "base/memory.h"
#include "cli/action_lines.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "cli/sim_start.h"
#include "files/reports/state_print.h"
#include "platform/console.h"

/* A turn is recorded before it is printed, so none that was seen can be lost. */
static bool play(Game *game, Recorder *recorder, Error *error)
{
    ActionLines lines = {.stream = stdin, .name = "standard input", .bot = bot_new()};
    StatePrinter printer = {0};
    Action action;

    error->message[0] = '\0';
    state_print(&printer, game);
    while (console_flush() && action_lines_next(&lines, game, &action, error)) {
        if (recorder && !recorder_mark_assisted(recorder, error))
            break;
        game_act(game, action);
        if (recorder && !recorder_record(recorder, action, game, error))
            break;
        state_print(&printer, game);
    }
    state_printer_free(&printer);
    bot_free(lines.bot);
    return !error->message[0];
}

static Status simulate(const SimFlags *flags)
{
    Error error;
    Content *content = mod_load(flags->mod, &error);
    Game *game = memory_new(1, sizeof *game);
    Recorder *recorder = NULL;
    bool played = content && sim_start(flags, content, game, &recorder, &error) &&
                  play(game, recorder, &error);
    Status status = played ? STATUS_YES : refuse("%s", error.message);

    if (!recorder_close(recorder, &error) && played)
        status = refuse("%s", error.message);
    free(game);
    content_free(content);
    return status;
}

Status command_sim(int argc, char **argv)
{
    SimFlags flags = {
        .difficulty = NOT_GIVEN, .guest = NOT_GIVEN, .night = NOT_GIVEN, .stage = NOT_GIVEN};
    const Option options[] = {
        {"seed", "S", "a number or any word (default 1)", .text = &flags.seed},
        difficulty_option(&flags.difficulty),
        guest_option(&flags.guest),
        night_option(&flags.night),
        {"level", "FILE", "play one level file, whose stairs win", .text = &flags.level},
        {"rocket", NULL, "fly one rocket stage", .flag = &flags.rocket},
        {"stage", "N", "which stage, 1 to 5 (default 1)", .number = &flags.stage, .low = 1,
         .high = FLIGHT_STAGES},
        {"no-guards", NULL, "turn off the checks that keep the four promises",
         .flag = &flags.no_guards},
        {"invulnerable", NULL, "keep the hearts full; rockets still crash",
         .flag = &flags.invulnerable},
        {"run", "RUN", "record to this file, and resume it if it exists", .text = &flags.run},
        mod_option(&flags.mod),
    };
    const Usage usage = {"fairhaunt sim",
                         "Plays the real game over pipes: prints the state as a line of JSON, then "
                         "reads one action a\n"
                         "line and prints the state after each.\n\n"
                         "  in the house   north east south west wait spark-north spark-east "
                         "spark-south spark-west\n"
                         "  in flight      up down coast skip\n"
                         "  anywhere       auto, for the bot's choice",
                         .options = options, .option_count = COUNT_OF(options)};
    Status status;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (flags.rocket && flags.level)
        return refuse("--rocket and --level cannot be used together");
    if (flags.stage != NOT_GIVEN && !flags.rocket)
        return refuse("--stage needs --rocket");
    return simulate(&flags);
}
