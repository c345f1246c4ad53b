/* The colour-blind palette, on pictures of the game and the labs as three kinds of eye see them. */
#include "support/scene.h"

#include "support/eyes.h"
#include "support/studio.h"
#include "ui/house/house_view.h"
#include "ui/overlay/lab.h"

enum { MOST_COLOURS = 6 };

/* In CIE76. About 2 can just be noticed; this much reads as another colour. */
static const double LEAST_DISTANCE = 20;

static void assert_all_apart(const char *where, const SDL_Color *colours, int count)
{
    for (int eye = 0; eye < EYES; eye++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                if (eye_distance(eye, colours[a], colours[b]) < LEAST_DISTANCE)
                    fail_msg("%s, with %s: colours %d and %d are %.1f apart", where, EYE_NAMES[eye],
                             b, a, eye_distance(eye, colours[a], colours[b]));
}

static Canvas *open_colour_blind(void)
{
    Canvas *canvas = studio_open(960, 540);

    studio_settings()->colour_blind = true;
    return canvas;
}

TEST(the_simulation_confuses_what_the_usual_palette_is_known_to)
{
    assert_true(eye_distance(0, theme_colour(COLOUR_WAVE_NEXT, false),
                             theme_colour(COLOUR_WAVE_TARGET, false)) < LEAST_DISTANCE);
}

static bool shows(Photo photo, SDL_Color colour)
{
    for (int i = 0; i < photo.width * photo.height; i++)
        if (same_colour(photo.pixels[i], colour))
            return true;
    return false;
}

TEST(each_lab_is_drawn_in_colours_that_stay_apart)
{
    /* Those that stand for things of one kind. Each list ends at the background. */
    static const struct {
        LabKind lab;
        Colour colours[MOST_COLOURS];
    } KEYS[] = {
        {LAB_EXIT_CHECK,
         {COLOUR_WAVE_CURRENT, COLOUR_WAVE_NEXT, COLOUR_WAVE_BLOCKED, COLOUR_WAVE_TARGET}},
        {LAB_ROOM_MAP, {COLOUR_ROOM_START, COLOUR_ROOM_EXIT, COLOUR_KEY, COLOUR_CHEST}},
        {LAB_REGENERATION, {COLOUR_AREA_GENERATED, COLOUR_AREA_HERE, COLOUR_AREA_LEFT}},
        {LAB_REGENERATION, {COLOUR_LAID_CORRIDOR, COLOUR_LAID_ROOM, COLOUR_LAID_JOIN}},
        {LAB_SAFETY_PATH,
         {COLOUR_PATH, COLOUR_SAFETY_AREA, COLOUR_SAFETY_AREA_LATER, COLOUR_CHECKED_SHAPE,
          COLOUR_DANGER}},
    };
    const Canvas *canvas = open_colour_blind();

    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Error error;
        LabRequest request = {.save_folder = "", test_content(), .guard = true};
        Diagram *lab = lab_open(KEYS[i].lab, &request, &error);
        SDL_Color colours[MOST_COLOURS];
        int count = 0;

        lab_draw(lab, canvas);

        Photo photo = studio_photo();

        do {
            colours[count] = canvas_colour(canvas, KEYS[i].colours[count]);
            if (!shows(photo, colours[count]))
                fail_msg("%s is not drawn in colour %d", LAB_NAMES[KEYS[i].lab], count);
        } while (KEYS[i].colours[count++] != COLOUR_BACKGROUND);
        assert_all_apart(LAB_NAMES[KEYS[i].lab], colours, count);
        free(photo.pixels);
        diagram_free(lab);
    }
}

TEST(on_every_floor_a_blow_and_the_lodgers_reach_stand_out_from_the_ground_and_each_other)
{
    enum { BLOW = 2, BARE = 5, REACH = 7 }; /* columns of the top row */
    const Canvas *canvas = open_colour_blind();
    HouseView *view = house_view_new();
    Game *game = test_level("1: rat\n2: lodger\n"
                            "##########\n"
                            "#1......2#\n"
                            "#...@...>#\n"
                            "##########\n");

    for (int i = 0; i < 2; i++) {
        Creature *creature = first_of_kind(game, i ? CREATURE_LODGER : CREATURE_RAT);

        creature->aim[0] = (Panel){i ? REACH : BLOW, 1};
        creature->aim_count = 1;
        creature->intent = i ? INTENT_REACH : INTENT_STRIKE;
    }
    for (game->floor.number = 1; game->floor.number <= FLOOR_COUNT; game->floor.number++) {
        house_view_draw_world(view, canvas, game, canvas_box(canvas), (SDL_Point){0, 0}, 1);

        Photo photo = studio_photo();
        int foot = 2 * SPRITE_PANEL - 1;
        SDL_Color colours[] = {photo_at(photo, BLOW * SPRITE_PANEL + 8, foot),
                               photo_at(photo, REACH * SPRITE_PANEL + 4, foot),
                               photo_at(photo, BARE * SPRITE_PANEL + 8, foot - 8)};

        assert_all_apart(game_floor_rules(game)->title, colours, COUNT_OF(colours));
        free(photo.pixels);
    }
    house_view_free(view);
}

TEST(what_a_step_would_hit_is_never_the_colour_of_a_blow)
{
    SDL_Color colours[] = {theme_colour(COLOUR_PREVIEW, true), theme_colour(COLOUR_DANGER, true),
                           theme_colour(COLOUR_LODGER, true)};

    assert_all_apart("previews", colours, COUNT_OF(colours));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_step_would_hit_is_never_the_colour_of_a_blow),
        cmocka_unit_test(the_simulation_confuses_what_the_usual_palette_is_known_to),
        cmocka_unit_test(each_lab_is_drawn_in_colours_that_stay_apart),
        cmocka_unit_test(
            on_every_floor_a_blow_and_the_lodgers_reach_stand_out_from_the_ground_and_each_other),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
