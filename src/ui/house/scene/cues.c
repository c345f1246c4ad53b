#include "ui/house/scene/cues.h"

#include <math.h>

#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"

enum {
    LUNGE_TIME = 180,
    LUNGE_REACH = 5,
    EFFECT_TIME = 800,
    FOOTFALL_PANELS = 5, /* beyond the light, within which the Lodger's steps are noticed */
    LONGEST_TIME = SMUDGE_TIME + SCHEDULE_MOST,
    FURTHEST_LAG = 6 * SPRITE_PANEL, /* a fast replay must not leave the player behind */
};

void cues_clear(Cues *cues)
{
    cues->count = 0;
    cues->busy_until = 0;
}

static int busy_time(EventType type)
{
    switch (type) {
    case EVENT_PLAYER_MOVED:
    case EVENT_CREATURE_AIMED:
    case EVENT_AREA_ENTERED:
    case EVENT_NOTHING:
        return CAMERA_TIME;
    case EVENT_CREATURE_MOVED:
        return FADE_TIME;
    case EVENT_AREA_REGENERATED:
        return SMUDGE_TIME;
    default:
        return EFFECT_TIME;
    }
}

static void add(Cues *cues, Cue cue)
{
    int busy = cue.grand ? DEATH_TIME : busy_time(cue.event.type);

    if (cues->count == MAX_CUES)
        memmove(cues->cues, cues->cues + 1, (size_t)--cues->count * sizeof(Cue));
    cues->cues[cues->count++] = cue;
    cues->busy_until = SDL_max(cues->busy_until, cue.start + (Uint64)busy);
}

/* A blow's marks are gone by the time it is told. */
static void add_blow(Cues *cues, const Game *before, Cue blow)
{
    const Creature *striker = creature_with_id(before, blow.event.id);

    for (int n = 0; striker && n < striker->aim_count; n++) {
        blow.event.at = striker->aim[n];
        blow.event.from = striker->at;
        blow.event.amount = n;
        add(cues, blow);
    }
}

static void drop_finished(Cues *cues, Uint64 now)
{
    int kept = 0;

    for (int i = 0; i < cues->count; i++)
        if (cue_progress(&cues->cues[i], now, LONGEST_TIME) < 1)
            cues->cues[kept++] = cues->cues[i];
    cues->count = kept;
}

static bool is_footfall(const Game *game, const Event *event)
{
    return event->type == EVENT_CREATURE_MOVED && event->subject == CREATURE_LODGER &&
           panel_span(event->at, game->player.at) <= game->player.light + FOOTFALL_PANELS;
}

static bool is_noticed(const Game *game, const Event *event)
{
    if (event->type >= EVENT_STAIRS_TAKEN)
        return false;
    return event->type == EVENT_AREA_REGENERATED || event->type == EVENT_NOTHING ||
           is_footfall(game, event) || light_reaches(game, event->at) ||
           (EVENT_FORMS[event->type].has_from && light_reaches(game, event->from));
}

static bool is_grand(const Game *game, const Event *event)
{
    if (event->type == EVENT_CREATURE_BEATEN)
        return !kind_is_ordinary(game->content, (CreatureKind)event->subject);
    return event->type == EVENT_CREATURE_WOKE && game->content->creatures[event->subject].boss &&
           creature_boss_holds(game, game->player.at);
}

static float shake_of(const Game *game, const Event *event)
{
    const ChairRules *chair =
        event->type == EVENT_CHAIR_FELL ? chair_rules(game, (ChairKind)event->subject) : NULL;

    if (chair)
        return (float)(chair->damage - 1 + chair->wide + chair->sturdy);
    switch (event->type) {
    case EVENT_PLAYER_HURT:
    case EVENT_BOSS_ENRAGED:
    case EVENT_CHAIR_BURST:
    case EVENT_CREATURE_BLEW_UP:
        return 3;
    case EVENT_CREATURE_HURT:
        return 1.4F;
    default:
        return 0;
    }
}

/* A boss is seen from anywhere in its room, lit or not. */
static bool concerns_a_known_boss(const Game *game, const Event *event)
{
    const Creature *boss = creature_boss(game);

    return boss && event->type >= EVENT_CREATURE_WOKE && event->id == boss->id &&
           known_creature(game, boss);
}

void cues_note(Cues *cues, const Staging *staging)
{
    const Game *game = &staging->latest;

    drop_finished(cues, staging->began);
    for (int i = 0; i < game->event_count; i++) {
        const Event *event = &game->events[i];
        Beat beat = staging->schedule.beats[i];
        Cue cue = {*event, staging->began + (Uint64)beat.start, beat.travel, shake_of(game, event),
                   is_grand(game, event)};

        if (event->type == EVENT_FLOOR_ENTERED)
            cues_clear(cues);
        if (!EVENT_FORMS[event->type].has_id)
            cue.event.id = CUE_PLAYER;
        if (event->type == EVENT_CREATURE_STRUCK) {
            if (staging->has_before)
                add_blow(cues, &staging->before, cue);
        } else if (cue.grand || is_noticed(game, event) || concerns_a_known_boss(game, event)) {
            add(cues, cue);
        }
    }
    /* For the light, and for the marks that come last. */
    cues->busy_until =
        SDL_max(cues->busy_until, staging->began + (Uint64)(STEP_TIME + staging->schedule.length));
}

void cues_hurry(Cues *cues, Uint64 now)
{
    for (Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        if (cue->start + (Uint64)cue->travel > now) {
            cue->start = now;
            cue->travel = 0;
        }
    }
}

void cues_end_entrance(Cues *cues)
{
    for (Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++)
        cue->grand &= cue->event.type != EVENT_CREATURE_WOKE;
}

bool cues_show_a_death(const Cues *cues, Uint64 now)
{
    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++)
        if (cue->grand && cue->event.type == EVENT_CREATURE_BEATEN &&
            cue_progress(cue, now, DEATH_TIME) < 1)
            return true;
    return false;
}

float cues_entrance(const Cues *cues, int id, Uint64 now)
{
    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++)
        if (cue->grand && cue->event.type == EVENT_CREATURE_WOKE && cue->event.id == id)
            return SDL_clamp(cue_progress(cue, now, ENTRANCE_TIME), 0, 1);
    return 1;
}

float cue_progress(const Cue *cue, Uint64 now, int duration)
{
    return (float)((Sint64)now - (Sint64)cue->start) / (float)duration;
}

float cues_progress(const Cues *cues, EventType type, int id, Uint64 now, int duration)
{
    for (int i = cues->count - 1; i >= 0; i--) {
        const Cue *cue = &cues->cues[i];
        float progress = cue_progress(cue, now, duration);

        if (cue->event.type == type && cue->event.id == id && progress >= 0)
            return fminf(progress, 1);
    }
    return 1;
}

float cue_remaining(const Cue *cue, const Canvas *canvas, int duration)
{
    float progress = cue_progress(cue, canvas->now, duration);

    return canvas->settings->reduced_motion || progress < 0 ? 0 : fmaxf(0, 1 - progress);
}

/* Adds `reach` pixels for each panel from one to another. */
static void push(SDL_FPoint *sum, Panel from, Panel to, float reach)
{
    sum->x += (float)(to.x - from.x) * reach;
    sum->y += (float)(to.y - from.y) * reach;
}

/* Out and back by `reach` pixels, from one panel towards another. */
static void nudge(SDL_FPoint *sum, Panel from, Panel to, float reach, float left)
{
    push(sum, from, to, reach * 4 * left * (1 - left) / (float)int_max(1, panel_span(from, to)));
}

static SDL_Point rounded(SDL_FPoint sum)
{
    return (SDL_Point){int_clamp((int)lroundf(sum.x), -FURTHEST_LAG, FURTHEST_LAG),
                       int_clamp((int)lroundf(sum.y), -FURTHEST_LAG, FURTHEST_LAG)};
}

SDL_Point cues_shift(const Cues *cues, const Canvas *canvas, int id)
{
    SDL_FPoint sum = {0, 0};

    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        const Event *event = &cue->event;

        if (event->id != id)
            continue;

        float step = cue_remaining(cue, canvas, STEP_TIME);
        float lunge = cue_remaining(cue, canvas, LUNGE_TIME);

        if (event->type == EVENT_PLAYER_MOVED || event->type == EVENT_CREATURE_MOVED ||
            event->type == EVENT_CREATURE_APPEARED) {
            push(&sum, event->at, event->from, SPRITE_PANEL * step);
            sum.y -= 6 * step * (1 - step);
        } else if (event->type == EVENT_CREATURE_STRUCK && event->amount == 0) {
            nudge(&sum, event->from, event->at, LUNGE_REACH, lunge);
        } else if (event->type == EVENT_PLAYER_HURT || event->type == EVENT_CREATURE_HURT) {
            nudge(&sum, event->from, event->at, 3, lunge);
        }
    }
    return rounded(sum);
}

SDL_Point cues_shake(const Cues *cues, const Canvas *canvas)
{
    float strength = 0;

    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        Cue arrival = {.start = cue->start + (Uint64)cue->travel};

        if (cue->event.type == EVENT_AREA_REGENERATED || cue->grand)
            strength = fmaxf(strength,
                             (cue->grand ? 3 : 1.6F) * cue_remaining(cue, canvas, SMUDGE_TIME / 2));
        else
            strength = fmaxf(strength, cue->shake * cue_remaining(&arrival, canvas, SETTLE_TIME));
    }

    float time = (float)(canvas->now % 10000);

    return rounded((SDL_FPoint){strength * sinf(time / 13), strength * cosf(time / 9)});
}

bool cues_carry_chair(const Cues *cues, const Canvas *canvas, Panel panel)
{
    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        EventType type = cue->event.type;
        bool falls = type == EVENT_CHAIR_FELL || type == EVENT_CHAIR_SET;

        if ((falls || type == EVENT_CHAIR_KICKED) && panel_equal(cue->event.at, panel) &&
            !canvas->settings->reduced_motion &&
            canvas->now <
                cue->start + (Uint64)(cue->travel + (type == EVENT_CHAIR_FELL) * SETTLE_TIME))
            return true;
    }
    return false;
}
