#include "balance/targets.h"

#include <stdio.h>

typedef struct {
    const char *what, *unit;
    double measured;
    double low, high; /* both included; ANY for no bound */
} Row;

enum { ANY = -1000 };

static bool print_rows(const Row *rows, int count)
{
    bool all_met = true;

    for (const Row *row = rows; row < rows + count; row++) {
        bool met = row->measured >= row->low && (row->high == ANY || row->measured <= row->high);

        printf("| %s | ", row->what);
        if (row->low == ANY)
            printf("at most %g%s", row->high, row->unit);
        else if (row->high == ANY)
            printf("at least %g%s", row->low, row->unit);
        else
            printf("%g to %g%s", row->low, row->high, row->unit);
        printf(" | %.*f%s | %s |\n", row->unit[0] ? 1 : 0, row->measured, row->unit,
               met ? "met" : "missed");
        all_met &= met;
    }
    return all_met;
}

bool targets_print_careful(const Field *field)
{
    const Counts *sum = &field->sum;
    int deaths = field->runs - field->won - field->stuck;
    int worst = 0;

    for (int i = 0; i < FLOOR_COUNT; i++)
        worst = int_max(worst, field->deaths[i]);

    const Row rows[] = {
        {"the careful bot wins", "%", percent(field->won, field->runs), 45, 70},
        {"its deaths on the worst floor", "%", percent(worst, deaths), ANY, 39.9},
        {"its deaths on floor 1", "%", percent(field->deaths[0], deaths), ANY, 9.9},
        {"turns to win, median", "", field->median_turns, 700, 1100},
        {"quiet turns", "%", percent(sum->quiet_turns, sum->turns), ANY, 40},
        {"a winning run's longest lull, median", "", field->median_lull, ANY, 45},
        {"turns with a mark on or beside the player", "%", percent(sum->marked_turns, sum->turns),
         22, ANY},
        {"turns near a creature on which a chair could tell", "%",
         percent(sum->useful_turns, sum->near_turns), 15, ANY},
        {"chairs refused to keep a route", "%",
         percent(sum->chairs_refused, sum->chairs_refused + sum->chairs_fallen), 5, 35},
        {"choices in a winning run, median", "", field->median_choices, 18, ANY},
        {"those bought with wax", "", field->median_purchases, 4, ANY},
        {"wounds from other creatures", "%", percent(sum->wounds_by[HARM_CREATURE], sum->wounds),
         10, ANY},
        {"wounds from bursts", "%", percent(sum->wounds_by[HARM_BURST], sum->wounds), 4, ANY},
        {"rooms that come back other than plain", "%",
         100 - percent(sum->comebacks[COMEBACK_PLAIN], sum->regenerations), 33.4, ANY},
        {"runs with a haunted room", "%", percent(sum->runs_with[COMEBACK_HAUNTED], field->runs),
         50.1, ANY},
        {"runs with a furnished room", "%",
         percent(sum->runs_with[COMEBACK_FURNISHED], field->runs), 50.1, ANY},
        {"runs with a trap", "%", percent(sum->runs_with[COMEBACK_TRAP], field->runs), 50.1, ANY},
        {"turns with the light at its widest", "%", percent(sum->bright_turns, sum->turns), 30, 60},
        {"the Lodger's share of hearts lost", "%",
         percent(sum->hearts_lost_to[CREATURE_LODGER], sum->hearts_lost), ANY, 34.9},
        {"runs in which it is stuck", "", field->stuck, ANY, 0},
    };

    if (field->stuck > 0)
        fprintf(stderr, "the first stuck seed is %d\n", field->first_stuck);
    puts("| what | must be | measured | |\n| --- | --- | --- | --- |");
    return print_rows(rows, COUNT_OF(rows));
}

static double wins_of(Contestant contestant, Temper temper, bool skips_flights, int seeds)
{
    contestant.temper = temper;
    contestant.skips_flights = skips_flights;
    return percent(field_play(contestant, seeds).won, seeds);
}

bool targets_print_yardsticks(Contestant careful, const Field *field)
{
    int seeds = field->runs;
    IdleField idle = field_idle(careful.content, seeds);
    const Row rows[] = {
        {"it wins, skipping every flight", "%", wins_of(careful, TEMPER_CAREFUL, true, seeds), 25,
         ANY},
        {"it wins less, taking and buying at random, by", " points",
         percent(field->won, seeds) - wins_of(careful, TEMPER_WHIMSICAL, false, seeds), 10, ANY},
        {"the reckless bot wins", "%", wins_of(careful, TEMPER_RECKLESS, false, seeds), ANY, 9.9},
        {"tries at idling for 300 turns that go unhurt", "", idle.unhurt, ANY, 0},
        {"those that pay", "", idle.gained, ANY, 0},
    };

    return print_rows(rows, COUNT_OF(rows));
}
