#include "support/games.h"

#include <stdio.h>

#include "files/levels/level_file.h"
#include "files/tables/content_file.h"
#include "files/whole_file.h"
#include "support/check.h"

static Game shared_game;
static Content shared_rules;

const Content *test_content(void)
{
    static Content *content;
    Error error;

    if (!content)
        content = content_load_from(SOURCE_FOLDER "/levels", NULL, NULL, &error);
    if (!content)
        fail_msg("%s", error.message);
    return content;
}

const Content *test_steady_content(void)
{
    static Content *content;
    Error error;

    if (!content)
        content = content_load_from(SOURCE_FOLDER "/levels", SOURCE_FOLDER "/tests/cases/steady",
                                    NULL, &error);
    if (!content)
        fail_msg("%s", error.message);
    return content;
}

Content *test_rules(void)
{
    return &shared_rules;
}

static const Content *fresh_rules(void)
{
    shared_rules = *test_steady_content();
    shared_rules.modded = false;
    return &shared_rules;
}

json_t *test_table(const Table *table)
{
    static json_t *parsed[TABLE_COUNT];
    json_t **json = &parsed[table - TABLES];
    Path path;
    Error error;

    if (!*json && path_join(&path, SOURCE_FOLDER "/levels", table->file, &error))
        *json = whole_file_read_json(path.text, &error);
    assert_non_null(*json);
    return *json;
}

Game *test_level(const char *text)
{
    return test_level_with(text, (Setup){.seed = "test", .difficulty = DIFFICULTY_NORMAL});
}

Game *test_level_with(const char *text, Setup setup)
{
    Level level;
    Error error;

    if (!level_parse("level", text, strlen(text), &level, NULL, &error))
        fail_msg("%s", error.message);
    setup.mode = MODE_LEVEL;
    game_begin_level(&shared_game, fresh_rules(), &setup, &level);
    level_free(&level);
    return &shared_game;
}

static Game *begin_run(const Content *content, const char *seed, bool invulnerable)
{
    Setup setup = {.mode = MODE_RUN, .difficulty = DIFFICULTY_NORMAL, .invulnerable = invulnerable};

    snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    game_begin_run(&shared_game, content, &setup);
    return &shared_game;
}

Game *test_run(const char *seed, bool invulnerable)
{
    return begin_run(test_content(), seed, invulnerable);
}

Game *test_steady_run(const char *seed)
{
    return begin_run(fresh_rules(), seed, true);
}

Creature *first_of_kind(Game *game, CreatureKind kind)
{
    for (int i = 0; i < game->creature_count; i++) {
        if (game->creatures[i].kind == kind)
            return &game->creatures[i];
    }
    return NULL;
}
