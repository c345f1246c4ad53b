#include "game/rules/lodger.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/rules/vitals.h"

enum { ARRIVING_TURNS = 3, LAST_FIGHT_STEPS = 7 };

/* As far as it goes. It comes from behind, so of equals it takes a room that the player knows. In
 * the last fight it keeps to the player's own. */
static bool find_far_panel(const Game *game, Panel *far)
{
    const Floor *floor = &game->floor;
    bool close = game_in_last_fight(game);
    Box range =
        close ? floor_area_box(floor, floor_area_at(floor, game->player.at)) : floor->bounds;
    Flood flood = flood_begin(floor, &WAYS_SMASHING, range, game->player.at);
    int enough = close ? LAST_FIGHT_STEPS : game_house(game)->lodger_far;
    int best = 0;
    Panel panel;

    for (int n = 0; best <= enough && flood_nth(&flood, n, &panel); n++) {
        int steps = int_min(flood_steps(&flood, panel), enough);
        int merit = steps + (steps == enough && floor_area_at(floor, panel)->visited);

        if (merit > best && creature_can_stand(game, panel)) {
            best = merit;
            *far = panel;
        }
    }
    flood_end(&flood);
    return best > 0;
}

static void form(Game *game, Creature *lodger, Panel at, int turns)
{
    game_tell(game, (Event){EVENT_CREATURE_APPEARED, at, lodger->at, lodger->id,
                            .subject = lodger->kind});
    lodger->at = at;
    lodger->awake = true;
    lodger->stunned = turns;
    lodger->aim_count = lodger->progress = 0;
    lodger->timer = game_in_last_fight(game) ? creature_rules(game, lodger)->period : 0;
    lodger->intent = INTENT_REACH;
}

void lodger_expect(Game *game)
{
    game->lodger_in =
        int_max(1, stat_of(game, STAT_LODGER_DELAY, game_house(game)->lodger_patience));
}

static void arrive(Game *game)
{
    Panel stairhead = box_centre(floor_area_box(&game->floor, &game->floor.areas[0]));
    bool has_room =
        creature_find_room(game, stairhead, &stairhead) || find_far_panel(game, &stairhead);
    Creature *lodger = has_room ? creature_add(game, CREATURE_LODGER, stairhead) : NULL;

    if (lodger) {
        form(game, lodger, stairhead, ARRIVING_TURNS);
        creature_tell(game, lodger, EVENT_CREATURE_WOKE);
    }
}

void lodger_count_down(Game *game)
{
    if (game->lodger_in == 0)
        return;
    if (player_in_the_dark(game) && game->player.has_candle)
        game->lodger_in = int_min(game->lodger_in, LODGER_WARNING_TURNS + 1);
    if (--game->lodger_in == LODGER_WARNING_TURNS)
        game_tell(game, (Event){EVENT_LODGER_NEARS, .at = game->player.at});
    if (game->lodger_in == 0)
        arrive(game);
}

void lodger_dissolve(Game *game, Creature *lodger)
{
    Panel far = lodger->at;

    if (game->phase != PHASE_HOUSE)
        return;
    creature_tell(game, lodger, EVENT_LODGER_DISSOLVED);
    find_far_panel(game, &far);
    form(game, lodger, far,
         game_in_last_fight(game) ? ARRIVING_TURNS : game_house(game)->lodger_forming_turns);
}

static void hold(Game *game, Creature *lodger, EventType why)
{
    int turns = stat_of(game, STAT_TRAP_TURNS, game_house(game)->lodger_held_turns);

    lodger->stunned = int_max(lodger->stunned, turns);
    lodger->aim_count = 0;
    creature_tell(game, lodger, why);
}

void lodger_hold(Game *game, Creature *lodger)
{
    hold(game, lodger, EVENT_LODGER_TRAPPED);
}

void lodger_shut_in(Game *game, Creature *lodger)
{
    if (!game_in_last_fight(game)) {
        hold(game, lodger, EVENT_LODGER_HELD);
        return;
    }

    int wax = player_gain_wax(game, game_house(game)->shutting_wax);

    game->shuttings--;
    game_tell(game, (Event){EVENT_LODGER_SHUT_IN, lodger->at, .id = lodger->id,
                            .subject = lodger->kind, .amount = game->shuttings});
    game_tell(game, (Event){EVENT_ITEM_TAKEN, game->player.at, .subject = ITEM_WAX, .amount = wax});
    game_score(game, creature_rules(game, lodger)->score);
    if (game->shuttings > 0) {
        lodger_dissolve(game, lodger);
        return;
    }
    lodger->health = 0;
    creature_tell(game, lodger, EVENT_CREATURE_BEATEN);
}

void lodger_begin_last_fight(Game *game)
{
    /* Any further, and a small floor might have nowhere from which a room would rearrange. */
    if (game_house(game)->regeneration_distance > AREA_LEAST_SIDE / 2 ||
        game_house(game)->shuttings == 0)
        return;
    if (!creature_lodger(game))
        arrive(game);

    Creature *lodger = creature_lodger(game);

    if (!lodger)
        return;
    game->lodger_in = 0;
    game->shuttings = game_house(game)->shuttings;
    lodger_dissolve(game, lodger);
    creature_tell(game, lodger, EVENT_LAST_FIGHT_BEGAN);
}

int lodger_fury(const Game *game)
{
    return game_in_last_fight(game) ? int_max(1, 1 + game_shuttings_in_all(game) - game->shuttings)
                                    : 0;
}
