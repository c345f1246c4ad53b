/* A turn is played out in order, and quickly. */
#include "support/scene.h"

#include "bot/bot.h"
#include "game/model/floor.h"
#include "support/studio.h"
#include "ui/gfx/shapes.h"
#include "ui/house/house_view.h"

enum { WIDTH = 426, HEIGHT = 240, LATER = 5000 };

static const char *const HALL = "1: kettle\n"
                                "#########\n"
                                "#.......#\n"
                                "#.......#\n"
                                "#.@..1..#\n"
                                "#.......#\n"
                                "#......>#\n"
                                "#########\n";

static Canvas *canvas;
static HouseView *view;
static Staging staging;

static int set_up(__attribute__((unused)) void **state)
{
    canvas = studio_open(WIDTH, HEIGHT);
    view = house_view_new();
    staging_clear(&staging);
    return 0;
}

static int tear_down(void **state)
{
    house_view_free(view);
    return studio_close(state);
}

/* The step is taken at time 0. */
static void step_east(Game *game)
{
    canvas->now = 0;
    house_view_reset(view);
    for (int i = 0; i < 2; i++) {
        if (i)
            play(game, "e");
        staging_note(&staging, game, 0);
        house_view_note(view, canvas, game);
    }
}

static Beat beat_of(const Game *game, EventType type)
{
    assert_event(game, type);
    return staging.schedule.beats[game_event(game, type) - game->events];
}

static const Game *shown_at(const Game *game, int time)
{
    canvas->now = (Uint64)time;
    return staging_show(&staging, canvas, game);
}

static Photo photograph(const Game *game, int time)
{
    canvas->now = (Uint64)time;
    house_view_draw_world(view, canvas, game, canvas_box(canvas), (SDL_Point){0, 0}, 1);
    return studio_photo();
}

static int difference(Photo a, Photo b, SDL_Rect box)
{
    int count = photo_difference(a, b, box);

    free(a.pixels);
    free(b.pixels);
    return count;
}

static SDL_Rect box_of(Panel panel)
{
    return (SDL_Rect){panel.x * SPRITE_PANEL, panel.y * SPRITE_PANEL, SPRITE_PANEL, SPRITE_PANEL};
}

static Game *boss_about_to_fall(void)
{
    Game *game = skittles(CHAIR_PLAIN, HALL);

    game->creatures[0].kind = CREATURE_BUTLER;
    game->creatures[0].health = 1;
    game->creatures[0].native = true;
    test_rules()->creatures[CREATURE_BUTLER].wax = 9;
    return game;
}

TEST(the_boss_the_stairs_and_the_loot_wait_for_the_chair)
{
    Game *game = boss_about_to_fall();

    step_east(game);

    int landing = beat_of(game, EVENT_CHAIR_FELL).travel;

    assert_true(landing > 0 && game->item_count > 0);
    assert_true(creature_bars_stairs(shown_at(game, landing - 1)));
    assert_int_equal(shown_at(game, landing - 1)->item_count, 0);
    assert_false(creature_bars_stairs(shown_at(game, landing)));
    assert_int_equal(shown_at(game, landing)->item_count, 0);
    assert_ptr_equal(shown_at(game, SCHEDULE_MOST), game);
}

TEST(any_press_finishes_the_turn_at_once)
{
    SDL_Rect stairs = box_of((Panel){7, 5});
    Game *game = boss_about_to_fall();

    step_east(game);

    Photo barred = photograph(game, 10);

    house_view_command(view, canvas, game, &(Command){COMMAND_PRESS, .control = CONTROL_AIM});
    assert_true(difference(barred, photograph(game, 10), stairs) > 40);
}

TEST(in_a_whole_run_no_wound_comes_before_its_chair_and_no_turn_takes_long)
{
    Game *game = test_run("order", true);
    Bot *bot = bot_new();
    int wounds = 0;

    while (game->phase != PHASE_WON && game->turn < 1500) {
        int arrival = 0;

        game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
        staging_note(&staging, game, 0);
        for (int i = 0; i < game->event_count; i++) {
            Beat beat = staging.schedule.beats[i];
            EventType type = game->events[i].type;

            assert_in_range(beat.start + beat.travel, 0, SCHEDULE_MOST);
            if (type == EVENT_CHAIR_FELL || type == EVENT_CHAIR_KICKED)
                arrival = beat.start + beat.travel;
            if (type == EVENT_CREATURE_HURT || type == EVENT_ITEM_DROPPED ||
                type == EVENT_CREATURE_STRUCK)
                assert_true(beat.start >= arrival);
            wounds += type == EVENT_CREATURE_HURT && arrival > 0;
        }
    }
    assert_true(wounds > 50);
    bot_free(bot);
}

static Photo photograph_landing(ChairKind kind)
{
    Game *game =
        skittles(CHAIR_PLAIN,
                 "#########\n#.......#\n#.......#\n#.@.....#\n#.......#\n#......>#\n#########\n");

    play(game, "e");
    game->events[game_event(game, EVENT_CHAIR_FELL) - game->events].subject = (int)kind;
    canvas->now = 0;
    house_view_reset(view);
    house_view_note(view, canvas, game);
    return photograph(game, 200);
}

/* Their sprites differ anyway, so this looks at the floor beside them. */
TEST(the_heavy_and_the_soft_chairs_each_mark_the_floor_in_their_own_way)
{
    static const ChairKind KINDS[] = {CHAIR_PLAIN,    CHAIR_SOFA,       CHAIR_WICKER, CHAIR_IRON,
                                      CHAIR_ARMCHAIR, CHAIR_HIGH_CHAIR, CHAIR_THRONE};
    SDL_Rect chair = rect_inset(box_of((Panel){4, 3}), -1);

    for (int one = 0; one < COUNT_OF(KINDS); one++) {
        for (int other = 0; other < one; other++) {
            Photo a = photograph_landing(KINDS[one]);
            Photo b = photograph_landing(KINDS[other]);
            int on_the_chair = photo_difference(a, b, chair);

            assert_true(difference(a, b, canvas_box(canvas)) > on_the_chair);
        }
    }
}

TEST(a_damage_number_keeps_to_the_panel_of_whoever_took_it)
{
    enum { AFTER_THE_DUST = 600 };
    Game *game = skittles(CHAIR_PLAIN, HALL);
    Panel victim = game->creatures[0].at;

    studio_settings()->reduced_motion = true;
    step_east(game);
    assert_true(
        difference(photograph(game, AFTER_THE_DUST), photograph(game, LATER), box_of(victim)) > 30);
    assert_int_equal(difference(photograph(game, AFTER_THE_DUST), photograph(game, LATER),
                                box_of(panel_toward(victim, NORTH))),
                     0);
}

TEST(a_boss_dies_at_length_unless_motion_is_reduced)
{
    enum { COMING_APART = 900, FEW_PANELS = 3 * SPRITE_PANEL * SPRITE_PANEL };
    Game *game = boss_about_to_fall();
    SDL_Rect above = {0, 0, WIDTH, 2 * SPRITE_PANEL};

    step_east(game);
    canvas->now = COMING_APART;
    assert_true(house_view_animating(view, canvas->now));
    assert_false(house_view_animating(view, LATER));

    studio_settings()->reduced_motion = true;
    game = boss_about_to_fall();
    step_east(game);
    assert_ptr_equal(shown_at(game, 0), game);
    assert_in_range(
        difference(photograph(game, COMING_APART), photograph(game, LATER), canvas_box(canvas)), 1,
        FEW_PANELS);
    assert_int_equal(difference(photograph(game, COMING_APART), photograph(game, LATER), above), 0);
}

TEST(a_notice_keeps_clear_of_the_bosss_plate)
{
    Game *game = boss_about_to_fall();

    game->creatures[0].awake = true;
    game->turn = 10;
    house_view_draw(view, canvas, game, canvas_box(canvas));

    SDL_Rect notice = house_view_free_place(view, canvas, 200, 40);

    assert_in_range(notice.y, 33 * canvas->unit, HEIGHT - notice.h);
}

#define IN_A_STUDIO(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_STUDIO(the_boss_the_stairs_and_the_loot_wait_for_the_chair),
        IN_A_STUDIO(any_press_finishes_the_turn_at_once),
        IN_A_STUDIO(in_a_whole_run_no_wound_comes_before_its_chair_and_no_turn_takes_long),
        IN_A_STUDIO(the_heavy_and_the_soft_chairs_each_mark_the_floor_in_their_own_way),
        IN_A_STUDIO(a_damage_number_keeps_to_the_panel_of_whoever_took_it),
        IN_A_STUDIO(a_boss_dies_at_length_unless_motion_is_reduced),
        IN_A_STUDIO(a_notice_keeps_clear_of_the_bosss_plate),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
