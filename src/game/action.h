/* All that a player can do. Keys, sticks, pipes and bots all reach the rules as one of these. */
#pragma once

#include "base/panel.h"
#include "techniques/rocket.h"

typedef enum {
    ACTION_NORTH, /* the four steps and the four sparks are in the order of Direction */
    ACTION_EAST,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_SPARK_NORTH,
    ACTION_SPARK_EAST,
    ACTION_SPARK_SOUTH,
    ACTION_SPARK_WEST,
    ACTION_WAIT,
    ACTION_UP, /* from here on, in flight */
    ACTION_DOWN,
    ACTION_COAST,
    ACTION_SKIP,
    ACTION_COUNT
} Action;

/* The words of `sim` and of run files, ending with NULL. */
extern const char *const ACTION_NAMES[ACTION_COUNT + 1];

static inline Action action_step(Direction direction)
{
    return (Action)(ACTION_NORTH + direction);
}

static inline Action action_spark(Direction direction)
{
    return (Action)(ACTION_SPARK_NORTH + direction);
}

static inline bool action_is_step(Action action)
{
    return action <= ACTION_WEST;
}

static inline bool action_is_spark(Action action)
{
    return action >= ACTION_SPARK_NORTH && action <= ACTION_SPARK_WEST;
}

static inline Action action_steer(Steer steer)
{
    return steer == STEER_UP ? ACTION_UP : steer == STEER_DOWN ? ACTION_DOWN : ACTION_COAST;
}

/* Of a step or a spark. */
static inline Direction action_direction(Action action)
{
    return (Direction)((int)action % DIRECTION_COUNT);
}
