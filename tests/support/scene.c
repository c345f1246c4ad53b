#include "support/scene.h"

#include <string.h>

#include "game/model/floor.h"
#include "game/model/item.h"

void play(Game *game, const char *moves)
{
    static const char LETTERS[] = "neswNESW."; /* in the order of Action */

    for (const char *move = moves; *move; move++) {
        if (!game_act(game, (Action)(strchr(LETTERS, *move) - LETTERS)))
            fail_msg("move %d of \"%s\" did not apply", (int)(move - moves) + 1, moves);
    }
}

static char glyph_at(const Game *game, Panel panel)
{
    bool marked = false;

    for (int i = 0; i < game->creature_count; i++)
        marked |= creature_aims_at(&game->creatures[i], panel);
    if (panel_equal(panel, game->player.at))
        return marked ? '!' : '@';
    if (creature_at(game, panel))
        return 'c';
    if (item_at(game, panel))
        return 'i';
    return (char)(marked ? '*' : floor_terrain(&game->floor, panel));
}

void assert_picture(const Game *game, const char *rows)
{
    char drawn[1024] = "\n";
    Panel panel = {0, 0};

    for (int i = 0; rows[i] && i < (int)sizeof drawn - 2; i++) {
        bool row_ends = rows[i] == '\n';

        drawn[i + 1] = (char)(row_ends ? '\n' : glyph_at(game, panel));
        panel = row_ends ? (Panel){0, panel.y + 1} : panel_toward(panel, EAST);
    }
    if (strcmp(drawn + 1, rows) != 0)
        fail_msg("expected\n%s\nbut found%s", rows, drawn);
}

void assert_event(const Game *game, EventType type)
{
    if (!game_event(game, type))
        fail_msg("no %s on turn %d", EVENT_FORMS[type].name, game->turn);
}

void assert_no_event(const Game *game, EventType type)
{
    if (game_event(game, type))
        fail_msg("%s on turn %d", EVENT_FORMS[type].name, game->turn);
}

void assert_hearts_lost(const Game *game, int hearts)
{
    assert_int_equal(game->player.most_hearts - game->player.hearts, hearts);
}

Game *skittles(ChairKind next, const char *level)
{
    Game *game = test_level(level);

    game->hand.queue[0] = next;
    game->chair_in = 1;
    for (int i = 0; i < game->creature_count; i++) {
        game->creatures[i].health = SKITTLE_HEALTH;
        game->creatures[i].stunned = 50;
    }
    return game;
}

void assert_wounds(const Game *game, const char *digits)
{
    char found[MAX_CREATURES + 1] = "";

    for (int i = 0; i < game->creature_count; i++)
        found[i] = (char)('0' + SKITTLE_HEALTH - game->creatures[i].health);
    assert_string_equal(found, digits);
}
