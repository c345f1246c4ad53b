#include "game/levels/level_survey.h"

#include "base/memory.h"
#include "game/model/terrain.h"

/* What a walk may cross, besides floor and the doors that need no key. */
typedef enum { ON_FOOT = 0, PAST_CHAIRS = 1, PAST_LOCKS = 2 } Gait;

/* Each array has an element for each panel. */
typedef struct {
    Grid terrain;
    int panels;
    Panel *reached; /* by the last walk */
    int reached_count;
    int walks;
    int *last_walk;  /* that came to it, counting from 1 */
    bool *is_wanted; /* the player or a goal is on it */
    bool *matters;
} Surveyor;

static int index_of(const Surveyor *surveyor, Panel panel)
{
    return panel.y * surveyor->terrain.width + panel.x;
}

static Terrain terrain_at(const Surveyor *surveyor, Panel panel)
{
    return grid_holds(surveyor->terrain, panel) ? *grid_at(surveyor->terrain, panel) : TERRAIN_WALL;
}

static bool crosses(Gait gait, Terrain terrain)
{
    return terrain_is_walkable(terrain) || terrain == TERRAIN_HIDDEN_DOOR ||
           (terrain == TERRAIN_CHAIR && gait & PAST_CHAIRS) ||
           (terrain == TERRAIN_LOCKED_DOOR && gait & PAST_LOCKS);
}

static bool was_reached(const Surveyor *surveyor, Panel panel)
{
    return surveyor->last_walk[index_of(surveyor, panel)] == surveyor->walks;
}

static void reach(Surveyor *surveyor, Panel panel)
{
    surveyor->last_walk[index_of(surveyor, panel)] = surveyor->walks;
    surveyor->reached[surveyor->reached_count++] = panel;
}

static void walk(Surveyor *surveyor, Panel start, Gait gait)
{
    surveyor->walks++;
    surveyor->reached_count = 0;
    reach(surveyor, start);
    for (int i = 0; i < surveyor->reached_count; i++) {
        Panel from = surveyor->reached[i];

        if (i > 0 && !crosses(gait, terrain_at(surveyor, from)))
            continue;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Panel next = panel_toward(from, side);
            Terrain terrain = terrain_at(surveyor, next);

            if ((crosses(gait, terrain) || terrain_is_target(terrain)) &&
                !was_reached(surveyor, next))
                reach(surveyor, next);
        }
    }
}

static void add_goal(Survey *survey, Surveyor *surveyor, GoalKind kind, Panel at)
{
    survey->goals[survey->goal_count++] = (SurveyGoal){kind, .at = at};
    surveyor->is_wanted[index_of(surveyor, at)] = true;
}

static void list_goals(Survey *survey, Surveyor *surveyor, const Level *level,
                       const Content *content)
{
    for (int i = 0; i < surveyor->panels; i++) {
        Panel panel = {i % level->terrain.width, i / level->terrain.width};

        if (terrain_is_target(terrain_at(surveyor, panel)))
            add_goal(survey, surveyor, GOAL_PLAIN, panel);
    }
    for (const LevelItem *item = level->items; item < level->items + level->item_count; item++)
        add_goal(survey, surveyor, item->kind == ITEM_KEY ? GOAL_KEY : GOAL_PLAIN, item->at);
    for (int i = 0; i < level->creature_count; i++) {
        const CreatureRules *rules = &content->creatures[level->creatures[i].kind];

        if (rules->boss || (level->must_clear && !rules->deathless))
            add_goal(survey, surveyor, GOAL_BOSS, level->creatures[i].at);
    }
    surveyor->is_wanted[index_of(surveyor, level->player)] = true;
}

enum { PART_UNSEEN = 0, PART_EMPTY = -1 };

/* A number for the part of the level that a panel beside a lock is in. A closet, where a walk finds
 * nothing but that lock, is PART_EMPTY. */
static int part_of(Surveyor *surveyor, int *parts, Panel panel, Gait gait)
{
    Terrain terrain = terrain_at(surveyor, panel);
    int index = index_of(surveyor, panel);
    int wanted = 0;

    if (!crosses(gait, terrain))
        return terrain_is_target(terrain) ? 1 + index : PART_EMPTY;
    if (parts[index] != PART_UNSEEN)
        return parts[index];
    walk(surveyor, panel, gait);
    for (int i = 0; i < surveyor->reached_count; i++)
        wanted += surveyor->is_wanted[index_of(surveyor, surveyor->reached[i])];
    for (int i = 0; i < surveyor->reached_count; i++)
        parts[index_of(surveyor, surveyor->reached[i])] = wanted > 1 ? 1 + index : PART_EMPTY;
    return parts[index];
}

static bool joins_two_parts(Surveyor *surveyor, int *parts, Panel lock, Gait gait)
{
    int first = PART_EMPTY;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int part = part_of(surveyor, parts, panel_toward(lock, side), gait);

        if (first == PART_EMPTY)
            first = part;
        else if (part != PART_EMPTY && part != first)
            return true;
    }
    return false;
}

static void weigh_locks(const Survey *survey, Surveyor *surveyor, Gait gait)
{
    int *parts = memory_new((size_t)surveyor->panels, sizeof *parts);

    for (int i = 0; i < survey->goal_count; i++) {
        Panel at = survey->goals[i].at;

        if (terrain_at(surveyor, at) == TERRAIN_LOCKED_DOOR)
            surveyor->matters[index_of(surveyor, at)] |= joins_two_parts(surveyor, parts, at, gait);
    }
    free(parts);
}

static void list_locks(Survey *survey, const Surveyor *surveyor)
{
    for (SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count; goal++) {
        if (terrain_at(surveyor, goal->at) != TERRAIN_LOCKED_DOOR)
            continue;
        if (!surveyor->matters[index_of(surveyor, goal->at)])
            goal->kind = GOAL_IDLE_LOCK;
        else if (survey->lock_count++ < MOST_LOCKS_SEARCHED)
            survey->locks[survey->lock_count - 1] = goal;
    }
}

static Gait gait_to(const SurveyGoal *goal)
{
    return goal->kind == GOAL_BOSS ? PAST_CHAIRS : ON_FOOT;
}

static void walk_in(Survey *survey, Surveyor *surveyor, Panel start, Entrances entrance, Gait gait)
{
    walk(surveyor, start, gait);
    for (SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count; goal++) {
        if (gait_to(goal) == gait && was_reached(surveyor, goal->at))
            goal->from |= entrance;
    }
}

static void trace_goals(Survey *survey, Surveyor *surveyor, Panel player, Gait gait)
{
    walk_in(survey, surveyor, player, ENTRANCE_START, gait);
    for (int i = 0; survey->lock_count <= MOST_LOCKS_SEARCHED && i < survey->lock_count; i++)
        walk_in(survey, surveyor, survey->locks[i]->at, 1U << i, gait);
    walk(surveyor, player, gait | PAST_LOCKS);
    for (SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count; goal++)
        goal->walled_off |= gait_to(goal) == gait && !was_reached(surveyor, goal->at);
}

Survey level_survey(const Level *level, const Content *content, const Panel *chair)
{
    Grid grid = level->terrain;
    size_t panels = (size_t)grid.width * (size_t)grid.height;
    Surveyor surveyor = {.terrain = grid_over(memory_new(panels, 1), grid.width, grid.height),
                         .panels = (int)panels,
                         .reached = memory_new(panels, sizeof(Panel)),
                         .last_walk = memory_new(panels, sizeof(int)),
                         .is_wanted = memory_new(panels, sizeof(bool)),
                         .matters = memory_new(panels, sizeof(bool))};
    Survey survey = {.goals = memory_new(panels, sizeof(SurveyGoal))};

    grid_copy(surveyor.terrain, grid);
    if (chair && *grid_at(grid, *chair) == TERRAIN_FLOOR)
        *grid_at(surveyor.terrain, *chair) = TERRAIN_CHAIR;
    list_goals(&survey, &surveyor, level, content);

    bool has_boss = survey.goals[survey.goal_count - 1].kind == GOAL_BOSS;

    weigh_locks(&survey, &surveyor, ON_FOOT);
    if (has_boss)
        weigh_locks(&survey, &surveyor, PAST_CHAIRS);
    list_locks(&survey, &surveyor);
    trace_goals(&survey, &surveyor, level->player, ON_FOOT);
    if (has_boss)
        trace_goals(&survey, &surveyor, level->player, PAST_CHAIRS);
    free(surveyor.terrain.cells);
    free(surveyor.reached);
    free(surveyor.last_walk);
    free(surveyor.is_wanted);
    free(surveyor.matters);
    return survey;
}
