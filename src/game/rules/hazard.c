#include "game/rules/hazard.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"

enum { TRAPPED_TURNS = 2, MOST_BURNING = 64 };

static void tell_met(Game *game, Panel at)
{
    game_tell(game, (Event){EVENT_HAZARD_MET, at, .subject = floor_hazard(&game->floor, at)});
}

static void use_up(Game *game, Panel at)
{
    tell_met(game, at);
    floor_set_hazard(&game->floor, at, HAZARD_NONE);
}

static void wake_the_room(Game *game)
{
    Box room = floor_area_box(&game->floor, floor_area_at(&game->floor, game->player.at));

    for (int i = 0; i < game->creature_count; i++) {
        if (box_holds(room, game->creatures[i].at))
            creature_wake(game, &game->creatures[i]);
    }
}

void hazard_meet_player(Game *game)
{
    Hazard hazard = player_hazard(game);

    if (hazard == HAZARD_PUDDLE || hazard == HAZARD_GLASS || hazard == HAZARD_WEB)
        tell_met(game, game->player.at);
    if (hazard == HAZARD_PUDDLE)
        player_lose_wax(game, game_house(game)->puddle_wax);
    if (hazard == HAZARD_GLASS)
        wake_the_room(game);
}

void hazard_meet_creature(Game *game, Creature *creature)
{
    const CreatureRules *rules = creature_rules(game, creature);
    Panel at = creature->at;
    Hazard hazard = floor_hazard(&game->floor, at);

    if (rules->flies || rules->boss || hazard == rules->ignores)
        return;
    if (hazard == HAZARD_GREASE) {
        tell_met(game, at);
        wound(game, creature, (Blow){HARM_FLOOR, at, .stun = 1});
    } else if (hazard == HAZARD_GLASS) {
        use_up(game, at);
        wound(game, creature, (Blow){HARM_FLOOR, at, .damage = 1});
    } else if (hazard == HAZARD_WEB) {
        use_up(game, at);
        wound(game, creature, (Blow){HARM_FLOOR, at, .stun = TRAPPED_TURNS});
    }
}

void hazard_meet_spark(Game *game, Panel at)
{
    Panel burning[MOST_BURNING] = {at};
    int count = 1;

    if (floor_hazard(&game->floor, at) != HAZARD_PAPER)
        return;
    use_up(game, at);
    for (int i = 0; i < count; i++) {
        wound_panel(game, burning[i], (Blow){HARM_FLOOR, burning[i], .damage = 2, .stun = 1});
        for (Direction side = NORTH; side < DIRECTION_COUNT && count < MOST_BURNING; side++) {
            Panel next = panel_toward(burning[i], side);

            if (floor_hazard(&game->floor, next) == HAZARD_PAPER) {
                use_up(game, next);
                burning[count++] = next;
            }
        }
    }
}
