#include "balance/targets.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    const char *what, *unit;
    double measured;
    double low, high; /* both included; ANY for no bound */
} Row;

enum { ANY = -1000 };

/* The leeway is a part of each bound. */
static bool is_met(Row row, double leeway)
{
    return (row.low == ANY || row.measured >= row.low * (1 - leeway)) &&
           (row.high == ANY || row.measured <= row.high * (1 + leeway));
}

static bool print_rows(const Row *rows, int count)
{
    bool all_met = true;

    for (const Row *row = rows; row < rows + count; row++) {
        bool met = is_met(*row, 0);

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

/* The rows that say how a run is paced, up to the last fight. */
typedef struct {
    Row rows[15];
} Pace;

static Pace pace_of(const Field *field)
{
    const Counts *sum = &field->sum;

    return (Pace){{
        {"turns to the last fight, median", "", field->median_turns, 700, 1100},
        {"quiet turns", "%", percent(sum->quiet_turns, sum->turns), ANY, 40},
        {"a winning run's longest lull, median", "", field->median_lull, ANY, 45},
        {"turns with a mark on or beside the player", "%", percent(sum->marked_turns, sum->turns),
         22, ANY},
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
    }};
}

/* Of a floor's bosses, the most hearts that one takes for each time it is met, over the least. */
static double worst_pair_of_bosses(const Content *content, const Counts *sum)
{
    double worst = 1;

    for (const FloorRules *floor = content->floors; floor < content->floors + FLOOR_COUNT;
         floor++) {
        double least = INFINITY;
        double most = 0;

        for (const CreatureKind *boss = floor->bosses; boss < floor->bosses + floor->boss_count;
             boss++) {
            least = fmin(least, percent(sum->hearts_lost_to[*boss], sum->met[*boss]));
            most = fmax(most, percent(sum->hearts_lost_to[*boss], sum->met[*boss]));
        }
        worst = fmax(worst, most / least);
    }
    return worst;
}

bool targets_print_careful(const Content *content, const Field *field)
{
    const Counts *sum = &field->sum;
    Pace pace = pace_of(field);
    int deaths = field->runs - field->won - field->stuck;
    int worst = 0;
    int kinds = 0;

    for (int i = 0; i < FLOOR_COUNT; i++)
        worst = int_max(worst, field->deaths[i]);
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        kinds += sum->met[kind] > 0;

    const Row rows[] = {
        {"the careful bot wins", "%", percent(field->won, field->runs), 45, 70},
        {"its deaths on the worst floor", "%", percent(worst, deaths), ANY, 39.9},
        {"its deaths on floor 1", "%", percent(field->deaths[0], deaths), ANY, 9.9},
        {"its deaths in the last fight", "%", percent(field->last_fight_deaths, deaths), 15, 35},
        {"turns of the last fight, median", "", field->median_last_fight, 60, 150},
        {"kinds of creature met", "", kinds, 32, ANY},
        {"of one winning run's kinds, those that another meets", "%", 100 * field->kinds_shared,
         ANY, 75},
        {"hearts that a boss takes, over its floor's other", " times",
         worst_pair_of_bosses(content, sum), ANY, 2},
        {"turns near a creature on which a chair could tell", "%",
         percent(sum->useful_turns, sum->near_turns), 15, ANY},
        {"chairs refused to keep a route", "%",
         percent(sum->chairs_refused, sum->chairs_refused + sum->chairs_fallen), 5, 35},
    };

    if (field->stuck > 0)
        fprintf(stderr, "the first stuck seed is %d\n", field->first_stuck);
    puts("| what | must be | measured | |\n| --- | --- | --- | --- |");

    bool met = print_rows(rows, COUNT_OF(rows));

    return print_rows(pace.rows, COUNT_OF(pace.rows)) && met;
}

static bool print_cell(Row row, double leeway)
{
    bool met = is_met(row, leeway);

    printf(" %.*f%s%s |", row.unit[0] ? 1 : 0, row.measured, row.unit, met ? "" : ", missed");
    return met;
}

bool targets_print_guests(Contestant contestant, int seeds)
{
    Pace paces[GUEST_COUNT];
    bool met = true;

    printf("\n| the pace, give or take a tenth |");
    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        printf(" %s |", GUEST_NAMES[guest]);
    printf("\n| --- | --- | --- | --- | --- |\n| wins, which must be 40 to 70%% |");
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        contestant.setup.guest = guest;

        Field field = field_play(contestant, seeds);

        paces[guest] = pace_of(&field);
        met &= print_cell((Row){"", "%", percent(field.won, seeds), 40, 70}, 0);
    }
    for (int i = 0; i < COUNT_OF(paces[0].rows); i++) {
        printf("\n| %s |", paces[0].rows[i].what);
        for (Guest guest = 0; guest < GUEST_COUNT; guest++)
            met &= print_cell(paces[guest].rows[i], 0.1);
    }
    puts("");
    return met;
}

bool targets_print_nights(Contestant contestant, int seeds)
{
    double wins[LAST_NIGHT + 1];

    puts("\n| night | the careful bot wins |\n| --- | --- |");
    for (int night = 0; night <= LAST_NIGHT; night++) {
        contestant.setup.night = night;
        wins[night] = percent(field_play(contestant, seeds).won, seeds);
        printf("| %d | %.1f%% |\n", night, wins[night]);
    }
    return wins[0] > wins[LAST_NIGHT / 2] && wins[LAST_NIGHT / 2] > wins[LAST_NIGHT] &&
           wins[LAST_NIGHT] >= 5 && wins[LAST_NIGHT] <= 25;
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
