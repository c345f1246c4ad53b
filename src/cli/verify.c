#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/mod.h"
#include "platform/console.h"
#include "platform/process.h"
#include "platform/thread.h"
#include "verify/sweep.h"

enum { MOST_JOBS = 1024, HIGHEST_SEED = INT_MAX - 1, LONG_REPEAT = 6 };

static bool read_seeds(const char *text, Sweep *sweep)
{
    const char *dots = strstr(text, "..");
    char first[16];
    int last;

    if (!dots || dots - text >= (int)sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)(dots - text), text);
    if (!options_number(first, 0, HIGHEST_SEED, &sweep->first.seed) ||
        !options_number(dots + 2, sweep->first.seed, HIGHEST_SEED, &last))
        return false;
    sweep->seeds = last - sweep->first.seed + 1;
    return true;
}

static void show_progress(int done, int seeds)
{
    if (done < seeds)
        fprintf(stderr, "\r%d of %d seeds", done, seeds);
    else
        fputs("\r\033[K", stderr);
}

static void print_json(const Totals *totals)
{
    const TrialCounts *met = &totals->counts;

    printf("{\"seeds\": %d, \"turns\": %" PRId64 ", \"floors\": %" PRId64 ", \"stages\": %" PRId64
           ", \"chairs_refused\": %" PRId64 ", \"regenerations\": %" PRId64 ", \"violations\": {",
           totals->seeds, met->turns, met->floors, met->stages, met->chairs_refused,
           met->regenerations);
    for (Promise promise = 0; promise < PROMISE_COUNT; promise++)
        printf("%s\"%s\": %d", promise ? ", " : "", promise_name(promise),
               totals->violations[promise].seeds);
    printf("}, \"dead_ends\": %d}\n", totals->dead_ends.seeds);
}

static void print_line(const char *name, int64_t count)
{
    printf("  %-22s %10" PRId64 "\n", name, count);
}

static void print_text(const Totals *totals)
{
    puts("Played");
    print_line("seeds", totals->seeds);
    print_line("runs won", totals->seeds - totals->given_up.seeds);
    print_line("turns", totals->counts.turns);
    print_line("floors", totals->counts.floors);
    print_line("stages", totals->counts.stages);
    print_line("chairs refused", totals->counts.chairs_refused);
    print_line("regenerations", totals->counts.regenerations);
    puts("Seeds that broke a promise");
    for (Promise promise = 0; promise < PROMISE_COUNT; promise++)
        print_line(promise_name(promise), totals->violations[promise].seeds);
    print_line("flight, with a dead end", totals->dead_ends.seeds);
}

/* Shell commands that print the words, one a line. */
static void tell_script(const char **words, int count)
{
    bool listing = false;

    fputs(count > 0 ? "(" : "(true", stderr);
    for (int i = 0, repeat; i < count; i += repeat) {
        const char *join = i > 0 ? "; " : "";

        for (repeat = 1; i + repeat < count && words[i + repeat] == words[i];)
            repeat++;
        if (repeat >= LONG_REPEAT)
            fprintf(stderr, "%syes %s | head -n %d", join, words[i], repeat);
        else if (!listing)
            fprintf(stderr, "%sprintf '%%s\\n'", join);
        listing = repeat < LONG_REPEAT;
        for (int j = 0; listing && j < repeat; j++)
            fprintf(stderr, " %s", words[i]);
    }
    fputs(")", stderr);
}

/* The flags that every command needs to make the same game. The folder is quoted for a shell. */
static void tell_flags(const Setup *setup, const char *mod)
{
    if (setup->no_guards)
        fputs(" --no-guards", stderr);
    if (!mod)
        return;

    char *folder = text_printable(mod);

    fputs(" --mod '", stderr);
    for (const char *at = folder; *at; at++) {
        if (*at == '\'')
            fputs("'\\''", stderr);
        else
            fputc(*at, stderr);
    }
    fputs("'", stderr);
    free(folder);
}

/* Two lines: what went wrong, and a command that shows it. */
static void tell_violation(const Trial *trial, Promise promise, const char *mod)
{
    const Violation *found = &trial->violations[promise];
    const char *seed = trial->setup.seed;
    const char *filter = "";

    fprintf(stderr, "%s: seed %s, ", promise_name(promise), seed);
    if (promise == PROMISE_FLIGHT)
        fprintf(stderr, "stage %d, tick %d", found->floor, found->turn);
    else
        fprintf(stderr, "floor %d, turn %d, at %d,%d", found->floor, found->turn,
                found->breach.at.x, found->breach.at.y);
    fprintf(stderr, ": %s\n  ", found->breach.cause);

    if (promise == PROMISE_FLIGHT) {
        fprintf(stderr, "fairhaunt rocket --seed %s --stage %d", seed, found->floor);
    } else if (promise == PROMISE_KEYS && found->on_arrival) {
        fprintf(stderr, "fairhaunt map --seed %s --floor %d --keys %d", seed, found->floor,
                found->keys_carried);
    } else {
        tell_script(trial->script, found->actions);
        fprintf(stderr, " | fairhaunt sim --seed %s --difficulty %s", seed,
                DIFFICULTY_NAMES[trial->setup.difficulty]);
        fprintf(stderr, " --guest %s --night %d --invulnerable", GUEST_NAMES[trial->setup.guest],
                trial->setup.night);
        filter = " | tail -n 1";
    }
    tell_flags(&trial->setup, mod);
    fprintf(stderr, "%s\n", filter);
}

/* The sweep kept no scripts, so each first seed is played once more. */
static Status tell_violations(const Sweep *sweep, const Totals *totals, const char *mod)
{
    Status status = STATUS_YES;

    for (Promise promise = 0; promise < PROMISE_COUNT; promise++) {
        if (totals->violations[promise].seeds == 0)
            continue;

        TrialPlan plan = sweep->first;

        plan.seed = totals->violations[promise].first_seed;

        Trial trial = trial_run(sweep->content, plan);

        tell_violation(&trial, promise, mod);
        trial_free(&trial);
        status = STATUS_NO;
    }
    return status;
}

Status command_verify(int argc, char **argv)
{
    const char *seeds = "1..100";
    bool json = false;
    Sweep sweep = {.jobs = int_clamp(thread_core_count(), 1, MOST_JOBS),
                   .progress = process_has_terminal(stderr) ? show_progress : NULL};
    const char *mod = NULL;
    const Option options[] = {
        {"seeds", "A..B", "the seeds to play, both included (default 1..100)", .text = &seeds},
        {"jobs", "N", "how many to play at once (default: one a core)", .number = &sweep.jobs,
         .low = 1, .high = MOST_JOBS},
        {"no-guards", NULL, "turn the four guards off, to show what they prevent",
         .flag = &sweep.first.no_guards},
        mod_option(&mod),
        {"json", NULL, "print one line of JSON", .flag = &json},
    };
    const Usage usage = {
        .name = "fairhaunt verify",
        .summary =
            "Plays whole runs, by turns carefully, erratically and with ill will, and checks\n"
            "the four promises after every turn and tick. Exits with 1 if one is broken.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (!read_seeds(seeds, &sweep))
        return refuse("--seeds takes A..B, from 0 to %d with A no more than B, not \"%s\"",
                      HIGHEST_SEED, seeds);

    Content *content = mod_load(mod, &error);

    if (!content)
        return refuse("%s", error.message);
    sweep.content = content;

    Totals totals = sweep_run(&sweep);

    if (json)
        print_json(&totals);
    else
        print_text(&totals);
    console_flush();
    if (totals.given_up.seeds > 0 && !sweep.first.no_guards)
        warn("the bot gave up on %d of the seeds, first on seed %d", totals.given_up.seeds,
             totals.given_up.first_seed);
    status = tell_violations(&sweep, &totals, mod);
    content_free(content);
    return status;
}
