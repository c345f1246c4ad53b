#include "bot/bot.h"

#include "base/memory.h"
#include "bot/belief.h"
#include "bot/errand.h"
#include "bot/lookahead.h"
#include "bot/pilot.h"
#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/player.h"
#include "game/model/stat.h"

/* Further off than this, a creature that has marked nothing can be ignored for a turn. */
enum { WARY_STEPS = 5 };

/* Turns in one room after which the bot doubts its memory, and turns for a look at each chair. */
enum { DOUBTING_TURNS = 120, LOOKING_TURNS = 40 };

struct Bot {
    Game futures[LOOKAHEAD_TURNS + 1];
};

Bot *bot_new(void)
{
    return memory_new(1, sizeof(Bot));
}

void bot_free(Bot *bot)
{
    free(bot);
}

static bool needs_thought(const Game *belief)
{
    for (int i = 0; i < belief->creature_count; i++) {
        const Creature *creature = &belief->creatures[i];

        if (creature->aim_count > 0 || panel_steps(creature->at, belief->player.at) <= WARY_STEPS)
            return true;
    }
    return false;
}

/* The chairs of the room in turn, if it has been there so long that the nearest must be real. */
static bool find_chair_to_look_at(const Game *belief, Panel *chair)
{
    const Floor *floor = &belief->floor;
    Box room = floor_area_box(floor, floor_area_at(floor, belief->player.at));
    int panels = room.width * room.height;
    int doubted = belief->turn - belief->area_entered - DOUBTING_TURNS;
    int chairs = 0;

    for (int i = 0; doubted >= 0 && (i < panels || chairs > 0); i++) {
        *chair = (Panel){room.x + i % room.width, room.y + i % panels / room.width};
        if (floor_terrain(floor, *chair) == TERRAIN_CHAIR && chairs++ == doubted / LOOKING_TURNS)
            return true;
    }
    return false;
}

static bool flood_walk(const Game *belief, Panel goal, Flood *flood)
{
    *flood = flood_begin(&belief->floor, &WAYS_WALKING, belief->floor.bounds, goal);
    if (flood_steps(flood, belief->player.at) < FLOOD_FAR)
        return true;
    flood_end(flood);
    return false;
}

/* A remembered chair may be long gone, so when chairs seem to bar the way, go and look. */
static Flood flood_to(const Game *belief, Panel goal)
{
    Flood flood;
    Panel chair;

    if (flood_walk(belief, goal, &flood) ||
        (find_chair_to_look_at(belief, &chair) && flood_walk(belief, chair, &flood)))
        return flood;
    flood = flood_begin(&belief->floor, &WAYS_SMASHING, belief->floor.bounds, goal);
    flood_steps(&flood, belief->player.at);
    return flood;
}

/* Whether a shortest way goes on from a step, that the next chair does not come down on. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool keeps_chair_aside(const Flood *to_goal, Panel from, Direction way, int chair_in)
{
    Panel to = panel_toward(from, way);
    Descents down = flood_descents(to_goal, to, way);

    for (int i = 0; i < down.count; i++) {
        if (chair_in == 1 ? down.ways[i] != way
                          : keeps_chair_aside(to_goal, to, down.ways[i], chair_in - 1))
            return true;
    }
    return down.count == 0;
}

/* A step down the flood, clear of the next chair and of hazards if that is no longer. False if
 * there is no plain one. */
static bool stroll(const Game *game, const Flood *to_goal, Action *action)
{
    enum { FORESIGHT = 6 };
    Descents down = flood_descents(to_goal, game->player.at, game->player.facing);
    int best = -1;

    for (int i = 0; i < down.count; i++) {
        Panel to = panel_toward(game->player.at, down.ways[i]);
        Terrain terrain = known_terrain(game, to);
        int merit = (known_hazard(game, to) == HAZARD_NONE) +
                    2 * (game->chair_in > FORESIGHT || twist_holds(game, TWIST_DROPS_BEHIND) ||
                         keeps_chair_aside(to_goal, game->player.at, down.ways[i], game->chair_in));

        if (terrain != TERRAIN_CHAIR &&
            !(terrain == TERRAIN_STAIRS && creature_bars_stairs(game)) && merit > best) {
            best = merit;
            *action = action_step(down.ways[i]);
        }
    }
    return best >= 0;
}

static bool find_stairs_to_take(const Game *game, Errand errand, Action *action)
{
    *action = action_step(panel_bearing(game->player.at, errand.goal));
    return panel_steps(game->player.at, errand.goal) == 1 &&
           known_terrain(game, errand.goal) == TERRAIN_STAIRS && !creature_bars_stairs(game);
}

/* With nothing to lose and no wax for sparks, dodging would only keep it from ever finishing. With
 * no Lodger to end a stand-off either, it now and then pushes through. */
static Caution caution_in(const Game *game, Temper temper)
{
    enum { PUSH_PERIOD = 128, PUSH_TURNS = 6 };
    bool pushes = game->lodger_in == 0 && !creature_lodger(game) &&
                  game->turn % PUSH_PERIOD >= PUSH_PERIOD - PUSH_TURNS;

    if ((game->setup.invulnerable || pushes) && player_in_the_dark(game))
        return CAUTION_NONE;
    return temper == TEMPER_RECKLESS ? CAUTION_BODIES : CAUTION_FULL;
}

Action bot_choose_as(Bot *bot, const Game *game, Temper temper)
{
    if (game->phase != PHASE_HOUSE)
        return game->phase == PHASE_ROCKET ? action_steer(pilot_steer(&game->flight)) : ACTION_WAIT;

    Game *belief = &bot->futures[0];
    Action action;

    belief_form(belief, game);

    Errand errand = errand_choose(game, belief, temper);
    Flood to_goal = flood_to(belief, errand.goal);

    if (!find_stairs_to_take(game, errand, &action) &&
        (errand.furnishing || needs_thought(belief) || !stroll(game, &to_goal, &action)))
        action = lookahead_choose(
            &(Outlook){game, errand, &to_goal, caution_in(game, temper), bot->futures});
    flood_end(&to_goal);
    return action;
}

Action bot_choose(Bot *bot, const Game *game)
{
    return bot_choose_as(bot, game, TEMPER_CAREFUL);
}
