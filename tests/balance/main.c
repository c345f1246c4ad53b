/* The balance report, as Markdown. docs/balance.md explains each row. */
#include <math.h>
#include <stdio.h>

#include "balance/targets.h"
#include "cli/mod.h"
#include "cli/options.h"

typedef enum {
    PART_ALL,
    PART_CAREFUL,
    PART_TABLE,
    PART_GUESTS,
    PART_NIGHTS,
    PART_DIFFICULTIES,
    PART_RELICS,
    PART_CHAIRS
} Part;

static const char *const PARTS[] = {"all",          "careful", "table",  "guests", "nights",
                                    "difficulties", "relics",  "chairs", NULL};

static void print_floors(const Content *content, const Field *field)
{
    const Counts *sum = &field->sum;

    puts("\n| floor | runs that reach it | deaths | turns |\n| --- | --- | --- | --- |");
    for (int i = 0; i < FLOOR_COUNT; i++)
        printf("| %s | %d | %d | %d |\n", content->floors[i].title, field->reached[i],
               field->deaths[i], sum->floor_turns[i] / int_max(1, field->reached[i]));
    printf(
        "\nIn a run it loses %.1f hearts and finds %.1f relics. It has no wax on %.1f%% of turns, "
        "and the Lodger within %d steps on %.1f%%.\n",
        (double)sum->hearts_lost / field->runs, (double)sum->relics / field->runs,
        percent(sum->dark_turns, sum->turns), QUIET_STEPS, percent(sum->lodger_turns, sum->turns));
}

static void print_creatures(const Counts *sum)
{
    printf("\nThe hearts that each takes, in 100 runs that meet it");
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        printf("%s %s %.0f", kind ? "," : ":", CREATURE_NAMES[kind],
               percent(sum->hearts_lost_to[kind], sum->met[kind]));
    puts(".");
}

static void print_difficulties(Contestant contestant, int seeds)
{
    puts("\n| difficulty | the careful bot wins |\n| --- | --- |");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        contestant.setup.difficulty = difficulty;
        if (difficulty != DIFFICULTY_NORMAL)
            printf("| %s | %.1f%% |\n", DIFFICULTY_NAMES[difficulty],
                   percent(field_play(contestant, seeds).won, seeds));
    }
}

/* Returns the points that it adds to the wins. */
static double print_gift(Contestant contestant, const char *title, const Field *without)
{
    Field field = field_play(contestant, without->runs);
    double gain = percent(field.won - without->won, field.runs);

    printf("| %s | %+.1f | %.1f | %d |\n", title, gain,
           10 * percent(field.sum.hearts_lost, field.sum.turns), field.median_turns);
    return gain;
}

static Field print_gift_heading(Contestant contestant, int seeds, const char *what)
{
    Field field = field_play(contestant, seeds);
    double wins = percent(field.won, seeds);

    printf(
        "\n| %s | points of wins, give or take %.1f | hearts lost in 1,000 turns | turns to win |"
        "\n| --- | --- | --- | --- |\n| nothing | %.1f%% | %.1f | %d |\n",
        what, sqrt(2 * wins * (100 - wins) / seeds), wins,
        10 * percent(field.sum.hearts_lost, field.sum.turns), field.median_turns);
    return field;
}

static bool print_relics(Contestant contestant, int seeds)
{
    enum { MOST_POINTS = 15 };
    Field without = print_gift_heading(contestant, seeds, "held from the start");
    bool met = true;

    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        const RelicRules *rules = &contestant.content->relics[relic];

        contestant.gift = (Gift){GIFT_RELIC, relic};
        if (rules->price > 0)
            met &= print_gift(contestant, rules->description.title, &without) <= MOST_POINTS;
    }
    return met;
}

static void print_chairs(Contestant contestant, int seeds)
{
    Field without = print_gift_heading(contestant, seeds, "in place of two plain chairs");

    for (ChairKind kind = CHAIR_PLAIN + 1; kind < CHAIR_KIND_COUNT; kind++) {
        contestant.gift = (Gift){GIFT_CHAIRS, kind};
        print_gift(contestant, contestant.content->chairs[kind].description.title, &without);
    }
}

static bool print_report(const Content *content, Part part, int seeds)
{
    Contestant careful = {content, .setup.difficulty = DIFFICULTY_NORMAL};
    bool met = true;

    if (part <= PART_TABLE) {
        Field field = field_play(careful, seeds);

        met = targets_print_careful(content, &field);
        if (part != PART_CAREFUL)
            met &= targets_print_yardsticks(careful, &field);
        print_floors(content, &field);
        print_creatures(&field.sum);
    }
    if (part == PART_ALL || part == PART_GUESTS)
        met &= targets_print_guests(careful, seeds);
    if (part == PART_ALL || part == PART_NIGHTS)
        met &= targets_print_nights(careful, seeds);
    if (part == PART_ALL || part == PART_DIFFICULTIES)
        print_difficulties(careful, seeds);
    if (part == PART_ALL || part == PART_RELICS)
        met &= print_relics(careful, seeds);
    if (part == PART_ALL || part == PART_CHAIRS)
        print_chairs(careful, seeds);
    return met;
}

int main(int argc, char **argv)
{
    int seeds = 1000;
    int part = PART_ALL;
    const char *mod = NULL;
    const Option options[] = {
        {"seeds", "N", "play seeds 1 to N (default 1000)", .number = &seeds, .low = 1,
         .high = 100000},
        {"part", "PART", "all, careful, table, guests, nights, difficulties, relics or chairs",
         .choice = &part, .choices = PARTS},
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
