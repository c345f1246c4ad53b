/* A flight as it is drawn: on one pixel grid, true to what collides, and with the gauges. */
#include "support/scene.h"

#include "game/stage.h"
#include "support/studio.h"
#include "ui/flight/flight_view.h"
#include "ui/flight/sky.h"

static const SDL_Point SIZES[] = {{960, 540}, {1280, 720}, {1001, 767}};

/* Well into the last stage, which has every kind of obstacle. */
static Game *in_flight(void)
{
    Game *game = test_run("film", true);

    stage_launch(game, FLIGHT_STAGES, COURSE_PATH);
    game->flight.tick = game->flight.course.ticks * 3 / 4;
    return game;
}

static Photo photograph(const Canvas *canvas, const Game *game)
{
    FlightView *view = flight_view_new();

    flight_view_draw(view, canvas, game, canvas_box(canvas), 1);
    flight_view_free(view);
    return studio_photo();
}

/* Clear of the words along the top and the bottom. */
static SDL_Rect open_sky(const Sky *sky)
{
    int margin = 24 * sky_grain(sky);

    return (SDL_Rect){sky->box.x, sky->box.y + margin, sky->box.w, sky->box.h - 2 * margin};
}

static bool same_at(Photo a, Photo b, int x, int y)
{
    return same_colour(photo_at(a, x, y), photo_at(b, x, y));
}

/* One obstacle alone, against the same sky with none. */
static void check_fit(const Canvas *canvas, Game *game, Obstacle obstacle)
{
    Course *course = &game->flight.course;
    Sky sky = sky_fit(canvas_box(canvas));
    SDL_Rect box = open_sky(&sky);
    Fixed slack = (Fixed)(1.5F * FIXED_ONE * (float)sky_grain(&sky) / sky.scale);
    Shape pose = obstacle_pose(&obstacle, &course->scroll, game->flight.tick);
    int inside = 0;
    int painted = 0;

    course->obstacle_count = 0;

    Photo without = photograph(canvas, game);

    course->obstacles[course->obstacle_count++] = obstacle;

    Photo with = photograph(canvas, game);

    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            Vector at = {(Fixed)(((float)x + 0.5F - sky.origin.x) * FIXED_ONE / sky.scale),
                         (Fixed)(((float)y + 0.5F - sky.origin.y) * FIXED_ONE / sky.scale)};
            bool changed = !same_at(with, without, x, y);

            if (changed && !shape_touches_disc(&pose, at, slack))
                fail_msg("%s is drawn outside its shape", OBSTACLE_KIND_NAMES[obstacle.kind]);
            if (shape_touches_disc(&pose, at, 1)) {
                inside++;
                painted += changed;
            }
        }
    }
    assert_true(inside > 1000 && painted > inside * 9 / 10);
    free(with.pixels);
    free(without.pixels);
}

TEST(each_obstacle_fills_the_shape_that_collides_and_that_the_overlay_outlines)
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Canvas *canvas = studio_open(SIZES[i].x, SIZES[i].y);
        Game *game = in_flight();

        for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
            check_fit(canvas, game,
                      (Obstacle){1 + i, kind, game->flight.tick + 50, SKY_HEIGHT / 2,
                                 30 * FIXED_ONE, .angle = FULL_TURN / 7});
    }
}

TEST(the_whole_sky_keeps_to_the_pixel_grid_of_the_house)
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Canvas *canvas = studio_open(SIZES[i].x, SIZES[i].x * 9 / 16);
        Photo photo = photograph(canvas, in_flight());
        Sky sky = sky_fit(canvas_box(canvas));
        SDL_Rect box = open_sky(&sky);
        int grain = canvas->world_scale;

        assert_true(grain > 1);
        for (int y = 0; y < box.h; y++)
            for (int x = 0; x < box.w; x++)
                if (!same_colour(photo_at(photo, box.x + x, box.y + y),
                                 photo_at(photo, box.x + x - x % grain, box.y + y - y % grain)))
                    fail_msg("%d,%d is off the grid at a width of %d", x, y, SIZES[i].x);
        free(photo.pixels);
    }
}

TEST(hearts_wax_and_score_are_shown)
{
    const Canvas *canvas = studio_open(960, 540);
    Game *game = in_flight();
    int *const figures[] = {&game->player.hearts, &game->player.wax, &game->score};

    game->score = 100;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Photo before = photograph(canvas, game);

        --*figures[i];

        Photo after = photograph(canvas, game);

        assert_true(photo_difference(before, after, canvas_box(canvas)) > 0);
        free(before.pixels);
        free(after.pixels);
    }
}

TEST(every_guest_has_a_rocket_to_ride)
{
    const Sprites *sprites = studio_open(64, 64)->sprites;

    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        assert_true(sprites_has(sprites, "rocket.%s", GUEST_NAMES[guest]));
}

static Photo after_taking_wax(const Canvas *canvas, int amount)
{
    Game *game = in_flight();
    FlightView *view = flight_view_new();

    game->flight.tick = 0;
    flight_view_note(view, canvas, game);
    for (game->flight.tick = 1; game->flight.tick <= 2 * TICKS_PER_SECOND; game->flight.tick++) {
        game->events[0] = (Event){EVENT_FLIGHT_PICKUP, .subject = ITEM_WAX, .amount = amount};
        game->event_count = game->flight.tick == 1;
        flight_view_note(view, canvas, game);
    }
    game->flight.tick--;
    flight_view_draw(view, canvas, game, canvas_box(canvas), 1);
    flight_view_free(view);
    return studio_photo();
}

TEST(what_has_been_earned_stays_on_show_after_its_notice_has_gone)
{
    const Canvas *canvas = studio_open(960, 540);
    Photo less = after_taking_wax(canvas, 15);
    Photo more = after_taking_wax(canvas, 30);

    assert_true(photo_difference(less, more, canvas_box(canvas)) > 0);
    free(less.pixels);
    free(more.pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_fills_the_shape_that_collides_and_that_the_overlay_outlines),
        cmocka_unit_test(the_whole_sky_keeps_to_the_pixel_grid_of_the_house),
        cmocka_unit_test(hearts_wax_and_score_are_shown),
        cmocka_unit_test(every_guest_has_a_rocket_to_ride),
        cmocka_unit_test(what_has_been_earned_stays_on_show_after_its_notice_has_gone),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
