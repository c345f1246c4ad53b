#include "game/chairs/kick.h"

#include "game/chairs/crash.h"
#include "game/chairs/standing.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/relic.h"
#include "game/model/stat.h"
#include "game/rules/gate.h"
#include "game/rules/vitals.h"
#include "game/rules/wound.h"

typedef struct {
    Panel from, to;
    Direction direction;
    bool hits; /* the creature or the player on the panel beyond `to` */
} Slide;

static Panel beyond(const Slide *slide)
{
    return panel_toward(slide->to, slide->direction);
}

static Slide plan_slide(const Game *game, Panel from, Direction direction, int range)
{
    Slide slide = {from, from, direction, .hits = false};

    while (range > 0) {
        Panel next = beyond(&slide);
        Hazard hazard = floor_hazard(&game->floor, next);

        slide.hits = creature_at(game, next) || panel_equal(next, game->player.at);
        if (slide.hits || floor_terrain(&game->floor, next) != TERRAIN_FLOOR ||
            gate_is_target(game, next))
            break;
        slide.to = next;
        if (hazard != HAZARD_GREASE)
            range = hazard == HAZARD_WEB ? 0 : range - 1;
    }
    return slide;
}

/* The chair, as it is once it has slid. */
static Chair lift(Game *game, const Slide *slide)
{
    Chair chair = chair_lift(game, slide->from);

    game_tell(game, (Event){EVENT_CHAIR_KICKED, slide->to, slide->from, .subject = chair.kind});
    chair.at = chair.other = slide->to;
    return chair;
}

static bool come_to_rest(Game *game, Chair chair)
{
    Verdict verdict = gate_try_block(game, chair);

    if (verdict != VERDICT_ALLOWED)
        chair_break(game, chair);
    if (verdict == VERDICT_ROUTE)
        crash_refuse(game, chair.at, verdict);
    return verdict == VERDICT_ALLOWED;
}

static void break_on(Game *game, Chair chair, Panel at)
{
    chair.at = chair.other = at;
    chair_break(game, chair);
}

static Blow kick_blow(const Game *game, Panel from)
{
    return (Blow){HARM_KICK, from, .damage = stat_of(game, STAT_KICK_DAMAGE, 1),
                  .stun = game_house(game)->chair_stun};
}

static int kick_range(const Game *game)
{
    return stat_of(game, STAT_KICK_RANGE, game_house(game)->kick_range);
}

static void rock_along(Game *game, const Slide *slide)
{
    for (int i = 0; i <= panel_steps(slide->from, slide->to); i++) {
        Panel passed = panel_along(slide->from, slide->direction, i);

        for (int turn = 1; turn < DIRECTION_COUNT; turn += 2) {
            Direction side = direction_turned(slide->direction, turn);

            wound_panel(game, panel_toward(passed, side), kick_blow(game, passed));
        }
    }
}

/* Returns whether it hit a creature. */
static bool send(Game *game, const Slide *slide)
{
    Chair chair = lift(game, slide);
    bool brittle = twist_holds(game, TWIST_BRITTLE);
    bool sturdy = chair_rules(game, chair.kind)->sturdy;
    bool survives = !(slide->hits || brittle) || sturdy || relic_held(game, RELIC_OAK_POLISH);
    Blow blow = kick_blow(game, slide->to);

    blow.damage += sturdy;
    if (relic_held(game, RELIC_CASTERS))
        blow.stun += panel_steps(slide->from, beyond(slide));
    if (survives && come_to_rest(game, chair) && !slide->hits &&
        relic_held(game, RELIC_CROQUET_MALLET))
        crash_land(game, chair);

    bool hit = slide->hits && wound_panel(game, beyond(slide), blow);

    if (!survives)
        break_on(game, chair, slide->hits ? beyond(slide) : slide->to);
    if (relic_held(game, RELIC_ROCKING_CHAIR))
        rock_along(game, slide);
    return hit;
}

static bool goes_anywhere(const Slide *slide)
{
    return slide->hits || !panel_equal(slide->to, slide->from);
}

bool kick_roll(Game *game, Panel chair, Direction direction, int range)
{
    Slide slide = plan_slide(game, chair, direction, range);

    return goes_anywhere(&slide) && send(game, &slide);
}

bool kick_chair(Game *game, Panel chair, Direction direction)
{
    bool moved = false;

    do {
        Slide slide = plan_slide(game, chair, direction, kick_range(game));

        if (goes_anywhere(&slide)) {
            send(game, &slide);
            moved = true;
        }
        chair = beyond(&slide);
    } while (relic_held(game, RELIC_CROQUET_MALLET) &&
             floor_terrain(&game->floor, chair) == TERRAIN_CHAIR);
    return moved;
}

void kick_at_player(Game *game, const Creature *kicker, Panel chair)
{
    if (floor_terrain(&game->floor, chair) != TERRAIN_CHAIR)
        return;

    Slide slide = plan_slide(game, chair, kicker->facing, kicker->aim_count);
    Chair hurled = lift(game, &slide);
    bool struck =
        panel_equal(beyond(&slide), game->player.at) && creature_aims_at(kicker, game->player.at);

    if (!slide.hits) {
        come_to_rest(game, hurled);
        return;
    }
    if (!panel_equal(beyond(&slide), game->player.at))
        wound_panel(game, beyond(&slide),
                    (Blow){HARM_CREATURE, slide.to, stat_of(game, STAT_BLOW_DAMAGE, 1), .stun = 1});
    /* It breaks first, since nothing may follow a fatal blow. */
    break_on(game, hurled, beyond(&slide));
    if (struck)
        player_hurt(game, kicker);
}

void kick_creature(Game *game, Creature *creature, Direction direction)
{
    Slide slide = plan_slide(game, creature->at, direction, kick_range(game));

    if (!panel_equal(slide.to, creature->at))
        creature_shift(game, creature, slide.to);
    wound(game, creature, kick_blow(game, game->player.at));
}
