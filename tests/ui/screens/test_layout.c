/* The hud, hints and cards fit every window at every size of text. */
#include "support/scene.h"

#include "support/studio.h"
#include "ui/gfx/shapes.h"
#include "ui/house/hud/card_view.h"
#include "ui/house/hud/hud.h"
#include "ui/house/words/hints.h"

static const SDL_Point SIZES[] = {{960, 540}, {1280, 720}, {1920, 1080}, {2560, 1080}};

static void at_every_size(void (*check)(const Canvas *canvas, SDL_Rect box))
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const Canvas *canvas = studio_open(SIZES[i].x, SIZES[i].y);

        for (int size = TEXT_SIZE_SMALL; size <= TEXT_SIZE_LARGE; size++) {
            studio_settings()->text_size = size;
            studio_apply();
            check(canvas, rect_inset(canvas_box(canvas), 4 * canvas->unit));
        }
    }
}

TEST(each_text_size_is_larger_than_the_last_where_there_is_room)
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        int medium = theme_unit(SIZES[i].x, SIZES[i].y, TEXT_SIZE_MEDIUM);
        bool room = SIZES[i].y >= (medium + 1) * THEME_LEAST_HEIGHT;

        assert_int_equal(theme_unit(SIZES[i].x, SIZES[i].y, TEXT_SIZE_SMALL), medium - 1);
        assert_int_equal(theme_unit(SIZES[i].x, SIZES[i].y, TEXT_SIZE_LARGE), medium + room);
    }
}

/* With every heart and relic, and a boss awake beside the player. */
static Game *laden_game(void)
{
    Game *game = test_run("layout", false);
    Creature *boss = creature_boss(game);

    game->player.hearts = game->player.most_hearts = MAX_HEARTS;
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        game->player.relics[relic] = true;
    boss->at = panel_toward(game->player.at, NORTH);
    boss->awake = true;
    return game;
}

static void check_hud(const Canvas *canvas, SDL_Rect box)
{
    static const Cues NO_CUES;
    const Game *game = laden_game();
    int side = 5 * SPRITE_PANEL * canvas->world_scale;
    SDL_Rect round_the_player = rect_centred(box, side, side);
    const char *title = game_floor_rules(game)->title;
    Hud laid = hud_lay_out(canvas, game, title, box);

    assert_false(SDL_HasIntersection(&laid.status, &round_the_player));
    assert_false(SDL_HasIntersection(&laid.place, &round_the_player));
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        assert_false(SDL_RectEmpty(&laid.relics[relic]));
        assert_true(laid.relics[relic].y + laid.relics[relic].h <
                    box.y + box.h - 3 * canvas_line_height(canvas, TEXT_BODY));
    }
    hud_draw(&laid, canvas, game, &NO_CUES, title);
    assert_true(laid.between.y > box.y);
    for (Hint hint = 0; hint < HINT_COUNT; hint++) {
        Hud with_hint = laid;
        char text[HINT_SIZE];

        hint_text(hint, canvas, text);
        hud_draw_notice(&with_hint, canvas, text, COLOUR_WAX);
        assert_in_range(with_hint.between.y, laid.between.y + 1, round_the_player.y);
    }
}

TEST(the_hud_and_hints_leave_two_panels_clear_round_the_player)
{
    at_every_size(check_hud);
}

static void draw_in_the_corner(const Canvas *canvas, const Card *card, SDL_Rect box)
{
    int side = SPRITE_PANEL * canvas->world_scale;
    SDL_Rect inner = rect_inset(box, canvas->unit);

    assert_true(text_width(canvas->font, card->title, 1) <= CARD_TITLE_WIDTH);
    card_draw_beside(canvas, card,
                     (SDL_Rect){inner.x + inner.w - side, inner.y + inner.h - side, side, side},
                     box);
}

static void check_cards(const Canvas *canvas, SDL_Rect box)
{
    Game *game = test_level("countdown: 1\n1: rat\n######\n#@.1>#\n######\n");
    Creature *creature = &game->creatures[0];
    SDL_Color blank = canvas_colour(canvas, COLOUR_GOOD);

    *creature = (Creature){.id = creature->id,
                           .at = creature->at,
                           .health = MAX_HEALTH,
                           .stunned = 9,
                           .guard = 9,
                           .spark_proof = 9,
                           .timer = 9,
                           .awake = true,
                           .aim_count = 1,
                           .aim = {creature->at}};
    shape_box(canvas, canvas_box(canvas), blank);
    for (creature->kind = 0; creature->kind < CREATURE_KIND_COUNT; creature->kind++) {
        Card card = card_for_panel(game, creature->at);

        draw_in_the_corner(canvas, &card, box);
    }
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        Card card = card_for_relic(game, relic);

        draw_in_the_corner(canvas, &card, box);
    }

    Photo photo = studio_photo();

    for (int x = 0; x < photo.width; x++)
        assert_true(same_colour(photo_at(photo, x, box.y - 1), blank) &&
                    same_colour(photo_at(photo, x, box.y + box.h), blank));
    for (int y = 0; y < photo.height; y++)
        assert_true(same_colour(photo_at(photo, box.x + box.w, y), blank));
    free(photo.pixels);
}

TEST(every_card_is_whole_and_inside_the_window)
{
    at_every_size(check_cards);
}

TEST(an_open_chest_shows_its_relics_until_one_is_taken)
{
    const Canvas *canvas = studio_open(960, 540);
    Game *game = test_level("#######\n#.....#\n#.@$..#\n#....>#\n#######\n");

    assert_false(card_draw_unasked(canvas, game, canvas_box(canvas)));
    play(game, "e");
    assert_true(card_draw_unasked(canvas, game, canvas_box(canvas)));
    game_act(game, action_step(panel_bearing(game->player.at, game->items[0].at)));
    assert_event(game, EVENT_RELIC_TAKEN);
    assert_false(card_draw_unasked(canvas, game, canvas_box(canvas)));
}

TEST(a_boss_shows_its_rule_for_the_first_few_turns)
{
    const Canvas *canvas = studio_open(960, 540);
    Game *game = test_level("1: architect\n@>...................1\n");

    assert_true(card_draw_unasked(canvas, game, canvas_box(canvas)));
    play(game, "....");
    assert_false(card_draw_unasked(canvas, game, canvas_box(canvas)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_text_size_is_larger_than_the_last_where_there_is_room),
        cmocka_unit_test(the_hud_and_hints_leave_two_panels_clear_round_the_player),
        cmocka_unit_test(every_card_is_whole_and_inside_the_window),
        cmocka_unit_test(an_open_chest_shows_its_relics_until_one_is_taken),
        cmocka_unit_test(a_boss_shows_its_rule_for_the_first_few_turns),
    };

    return cmocka_run_group_tests(tests, NULL, studio_close);
}
