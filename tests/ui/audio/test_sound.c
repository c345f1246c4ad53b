/* Measures what comes out of the mixer. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <glob.h>
#include <math.h>
#include <string.h>

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "support/check.h"
#include "support/games.h"
#include "support/tape.h"
#include "ui/audio/soundtrack.h"

#define ASSETS SOURCE_FOLDER "/assets"

static const double FAINTEST = 0.001; /* 60 dB below full scale */

static Sound *sound;

static int set_up(__attribute__((unused)) void **state)
{
    sound = tape_open(ASSETS);
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    tape_close(sound);
    return 0;
}

static void assert_between(const char *what, double value, double least, double most)
{
    if (!(value >= least && value <= most))
        fail_msg("%s measures %g, not %g to %g", what, value, least, most);
}

static void play_events(const Game *game)
{
    for (int i = 0; i < game->event_count; i++)
        soundtrack_play(sound, game, &game->events[i]);
}

static Loudness heard(const Game *game)
{
    play_events(game);
    return take_loudness(tape_record_effects());
}

/* Over a fifth of a second. */
static double loudest_moment(Take take)
{
    enum { MOMENT = TAPE_RATE / 5 };
    double loudest = -INFINITY;

    for (int start = 0; start + MOMENT <= take.count; start += MOMENT / 4)
        loudest = fmax(loudest, take_loudness(take_part(take, start, MOMENT)).both);
    return loudest;
}

static void for_each_effect(void (*visit)(SoundCue))
{
    glob_t files;

    assert_int_equal(glob(ASSETS "/sounds/*.ogg", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        *strrchr(files.gl_pathv[i], '.') = '\0';
        visit((SoundCue){strrchr(files.gl_pathv[i], '/') + 1, NULL, 0, SOUND_FULL_VOLUME});
    }
    globfree(&files);
}

static void check_loudness(SoundCue cue)
{
    sound_cue(sound, cue);

    Take take = tape_record_effects();

    assert_between(cue.name, loudest_moment(take), -39, -15);
    assert_between(cue.name, take_loudness(take).peak, 0.02, 0.7);
}

TEST(every_effect_is_heard_and_none_is_too_loud)
{
    for_each_effect(check_loudness);
    for (SoundEffect effect = 0; effect < SOUND_EFFECT_COUNT; effect++) {
        sound_play(sound, effect, 0);
        assert_true(take_loudness(tape_record_effects()).peak > 0.02);
    }
}

static void start(SoundCue cue)
{
    if (strstr(cue.name, "creature_beaten") || strstr(cue.name, "player_"))
        sound_cue(sound, cue);
}

TEST(a_din_does_not_clip)
{
    sound_music(sound, MUSIC_BOSS);
    tape_record(2);
    for_each_effect(start);
    assert_between("the peak", take_loudness(tape_record_effects()).peak, 0.8, 0.96);
}

/* The mixer may fill its pipe meanwhile, which lets a few more in. */
TEST(a_sound_asked_for_many_times_at_once_does_not_take_every_voice)
{
    for (int i = 0; i < 100; i++)
        sound_play(sound, SOUND_CRASH, 0);
    assert_in_range(Mix_Playing(-1), 1, Mix_AllocateChannels(-1) - 1);
}

/* A take follows its file exactly until it jumps back. The file runs on past that point, which
 * shows what a perfect join would sound like. */
static void check_seam(const char *name, Take take, Take file)
{
    enum { FADED_IN = 2 * TAPE_RATE, MATCH = 64 };
    int lag = 0;
    int seam = FADED_IN;

    while (lag < TAPE_RATE && fabs(take_loudness(take_part(take, FADED_IN + lag, MATCH)).both -
                                   take_loudness(take_part(file, FADED_IN, MATCH)).both) > 1e-6)
        lag++;
    take = take_part(take, lag, file.count);
    while (seam < file.count && take.frames[seam].left == file.frames[seam].left &&
           take.frames[seam].right == file.frames[seam].right)
        seam++;
    assert_in_range(seam, file.count - TAPE_RATE, file.count - 2);

    for (int i = seam; i < seam + 2; i++) {
        assert_between(name, take.frames[i].left - file.frames[i].left, -FAINTEST, FAINTEST);
        assert_between(name, take.frames[i].right - file.frames[i].right, -FAINTEST, FAINTEST);
    }
}

static void check_loop(const char *name, double aim)
{
    enum { PASSAGE = 6 * TAPE_RATE };
    char path[sizeof ASSETS + 32];

    snprintf(path, sizeof path, "%s/music/%s.ogg", ASSETS, name);

    Mix_Chunk *chunk = Mix_LoadWAV(path);
    Take file = {(void *)chunk->abuf, (int)(chunk->alen / sizeof(Frame))};

    sound_music(sound, name);

    Take take = tape_record(file.count / TAPE_RATE + 2);

    check_seam(name, take, file);
    assert_between(name, take_loudness(take).both, aim - 2, aim + 2);
    assert_between(name, take_loudness(take).peak, 0.05, 0.4);
    for (int at = TAPE_RATE; at + PASSAGE < take.count; at += PASSAGE)
        assert_between(name, take_loudness(take_part(take, at, PASSAGE)).both, aim - 4, aim + 4);
    Mix_FreeChunk(chunk);
    sound_music(sound, MUSIC_NONE);
    tape_record(2);
    assert_true(take_loudness(tape_record(1)).peak == 0);
}

TEST(every_loop_is_even_and_has_no_click_at_its_seam)
{
    static const char *const LOUDER[] = {MUSIC_TITLE, MUSIC_BOSS, MUSIC_LAST_FIGHT, MUSIC_FLIGHT,
                                         MUSIC_ENDING};

    for (int i = 0; i < FLOOR_COUNT; i++)
        check_loop(test_content()->floors[i].name, -33);
    for (int i = 0; i < COUNT_OF(LOUDER); i++)
        check_loop(LOUDER[i], -26);
}

TEST(one_loop_gives_way_to_another_and_wakes_the_program)
{
    sound_music(sound, "cellar");
    tape_record(2);
    sound_music(sound, MUSIC_BOSS);
    tape_record(2);
    assert_true(SDL_HasEvent(SDL_USEREVENT));
    sound_music(sound, MUSIC_BOSS);
    assert_between("the boss", take_loudness(tape_record(8)).both, -29, -24);
}

static double crash_peak(int effects, int music, bool muted)
{
    sound_set_volumes(sound, effects, music, muted);
    tape_record(1);
    sound_play(sound, SOUND_CRASH, 0);
    return take_loudness(tape_record_effects()).peak;
}

TEST(volumes_are_separate_and_mute_silences_both)
{
    double full = crash_peak(100, 100, false);

    sound_music(sound, MUSIC_TITLE);
    assert_between("half volume", crash_peak(50, 0, false) / full, 0.48, 0.52);
    assert_true(take_loudness(tape_record(1)).peak == 0);
    assert_between("music alone", crash_peak(0, 100, false), 0.05, 0.3);
    assert_true(crash_peak(100, 100, true) == 0);
}

TEST(every_event_that_matters_has_a_sound)
{
    Game *game = test_level("@.>");

    game->event_count = 1;
    for (EventType type = 0; type < EVENT_FLIGHT_BEGAN; type++) {
        const char *const *subjects = EVENT_FORMS[type].subject_names;
        bool each_its_own =
            type == EVENT_CREATURE_AIMED || type == EVENT_HAZARD_MET || type == EVENT_NOTHING;

        /* Only the Lodger's steps are heard, and items have a test of their own. */
        if (type == EVENT_CREATURE_MOVED || type == EVENT_ITEM_TAKEN)
            continue;

        /* No hazard, and an action in the wrong phase, are rightly silent. */
        int subject = type == EVENT_HAZARD_MET || type == EVENT_NOTHING;

        do {
            game->events[0] = (Event){.type = type, .subject = subject};
            if (heard(game).peak < 0.02)
                fail_msg("%s %d is silent", EVENT_FORMS[type].name, subject);
        } while (each_its_own && subjects[++subject]);
    }
}

TEST(items_are_heard_as_they_are_taken)
{
    Game *game = test_level("1: wax\n2: heart\n@k12>");

    game->player.hearts = 1;
    game->player.wax = 1;
    for (int item = 0; item < 3; item++) {
        game_act(game, ACTION_EAST);
        assert_non_null(game_event(game, EVENT_ITEM_TAKEN));
        play_events(game);
        assert_true(loudest_moment(tape_record_effects()) > -28);
    }
}

TEST(the_lodger_is_heard_on_its_own_side_before_it_is_seen)
{
    static const char *const LEVELS[] = {"1: lodger\n1...............@>",
                                         "1: lodger\n>@...............1"};

    for (int side = 0; side < COUNT_OF(LEVELS); side++) {
        Game *game = test_level(LEVELS[side]);
        const Creature *lodger = creature_lodger(game);

        while (!game_event(game, EVENT_CREATURE_MOVED))
            game_act(game, ACTION_WAIT);
        assert_false(known_creature(game, lodger));

        Loudness far = heard(game);

        assert_true(far.peak > 0.05);
        assert_true((side ? far.right - far.left : far.left - far.right) > 10);
        while (panel_span(lodger->at, game->player.at) > 5 ||
               !game_event(game, EVENT_CREATURE_MOVED))
            game_act(game, ACTION_WAIT);
        assert_true(heard(game).both > far.both + 2);
    }
}

TEST(the_lodger_is_heard_to_wake_from_any_distance)
{
    Game *game = test_level("@.>");

    game->event_count = 1;
    game->events[0] = (Event){EVENT_CREATURE_WOKE, {200, 0}, .subject = CREATURE_LODGER};
    assert_true(heard(game).peak > 0.1);
    game->events[0].subject = CREATURE_RAT;
    assert_true(heard(game).peak == 0);
}

TEST(the_music_follows_the_game)
{
    Game *game = test_run("music", false);
    Creature *boss = creature_boss(game);

    assert_string_equal(soundtrack_music(game), "cellar");
    boss->awake = true;
    assert_string_equal(soundtrack_music(game), "cellar");
    game->player.at = boss->at;
    assert_string_equal(soundtrack_music(game), MUSIC_BOSS);
    game->creature_count = 0;
    game->floor.number = FLOOR_COUNT;
    assert_string_equal(soundtrack_music(game), "attic");
    game->phase = PHASE_ROCKET;
    assert_string_equal(soundtrack_music(game), MUSIC_FLIGHT);
    game->phase = PHASE_WON;
    assert_string_equal(soundtrack_music(game), MUSIC_ENDING);
    game->phase = PHASE_DEAD;
    assert_null(soundtrack_music(game));
}

TEST(missing_files_are_silence)
{
    sound = tape_open("nowhere");
    sound_music(sound, MUSIC_TITLE);
    sound_play(sound, SOUND_CRASH, 0);
    sound_music(sound, MUSIC_BOSS);
    assert_true(take_loudness(tape_record(2)).peak == 0);
    tape_close(sound);
}

TEST(no_device_is_silence)
{
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", ASSETS "/nowhere/mix", true);
    sound = sound_open(ASSETS);
    assert_null(sound);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    sound_set_volumes(sound, 1, 1, false);
    sound_music(sound, MUSIC_TITLE);
    sound_play(sound, SOUND_CRASH, 0);
    sound_close(sound);
    SDL_Quit();
}

#define TAPED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TAPED(every_effect_is_heard_and_none_is_too_loud),
        TAPED(a_din_does_not_clip),
        TAPED(a_sound_asked_for_many_times_at_once_does_not_take_every_voice),
        TAPED(every_loop_is_even_and_has_no_click_at_its_seam),
        TAPED(one_loop_gives_way_to_another_and_wakes_the_program),
        TAPED(volumes_are_separate_and_mute_silences_both),
        TAPED(every_event_that_matters_has_a_sound),
        TAPED(items_are_heard_as_they_are_taken),
        TAPED(the_lodger_is_heard_on_its_own_side_before_it_is_seen),
        TAPED(the_lodger_is_heard_to_wake_from_any_distance),
        cmocka_unit_test(the_music_follows_the_game),
        cmocka_unit_test(missing_files_are_silence),
        cmocka_unit_test(no_device_is_silence),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
