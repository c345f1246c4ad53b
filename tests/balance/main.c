/* The balance report, as Markdown. docs/balance.md explains each row. */
#include <stdarg.h>
#include <stdio.h>

#include "balance/field.h"
#include "cli/mod.h"
#include "cli/options.h"

typedef enum { PART_ALL, PART_CAREFUL, PART_TABLE, PART_DIFFICULTIES, PART_RELICS } Part;

static const char *const PARTS[] = {"all", "careful", "table", "difficulties", "relics", NULL};

static double percent(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

PRINTF_LIKE(4, 5)
static bool print_row(const char *what, const char *target, bool met, const char *format, ...)
{
    va_list values;

    printf("| %s | %s | ", what, target);
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    printf(" | %s |\n", met ? "met" : "missed");
    return met;
}

static bool print_careful_rows(const Field *field)
{
    const Playthrough *sum = &field->sum;
    int deaths = field->runs - field->won - field->stuck;
    double wins = percent(field->won, field->runs);
    double first = percent(field->deaths[0], deaths);
    double useful = percent(sum->useful_turns, sum->near_turns);
    double refused = percent(sum->chairs_refused, sum->chairs_refused + sum->chairs_fallen);
    int worst = 0;
    bool met = true;

    for (int i = 0; i < FLOOR_COUNT; i++)
        worst = int_max(worst, field->deaths[i]);
    puts("| what | must reach | measured | |\n| --- | --- | --- | --- |");
    met &= print_row("the careful bot wins", "35 to 70%", wins >= 35 && wins <= 70, "%.1f%%", wins);
    met &= print_row("its deaths on the worst floor", "under 40%", percent(worst, deaths) < 40,
                     "%.1f%%", percent(worst, deaths));
    met &= print_row("its deaths on floor 1", "under 10%", first < 10, "%.1f%%", first);
    met &= print_row("turns near a creature on which a chair could tell", "15% or more",
                     useful >= 15, "%.1f%%", useful);
    met &= print_row("chairs refused to keep a route", "5 to 35%", refused >= 5 && refused <= 35,
                     "%.1f%%", refused);
    met &=
        print_row("a winning run", "1,200 to 3,000 turns",
                  field->median_turns >= SHORTEST_RUN && field->median_turns <= LONGEST_RUN,
                  "median %d; %d to %d, with %.1f%% in range", field->median_turns,
                  field->fewest_turns, field->most_turns, percent(field->within_range, field->won));
    met &= print_row("runs in which it is stuck", "0", field->stuck == 0, "%d", field->stuck);
    if (field->stuck > 0)
        fprintf(stderr, "the first stuck seed is %d\n", field->first_stuck);
    return met;
}

static bool print_yardstick_rows(Contestant reckless, int seeds)
{
    IdleField idle = field_idle(reckless.content, seeds);
    double wins = percent(field_play(reckless, seeds).won, seeds);
    bool met = print_row("the reckless bot wins", "under 10%", wins < 10, "%.1f%%", wins);

    return print_row("idling for 300 turns", "always hurts, never pays",
                     idle.unhurt + idle.gained == 0, "of %d tries, %d unhurt and %d paid",
                     idle.tries, idle.unhurt, idle.gained) &&
           met;
}

static void print_floors(const Content *content, const Field *field)
{
    puts("\n| floor | runs that reach it | deaths | turns |\n| --- | --- | --- | --- |");
    for (int i = 0; i < FLOOR_COUNT; i++)
        printf("| %s | %d | %d | %d |\n", content->floors[i].title, field->reached[i],
               field->deaths[i], field->sum.floor_turns[i] / int_max(1, field->reached[i]));
    printf("\nIt loses %.1f hearts a run, and has no wax on %.1f%% of turns.\n",
           (double)field->hearts_lost / field->runs,
           percent(field->sum.dark_turns, field->sum.turns));
}

/* The reckless bot is made invulnerable here, or it would never meet most of them. */
static void print_creatures(const Field *careful, Contestant heedless, int seeds)
{
    const Content *content = heedless.content;

    heedless.invulnerable = true;

    Field reckless = field_play(heedless, seeds);
    puts("\n| share of hearts lost | careful | reckless |\n| --- | --- | --- |");
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        printf("| %s | %.1f%% | %.1f%% |\n", content->creatures[kind].description.title,
               percent(careful->sum.hearts_lost_to[kind], careful->hearts_lost),
               percent(reckless.sum.hearts_lost_to[kind], reckless.hearts_lost));
}

static void print_difficulties(Contestant contestant, int seeds)
{
    puts("\n| difficulty | the careful bot wins |\n| --- | --- |");
    for (contestant.difficulty = 0; contestant.difficulty < DIFFICULTY_COUNT;
         contestant.difficulty++) {
        if (contestant.difficulty != DIFFICULTY_NORMAL)
            printf("| %s | %.1f%% |\n", DIFFICULTY_NAMES[contestant.difficulty],
                   percent(field_play(contestant, seeds).won, seeds));
    }
}

static void print_relics(Contestant contestant, int seeds)
{
    printf("\n| held from the start, on %d seeds | wins | hearts lost in 1,000 turns "
           "| turns to win | least wax | relics found |\n| --- | --- | --- | --- | --- | --- |\n",
           seeds);
    for (contestant.relic = NO_RELIC; contestant.relic < RELIC_COUNT; contestant.relic++) {
        Field field = field_play(contestant, seeds);

        printf("| %s | %.0f%% | %.1f | %d | %d | %.1f |\n",
               contestant.relic == NO_RELIC
                   ? "nothing"
                   : contestant.content->relics[contestant.relic].description.title,
               percent(field.won, seeds), 10 * percent(field.hearts_lost, field.sum.turns),
               field.median_turns, field.sum.least_wax / seeds, (double)field.sum.relics / seeds);
    }
}

static bool print_report(const Content *content, Part part, int seeds)
{
    enum { RELIC_SHARE = 4, RECKLESS_SHARE = 10 };
    Contestant careful = {content, DIFFICULTY_NORMAL, .relic = NO_RELIC};
    Contestant reckless = {content, DIFFICULTY_NORMAL, .reckless = true, .relic = NO_RELIC};
    bool met = true;

    if (part <= PART_TABLE) {
        Field field = field_play(careful, seeds);

        met = print_careful_rows(&field);
        if (part != PART_CAREFUL)
            met &= print_yardstick_rows(reckless, seeds);
        print_floors(content, &field);
        print_creatures(&field, reckless, int_max(1, seeds / RECKLESS_SHARE));
    }
    if (part == PART_ALL || part == PART_DIFFICULTIES)
        print_difficulties(careful, seeds);
    if (part == PART_ALL || part == PART_RELICS)
        print_relics(careful, int_max(1, seeds / RELIC_SHARE));
    return met;
}

int main(int argc, char **argv)
{
    int seeds = 1000;
    int part = PART_ALL;
    const char *mod = NULL;
    const Option options[] = {
        {"seeds", "N", "play seeds 1 to N, and a quarter of them for each relic (default 1000)",
         .number = &seeds, .low = 1, .high = 100000},
        {"part", "PART", "all, careful, table, difficulties or relics", .choice = &part,
         .choices = PARTS},
        mod_option(&mod),
    };
    const Usage usage = {.name = "balance",
                         .summary =
                             "Measures the game's balance. Exits with 1 if a target is missed.",
                         .options = options,
                         .option_count = COUNT_OF(options)};
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;

    Content *content = mod_load(mod, &error);

    if (!content)
        return refuse("%s", error.message);
    setvbuf(stdout, NULL, _IOLBF, 0);
    status = print_report(content, part, seeds) ? STATUS_YES : STATUS_NO;
    content_free(content);
    return status;
}
