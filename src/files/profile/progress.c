#include "files/profile/progress.h"

#include <string.h>

#include "game/model/item.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"

const Invitation INVITATIONS[GUEST_COUNT] = {
    [GUEST_GOVERNESS] = {.floor = 2},
    [GUEST_PORTER] = {.floor = 3},
    [GUEST_CONJUROR] = {.feats = 15},
};

static void meet_creatures(GuestBook *book, const Game *game)
{
    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++)
        book->creatures[each->kind] |= known_creature(game, each);
    /* One may be gone again within the turn in which it first shows itself. */
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->type == EVENT_PLAYER_HURT ||
            (event->type == EVENT_CREATURE_HURT && light_reaches(game, event->at)))
            book->creatures[event->subject] = true;
    }
}

static void meet_things(GuestBook *book, const Game *game)
{
    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++)
        book->chairs[kind] |= game->hand.set[kind] > 0;
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        book->relics[relic] |= game->player.relics[relic];
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == ITEM_RELIC)
            book->relics[item->relic] |= known_item(game, item);
        else if (item_has_chair(item))
            book->chairs[item->chair] |= known_item(game, item);
    }
}

void progress_meet(GuestBook *book, const Game *game)
{
    meet_creatures(book, game);
    meet_things(book, game);
}

void progress_earn_feats(GuestBook *book, const Game *game, const Deed *deed)
{
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (!book->feats[feat].earned && feat_done(game, feat))
            book->feats[feat] = *deed;
    }
}

static void open_guests(GuestBook *book, int floor, bool won, const Deed *deed)
{
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        Invitation needs = INVITATIONS[guest];

        if (!guest_book_has_guest(book, guest) &&
            (won || (needs.floor > 0 && floor >= needs.floor) ||
             (needs.feats > 0 && guest_book_feats(book) >= needs.feats)))
            book->guests[guest] = *deed;
    }
}

static void win_night(GuestBook *book, Guest guest, int night)
{
    book->nights_won[guest] = int_max(book->nights_won[guest], night + 1);
}

void progress_open(GuestBook *book, const Game *game, const Deed *deed)
{
    open_guests(book, game->floor.number, game->phase == PHASE_WON, deed);
    if (game->phase == PHASE_WON)
        win_night(book, game->setup.guest, game->setup.night);
}

static void open_by_score(GuestBook *book, const Score *score)
{
    Deed deed = {.earned = true};

    memcpy(deed.date, score->date, sizeof deed.date);
    open_guests(book, score->floor, score->won, &deed);
    if (score->won)
        win_night(book, GUEST_SLEEPWALKER, 0);
}

void progress_open_by_old_scores(GuestBook *book, const Scores *scores)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const ScoreTable *table =
            &scores->tables[scores_table_of(GUEST_SLEEPWALKER, 0, difficulty)];

        for (int i = 0; i < table->count; i++) {
            if (table->best[i].before_nights)
                open_by_score(book, &table->best[i]);
        }
    }
}
