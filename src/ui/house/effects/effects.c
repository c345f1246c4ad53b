#include "ui/house/effects/effects.h"

#include <math.h>

#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/effects/landings.h"
#include "ui/house/effects/particles.h"
#include "ui/house/effects/spectacles.h"

enum { BLOW_TIME = 240 };

/* Three claw marks across a panel that was struck. */
static void draw_blow(const Scene *scene, const Cue *cue)
{
    const char *sprite = scene->game->content->creatures[cue->event.subject].blow_sprite;
    SDL_Rect box = scene_box(scene, cue->event.at);
    float t;

    if (sprite[0]) {
        particles_flicker(scene, cue, sprite);
    } else if (cue_during(scene, cue, 0, BLOW_TIME, &t)) {
        SDL_Color colour = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT),
                                        (scene_is_still(scene) ? 0.5F : 1.5F) * (1 - t));
        int length = scene_is_still(scene) ? 10 : (int)fminf(10, 3 + 30 * t);

        for (int claw = 0; claw < 3; claw++) {
            SDL_Point top = {box.x + 6 + 4 * claw, box.y + 3};

            shape_line(scene->canvas, top, (SDL_Point){top.x - length / 2, top.y + length}, 1,
                       colour);
        }
    }
}

/* What is heard in the dark is shown too. */
static void draw_footfall(const Scene *scene, const Cue *cue)
{
    if (cue->event.subject == CREATURE_LODGER && !light_reaches(scene->game, cue->event.at)) {
        particles_ripple(scene, cue, COLOUR_LODGER, 3);
        particles_ripple(scene, cue, COLOUR_LODGER, 9);
    }
}

/* The edges of the picture redden. */
static void draw_wince(const Scene *scene, const Cue *cue)
{
    enum { BANDS = 5, BAND = 3 };
    SDL_Color red = canvas_colour(scene->canvas, COLOUR_DANGER);
    float t;

    if (scene_is_still(scene) || !cue_during(scene, cue, 0, FADE_TIME, &t))
        return;
    for (int band = 0; band < BANDS; band++)
        shape_outline(scene->canvas, rect_inset(canvas_box(scene->canvas), band * BAND), BAND,
                      colour_faded(red, 0.5F * (1 - t) * (float)(BANDS - band) / BANDS));
}

static void draw_cue(const Scene *scene, const Cues *cues, const Cue *cue)
{
    const Sprites *sprites = scene->canvas->sprites;
    int subject = cue->event.subject;

    switch (cue->event.type) {
    case EVENT_CHAIR_FELL:
        landing_draw(scene, cue);
        break;
    case EVENT_CHAIR_SET:
        landing_draw_set(scene, cue);
        break;
    case EVENT_CHAIR_BURST:
        spectacle_burst(scene, cue);
        break;
    case EVENT_CHAIR_FLARED:
    case EVENT_CREATURE_BLEW_UP:
        particles_spread(scene, cue, "fire", 1);
        break;
    case EVENT_CHAIR_FOLDED:
        particles_dust(scene, cue, 0, 6);
        break;
    case EVENT_CHAIR_GAINED:
    case EVENT_CHAIR_LIFTED:
        particles_parting(scene, cue, sprites_find(sprites, "chair.%s", CHAIR_NAMES[subject]), 24);
        break;
    case EVENT_ITEM_DRAWN:
        particles_flight(scene, cue, sprites_find(sprites, "item.%s", ITEM_NAMES[subject]));
        break;
    case EVENT_CHAIR_REFUSED:
        landing_draw_refusal(scene, cue);
        break;
    case EVENT_CHAIR_KICKED:
        particles_flight(scene, cue, sprites_find(sprites, "chair.%s", CHAIR_NAMES[subject]));
        particles_dust(scene, cue, cue->travel, 6);
        break;
    case EVENT_CHAIR_SHATTERED:
    case EVENT_CHEST_OPENED:
        particles_shards(scene, cue, 0, "shard", scene_veil(1));
        break;
    case EVENT_CHAIR_TAKEN:
        particles_parting(scene, cue, scene_sprite(scene, "chair.plain"), 8);
        break;
    case EVENT_SPARK_THROWN:
    case EVENT_CHAIR_CALLED:
        particles_flight(scene, cue, scene_sprite(scene, "spark"));
        particles_ripple(scene, cue, COLOUR_ACCENT, 8);
        break;
    case EVENT_HAZARD_MET:
        if (subject == HAZARD_PAPER)
            particles_flicker(scene, cue, "fire");
        else
            particles_ripple(scene, cue, COLOUR_GHOST, 7);
        break;
    case EVENT_WEB_SPUN:
        particles_flight(scene, cue, scene_sprite(scene, "hazard.web"));
        break;
    case EVENT_WEB_TORN:
        particles_parting(scene, cue, scene_sprite(scene, "hazard.web"), 0);
        break;
    case EVENT_CREATURE_STRUCK:
        draw_blow(scene, cue);
        break;
    case EVENT_CREATURE_HURT:
        spectacle_wound(scene, cue);
        break;
    case EVENT_CREATURE_WOKE:
        if (cue->grand)
            spectacle_entrance(scene, cue);
        break;
    case EVENT_CREATURE_BEATEN:
        spectacle_defeat(scene, cue, cue > cues->cues ? cue - 1 : NULL);
        break;
    case EVENT_LODGER_DISSOLVED:
        particles_parting(scene, cue, sprites_find(sprites, "%s.hurt", CREATURE_NAMES[subject]),
                          10);
        particles_dust(scene, cue, 0, 8);
        break;
    case EVENT_CREATURE_APPEARED:
    case EVENT_SECRET_OPENED:
        particles_dust(scene, cue, 0, 8);
        break;
    case EVENT_DOOR_UNLOCKED:
        particles_parting(scene, cue, scene_sprite(scene, "item.key"), 10);
        break;
    case EVENT_RELIC_TAKEN:
    case EVENT_PLAYER_SAVED:
        particles_parting(scene, cue, sprites_find(sprites, "relic.%s", RELIC_NAMES[subject]), 24);
        particles_ripple(scene, cue, COLOUR_ACCENT, 20);
        break;
    case EVENT_ITEM_TAKEN:
        particles_ripple(scene, cue, COLOUR_WAX, subject == ITEM_CANDLE ? 90 : 8);
        break;
    case EVENT_CREATURE_MOVED:
        draw_footfall(scene, cue);
        break;
    case EVENT_AREA_REGENERATED:
        spectacle_rearranging(scene, cue);
        break;
    case EVENT_PLAYER_HURT:
        draw_wince(scene, cue);
        break;
    case EVENT_LODGER_TRAPPED:
    case EVENT_LAST_FIGHT_BEGAN:
        particles_ripple(scene, cue, COLOUR_LODGER, 40);
        break;
    case EVENT_BOSS_UNLOCKED:
        particles_parting(scene, cue, scene_sprite(scene, "icon.lock"), 24);
        break;
    case EVENT_BOSS_ENRAGED:
        particles_ripple(scene, cue, COLOUR_WARNING, 60);
        break;
    default:
        break;
    }
}

void effects_draw(const Scene *scene, const Cues *cues)
{
    for (int i = 0; i < cues->count; i++)
        draw_cue(scene, cues, &cues->cues[i]);
}
