#include "game/action.h"

const char *const ACTION_NAMES[ACTION_COUNT + 1] = {
    [ACTION_NORTH] = "north",
    [ACTION_EAST] = "east",
    [ACTION_SOUTH] = "south",
    [ACTION_WEST] = "west",
    [ACTION_SPARK_NORTH] = "spark-north",
    [ACTION_SPARK_EAST] = "spark-east",
    [ACTION_SPARK_SOUTH] = "spark-south",
    [ACTION_SPARK_WEST] = "spark-west",
    [ACTION_WAIT] = "wait",
    [ACTION_UP] = "up",
    [ACTION_DOWN] = "down",
    [ACTION_COAST] = "coast",
    [ACTION_SKIP] = "skip",
};
