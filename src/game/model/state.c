#include "game/model/state.h"

#include <string.h>

/* These only add motion to what the state shows anyway. */
static bool is_small_news(EventType type)
{
    return type == EVENT_CREATURE_MOVED || type == EVENT_CREATURE_AIMED ||
           type == EVENT_CREATURE_WOKE || type == EVENT_CREATURE_STRUCK ||
           type == EVENT_CREATURE_STUNNED || type == EVENT_HAZARD_MET;
}

static void drop_least_event(Game *game)
{
    int least = game->event_count - 1;

    for (int i = 0; i < game->event_count; i++) {
        if (is_small_news(game->events[i].type))
            least = i;
    }
    game->event_count--;
    memmove(&game->events[least], &game->events[least + 1],
            (size_t)(game->event_count - least) * sizeof(Event));
}

void game_tell(Game *game, Event event)
{
    if (game->event_count == MAX_EVENTS) {
        if (is_small_news(event.type))
            return;
        drop_least_event(game);
    }
    game->events[game->event_count++] = event;
}

bool game_excuse(Game *game, Excuse excuse, Panel at)
{
    game_tell(game, (Event){EVENT_NOTHING, at, .subject = excuse});
    return false;
}

void game_score(Game *game, int points)
{
    game->score =
        int_min(game->score + points * game_difficulty(game)->score_percent / 100, MAX_SCORE);
}

const Event *game_event(const Game *game, EventType type)
{
    for (int i = 0; i < game->event_count; i++) {
        if (game->events[i].type == type)
            return &game->events[i];
    }
    return NULL;
}
