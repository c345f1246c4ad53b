#include "ui/house/scene/cues.h"

#include <math.h>

#include "game/model/light.h"

enum {
    LUNGE_TIME = 180,
    LUNGE_REACH = 5,
    EFFECT_TIME = 800,
    FOOTFALL_PANELS = 5, /* beyond the light, within which the Lodger's steps are noticed */
    LONGEST_TIME = SMUDGE_TIME + FALL_TIME,
    FURTHEST_LAG = 6 * SPRITE_PANEL, /* a fast replay must not leave the player behind */
};

void cues_clear(Cues *cues)
{
    cues->count = 0;
    cues->creature_count = 0;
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

static void add(Cues *cues, Event event, Uint64 start)
{
    if (cues->count == MAX_CUES)
        memmove(cues->cues, cues->cues + 1, (size_t)--cues->count * sizeof(Cue));
    cues->cues[cues->count++] = (Cue){event, start};
    cues->busy_until = SDL_max(cues->busy_until, start + (Uint64)busy_time(event.type));
}

static void add_blow(Cues *cues, Event blow, Uint64 start)
{
    for (int i = 0; i < cues->creature_count; i++) {
        const Creature *striker = &cues->creatures[i];

        for (int n = 0; striker->id == blow.id && n < striker->aim_count; n++)
            add(cues,
                (Event){blow.type, striker->aim[n], striker->at, blow.id, blow.subject,
                        .amount = n},
                start);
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

static bool waits_for_chair(EventType type)
{
    return type == EVENT_CHAIR_SHATTERED || type == EVENT_CHAIR_BURST ||
           type == EVENT_CHAIR_FLARED || type == EVENT_CHAIR_KICKED || type == EVENT_ITEM_DRAWN ||
           type == EVENT_CREATURE_HURT || type == EVENT_CREATURE_BEATEN ||
           type == EVENT_CREATURE_SHRUGGED || type == EVENT_BOSS_ENRAGED;
}

void cues_note(Cues *cues, const Game *game, Uint64 now)
{
    Uint64 arrival = now;

    drop_finished(cues, now);
    for (int i = 0; i < game->event_count; i++) {
        Event event = game->events[i];

        if (event.type == EVENT_FLOOR_ENTERED)
            cues_clear(cues);
        if (event.type == EVENT_CHAIR_FELL || event.type == EVENT_CHAIR_REFUSED)
            arrival = now + FALL_TIME;
        if (!EVENT_FORMS[event.type].has_id)
            event.id = CUE_PLAYER;
        if (event.type == EVENT_CREATURE_STRUCK)
            add_blow(cues, event, now);
        else if (is_noticed(game, &event))
            add(cues, event, waits_for_chair(event.type) ? arrival : now);
        if (event.type == EVENT_CHAIR_KICKED)
            arrival += SLIDE_TIME;
    }
    cues->busy_until = SDL_max(cues->busy_until, now + STEP_TIME); /* for the light */
    cues->creature_count = game->creature_count;
    memcpy(cues->creatures, game->creatures, (size_t)game->creature_count * sizeof(Creature));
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
        EventType type = cue->event.type;

        if (type == EVENT_AREA_REGENERATED)
            strength = fmaxf(strength, 1.6F * cue_remaining(cue, canvas, SMUDGE_TIME / 2));
        else if (type == EVENT_PLAYER_HURT || type == EVENT_BOSS_ENRAGED)
            strength = fmaxf(strength, 3 * cue_remaining(cue, canvas, HURT_TIME));
        else if (type == EVENT_CREATURE_HURT)
            strength = fmaxf(strength, 1.4F * cue_remaining(cue, canvas, LUNGE_TIME));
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
            cue_progress(cue, canvas->now, falls ? FALL_TIME : SLIDE_TIME) < 1)
            return true;
    }
    return false;
}
