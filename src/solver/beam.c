#include "solver/beam.h"

#include "base/memory.h"
#include "game/model/floor.h"
#include "game/turn.h"
#include "solver/estimate.h"
#include "solver/means.h"
#include "solver/moves.h"
#include "solver/rank.h"

enum {
    MOST_TURNS = 1024,
    WEAR = STEP / 4,
    FOE_HEALTH = 3 * STEP, /* when the goal is to end a fight */
};

typedef struct {
    int turn, estimate;
    Link link;
} Ending;

struct Beam {
    Goal goal;
    Attempt attempt;
    Bearings bearings;
    Rank ranks[2]; /* for even turns and odd ones */
    int turn;      /* of the rank that is being gone on from */
    Link next;     /* to try */
    bool kept_all;
    Ending best;
    Link trail[MOST_TURNS + 1][RANK_MOST_WIDTH];
    /* How often each panel has been stood on. It adds to the cost, and so fills any hollow in the
     * estimate until the beam spills out. */
    uint8_t wear[MAX_PANELS];
};

Beam *beam_new(void)
{
    return memory_new(1, sizeof(Beam));
}

void beam_free(Beam *beam)
{
    rank_free(&beam->ranks[0]);
    rank_free(&beam->ranks[1]);
    free(beam);
}

static Rank *rank_on(Beam *beam, int turn)
{
    return &beam->ranks[turn % 2];
}

static uint8_t *wear_underfoot(Beam *beam, const Game *game)
{
    return &beam->wear[floor_index(&game->floor, game->player.at)];
}

static int estimate(const Beam *beam, const Game *game)
{
    return estimate_of(game, &beam->bearings) +
           (beam->goal.escapes ? FOE_HEALTH * goal_health_awake(game) : 0);
}

void beam_begin(Beam *beam, const Game *game, Goal goal, Attempt attempt)
{
    Box bounds = game->floor.bounds;

    beam->goal = goal;
    beam->attempt = attempt;
    bearings_take(&beam->bearings, game, attempt.thorough);
    beam->turn = beam->ranks[0].count = beam->ranks[1].count = 0;
    beam->next = (Link){0};
    beam->kept_all = true;
    beam->best = (Ending){.estimate = estimate(beam, game)};
    memset(beam->wear, 0, (size_t)bounds.width * (size_t)bounds.height);
    rank_spare(&beam->ranks[0], game);
    rank_admit(&beam->ranks[0], 1);
}

/* Only the half of a turn that can hurt. The other half is for the states that are kept. */
static bool plays_unhurt(Game *game, Action action)
{
    game->event_count = 0;
    return turn_play(game, action) && !game_event(game, EVENT_PLAYER_HURT);
}

static uint32_t mixed(uint32_t hash, int number)
{
    return (hash + (uint32_t)number) * 2654435761U;
}

/* States are alike if the player stands on one panel with one countdown. That spreads a beam over a
 * room; but in a crowded doorway it matters more where the creatures are. */
static uint32_t niche_of(const Game *game, bool fussy)
{
    uint32_t niche = mixed(mixed(0, floor_index(&game->floor, game->player.at)), game->chair_in);

    for (const Creature *each = game->creatures;
         fussy && each < game->creatures + game->creature_count; each++)
        niche = mixed(mixed(niche, floor_index(&game->floor, each->at)),
                      each->health + each->stunned * MAX_HEALTH);
    return niche;
}

static void weigh(Beam *beam, Node *node)
{
    Attempt *attempt = &beam->attempt;

    node->niche = niche_of(node->game, attempt->fussy);
    node->estimate = estimate(beam, node->game);
    node->cost = node->estimate - means_of(node->game, attempt->fancy) * attempt->thrift / 100 +
                 WEAR * *wear_underfoot(beam, node->game) +
                 random_below(&attempt->random, attempt->noise + 1);
}

static BeamStatus end_at(Beam *beam, int turn, const Node *node, BeamStatus status)
{
    beam->best = (Ending){turn, node->estimate, node->link};
    return status;
}

static BeamStatus next_turn(Beam *beam)
{
    rank_on(beam, beam->turn++)->count = 0;
    beam->next = (Link){0};

    const Rank *rank = rank_on(beam, beam->turn);

    if (rank->count == 0)
        return beam->kept_all ? BEAM_HOPELESS : BEAM_STUCK;
    for (const Node *node = rank->nodes; node < rank->nodes + rank->count; node++) {
        uint8_t *wear = wear_underfoot(beam, node->game);

        turn_settle(node->game);
        if (goal_is_met(beam->goal, node->game))
            return end_at(beam, beam->turn, node, BEAM_ARRIVED);
        if (bearings_are_stale(&beam->bearings, node->game))
            return end_at(beam, beam->turn, node, BEAM_RESTING);
        if (node->estimate < beam->best.estimate)
            beam->best = (Ending){beam->turn, node->estimate, node->link};
        beam->trail[beam->turn][node - rank->nodes] = node->link;
        *wear += *wear < UINT8_MAX;
    }
    if (beam->turn - beam->best.turn >= beam->attempt.patience)
        return BEAM_STUCK;
    return beam->turn == MOST_TURNS || beam->best.estimate <= beam->attempt.target ? BEAM_RESTING
                                                                                   : BEAM_GOING;
}

BeamStatus beam_try(Beam *beam)
{
    const Rank *rank = rank_on(beam, beam->turn);
    Rank *onward = rank_on(beam, beam->turn + 1);
    const Game *from = rank->nodes[beam->next.from].game;
    Node *node = rank_spare(onward, from);

    while (!move_is_worth_trying(from, beam->next.action))
        beam->next.action++;
    node->link = beam->next;
    if (plays_unhurt(node->game, node->link.action)) {
        if (node->game->phase != PHASE_HOUSE)
            return end_at(beam, beam->turn + 1, node, BEAM_ARRIVED);
        weigh(beam, node);
        beam->kept_all &= rank_admit(onward, beam->attempt.width);
    }
    if (beam->next.action++ == ACTION_WAIT)
        beam->next = (Link){.from = beam->next.from + 1};
    return beam->next.from < rank->count ? BEAM_GOING : next_turn(beam);
}

int beam_retrace(const Beam *beam, Line *line)
{
    Action *actions = line_extend(line, beam->best.turn);
    Link link = beam->best.link;

    for (int turn = beam->best.turn - 1; turn >= 0; turn--) {
        actions[turn] = link.action;
        link = beam->trail[turn][link.from];
    }
    return beam->best.estimate;
}
