/* What is to be played: enough to begin a game, and to begin it again. */
#pragma once

#include "files/data_folder.h"
#include "files/levels/level_file.h"

enum { TRAP_LESSON = 11 }; /* its level is played as two rooms */

typedef enum {
    DRIVER_PLAYER,
    DRIVER_BOT,     /* until the player gives a direction */
    DRIVER_ATTRACT, /* the bot, on the title's behalf: nothing is kept, and any key ends it */
} Driver;

typedef struct {
    Setup setup; /* with no seed, one is drawn each time */
    int stage;   /* of a flight */
    CourseMode course;
    Path file;          /* the level */
    const Level *draft; /* if not NULL, it is played in the file's place, and lent by the editor */
    int lesson;         /* from 1, or 0 if the level is none */
    Driver driver;
    bool debug; /* it begins with the overlay shown */
} GamePlan;

/* It fails only on a level that cannot be read or played. */
bool game_plan_begin(const GamePlan *plan, const Content *content, Game *game, Heading *heading,
                     Warnings *warnings, Error *error);

/* The lessons are the files of levels/lessons, in the order of their names. False past the last.
 * The scores keep a bit for each by its number, so a new one goes at the end. */
bool game_plan_of_lesson(int lesson, GamePlan *plan);

/* The plan that a resumed game began as. A run file does not say where a level came from. */
GamePlan game_plan_of(const Game *game);
