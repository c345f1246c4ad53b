#include "game/rules/vitals.h"

#include "game/model/leg.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/model/stat.h"

void player_hurt(Game *game, const Creature *by)
{
    Player *player = &game->player;

    if (game->phase != PHASE_HOUSE)
        return;
    if (relic_held(game, RELIC_THIMBLE) && !player->thimble_spent) {
        player->thimble_spent = true;
        game_tell(game, (Event){EVENT_PLAYER_SAVED, player->at, .subject = RELIC_THIMBLE});
        return;
    }
    game_tell(game,
              (Event){EVENT_PLAYER_HURT, player->at, by->at, .subject = by->kind, .amount = 1});
    leg_add_lost_heart(game);
    player_lose_wax(game, stat_of(game, STAT_BLOW_WAX, 0));
    if (!game->setup.invulnerable && --player->hearts == 0) {
        game->phase = PHASE_DEAD;
        game->killer = by->kind;
        game_tell(game, (Event){EVENT_PLAYER_DIED, player->at, .subject = by->kind});
    }
}

int player_gain_hearts(Game *game, int hearts)
{
    hearts = int_min(hearts, game->player.most_hearts - game->player.hearts);
    game->player.hearts += hearts;
    return hearts;
}

int player_gain_wax(Game *game, int wax)
{
    wax = int_clamp(game_house(game)->wax_most - game->player.wax, 0, wax);
    game->player.wax += wax;
    return wax;
}

int player_lose_wax(Game *game, int wax)
{
    wax = player_in_the_dark(game) ? 0 : int_min(wax, game->player.wax);
    game->player.wax -= wax;
    if (wax > 0 && game->player.wax == 0)
        game_tell(game, (Event){EVENT_CANDLE_OUT, .at = game->player.at});
    return wax;
}
