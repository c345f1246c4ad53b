#include "solver/beam.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/stat.h"
#include "game/rules/spark.h"
#include "solver/estimate.h"

enum { MOST_TURNS = 1024 };

/* How a state was come to: by an action, from a place in the rank before. */
typedef struct {
    uint8_t from, action;
} Link;

typedef struct {
    Game *game; /* made when first needed, and then handed round */
    int estimate;
    int cost; /* the estimate, with all that an attempt adds to it */
    Link link;
} Node;

/* The states of one turn, the cheapest first. The node after the last is spare. */
typedef struct {
    int count;
    Node nodes[BEAM_MOST_WIDTH + 1];
} Rank;

typedef struct {
    int turn, estimate;
    Link link;
} Ending;

struct Beam {
    Goal goal;
    Attempt attempt;
    Atlas atlas;
    Rank ranks[2];
    int turn;  /* of the rank that is being gone on from */
    Link next; /* to try */
    bool has_dropped;
    Ending best;
    Link trail[MOST_TURNS + 1][BEAM_MOST_WIDTH];
    uint8_t wear[MAX_PANELS];
};

Beam *beam_new(void)
{
    return memory_new(1, sizeof(Beam));
}

void beam_free(Beam *beam)
{
    for (int i = 0; i <= BEAM_MOST_WIDTH; i++) {
        free(beam->ranks[0].nodes[i].game);
        free(beam->ranks[1].nodes[i].game);
    }
    free(beam);
}

static Node *spare_copy(Rank *rank, const Game *game)
{
    Node *spare = &rank->nodes[rank->count];

    if (!spare->game)
        spare->game = memory_resize(NULL, 1, sizeof(Game));
    game_copy(spare->game, game);
    return spare;
}

static int estimate(const Beam *beam, const Game *game)
{
    return estimate_of(game, &beam->atlas) +
           (beam->goal.escapes ? 3 * STEP * goal_health_awake(game) : 0);
}

static void clear_wear(Beam *beam, const Floor *floor)
{
    memset(beam->wear, 0, (size_t)floor->bounds.width * (size_t)floor->bounds.height);
}

void beam_begin(Beam *beam, const Game *game, Goal goal, Attempt attempt)
{
    beam->goal = goal;
    beam->attempt = attempt;
    beam->attempt.turns = int_min(attempt.turns, MOST_TURNS);
    beam->turn = beam->ranks[0].count = beam->ranks[1].count = 0;
    beam->next = (Link){0};
    beam->has_dropped = false;
    atlas_draw(&beam->atlas, &game->floor);
    clear_wear(beam, &game->floor);
    spare_copy(&beam->ranks[0], game);
    beam->ranks[0].count = 1;
    beam->best = (Ending){.estimate = estimate(beam, game)};
}

static bool is_worth_trying(const Game *game, Action action)
{
    if (action == ACTION_WAIT)
        return true;

    Direction way = action_direction(action);

    if (action_is_step(action))
        return floor_terrain(&game->floor, panel_toward(game->player.at, way)) != TERRAIN_WALL;

    Panel end = spark_end(game, way);

    if (!twist_holds(game, TWIST_CONJURES))
        return creature_at(game, end) || floor_hazard(&game->floor, end) == HAZARD_PAPER;
    for (int i = 0; i < game->creature_count; i++) {
        if (panel_span(game->creatures[i].at, end) <= 2)
            return true;
    }
    return false;
}

static bool are_alike(const Game *a, const Game *b)
{
    return panel_equal(a->player.at, b->player.at) && a->chair_in == b->chair_in;
}

static void swap(Node *a, Node *b)
{
    Node held = *a;

    *a = *b;
    *b = held;
}

/* The spare node takes its place in the rank, if it has earned one. */
static void admit(Beam *beam, Rank *rank)
{
    Node *nodes = rank->nodes;
    Node *spare = &nodes[rank->count];
    int place = 0;

    while (place < rank->count && !are_alike(nodes[place].game, spare->game))
        place++;
    if (place == beam->attempt.width)
        place--;
    if (place == rank->count) {
        rank->count++;
    } else {
        beam->has_dropped = true;
        if (spare->cost >= nodes[place].cost)
            return;
        swap(&nodes[place], spare);
    }
    for (; place > 0 && nodes[place].cost < nodes[place - 1].cost; place--)
        swap(&nodes[place], &nodes[place - 1]);
}

/* Returns whether it meets the goal. */
static bool play(Beam *beam, const Game *from, Rank *rank)
{
    Node *node = spare_copy(rank, from);
    Game *game = node->game;

    if (!game_act(game, beam->next.action) || game_event(game, EVENT_PLAYER_HURT))
        return false;
    if (goal_is_met(beam->goal, game))
        return true;
    node->link = beam->next;
    node->estimate = estimate(beam, game);
    node->cost = node->estimate + 4 * beam->wear[floor_index(&game->floor, game->player.at)] +
                 random_below(&beam->attempt.random, beam->attempt.noise + 1);
    admit(beam, rank);
    return false;
}

static BeamStatus next_turn(Beam *beam)
{
    beam->ranks[beam->turn++ % 2].count = 0;
    beam->next = (Link){0};

    const Rank *rank = &beam->ranks[beam->turn % 2];

    if (rank->count == 0)
        return beam->has_dropped ? BEAM_STUCK : BEAM_HOPELESS;
    for (int i = 0; i < rank->count; i++) {
        const Node *node = &rank->nodes[i];
        uint8_t *wear = &beam->wear[floor_index(&node->game->floor, node->game->player.at)];

        beam->trail[beam->turn][i] = node->link;
        *wear += *wear < UINT8_MAX;
        if (node->estimate < beam->best.estimate)
            beam->best = (Ending){beam->turn, node->estimate, node->link};
    }
    if (beam->turn - beam->best.turn >= beam->attempt.patience)
        return BEAM_STUCK;
    return beam->turn >= beam->attempt.turns ? BEAM_RESTING : BEAM_GOING;
}

BeamStatus beam_try(Beam *beam)
{
    const Rank *rank = &beam->ranks[beam->turn % 2];
    const Game *from = rank->nodes[beam->next.from].game;

    while (!is_worth_trying(from, beam->next.action))
        beam->next.action++;
    if (play(beam, from, &beam->ranks[(beam->turn + 1) % 2])) {
        beam->best = (Ending){beam->turn + 1, 0, beam->next};
        return BEAM_ARRIVED;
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
