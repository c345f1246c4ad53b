/* The sprites and the font, as the real renderer draws them. */

#include "game/flight/flight.h"
#include "game/model/kinds.h"
#include "support/check.h"
#include "ui/gfx/sprites.h"
#include "ui/gfx/text.h"

#define ASSETS SOURCE_FOLDER "/assets"

enum { SIDE = 32, LEAST_DIFFERENCE = 12 };

/* The pixels that are solid. */
typedef struct {
    bool ink[SIDE][SIDE];
} Outline;

static SDL_Surface *surface;
static SDL_Renderer *renderer;
static Sprites *sprites;
static Font *font;

static int set_up(__attribute__((unused)) void **state)
{
    Error error;

    surface = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    renderer = SDL_CreateSoftwareRenderer(surface);
    sprites = sprites_load(renderer, ASSETS, &error);
    font = sprites ? text_load(renderer, ASSETS, &error) : NULL;
    if (!font)
        print_error("%s\n", error.message);
    return !font;
}

static int tear_down(__attribute__((unused)) void **state)
{
    text_free(font);
    sprites_free(sprites);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return 0;
}

/* Of what has been drawn since the last call. */
static Outline take_outline(void)
{
    Outline outline;

    SDL_RenderFlush(renderer);
    for (int i = 0; i < SIDE * SIDE; i++)
        outline.ink[i / SIDE][i % SIDE] = ((Uint32 *)surface->pixels)[i] >> 24 > 200;
    SDL_FillRect(surface, NULL, 0);
    return outline;
}

static int difference(Outline a, Outline b)
{
    int count = 0;

    for (int i = 0; i < SIDE * SIDE; i++)
        count += a.ink[i / SIDE][i % SIDE] != b.ink[i / SIDE][i % SIDE];
    return count;
}

static Outline sprite_outline(const char *group, const char *name)
{
    if (!sprites_has(sprites, "%s.%s", group, name))
        fail_msg("no sprite %s.%s", group, name);
    sprites_draw(sprites, sprites_find(sprites, "%s.%s", group, name), 0, 0, 1);
    return take_outline();
}

static Outline text_outline(const char *text)
{
    text_draw(font, text, 2, 0, (TextStyle){.scale = 1, .colour = {255, 255, 255, 255}});
    return take_outline();
}

static void assert_all_differ(const Outline *outlines, const char *const *names)
{
    for (int a = 0; names[a]; a++)
        for (int b = 0; b < a; b++)
            if (difference(outlines[a], outlines[b]) < LEAST_DIFFERENCE)
                fail_msg("%s has the shape of %s", names[a], names[b]);
}

TEST(every_creature_has_its_own_silhouette_and_three_poses)
{
    static const char *const POSES[] = {"idle", "aim", "hurt", NULL};
    Outline idle[CREATURE_KIND_COUNT];

    for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        Outline poses[COUNT_OF(POSES)];

        for (int pose = 0; POSES[pose]; pose++)
            poses[pose] = sprite_outline(CREATURE_NAMES[kind], POSES[pose]);
        for (int pose = 1; POSES[pose]; pose++)
            if (difference(poses[0], poses[pose]) < LEAST_DIFFERENCE)
                fail_msg("%s.%s looks idle", CREATURE_NAMES[kind], POSES[pose]);
        idle[kind] = poses[0];
    }
    assert_all_differ(idle, CREATURE_NAMES);
}

static void assert_group_differs(const char *group, const char *const *names)
{
    Outline outlines[RELIC_COUNT];

    for (int i = 0; names[i]; i++)
        outlines[i] = sprite_outline(group, names[i]);
    assert_all_differ(outlines, names);
}

TEST(every_relic_item_hazard_and_pickup_has_its_own_silhouette)
{
    assert_group_differs("pickup", PICKUP_KIND_NAMES);
    assert_group_differs("relic", RELIC_NAMES);
    assert_group_differs("item", ITEM_NAMES);
    assert_group_differs("hazard", HAZARD_NAMES + HAZARD_PUDDLE);
}

TEST(every_chair_has_its_own_silhouette)
{
    static const char *const KINDS[] = {"plain",    "stool",      "sofa",      "wicker", "iron",
                                        "armchair", "high_chair", "deckchair", "throne", NULL};

    assert_group_differs("chair", KINDS);
}

TEST(every_guest_has_a_silhouette_unlike_any_other_guest_or_creature)
{
    static const char *const GUESTS[] = {"sleepwalker", "governess", "porter", "conjuror", NULL};
    Outline outlines[COUNT_OF(GUESTS)];

    for (int i = 0; GUESTS[i]; i++) {
        outlines[i] = sprite_outline(GUESTS[i], "south");
        for (int kind = 0; kind < CREATURE_KIND_COUNT; kind++)
            if (difference(outlines[i], sprite_outline(CREATURE_NAMES[kind], "idle")) <
                LEAST_DIFFERENCE)
                fail_msg("%s has the shape of %s", GUESTS[i], CREATURE_NAMES[kind]);
    }
    assert_all_differ(outlines, GUESTS);
}

TEST(the_halves_of_a_sofa_meet)
{
    enum { LAST = SPRITE_PANEL - 1 };
    Outline left = sprite_outline("chair.sofa", "east");
    Outline right = sprite_outline("chair.sofa", "west");
    Outline top = sprite_outline("chair.sofa", "south");
    Outline bottom = sprite_outline("chair.sofa", "north");

    for (int i = 1; i < LAST; i++) {
        assert_true(left.ink[i][LAST] && right.ink[i][0]);
        assert_true(top.ink[LAST][i] && bottom.ink[0][i]);
    }
}

TEST(a_name_with_no_art_gives_the_question_mark)
{
    assert_false(sprites_has(sprites, "relic.%s", "kazoo"));

    Sprite missing = sprites_find(sprites, "relic.%s", "kazoo");
    Sprite unknown = sprites_find(sprites, "unknown");

    assert_true(SDL_RectEquals(&missing.source, &unknown.source));
}

TEST(a_mirrored_sprite_is_the_mirror_image)
{
    Outline east = sprite_outline("hound", "idle");

    sprites_draw(sprites, sprite_mirrored(sprites_find(sprites, "hound.idle")), 0, 0, 1);

    Outline west = take_outline();

    assert_true(difference(east, west) > 0);
    for (int y = 0; y < SPRITE_PANEL; y++)
        for (int x = 0; x < SPRITE_PANEL; x++)
            assert_int_equal(east.ink[y][x], west.ink[y][SPRITE_PANEL - 1 - x]);
}

TEST(missing_assets_are_named)
{
    Error error;

    assert_null(sprites_load(renderer, "nowhere", &error));
    assert_contains(error.message, "nowhere/atlas.png");
    assert_null(text_load(renderer, "nowhere", &error));
    assert_contains(error.message, "nowhere/font.ttf");
}

TEST(every_latin_1_character_has_a_glyph_of_its_own)
{
    enum { FIRST = '!', DELETE = 0x7F, NO_BREAK_SPACE = 0xA0, SOFT_HYPHEN = 0xAD, END = 0x100 };
    static Outline seen[END];
    int count = 0;

    seen[count++] = text_outline(" ");
    seen[count++] = text_outline("□");
    for (int code = FIRST; code < END; code++) {
        const char one_byte[] = {(char)code, 0};
        const char two_bytes[] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 0x3F)), 0};

        if ((code >= DELETE && code <= NO_BREAK_SPACE) || code == SOFT_HYPHEN)
            continue;
        seen[count] = text_outline(code < DELETE ? one_byte : two_bytes);
        for (int other = 0; other < count; other++)
            if (difference(seen[count], seen[other]) == 0)
                fail_msg("U+%04X is blank, a box, or the same as an earlier glyph", code);
        count++;
    }
}

TEST(anything_else_is_one_box)
{
    static const char *const STRANGERS[] = {"Ā", "Ж", "椅", "🪑", "\x01", "\x7F", "\xFF", "\xC3"};
    Outline box = text_outline("□");

    assert_true(difference(box, text_outline("")) > 0);
    for (int i = 0; i < COUNT_OF(STRANGERS); i++)
        assert_int_equal(difference(text_outline(STRANGERS[i]), box), 0);
}

TEST(clipped_and_wrapped_text_keeps_within_its_width)
{
    const char *text = "Crème brûlée, unaccompanied";
    TextStyle style = {.scale = 1, .colour = {255, 255, 255, 255}};

    for (int width = text_width(font, "m", 1) + 1; width < SIDE; width++) {
        assert_in_range(text_draw_clipped(font, text, 0, 0, width, style), 1, width);
        assert_int_equal(text_draw_wrapped(font, text, 0, 0, width, style),
                         text_wrapped_height(font, text, width, 1));

        Outline drawn = take_outline();

        for (int i = 0; i < SIDE * SIDE; i++)
            assert_false(drawn.ink[i / SIDE][i % SIDE] && i % SIDE >= width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_has_its_own_silhouette_and_three_poses),
        cmocka_unit_test(every_relic_item_hazard_and_pickup_has_its_own_silhouette),
        cmocka_unit_test(every_chair_has_its_own_silhouette),
        cmocka_unit_test(every_guest_has_a_silhouette_unlike_any_other_guest_or_creature),
        cmocka_unit_test(the_halves_of_a_sofa_meet),
        cmocka_unit_test(a_name_with_no_art_gives_the_question_mark),
        cmocka_unit_test(a_mirrored_sprite_is_the_mirror_image),
        cmocka_unit_test(missing_assets_are_named),
        cmocka_unit_test(every_latin_1_character_has_a_glyph_of_its_own),
        cmocka_unit_test(anything_else_is_one_box),
        cmocka_unit_test(clipped_and_wrapped_text_keeps_within_its_width),
    };

    return cmocka_run_group_tests(tests, set_up, tear_down);
}
