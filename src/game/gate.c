#include "game/gate.h"

#include "base/memory.h"
#include "game/creature.h"
#include "game/flood.h"
#include "game/floor.h"
#include "game/item.h"
#include "game/level_check.h"

/* The exit check's question about one area. Its panels count from the corner of the box. */
typedef struct {
    Box box;
    ExitQuestion question;
    Panel *targets;
} Survey;

bool gate_is_target(const Game *game, Panel panel)
{
    const Floor *floor = &game->floor;
    const Area *area = floor_area_at(floor, panel);

    for (Direction side = NORTH; area && side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side] && panel_equal(panel, floor_threshold(floor, area, side)))
            return true;
    }
    return terrain_is_target(floor_terrain(floor, panel)) || item_at(game, panel);
}

/* Where the wave starts: at the player, or else just inside the area's first doorway. */
static Panel origin_in(const Game *game, const Area *area)
{
    bool inside = box_holds(floor_area_box(&game->floor, area), game->player.at);

    for (Direction side = NORTH; !inside && side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side])
            return floor_threshold(&game->floor, area, side);
    }
    return game->player.at;
}

static void add_target(Survey *survey, Panel panel)
{
    if (box_holds(survey->box, panel))
        survey->targets[survey->question.target_count++] = box_inside(survey->box, panel);
}

static void add_generated_targets(Survey *survey, const Floor *floor, const Area *area)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (area->room.doors[side]) {
            add_target(survey, floor_doorway(floor, area, side));
            add_target(survey, floor_threshold(floor, area, side));
        }
    }
    if (area->room.type == ROOM_EXIT)
        add_target(survey, floor->stairs);
}

/* A level may have doorways and stairs anywhere. */
static void add_drawn_targets(Survey *survey, const Floor *floor)
{
    Box box = survey->box;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (terrain_is_target(floor_terrain(floor, (Panel){x, y})))
                add_target(survey, (Panel){x, y});
        }
    }
}

static Survey survey_begin(const Game *game, const Area *area)
{
    const Floor *floor = &game->floor;
    bool drawn = game->setup.mode == MODE_LEVEL;
    Survey survey = {.box = floor_area_extent(floor, area)};
    int most_fixed = drawn ? survey.box.width * survey.box.height : 2 * DIRECTION_COUNT + 1;

    survey.targets = memory_resize(NULL, (size_t)most_fixed + game->item_count, sizeof(Panel));
    survey.question = (ExitQuestion){.grid = floor_window(floor, floor->terrain, survey.box),
                                     .footings = &TERRAIN_FOOTINGS,
                                     .start = box_inside(survey.box, origin_in(game, area)),
                                     .targets = survey.targets};
    if (drawn)
        add_drawn_targets(&survey, floor);
    else
        add_generated_targets(&survey, floor, area);
    for (int i = 0; i < game->item_count; i++)
        add_target(&survey, game->items[i].at);
    return survey;
}

static void survey_end(Survey *survey)
{
    free(survey->targets);
}

static Verdict survey_judge(const Survey *survey, const Panel *candidate,
                            const ExitListener *listener)
{
    ExitQuestion question = survey->question;

    question.candidate = candidate;
    ExitAnswer answer = exit_check(&question, listener);

    if (answer.reachable)
        return VERDICT_ALLOWED;
    return answer.occupied ? VERDICT_OCCUPIED : VERDICT_ROUTE;
}

static bool is_bare(const Game *game, Panel panel)
{
    return floor_terrain(&game->floor, panel) == TERRAIN_FLOOR && !item_at(game, panel) &&
           !panel_equal(panel, game->player.at);
}

Verdict gate_judge(const Game *game, Panel panel, const ExitListener *listener)
{
    const Area *area = floor_area_at(&game->floor, panel);

    if (!area || game->setup.no_guards)
        return is_bare(game, panel) ? VERDICT_ALLOWED : VERDICT_OCCUPIED;

    Survey survey = survey_begin(game, area);
    Panel candidate = box_inside(survey.box, panel);
    Verdict verdict = survey_judge(&survey, &candidate, listener);

    survey_end(&survey);
    return verdict;
}

static Verdict admit(Game *game, Panel panel)
{
    const Observer *observer = game->observer;
    const Area *area = floor_area_at(&game->floor, panel);

    if (observer && observer->turn_to && area)
        observer->turn_to(observer->context, area);

    Verdict verdict = gate_judge(game, panel, observer ? observer->exit_check : NULL);

    game->chairs_allowed += verdict == VERDICT_ALLOWED;
    game->chairs_refused += verdict == VERDICT_ROUTE;
    return verdict;
}

Verdict gate_try_block(Game *game, Panel panel)
{
    Verdict verdict = admit(game, panel);

    if (verdict == VERDICT_ALLOWED && !creature_at(game, panel))
        floor_set_terrain(&game->floor, panel, TERRAIN_CHAIR);
    return verdict;
}

void gate_furnish(Game *game, const Area *area, const Panel *chairs, int count)
{
    Survey survey = survey_begin(game, area);

    for (int i = 0; i < count; i++) {
        Panel chair = box_outside(survey.box, chairs[i]);

        if (!creature_at(game, chair) && survey_judge(&survey, &chairs[i], NULL) == VERDICT_ALLOWED)
            floor_set_terrain(&game->floor, chair, TERRAIN_CHAIR);
    }
    survey_end(&survey);
}

Item *gate_try_place(Game *game, Item item)
{
    const Area *area = floor_area_at(&game->floor, item.at);

    if (!area)
        return NULL;

    Flood joined = flood_begin(&game->floor, &WAYS_WALKING, floor_area_box(&game->floor, area),
                               origin_in(game, area));
    Panel wish = item.at;
    Panel panel;
    int least = FLOOD_FAR;

    for (int n = 0; least > 0 && flood_nth(&joined, n, &panel); n++) {
        /* Under a creature it would not be seen, so that counts as two steps further. */
        int cost = panel_steps(panel, wish) + (creature_at(game, panel) ? 2 : 0);

        if (cost < least && is_bare(game, panel)) {
            least = cost;
            item.at = panel;
        }
    }
    flood_end(&joined);
    return least < FLOOD_FAR ? item_add(game, item) : NULL;
}

bool gate_route_holds(const Game *game, const ExitListener *listener)
{
    return gate_route_holds_in(game, floor_area_at(&game->floor, game->player.at), listener);
}

bool gate_route_holds_in(const Game *game, const Area *area, const ExitListener *listener)
{
    Survey survey = survey_begin(game, area);
    bool holds = survey_judge(&survey, NULL, listener) == VERDICT_ALLOWED;

    survey_end(&survey);
    return holds;
}
