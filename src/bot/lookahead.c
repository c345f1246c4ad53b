#include "bot/lookahead.h"

#include <limits.h>

#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/player.h"
#include "game/model/stat.h"
#include "game/preview.h"
#include "game/rules/gate.h"
#include "game/rules/spark.h"
#include "game/step.h"
#include "game/turn.h"

/* What things are worth. */
enum {
    STEP = 10, /* nearer to the goal */
    HEART = 4000,
    CORNERED = HEART / 3, /* on a mark, with no step off it */
    WAX = 3,
    WOUND = 70,
    BOSS_WOUND = 200,
    ARRIVAL = 60,
    PICKUP = 25,
    STANDING_CHAIR = 90, /* while it is furnishing a trap */
    ELBOW_ROOM = 5,      /* each free step, and in a fight each open panel nearby */
    LODGER_STEP = 8,     /* each step nearer to it than LODGER_BERTH */
    COUNTDOWN_STEP = 6,  /* nearer to a chair, in a fight */
    DAWDLING = 6,        /* a turn that brings no chair nearer */
    DOORWAY_RESTLESS = 40,
    MOST_RESTLESS = 600, /* more than a wound that is always a turn away, and less than a heart */
};

enum {
    LODGER_BERTH = 5,
    FIGHTING_STEPS = 3,
    LOST_STEPS = 60,
    ROOMY_PANELS = 6,
    SEAT_STEPS = 4,
    SCARCE_WAX = 150,
    AMPLE_WAX = 280
};

static bool heeds_marks(const Outlook *outlook)
{
    return outlook->caution == CAUTION_FULL;
}

static int event_worth(const Outlook *outlook, const Event *event)
{
    switch (event->type) {
    case EVENT_PLAYER_HURT:
    case EVENT_PLAYER_SAVED:
        return heeds_marks(outlook) ? -HEART : 0;
    case EVENT_CREATURE_HURT:
        return event->amount *
               (outlook->game->content->creatures[event->subject].boss ? BOSS_WOUND : WOUND);
    case EVENT_CREATURE_BEATEN:
        return WOUND / 2;
    case EVENT_ITEM_TAKEN:
        return event->amount > 0 ? PICKUP : 0;
    case EVENT_CHAIR_FELL:
        return outlook->errand.furnishing * STANDING_CHAIR;
    case EVENT_CHAIR_SHATTERED:
    case EVENT_CHAIR_LIFTED:
        return outlook->errand.furnishing * -STANDING_CHAIR;
    case EVENT_AREA_ENTERED:
        return outlook->errand.furnishing * -4 * STANDING_CHAIR;
    case EVENT_PLAYER_MOVED:
    case EVENT_DOOR_UNLOCKED:
    case EVENT_SECRET_OPENED:
        return !outlook->errand.quarry && !outlook->errand.furnishing &&
                       panel_equal(event->at, outlook->errand.goal)
                   ? ARRIVAL
                   : 0;
    default:
        return 0;
    }
}

static int open_panels_round(const Game *game, Panel at)
{
    int count = 0;

    for (int y = at.y - 1; y <= at.y + 1; y++) {
        for (int x = at.x - 1; x <= at.x + 1; x++)
            count += terrain_is_walkable(floor_terrain(&game->floor, (Panel){x, y}));
    }
    return count;
}

/* Turns until a seat is needed, or more than SEAT_STEPS if no music is about to stop. */
static int turns_of_music(const Game *future)
{
    int turns = SEAT_STEPS + 1;

    for (int i = 0; i < future->creature_count; i++) {
        if (future->creatures[i].intent == INTENT_MUSIC)
            turns = int_min(turns, future->creatures[i].timer);
    }
    return turns;
}

/* When the music is about to stop, it pays to be no further from a seat than that. */
static int steps_short_of_a_seat(const Game *future)
{
    int turns = turns_of_music(future);
    Panel at = future->player.at;

    if (turns > SEAT_STEPS)
        return 0;

    int nearest = SEAT_STEPS + 1;

    for (int y = at.y - SEAT_STEPS; y <= at.y + SEAT_STEPS; y++) {
        for (int x = at.x - SEAT_STEPS; x <= at.x + SEAT_STEPS; x++) {
            if (floor_terrain(&future->floor, (Panel){x, y}) == TERRAIN_CHAIR)
                nearest =
                    int_min(nearest, int_max(0, abs(x - at.x) - 1) + int_max(0, abs(y - at.y) - 1));
        }
    }
    return int_max(0, int_min(nearest, future->chair_in) - turns);
}

/* A fuse that is at the player's heels when it blows leaves no step that is clear. */
static int steps_short_of_the_blast(const Game *future)
{
    enum { WARNING_TURNS = 3, CLEAR_STEPS = 3 };
    int short_by = 0;

    for (const Creature *each = future->creatures;
         each < future->creatures + future->creature_count; each++) {
        if (each->intent == INTENT_FUSE && each->timer <= WARNING_TURNS)
            short_by += int_max(0, CLEAR_STEPS - panel_steps(each->origin, future->player.at));
    }
    return short_by;
}

static int safety_worth(const Outlook *outlook, const Game *future)
{
    Panel at = future->player.at;
    const Creature *lodger = creature_lodger(future);
    int free_steps = 0;
    int worth = 0;

    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        Panel to = panel_toward(at, direction);

        free_steps += player_would_move(future, direction) && !creature_at(future, to) &&
                      !known_striker(future, to);
    }
    if (free_steps == 0 && known_striker(future, at))
        worth -= CORNERED;
    if (lodger && lodger->stunned == 0)
        worth -= LODGER_STEP * int_max(0, LODGER_BERTH - panel_steps(lodger->at, at));
    if (outlook->errand.quarry)
        worth += ELBOW_ROOM * int_min(open_panels_round(future, at), ROOMY_PANELS);
    worth -= WOUND * (steps_short_of_a_seat(future) + steps_short_of_the_blast(future));
    return worth + ELBOW_ROOM * int_min(free_steps, 2);
}

static int position_worth(const Outlook *outlook, const Game *future)
{
    int steps = int_min(flood_steps(outlook->to_goal, future->player.at), LOST_STEPS);
    int worth = heeds_marks(outlook) ? safety_worth(outlook, future) : 0;

    if (outlook->errand.furnishing)
        return worth - STEP * int_max(steps, FIGHTING_STEPS);
    if (!outlook->errand.quarry)
        return worth - STEP * steps;
    return worth - STEP * int_max(steps, FIGHTING_STEPS) -
           (steps <= FIGHTING_STEPS ? COUNTDOWN_STEP * int_min(future->chair_in, 4)
                                    : COUNTDOWN_STEP * 4);
}

static bool is_worth_trying(const Outlook *outlook, const Game *now, Action action)
{
    if (action == ACTION_WAIT)
        return true;

    Direction direction = action_direction(action);

    if (action_is_spark(action)) {
        const Creature *creature = creature_at(now, spark_end(now, direction));

        if (twist_holds(now, TWIST_CONJURES))
            return heeds_marks(outlook) && creature;
        return heeds_marks(outlook) && creature && !creature->spark_proof &&
               !creature_is_boss(now, creature);
    }

    Panel to = panel_toward(now->player.at, direction);
    Terrain terrain = floor_terrain(&now->floor, to);

    if (terrain == TERRAIN_PLINTH)
        return panel_equal(to, outlook->errand.goal);
    return terrain != TERRAIN_WALL && terrain != TERRAIN_STAIRS;
}

/* The belief may be wrong about a far corner of the room, but the shadow on the screen is not. */
static void heed_shadow(const Outlook *outlook, Game *future, Action action)
{
    ChairPreview shadow;

    if (action_is_step(action) &&
        preview_known_chair(outlook->game, action_direction(action), &shadow) &&
        shadow.verdict == VERDICT_ROUTE &&
        gate_judge(future, shadow.chair,
                   panel_toward(future->player.at, action_direction(action))) == VERDICT_ALLOWED)
        future->chair_in++;
}

/* A chair may be backed by something unseen. Trying it costs no turn, so a player would know. */
static bool is_a_stuck_chair(const Outlook *outlook, Game *scratch, Action action)
{
    const Game *game = outlook->game;

    if (!action_is_step(action))
        return false;

    Direction direction = action_direction(action);

    if (floor_terrain(&game->floor, panel_toward(game->player.at, direction)) != TERRAIN_CHAIR)
        return false;
    game_copy(scratch, game);
    scratch->observer = NULL;
    return !step_take(scratch, direction);
}

/* It is the clock and the money too, so the less there is, the more it is worth. */
static int wax_worth(const Game *game)
{
    return WAX * (1 + (game->player.wax < AMPLE_WAX) + (game->player.wax < SCARCE_WAX));
}

/* Plays an action in the next of the futures. Returns false if it costs no turn. */
static bool play(const Outlook *outlook, int depth, Action action, int *worth)
{
    const Game *now = &outlook->futures[depth];
    Game *future = &outlook->futures[depth + 1];

    if (!is_worth_trying(outlook, now, action))
        return false;
    game_copy(future, now);
    future->event_count = 0;
    if (depth == 0)
        heed_shadow(outlook, future, action);
    if (!turn_play(future, action))
        return false;

    const Creature *pushed = creature_at(now, future->player.at);

    *worth = wax_worth(now) * int_min(0, future->player.wax - now->player.wax);
    if (future->chair_in == now->chair_in)
        *worth -= outlook->errand.furnishing ? 3 * DAWDLING : DAWDLING;
    if (outlook->caution == CAUTION_BODIES && pushed && !pushed->stunned)
        *worth -= HEART;
    for (int i = 0; i < future->event_count; i++)
        *worth += event_worth(outlook, &future->events[i]);
    return true;
}

/* What the future at this depth is worth, if play goes on from it as well as it can. Sooner is
 * better than later, and surer. */
static int future_worth(const Outlook *outlook, int depth) // NOLINT(misc-no-recursion)
{
    const Game *future = &outlook->futures[depth];
    int here = position_worth(outlook, future);
    int best = INT_MIN;
    int worth;

    if (depth == LOOKAHEAD_TURNS || future->phase != PHASE_HOUSE)
        return future->phase == PHASE_DEAD && heeds_marks(outlook) ? here - 2 * HEART : here;
    for (Action action = 0; action <= ACTION_WAIT; action++) {
        if (play(outlook, depth, action, &worth))
            best = int_max(best, worth * 3 / 4 + future_worth(outlook, depth + 1));
    }
    return (here + 3 * best) / 4;
}

/* The longer it has been in one room, the more it mixes its play, which breaks any stand-off. */
static int restlessness(const Game *game, Action action)
{
    Random whim = {(uint64_t)game->turn * ACTION_COUNT + action};

    int lingering = game->turn - game->area_entered;

    /* In a doorway its time in one room never grows. */
    if (lingering <= 1 && floor_terrain(&game->floor, game->player.at) == TERRAIN_OPEN_DOOR)
        lingering = DOORWAY_RESTLESS;
    return random_below(&whim, int_clamp(lingering / 2, 2, MOST_RESTLESS));
}

Action lookahead_choose(const Outlook *outlook)
{
    Action choice = ACTION_WAIT;
    int best = INT_MIN;
    int worth;

    for (Action action = 0; action <= ACTION_WAIT; action++) {
        if (is_a_stuck_chair(outlook, &outlook->futures[1], action) ||
            !play(outlook, 0, action, &worth))
            continue;
        /* No future makes up for a hit that could have been avoided now. */
        if (worth <= -HEART / 2)
            worth = 4 * worth + position_worth(outlook, &outlook->futures[1]);
        else
            worth += future_worth(outlook, 1);
        worth += restlessness(outlook->game, action);
        if (worth > best) {
            best = worth;
            choice = action;
        }
    }
    return choice;
}
