#include "ui/play/earnings.h"

#include "files/profile/progress.h"
#include "platform/calendar.h"

static Deed deed_of(const Record *record)
{
    Deed deed = {.earned = true};

    memcpy(deed.date, calendar_now(ZONE_LOCAL).day, sizeof deed.date);
    SDL_utf8strlcpy(deed.run, path_name(record->path.text), sizeof deed.run);
    return deed;
}

Earnings earnings_recall(Profile *profile, const Record *record)
{
    const GuestBook *book = profile_fresh_book(profile);
    Deed own = deed_of(record);
    Earnings earnings = {0};

    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        earnings.feats[feat] = strcmp(book->feats[feat].run, own.run) == 0;
    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        earnings.guests[guest] = strcmp(book->guests[guest].run, own.run) == 0;
    return earnings;
}

static Toast toast_of_feat(Feat feat)
{
    Toast toast = {"icon.feat", .text = FEAT_WORDS[feat].task};

    snprintf(toast.title, sizeof toast.title, "A feat: %s", FEAT_WORDS[feat].title);
    return toast;
}

static Toast toast_of_guest(const Content *content, Guest guest)
{
    Toast toast = {.text = "Choose this guest for a new run."};

    snprintf(toast.sprite, sizeof toast.sprite, "%s.south.candle", GUEST_NAMES[guest]);
    snprintf(toast.title, sizeof toast.title, "%s has arrived",
             content->guests[guest].bend.description.title);
    return toast;
}

static void take_news(Earnings *earnings, const GuestBook *before, const GuestBook *after,
                      const Content *content, Toasts *toasts)
{
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        if (after->feats[feat].earned && !before->feats[feat].earned) {
            earnings->feats[feat] = true;
            toasts_post(toasts, toast_of_feat(feat));
        }
    }
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        if (after->guests[guest].earned && !before->guests[guest].earned) {
            earnings->guests[guest] = true;
            toasts_post(toasts, toast_of_guest(content, guest));
        }
    }
    if (guest_book_last_night(after) > guest_book_last_night(before))
        earnings->night = guest_book_last_night(after);
}

void earnings_note(Earnings *earnings, Profile *profile, const GamePlan *plan, const Record *record,
                   const Game *game, Toasts *toasts)
{
    GuestBook after = profile->book;

    if (game->setup.mode == MODE_RUN || plan->lesson)
        progress_meet(&after, game);
    if (game->setup.mode == MODE_RUN) {
        Deed deed = deed_of(record);

        if (!record->marks.assisted)
            progress_earn_feats(&after, game, &deed);
        progress_open(&after, game, &deed);
    }
    take_news(earnings, &profile->book, &after, game->content, toasts);
    profile_add_to_book(profile, &after);
}
