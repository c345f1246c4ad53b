#include "game/levels/level_locks.h"

#include "base/memory.h"
#include "game/levels/level_survey.h"
#include "game/rules/level_check.h"

/* The goals that are reached from the same entrances. A level may have thousands of goals, but it
 * has few of these. */
typedef struct {
    Entrances from;
    int keys, idle_locks;
} Group;

/* The search goes through the sets of open locks depth first, until it comes to what it seeks. */
typedef enum { SEEK_DEAD_END, SEEK_FINISH } Quarry;

typedef struct {
    const Survey *survey;
    Group *groups;
    int group_count;
    bool *visited; /* for each set */
    LevelVerdict *verdict;
} LockSearch;

/* How things stand with one set of locks open. */
typedef struct {
    bool finished;
    int keys_in_hand, idle_locks;
    Entrances next; /* the shut locks that can be walked to */
} Standing;

static void group_goals(LockSearch *search)
{
    const Survey *survey = search->survey;

    for (const SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count;
         goal++) {
        Group *group = search->groups;

        while (group < search->groups + search->group_count && group->from != goal->from)
            group++;
        search->group_count += group == search->groups + search->group_count;
        group->from = goal->from;
        group->keys += goal->kind == GOAL_KEY;
        group->idle_locks += goal->kind == GOAL_IDLE_LOCK;
    }
}

static Standing standing_with(const LockSearch *search, Entrances open)
{
    Standing standing = {.finished = true};

    for (const Group *group = search->groups; group < search->groups + search->group_count;
         group++) {
        if (group->from & open) {
            standing.keys_in_hand += group->keys;
            standing.idle_locks += group->idle_locks;
        } else {
            standing.finished = false;
        }
    }
    for (int i = 0; i < search->survey->lock_count; i++) {
        if (open & 1U << i)
            standing.keys_in_hand--;
        else if (search->survey->locks[i]->from & open)
            standing.next |= 1U << i;
    }
    return standing;
}

/* Returns whether there is one. */
static bool name_cut_off(const Survey *survey, Entrances open, bool walled, LevelVerdict *verdict)
{
    for (const SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count;
         goal++) {
        if (walled ? goal->walled_off : !(goal->from & open)) {
            verdict->cut_off = goal->at;
            verdict->is_boss = goal->kind == GOAL_BOSS;
            return true;
        }
    }
    return false;
}

static void waste_keys(const Survey *survey, Entrances open, int keys, LevelVerdict *verdict)
{
    for (const SurveyGoal *goal = survey->goals; goal < survey->goals + survey->goal_count;
         goal++) {
        if (goal->kind == GOAL_IDLE_LOCK && goal->from & open &&
            verdict->order_count < COUNT_OF(verdict->order) && keys-- > 0)
            verdict->order[verdict->order_count++] = goal->at;
    }
}

/* Keys are wasted last, since wasting one sooner leads to no set that keeping it does not. */
static bool is_quarry(const LockSearch *search, Quarry quarry, Entrances open, Standing standing)
{
    if (quarry == SEEK_FINISH || standing.finished)
        return quarry == SEEK_FINISH && standing.finished;
    if (standing.next && standing.keys_in_hand > standing.idle_locks)
        return false;
    name_cut_off(search->survey, open, false, search->verdict);
    waste_keys(search->survey, open, standing.keys_in_hand, search->verdict);
    return true;
}

/* If it finds its quarry, the verdict's order is the way there. */
static bool seek(const LockSearch *search, Quarry quarry)
{
    LevelVerdict *verdict = search->verdict;
    Entrances open[MOST_LOCKS_SEARCHED + 1] = {ENTRANCE_START};
    Entrances untried[MOST_LOCKS_SEARCHED + 1] = {0};

    memset(search->visited, 0, sizeof(bool) << search->survey->lock_count);
    for (int depth = 0; depth >= 0;) {
        bool *visited = &search->visited[open[depth] - ENTRANCE_START];
        int lock = 0;

        verdict->order_count = depth;
        if (!*visited) {
            Standing standing = standing_with(search, open[depth]);

            *visited = true;
            if (is_quarry(search, quarry, open[depth], standing))
                return true;
            untried[depth] = !standing.finished && standing.keys_in_hand > 0 ? standing.next : 0;
        }
        if (!untried[depth]) {
            depth--;
            continue;
        }
        while (!(untried[depth] & 1U << lock))
            lock++;
        untried[depth] &= ~(1U << lock);
        verdict->order[depth] = search->survey->locks[lock]->at;
        open[depth + 1] = open[depth] | 1U << lock;
        depth++;
    }
    return false;
}

/* Where every target is in reach of the first round, the keys are only for getting at a boss. Such
 * levels were made before locks were searched, so one order that gets there is enough. */
static LevelOutcome search_orders(const Survey *survey, bool one_is_enough, LevelVerdict *verdict)
{
    LockSearch search = {survey, memory_new((size_t)survey->goal_count, sizeof(Group)),
                         .visited = memory_new((size_t)1 << survey->lock_count, sizeof(bool)),
                         .verdict = verdict};

    group_goals(&search);

    bool passes = (one_is_enough || !seek(&search, SEEK_DEAD_END)) && seek(&search, SEEK_FINISH);

    if (!passes && one_is_enough)
        seek(&search, SEEK_DEAD_END);
    free(search.groups);
    free(search.visited);
    return passes ? LEVEL_PASSES : LEVEL_LOCKED_OUT;
}

LevelVerdict level_search_locks(const Level *level, const Content *content, const Panel *chair)
{
    Survey survey = level_survey(level, content, chair);
    LevelVerdict verdict = {LEVEL_PASSES, .order_count = 0};

    if (name_cut_off(&survey, ENTRANCE_START, true, &verdict)) {
        verdict.outcome = LEVEL_WALLED_OFF;
    } else if (name_cut_off(&survey, ENTRANCE_START, false, &verdict)) {
        verdict.locks_that_matter = survey.lock_count;
        verdict.outcome =
            survey.lock_count > MOST_LOCKS_SEARCHED
                ? LEVEL_TOO_MANY_LOCKS
                : search_orders(&survey, level_check(level, chair, NULL).reachable, &verdict);
    }
    free(survey.goals);
    return verdict;
}
