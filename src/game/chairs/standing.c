#include "game/chairs/standing.h"

#include "game/chairs/crash.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/rules/gate.h"

void chair_set(Game *game, Panel at)
{
    if (creature_can_stand(game, at) && gate_try_block(game, chair_plain(at)) == VERDICT_ALLOWED)
        game_tell(game, (Event){EVENT_CHAIR_SET, .at = at});
}

void chairs_forget(Game *game, Box box)
{
    int before = game->chair_count;

    game->chair_count = 0;
    for (const Chair *chair = game->chairs; chair < game->chairs + before; chair++) {
        if (!box_holds(box, chair->at) && !box_holds(box, chair->other))
            game->chairs[game->chair_count++] = *chair;
    }
}

Chair chair_lift(Game *game, Panel at)
{
    Chair chair = chair_at(game, at);

    floor_set_terrain(&game->floor, at, TERRAIN_FLOOR);
    chairs_forget(game, box_around(at, 0));
    return chair_is_wide(chair) ? chair_plain(at) : chair;
}

void chair_break(Game *game, Chair chair)
{
    game_tell(game, (Event){EVENT_CHAIR_SHATTERED, .at = chair.at});
    if (chair_rules(game, chair.kind)->flare > 0)
        crash_flare(game, chair);
}

void chair_shatter(Game *game, Panel at)
{
    chair_break(game, chair_lift(game, at));
}

void chair_take(Game *game, Panel at, CreatureKind taker)
{
    chair_lift(game, at);
    game_tell(game, (Event){EVENT_CHAIR_TAKEN, at, .subject = taker});
}

static void expire(Game *game, Chair chair)
{
    chair_lift(game, chair.at);
    chair_lift(game, chair.other);
    if (chair_rules(game, chair.kind)->flare > 0)
        crash_flare(game, chair);
    else
        game_tell(game, (Event){EVENT_CHAIR_FOLDED, .at = chair.at});
}

void chairs_age(Game *game)
{
    /* From the end, since the list closes up behind one that goes. */
    for (int i = game->chair_count - 1; i >= 0; i = int_min(i, game->chair_count) - 1) {
        Chair *chair = &game->chairs[i];

        if (chair->turns > 0 && --chair->turns == 0)
            expire(game, *chair);
    }
}
