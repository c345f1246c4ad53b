/* Each lab's picture against its legend, all along its timeline and when it fails. */
#include "support/check.h"

#include "support/diagrams.h"
#include "support/studio.h"

/* Fewer pixels of a colour than this may be a sprite's. */
enum { LEAST_PATCH = 40, STEPS_TRIED = 12 };

/* Those of the ground, and of writing. */
static const Colour UNLISTED[] = {COLOUR_BACKGROUND, COLOUR_PANEL, COLOUR_BORDER,
                                  COLOUR_PLAN_WALL,  COLOUR_TEXT,  COLOUR_TEXT_DIM,
                                  COLOUR_BLACK,      COLOUR_WHITE};

static bool lists(const Legend *legend, const Canvas *canvas, SDL_Color colour)
{
    for (const Legend *entry = legend; entry && entry->label; entry++) {
        if (entry->swatch != SWATCH_ART &&
            same_colour(canvas_colour(canvas, entry->colour), colour))
            return true;
    }
    return false;
}

static bool is_explained(const Diagram *lab, const Canvas *canvas, SDL_Color colour)
{
    for (int i = 0; i < COUNT_OF(UNLISTED); i++) {
        if (same_colour(canvas_colour(canvas, UNLISTED[i]), colour))
            return true;
    }
    return lists(lab->legend, canvas, colour) || lists(lab->more_legend, canvas, colour);
}

static void assert_explained(Diagram *lab, const Canvas *canvas, SDL_Rect box)
{
    diagram_draw_picture(lab, canvas, box);

    Photo photo = studio_photo();

    for (Colour each = 0; each < COLOUR_COUNT; each++) {
        SDL_Color colour = canvas_colour(canvas, each);
        int count = 0;

        if (is_explained(lab, canvas, colour))
            continue;
        for (int y = 0; y < box.h; y++) {
            for (int x = 0; x < box.w; x++)
                count += same_colour(photo_at(photo, x, y), colour);
        }
        if (count >= LEAST_PATCH)
            fail_msg("%s, step %d: colour %d is not in the legend", lab->kind->words->title,
                     lab->timeline.step, each);
    }
    free(photo.pixels);
}

/* The box is too small for most art, so that colours stand in for it. */
TEST(every_colour_of_a_picture_is_in_its_legend)
{
    const Canvas *canvas = studio_open(240, 200);

    for (LabKind kind = 0; kind < LAB_COUNT; kind++) {
        Diagram *lab = open_lab(kind, NULL);
        Error error;

        for (int i = 0; i <= STEPS_TRIED; i++) {
            assert_true(lab_go_to(lab, lab->timeline.last * i / STEPS_TRIED, &error));
            assert_explained(lab, canvas, canvas_box(canvas));
        }
        press(lab, CONTROL_SHOW_FAILING);
        assert_explained(lab, canvas, canvas_box(canvas));
        diagram_free(lab);
    }
}

TEST(no_two_things_in_the_plan_of_regeneration_share_a_colour)
{
    const Canvas *canvas = studio_open(240, 200);
    Diagram *lab = open_lab(LAB_REGENERATION, NULL);

    diagram_draw_picture(lab, canvas, canvas_box(canvas));

    const Legend *lists_shown[] = {lab->legend, lab->more_legend};
    SDL_Color filled[COLOUR_COUNT];
    int count = 0;

    for (int list = 0; list < COUNT_OF(lists_shown); list++) {
        for (const Legend *entry = lists_shown[list]; entry->label; entry++) {
            assert_int_not_equal(entry->swatch, SWATCH_ART);
            filled[count] = canvas_colour(canvas, entry->colour);
            for (int i = 0; entry->swatch == SWATCH_BOX && i < count; i++)
                assert_false(same_colour(filled[i], filled[count]));
            count += entry->swatch == SWATCH_BOX;
        }
    }
    diagram_free(lab);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_of_a_picture_is_in_its_legend),
        cmocka_unit_test(no_two_things_in_the_plan_of_regeneration_share_a_colour),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
