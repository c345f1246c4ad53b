#include "balance/idling.h"

#include "balance/playthrough.h"
#include "base/memory.h"
#include "bot/bot.h"
#include "game/model/floor.h"
#include "game/model/stat.h"

enum { LATEST_START = 500 };

typedef struct {
    int wax, score, others;
} Riches;

static bool can_begin(const Game *game, Idling idling)
{
    if (game->phase != PHASE_HOUSE)
        return false;
    if (idling == IDLE_DOOR)
        return game_event(game, EVENT_AREA_ENTERED);
    return idling == IDLE_WAITING ||
           (game_event(game, EVENT_PLAYER_MOVED) &&
            terrain_is_walkable(floor_terrain(&game->floor, game->player.left)));
}

/* The game is invulnerable, so that every seed gets there and every blow is counted. */
static void play_until(Game *game, Idling idling, int turn)
{
    Bot *bot = bot_new();

    while (game->phase != PHASE_WON && (game->turn < turn || !can_begin(game, idling)))
        game_act(game, game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game));
    bot_free(bot);
}

static bool is_at_hand(const Game *game, Panel panel)
{
    const Area *area = floor_area_at(&game->floor, panel);

    return area == floor_area_at(&game->floor, game->player.at) ||
           area == floor_area_at(&game->floor, game->player.left);
}

/* What a room has yet to give, once only. */
static void add_promises(Riches *riches, const Game *game, const Area *area)
{
    const HouseRules *house = game_house(game);

    riches->others += !area->offered + !area->spent[COMEBACK_FURNISHED];
    if (!area->spent[COMEBACK_FURNISHED])
        riches->wax += stat_scaled(game, STAT_GIFT_PERCENT, house->gift_wax);
}

static Riches riches_at_hand(const Game *game)
{
    Riches riches = {0};

    for (const Area *area = game->floor.areas; area < game->floor.areas + game->floor.area_count;
         area++) {
        if (is_at_hand(game, box_centre(floor_area_box(&game->floor, area))))
            add_promises(&riches, game, area);
    }
    for (int i = 0; i < game->item_count; i++) {
        if (is_at_hand(game, game->items[i].at)) {
            riches.wax += game->items[i].amount;
            riches.others += game->items[i].kind != ITEM_WAX;
        }
    }
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        const CreatureRules *rules = &game->content->creatures[creature->kind];

        if (is_at_hand(game, creature->at)) {
            int wax = creature->native * stat_of(game, STAT_BURST_WAX, rules->wax) +
                      creature->strong * game_house(game)->strong_wax;

            riches.wax += stat_scaled(game, STAT_SPOILS_PERCENT, wax);
            riches.score += (creature->native + creature->strong) * rules->score;
            riches.others += rules->boss;
        }
    }
    return riches;
}

static void take_from(Riches *riches, const Event *event)
{
    if (event->type == EVENT_ITEM_TAKEN && event->subject == ITEM_WAX)
        riches->wax -= event->amount;
    else if (event->type == EVENT_ITEM_TAKEN || event->type == EVENT_RELIC_TAKEN)
        riches->others--;
}

IdleResult idling_try(const Content *content, Idling idling, int seed)
{
    Game *game = memory_new(1, sizeof *game);
    IdleResult result = {.went_unhurt = true};

    playthrough_begin(
        game,
        &(Contestant){content, .setup = {.difficulty = DIFFICULTY_NORMAL, .invulnerable = true}},
        seed);
    play_until(game, idling, seed * 37 % LATEST_START);

    Riches riches = riches_at_hand(game);
    Panel ends[] = {game->player.at, game->player.left};

    riches.score += game->score;
    for (int turn = 0; turn < IDLE_TURNS; turn++) {
        Panel other = ends[panel_equal(game->player.at, ends[0])];

        if (idling == IDLE_WAITING ||
            !game_act(game, action_step(panel_bearing(game->player.at, other))))
            game_act(game, ACTION_WAIT);
        result.went_unhurt &= !game_event(game, EVENT_PLAYER_HURT);
        for (int i = 0; i < game->event_count; i++)
            take_from(&riches, &game->events[i]);
    }
    result.gained = riches.wax < 0 || riches.others < 0 || game->score > riches.score;
    free(game);
    return result;
}
