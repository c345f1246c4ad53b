#include <ctype.h>
#include <stdio.h>

#include "base/memory.h"
#include "files/tables/content_file.h"
#include "files/tables/table_json.h"
#include "files/whole_file.h"
#include "support/check.h"
#include "support/games.h"

static const Table *table_named(const char *file)
{
    const Table *table = TABLES;

    while (strcmp(table->file, file) != 0)
        table++;
    return table;
}

static char *text_of(const Table *table)
{
    Path path;
    Error error;
    size_t size;

    assert_true(path_join(&path, SOURCE_FOLDER "/levels", table->file, &error));
    return whole_file_read(path.text, &size, &error);
}

static bool parse(const Table *table, const char *text, Content *content, Error *error)
{
    json_t *json = table_parse(table->file, text, strlen(text), error);
    bool read = json && table_read(table, table->file, json, content, NULL, error);

    json_decref(json);
    return read;
}

/* The project's own table, with the first `old` made `new`. */
static void assert_fault(const char *file, const char *old, const char *new, const char *fault)
{
    Content content = *test_content();
    const Table *table = table_named(file);
    char *text = text_of(table);
    char *changed = memory_new(strlen(text) + strlen(new) + 1, 1);
    const char *found = strstr(text, old);
    Error error;

    assert_non_null(found);
    sprintf(changed, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    assert_false(parse(table, changed, &content, &error));
    assert_contains(error.message, fault);
    free(changed);
    free(text);
}

TEST(the_projects_tables_and_rooms_load)
{
    Error error;
    Content *content = content_load_from(SOURCE_FOLDER "/levels", NULL, NULL, &error);

    if (!content) {
        fail_msg("%s", error.message);
        return;
    }
    assert_string_equal(content->creatures[CREATURE_LODGER].description.title, "The Lodger");
    assert_string_equal(content->floors[4].name, "attic");
    assert_true(content->chairs[CHAIR_SOFA].wide && content->purposes[PURPOSE_CHANDLER].sells);
    assert_int_equal(content->floors[4].theme.number, 5);
    assert_true(content->floors[4].theme.template_count >= 50);
    assert_int_equal(content->floors[0].bosses[0], CREATURE_BUTLER);
    content_free(content);
}

TEST(a_missing_table_is_named)
{
    Error error;

    assert_null(content_load_from(SOURCE_FOLDER "/src", NULL, NULL, &error));
    assert_contains(error.message, "/src/house.json: No such file");
}

TEST(a_fault_names_its_file_place_and_cause)
{
    assert_fault("house.json", "{", "{,", "house.json:1:2: string or '}' expected");
    assert_fault("house.json", "{", "{\"\xe9\": 1,", "save it as UTF-8");
    assert_fault("house.json", "{", "{\"WAX_MOST\": 1,", "house.json: wax_most: is given twice");
    assert_fault("house.json", "\"stub_wax\"", "\"stub\"", "house.json: stub_wax: is missing");
    assert_fault("house.json", "\"light\":", "\"light\": [3, 2], \"x\":",
                 "light: must give the lower number first");
    assert_fault("creatures.json", "\"health\":", "\"health\": 4294967297, \"x\":",
                 "creatures.json: rat.health: must be from 1 to 99, not 4294967297");
    assert_fault("creatures.json",
                 "\"speed\":", "\"speed\": 1.5, \"x\":", "rat.speed: must be a whole number");
    assert_fault("relics.json", "\"Metronome\"", "7", "relics.json: metronome.title: must be text");
    assert_fault("floors.json", "\"butler\"", "\"rat\"",
                 "floors.json: [0].boss[0]: must be a boss");
    assert_fault("floors.json",
                 "\"rat\":", "\"lodger\":", "[0].creature_weights.lodger: must not be");
    assert_fault("floors.json", "\"cave\"", "\"cove\"",
                 "[0].styles.cove: \"cove\" is not one of: passage,");
    assert_fault("floors.json", "[", "[{},", "floors.json: must be a list of 5, not 6");
    assert_fault("floors.json",
                 "\"area\":", "\"area\": [20, 11], \"x\":", "[0].area[0]: must be from");
    assert_fault("floors.json", "\"purposes\":", "\"purposes\": [\"boss\"], \"x\":",
                 "[0].purposes[0]: \"boss\" is not one of: den,");
    assert_fault("guests.json", "\"chairs\":", "\"chairs\": {\"plain\": 0}, \"x\":",
                 "sleepwalker.chairs: must have a plain chair");
    assert_fault("guests.json", "\"chairs\":", "\"chairs\": {\"bench\": 1}, \"x\":",
                 "\"bench\" is not one of: plain,");
    assert_fault("chairs.json",
                 "\"damage\":", "\"damage\": 0, \"x\":", "plain.damage: must be from 1 to 9");
    assert_fault("chairs.json",
                 "\"rolls\":", "\"rolls\": 13, \"x\":", "stool.rolls: must be from 0 to 12");
    assert_fault("purposes.json", "\"offer\":", "\"offer\": [\"key\"], \"x\":",
                 "start.offer[0]: cannot be on offer");
    assert_fault("flights.json", "\"steady\"", "\"stedy\"", "flights.json: stages[0].mode:");
}

/* With a byte-order mark, CRLF, trailing spaces, blank lines, and its keys in capitals. */
static char *as_an_editor_saves(const char *text)
{
    char *saved = memory_new(strlen(text) + 1, 6);
    char *end = saved + sprintf(saved, "\xef\xbb\xbf");

    for (const char *at = text; *at; at++) {
        bool in_key = strncmp(at + strspn(at, "abcdefghijklmnopqrstuvwxyz_"), "\":", 2) == 0;

        if (*at == '\n')
            end += sprintf(end, " \r\n\r\n");
        else
            *end++ = (char)(in_key ? toupper(*at) : *at);
    }
    return saved;
}

TEST(what_an_editor_leaves_changes_nothing)
{
    static Content clean;
    static Content edited;
    Error error;

    for (const Table *table = TABLES; table < TABLES + TABLE_COUNT; table++) {
        char *text = text_of(table);
        char *saved = as_an_editor_saves(text);

        assert_true(parse(table, text, &clean, &error));
        assert_true(parse(table, saved, &edited, &error));
        free(text);
        free(saved);
    }
    assert_memory_equal(&clean, &edited, sizeof clean);
}

TEST(a_cards_text_takes_its_numbers_from_its_row)
{
    static const char PATCH[] = "{\"lamp_glass\": {\"power\": 3, \"text\": \"{power} {light} "
                                "{spark_wax_percent}% {title} {\"}}";
    const Table *table = table_named("relics.json");
    Content content = *test_content();
    json_t *patch = json_loads(PATCH, 0, NULL);
    json_t *patched = table_patched(test_table(table), patch);
    Error error;

    assert_true(table_read(table, "patch", patched, &content, NULL, &error));
    assert_string_equal(content.relics[RELIC_LAMP_GLASS].description.text, "3 3 50% {title} {");
    json_decref(patch);
    json_decref(patched);
}

TEST(the_projects_own_files_give_no_warning_and_no_card_has_a_number_of_its_own)
{
    Warnings warnings = warnings_to_console();
    Error error;
    const char *name;
    json_t *row;

    content_free(content_load_from(SOURCE_FOLDER "/levels", NULL, &warnings, &error));
    assert_int_equal(warnings.count, 0);
    for (const Table *table = TABLES; table < TABLES + TABLE_COUNT; table++) {
        json_object_foreach(test_table(table), name, row)
        {
            const char *text = json_string_value(json_object_get(row, "text"));

            if (text && strpbrk(text, "0123456789"))
                fail_msg("%s: %s", name, text);
        }
    }
    for (int i = 0; i < RELIC_COUNT; i++)
        assert_null(strchr(test_content()->relics[i].description.text, '{'));
    for (int i = 0; i < CREATURE_KIND_COUNT; i++)
        assert_null(strchr(test_content()->creatures[i].description.text, '{'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_projects_tables_and_rooms_load),
        cmocka_unit_test(a_missing_table_is_named),
        cmocka_unit_test(a_fault_names_its_file_place_and_cause),
        cmocka_unit_test(what_an_editor_leaves_changes_nothing),
        cmocka_unit_test(a_cards_text_takes_its_numbers_from_its_row),
        cmocka_unit_test(
            the_projects_own_files_give_no_warning_and_no_card_has_a_number_of_its_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
