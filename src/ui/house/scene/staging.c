#include "ui/house/scene/staging.h"

#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/item.h"

void staging_clear(Staging *staging)
{
    staging->has_latest = staging->has_before = false;
}

void staging_note(Staging *staging, const Game *game, Uint64 now)
{
    staging->has_before = staging->has_latest && !game_event(game, EVENT_FLOOR_ENTERED) &&
                          staging->latest.floor.number == game->floor.number;
    if (staging->has_before)
        game_copy(&staging->before, &staging->latest);
    game_copy(&staging->latest, game);
    staging->has_latest = true;
    staging->began = now;
    staging->hurried = false;
    schedule_plan(&staging->schedule, game);
}

int staging_elapsed(const Staging *staging, Uint64 now)
{
    return staging->hurried ? SCHEDULE_MOST : (int)SDL_min(now - staging->began, SCHEDULE_MOST);
}

/* Creatures, items and the player's fortunes go back to how they were. */
static void rewind_to(Game *shown, const Game *before)
{
    shown->phase = before->phase;
    shown->score = before->score;
    shown->shuttings = before->shuttings;
    shown->player.hearts = before->player.hearts;
    shown->player.wax = before->player.wax;
    shown->player.keys = before->player.keys;
    shown->creature_count = before->creature_count;
    memcpy(shown->creatures, before->creatures, (size_t)before->creature_count * sizeof(Creature));
    shown->item_count = before->item_count;
    memcpy(shown->items, before->items, (size_t)before->item_count * sizeof(Item));
}

static void remove_item(Game *shown, Panel panel)
{
    const Item *item = item_at(shown, panel);

    if (item)
        shown->items[item - shown->items] = shown->items[--shown->item_count];
}

/* Wax may have flown to the player since, and then only the event tells of it. */
static void drop_item(Game *shown, const Game *after, const Event *event)
{
    const Item *lasting = item_at(after, event->at);

    if (shown->item_count < MAX_ITEMS)
        shown->items[shown->item_count++] =
            lasting ? *lasting : (Item){.kind = (ItemKind)event->subject, .at = event->at};
}

static void play_on_creature(Game *shown, Creature *creature, const Event *event)
{
    switch (event->type) {
    case EVENT_CREATURE_MOVED:
    case EVENT_CREATURE_APPEARED:
        creature->at = event->at;
        creature->aim_count = 0;
        break;
    case EVENT_CREATURE_STRUCK:
    case EVENT_CREATURE_STUNNED:
        creature->aim_count = 0;
        break;
    case EVENT_CREATURE_HURT:
        creature->health = int_max(1, creature->health - event->amount);
        break;
    case EVENT_CREATURE_BEATEN:
        creature->health = 0;
        creatures_clear_beaten(shown);
        break;
    default:
        break;
    }
}

static void play(Game *shown, const Game *after, const Event *event)
{
    bool of_creature = event->type >= EVENT_CREATURE_WOKE && EVENT_FORMS[event->type].has_id;
    Creature *creature = of_creature ? creature_with_id(shown, event->id) : NULL;
    const Creature *newcomer = of_creature ? creature_with_id(after, event->id) : NULL;

    if (!creature && newcomer && event->type == EVENT_CREATURE_APPEARED &&
        shown->creature_count < MAX_CREATURES) {
        creature = &shown->creatures[shown->creature_count++];
        *creature = *newcomer;
    }
    if (creature)
        play_on_creature(shown, creature, event);
    else if (event->type == EVENT_PLAYER_HURT)
        shown->player.hearts = after->player.hearts;
    else if (event->type == EVENT_ITEM_DRAWN)
        remove_item(shown, event->from);
    else if (event->type == EVENT_ITEM_TAKEN || event->type == EVENT_RELIC_TAKEN)
        remove_item(shown, event->at);
    else if (event->type == EVENT_ITEM_DROPPED)
        drop_item(shown, after, event);
}

/* A chair stands until whatever takes it away has begun. */
static void keep_chair(Game *shown, const Game *before, const Event *event)
{
    Panel panel = event->type == EVENT_CHAIR_KICKED ? event->from : event->at;
    bool goes = event->type == EVENT_CHAIR_KICKED || event->type == EVENT_CHAIR_SHATTERED ||
                event->type == EVENT_CHAIR_FLARED || event->type == EVENT_CHAIR_FOLDED ||
                event->type == EVENT_CHAIR_TAKEN;

    if (!goes || floor_memory(&before->floor, panel) != TERRAIN_CHAIR ||
        floor_memory(&shown->floor, panel) != TERRAIN_FLOOR)
        return;
    shown->floor.memory[floor_index(&shown->floor, panel)] = TERRAIN_CHAIR;
    for (const Chair *chair = before->chairs; chair < before->chairs + before->chair_count; chair++)
        if (panel_equal(chair->at, panel) && shown->chair_count < MAX_CHAIRS)
            shown->chairs[shown->chair_count++] = *chair;
}

const Game *staging_show(Staging *staging, const Canvas *canvas, const Game *game)
{
    int elapsed = staging_elapsed(staging, canvas->now);
    const Game *latest = &staging->latest;
    Game *shown = &staging->shown;

    if (!staging->has_before || elapsed >= staging->schedule.length ||
        canvas->settings->reduced_motion || game->turn != latest->turn)
        return game;
    game_copy(shown, latest);
    rewind_to(shown, &staging->before);
    for (int i = 0; i < latest->event_count; i++) {
        if (staging->schedule.beats[i].start <= elapsed)
            play(shown, latest, &latest->events[i]);
        else
            keep_chair(shown, &staging->before, &latest->events[i]);
    }
    return shown;
}
