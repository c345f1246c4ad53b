#include "game/rules/lodger.h"

#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/player.h"
#include "game/model/relic.h"
#include "game/rules/chair.h"

enum {
    STRIDE = 100,     /* the pace of one step a turn */
    WARNING_STEPS = 6 /* its reach is marked from this near */
};

static Flood flood_from_player(const Game *game)
{
    return flood_begin(&game->floor, &WAYS_SMASHING, game->floor.bounds, game->player.at);
}

/* Far enough, and if it can be, in a room that the player knows: it comes from behind. */
static bool find_far_panel(const Game *game, Panel *far)
{
    Flood flood = flood_from_player(game);
    int enough = game_house(game)->lodger_far;
    int best = 0;
    Panel panel;

    for (int n = 0; best <= enough && flood_nth(&flood, n, &panel); n++) {
        int steps = int_min(flood_steps(&flood, panel), enough);
        int merit = steps + (steps == enough && floor_area_at(&game->floor, panel)->visited);

        if (merit > best && creature_can_stand(game, panel)) {
            best = merit;
            *far = panel;
        }
    }
    flood_end(&flood);
    return best > 0;
}

static void form(Game *game, Creature *lodger, Panel at)
{
    game_tell(game, (Event){EVENT_CREATURE_APPEARED, at, lodger->at, lodger->id,
                            .subject = CREATURE_LODGER});
    lodger->at = lodger->mark = at;
    lodger->awake = true;
    lodger->stunned = game_house(game)->lodger_forming_turns;
    lodger->aim_count = lodger->timer = lodger->tally = 0;
}

void lodger_follow(Game *game)
{
    Panel far;
    Creature *lodger = find_far_panel(game, &far) ? creature_add(game, CREATURE_LODGER, far) : NULL;

    if (lodger)
        form(game, lodger, far);
}

void lodger_wake(Game *game)
{
    if (game->lodger_woken || game->setup.mode != MODE_RUN)
        return;
    game->lodger_woken = true;
    lodger_follow(game);

    const Creature *lodger = creature_of_kind(game, CREATURE_LODGER);

    if (lodger)
        creature_tell(game, lodger, EVENT_CREATURE_WOKE);
}

void lodger_dissolve(Game *game, Creature *lodger)
{
    Panel far = lodger->at;

    creature_tell(game, lodger, EVENT_LODGER_DISSOLVED);
    find_far_panel(game, &far);
    form(game, lodger, far);
}

void lodger_hold(Game *game, Creature *lodger)
{
    lodger->stunned = int_max(lodger->stunned, game_house(game)->lodger_held_turns);
    creature_tell(game, lodger, EVENT_LODGER_HELD);
}

/* The next panel of the shortest way; of equals, one with no chair or creature on it. */
static Panel next_on_the_way(const Game *game, const Flood *flood, Panel from)
{
    Direction first = panel_bearing(from, game->player.at);
    Panel next = from;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction direction = direction_turned(first, i);

        if (flood_is_downhill(flood, from, direction)) {
            next = panel_toward(from, direction);
            if (floor_terrain(&game->floor, next) != TERRAIN_CHAIR && !creature_at(game, next))
                break;
        }
    }
    return next;
}

/* It shoulders other creatures aside, so that none is a shield, and loses turns in the
 * wreck of any chair in its way. Returns whether it may walk on. */
static bool take_step(Game *game, Creature *lodger, const Flood *flood)
{
    Panel next = next_on_the_way(game, flood, lodger->at);
    Creature *other = creature_at(game, next);

    if (other == lodger)
        return false;
    lodger->facing = panel_bearing(lodger->at, next);
    if (floor_terrain(&game->floor, next) == TERRAIN_CHAIR) {
        chair_shatter(game, next);
        lodger->stunned =
            game_house(game)->lodger_chair_turns + relic_power(game, RELIC_OAK_POLISH);
    }
    if (panel_equal(next, game->player.at))
        return false;
    if (other) {
        creature_shift(game, other, lodger->at);
        other->aim_count = 0;
    }
    creature_shift(game, lodger, next);
    return lodger->stunned == 0;
}

static int pace(const Game *game, int steps_behind)
{
    const HouseRules *house = game_house(game);
    int pace = game_difficulty(game)->lodger_pace;

    /* It lets a boss have its turn. */
    if (creature_boss_holds(game, game->player.at))
        pace /= 2;
    else if (steps_behind > house->lodger_hurry_from)
        pace = int_max(pace, house->lodger_hurry_pace);
    pace = pace * (100 - relic_power(game, RELIC_SALT_CELLAR)) / 100;
    /* Nothing slows it in the dark, or a player could dodge it there for ever. */
    return player_in_the_dark(game) ? int_max(pace, house->lodger_dark_pace) : pace;
}

static void mark_reach(const Game *game, Creature *lodger)
{
    int reach = int_max(1, lodger->tally);
    Flood flood =
        flood_begin(&game->floor, &WAYS_WALKING, box_around(lodger->at, reach), lodger->at);
    Panel panel;

    for (int n = 1; lodger->aim_count < MAX_AIM && flood_nth(&flood, n, &panel) &&
                    flood_steps(&flood, panel) <= reach;
         n++)
        lodger->aim[lodger->aim_count++] = panel;
    flood_end(&flood);
}

static void pursue(Game *game, Creature *lodger)
{
    Flood flood = flood_from_player(game);

    if (flood_steps(&flood, lodger->at) < FLOOD_FAR) {
        while (lodger->tally > 0 && take_step(game, lodger, &flood))
            lodger->tally--;
    }

    int behind = flood_steps(&flood, lodger->at);
    int saved = lodger->timer % STRIDE + pace(game, behind);

    flood_end(&flood);
    lodger->timer = saved % STRIDE;
    lodger->tally = saved / STRIDE;
    if (behind <= WARNING_STEPS && lodger->stunned == 0)
        mark_reach(game, lodger);
}

static void act(Game *game, Creature *lodger)
{
    bool in_reach = creature_aims_at(lodger, game->player.at);

    lodger->aim_count = 0;
    lodger->spark_proof = int_max(0, lodger->spark_proof - 1);
    lodger->guard = int_max(0, lodger->guard - 1);
    if (in_reach) {
        creature_tell(game, lodger, EVENT_CREATURE_STRUCK);
        player_hurt(game, lodger);
        lodger_dissolve(game, lodger);
        return;
    }
    if (lodger->stunned > 0) {
        lodger->stunned--;
        lodger->tally = 0;
    }
    if (lodger->stunned == 0)
        pursue(game, lodger);
}

void lodgers_act(Game *game)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].kind == CREATURE_LODGER)
            act(game, &game->creatures[i]);
    }
}
