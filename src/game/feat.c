#include "game/feat.h"

#include "game/model/chair.h"
#include "game/model/leg.h"
#include "game/model/player.h"

/* As feat_words.c states them. */
enum { CROWD = 3, LONG_WAY = 2, ROOMS_PASSED_BY = 2, NEAR_MISSES = 3 };

/* A feat is done if its judge says yes to any event of its type. */
typedef struct {
    EventType type;
    bool (*judge)(const Game *game, const Event *event); /* NULL if every one will do */
} Trial;

static const Event *events_end(const Game *game)
{
    return game->events + game->event_count;
}

static const Event *event_at(const Game *game, EventType type, Panel at)
{
    for (const Event *event = game->events; event < events_end(game); event++) {
        if (event->type == type && panel_equal(event->at, at))
            return event;
    }
    return NULL;
}

static bool befell(const Game *game, EventType type, int creature_id)
{
    for (const Event *event = game->events; event < events_end(game); event++) {
        if (event->type == type && event->id == creature_id)
            return true;
    }
    return false;
}

static bool was_fatal(const Game *game, const Event *hurt)
{
    const Event *next = hurt + 1;

    return next < events_end(game) && next->type == EVENT_CREATURE_BEATEN && next->id == hurt->id;
}

static const CreatureRules *victim_of(const Game *game, const Event *event)
{
    return &game->content->creatures[event->subject];
}

/* Or NULL. A stool rolls only after a step, and creatures kick only after the player has acted. */
static const Event *players_kick(const Game *game)
{
    const Event *first = game->events;

    return first->type == EVENT_CHAIR_KICKED && panel_equal(first->from, player_ahead(game)) ? first
                                                                                             : NULL;
}

static bool square_on(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_FALL && event_at(game, EVENT_CHAIR_FELL, hurt->at);
}

static bool three_at_once(const Game *game, const Event *fell)
{
    int hits = 0;

    for (const Event *event = fell; event < events_end(game); event++)
        hits += event->type == EVENT_CREATURE_HURT && event->cause == HARM_FALL &&
                panel_equal(event->from, fell->at);
    return hits >= CROWD;
}

static bool long_kick(const Game *game, const Event *hurt)
{
    const Event *kick = players_kick(game);

    return hurt->cause == HARM_KICK && kick && panel_equal(hurt->from, kick->at) &&
           panel_steps(kick->from, kick->at) >= LONG_WAY;
}

static bool free_swap(const Game *game, const Event *step)
{
    const Event *passed = event_at(game, EVENT_CREATURE_MOVED, step->from);

    return passed && panel_equal(passed->from, step->at) && !game_event(game, EVENT_PLAYER_HURT) &&
           !game_event(game, EVENT_PLAYER_SAVED);
}

static bool spark(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_SPARK && was_fatal(game, hurt);
}

static bool burst(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_BURST && was_fatal(game, hurt);
}

static bool was_blast(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_CREATURE && event_at(game, EVENT_CREATURE_BLEW_UP, hurt->from);
}

static bool lure(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_CREATURE && !was_blast(game, hurt) && was_fatal(game, hurt);
}

static bool keg_chain(const Game *game, const Event *hurt)
{
    return was_blast(game, hurt) && was_fatal(game, hurt) && victim_of(game, hurt)->blast > 0;
}

static bool was_flare(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_FLOOR && event_at(game, EVENT_CHAIR_FLARED, hurt->from);
}

static bool charge(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_FLOOR && !was_flare(game, hurt) &&
           event_at(game, EVENT_CHAIR_SHATTERED, hurt->from) &&
           befell(game, EVENT_CREATURE_STRUCK, hurt->id);
}

static bool mimic(const Game *game, const Event *hurt)
{
    return hurt->cause == HARM_KICK && victim_of(game, hurt)->disguised &&
           panel_equal(hurt->from, game->player.at);
}

static bool paper(const Game *game, const Event *hurt)
{
    const Event *met = event_at(game, EVENT_HAZARD_MET, hurt->at);

    return hurt->cause == HARM_FLOOR && met && met->subject == HAZARD_PAPER;
}

static bool wicker(const Game *game, const Event *hurt)
{
    const Event *kick = players_kick(game);

    return kick && chair_rules(game, kick->subject)->flare > 0 && was_flare(game, hurt) &&
           panel_steps(kick->at, hurt->from) <= 1;
}

static bool stool(const Game *game, const Event *hurt)
{
    const Event *roll = event_at(game, EVENT_CHAIR_KICKED, hurt->from);

    return hurt->cause == HARM_KICK && roll && event_at(game, EVENT_CHAIR_FELL, roll->from);
}

static bool throne(const Game *game, const Event *hurt)
{
    const Event *fell = event_at(game, EVENT_CHAIR_FELL, hurt->from);

    return hurt->cause == HARM_FALL && fell && chair_rules(game, fell->subject)->cross > 0 &&
           panel_steps(hurt->from, hurt->at) >= LONG_WAY;
}

static bool scrap(const Game *game, const Event *taken)
{
    (void)game;
    return taken->subject == ITEM_SCRAP;
}

static bool furnished(const Game *game, const Event *regenerated)
{
    (void)game;
    return regenerated->subject == COMEBACK_FURNISHED;
}

static bool trap(const Game *game, const Event *regenerated)
{
    return regenerated->subject == COMEBACK_TRAP &&
           (game_event(game, EVENT_LODGER_HELD) || game_event(game, EVENT_LODGER_SHUT_IN));
}

static bool short_cut(const Game *game, const Event *stairs)
{
    int passed_by = 0;

    (void)stairs;
    for (int i = 0; i < game->floor.area_count; i++)
        passed_by += !game->floor.areas[i].visited;
    return passed_by >= ROOMS_PASSED_BY;
}

static bool boss_unhurt(const Game *game, const Event *beaten)
{
    return victim_of(game, beaten)->boss && leg_is_whole(leg_now(game)) &&
           leg_now(game)->hearts_lost_to_boss == 0;
}

static bool floor_unhurt(const Game *game, const Event *stairs)
{
    (void)stairs;
    return leg_is_whole(leg_now(game)) && leg_now(game)->hearts_lost == 0;
}

static bool close_flight(const Game *game, const Event *finished)
{
    (void)finished;
    return game->flight.near_misses >= NEAR_MISSES;
}

static const Trial TRIALS[FEAT_COUNT] = {
    [FEAT_SQUARE_ON] = {EVENT_CREATURE_HURT, square_on},
    [FEAT_THREE_AT_ONCE] = {EVENT_CHAIR_FELL, three_at_once},
    [FEAT_LONG_KICK] = {EVENT_CREATURE_HURT, long_kick},
    [FEAT_FREE_SWAP] = {EVENT_PLAYER_MOVED, free_swap},
    [FEAT_SPARK] = {EVENT_CREATURE_HURT, spark},
    [FEAT_BURST] = {EVENT_CREATURE_HURT, burst},
    [FEAT_LURE] = {EVENT_CREATURE_HURT, lure},
    [FEAT_KEG_CHAIN] = {EVENT_CREATURE_HURT, keg_chain},
    [FEAT_CHARGE] = {EVENT_CREATURE_HURT, charge},
    [FEAT_MIMIC] = {EVENT_CREATURE_HURT, mimic},
    [FEAT_PAPER] = {EVENT_CREATURE_HURT, paper},
    [FEAT_WICKER] = {EVENT_CREATURE_HURT, wicker},
    [FEAT_STOOL] = {EVENT_CREATURE_HURT, stool},
    [FEAT_THRONE] = {EVENT_CREATURE_HURT, throne},
    [FEAT_SCRAP] = {EVENT_ITEM_TAKEN, scrap},
    [FEAT_SECRET] = {EVENT_SECRET_OPENED, NULL},
    [FEAT_FURNISHED] = {EVENT_AREA_REGENERATED, furnished},
    [FEAT_TRAP] = {EVENT_AREA_REGENERATED, trap},
    [FEAT_SHORT_CUT] = {EVENT_STAIRS_TAKEN, short_cut},
    [FEAT_BOSS_UNHURT] = {EVENT_CREATURE_BEATEN, boss_unhurt},
    [FEAT_FLOOR_UNHURT] = {EVENT_STAIRS_TAKEN, floor_unhurt},
    [FEAT_CLOSE_FLIGHT] = {EVENT_FLIGHT_FINISHED, close_flight},
};

bool feat_done(const Game *game, Feat feat)
{
    const Trial *trial = &TRIALS[feat];

    for (const Event *event = game->events; event < events_end(game); event++) {
        if (event->type == trial->type && (!trial->judge || trial->judge(game, event)))
            return true;
    }
    return false;
}
