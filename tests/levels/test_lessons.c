/* Each lesson is played twice: as it is meant to be, and by someone who takes no notice of it.
 * Those moves are for the steady tables. On the game's own, a search must find a way.
 * Moves are letters: n e s w to step, N E S W to throw a spark, and a full stop to wait. */
#include "support/check.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "files/levels/level_file.h"
#include "support/games.h"

enum { LONGEST_HINT = 120, MOST_TURNS_IN_ALL = 200 }; /* five minutes, at 1.5 seconds a turn */

static const struct {
    const char *name;
    EventType shown; /* what the solution brings about */
    const char *solution, *heedless;
} LESSONS[] = {
    {"01-falling-chairs", EVENT_CREATURE_BEATEN, "eeeeewweeeeeeeeeeeeeee", "eeeeeeeee"},
    {"02-marks", EVENT_CREATURE_STRUCK, "eee.eeene.eeeesee.e.e.ensee", "eeee"},
    {"03-kicks", EVENT_CHAIR_KICKED, "eesssenwwseeeeeeeeneseennneenesssseeee", "eeeessse"},
    {"04-sparks-and-swaps", EVENT_SPARK_THROWN, "eeeeeEeeeeeeEeeeee", "eeeeee"},
    {"05-hidden-doors", EVENT_SECRET_OPENED, "eeeeeeeeeeeeeesess", "seeesseeeee"},
    {"06-keys-and-wax", EVENT_DOOR_UNLOCKED, "nneeesseeeeeeeEeeesssw", "neeensseeeeeeeeEe"},
    {"07-the-lodger", EVENT_CREATURE_MOVED, "nn..........ssssneseeeeeeneneeeeeee", "nneeeeeeee"},
};

typedef struct {
    bool seen[EVENT_TYPE_COUNT];
    Phase phase;
} Outcome;

static Game game;

static void begin(const char *name, const Content *content)
{
    Setup setup = {"lesson", .difficulty = DIFFICULTY_NORMAL};
    char path[sizeof SOURCE_FOLDER + 64];
    Level level;
    Error error;

    snprintf(path, sizeof path, SOURCE_FOLDER "/levels/lessons/%s.txt", name);
    if (!level_read(path, &level, NULL, &error) ||
        !level_play(path, &level, content, &setup, &game, &error))
        fail_msg("%s", error.message);
    assert_true(level.title[0]);
    assert_in_range(strlen(level.hint), 1, LONGEST_HINT);
    level_free(&level);
}

static Outcome play(const char *name, const char *moves)
{
    static const char LETTERS[] = "neswNESW."; /* in the order of Action */
    Outcome outcome = {0};

    begin(name, test_steady_content());
    for (; *moves; moves++) {
        game_act(&game, (Action)(strchr(LETTERS, *moves) - LETTERS));
        for (int i = 0; i < game.event_count; i++)
            outcome.seen[game.events[i].type] = true;
    }
    outcome.phase = game.phase;
    return outcome;
}

TEST(each_solution_wins_unhurt)
{
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        Outcome outcome = play(LESSONS[i].name, LESSONS[i].solution);

        if (outcome.phase != PHASE_WON || outcome.seen[EVENT_PLAYER_HURT] ||
            outcome.seen[EVENT_NOTHING] || !outcome.seen[LESSONS[i].shown])
            fail_msg("%s is not solved as it was meant to be", LESSONS[i].name);
    }
}

TEST(ignoring_a_lesson_costs_a_heart)
{
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        if (!play(LESSONS[i].name, LESSONS[i].heedless).seen[EVENT_PLAYER_HURT])
            fail_msg("%s can be ignored", LESSONS[i].name);
    }
}

TEST(these_are_all_the_lessons_and_they_are_short)
{
    size_t turns = 0;
    glob_t files;

    assert_int_equal(glob(SOURCE_FOLDER "/levels/lessons/*", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, COUNT_OF(LESSONS));
    globfree(&files);
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        turns += strlen(LESSONS[i].solution);
    assert_in_range(turns, 1, MOST_TURNS_IN_ALL);
}

enum { MOST_STATES = 1 << 17, SLOTS = 1 << 22 };

typedef struct {
    int parent;
    Action action;
} Move;

static void replay(const Game *start, const Move *moves, int last, Game *into)
{
    Action actions[MOST_TURNS_IN_ALL];
    int count = 0;

    for (; last > 0; last = moves[last].parent)
        actions[count++] = moves[last].action;
    game_copy(into, start);
    while (count > 0)
        game_act(into, actions[--count]);
}

static uint64_t mix(uint64_t hash, int value)
{
    return (hash + (uint64_t)value) * 0x9e3779b97f4a7c15U;
}

static uint64_t mix_panel(uint64_t hash, Panel panel)
{
    return mix(mix(hash, panel.x), panel.y);
}

/* States that share a slot count as one. That can lose a way, but never makes one up. */
static int slot_of(const Game *state, bool by_chairs)
{
    uint64_t hash = mix(mix_panel(0, state->player.at), state->item_count);

    for (int i = 0; i < state->floor.bounds.width * state->floor.bounds.height; i++)
        hash = mix(hash, state->floor.terrain[i] == TERRAIN_CHAIR && !by_chairs
                             ? TERRAIN_FLOOR
                             : state->floor.terrain[i]);
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *each = &state->creatures[i];

        hash =
            mix(mix(mix(mix_panel(hash, each->at), each->health), each->stunned), each->aim_count);
    }
    return (int)(mix(hash, state->chair_in <= 3 ? state->chair_in : 0) >> 32) & (SLOTS - 1);
}

/* Breadth first, from `game`. Where many chairs fall, there are too many states to tell apart by
 * their chairs. */
static bool can_be_won_unhurt(bool by_chairs)
{
    static Game from, next;
    Move *moves = memory_new(MOST_STATES, sizeof *moves);
    bool *met = memory_new(SLOTS, sizeof *met);
    bool won = false;

    for (int i = 0, count = 1; i < count && !won; i++) {
        replay(&game, moves, i, &from);
        for (Action action = 0; action <= ACTION_WAIT && from.turn < MOST_TURNS_IN_ALL; action++) {
            game_copy(&next, &from);
            if (!game_act(&next, action) || game_event(&next, EVENT_PLAYER_HURT))
                continue;
            won |= next.phase == PHASE_WON;
            if (count < MOST_STATES && !met[slot_of(&next, by_chairs)]) {
                met[slot_of(&next, by_chairs)] = true;
                moves[count++] = (Move){i, action};
            }
        }
    }
    free(moves);
    free(met);
    return won;
}

TEST(each_can_be_won_unhurt_however_the_game_is_tuned)
{
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        begin(LESSONS[i].name, test_content());
        if (!can_be_won_unhurt(false) && !can_be_won_unhurt(true))
            fail_msg("no way was found through %s", LESSONS[i].name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_wins_unhurt),
        cmocka_unit_test(ignoring_a_lesson_costs_a_heart),
        cmocka_unit_test(these_are_all_the_lessons_and_they_are_short),
        cmocka_unit_test(each_can_be_won_unhurt_however_the_game_is_tuned),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
