#include "files/reports/state_print.h"

#include <stdio.h>
#include <string.h>

#include "files/reports/sky_json.h"
#include "game/preview.h"

static json_t *view_to_json(const Game *game)
{
    json_t *chairs = json_object();

    for (Direction step = 0; game->phase == PHASE_HOUSE && step < DIRECTION_COUNT; step++) {
        ChairPreview preview;

        if (preview_chair(game, step, &preview))
            json_object_set_new(chairs, direction_name(step),
                                json_pack("{si si sb}", "x", preview.chair.at.x, "y",
                                          preview.chair.at.y, "falls",
                                          preview.verdict == VERDICT_ALLOWED));
    }
    return json_pack("{so so*}", "chairs", chairs, "flight",
                     game->phase == PHASE_ROCKET ? sky_of_flight_json(&game->flight) : NULL);
}

static const char *text_of(const json_t *value, json_t *texts, const char *key)
{
    if (!json_is_string(json_object_get(texts, key))) {
        char *text = json_dumps(value, JSON_ENCODE_ANY);

        json_object_set_new(texts, key, json_string_nocheck(text));
        free(text);
    }
    return json_string_value(json_object_get(texts, key));
}

/* Jansson leaves DEL and the C1 controls raw, and a terminal obeys some of them. In UTF-8 the
 * latter are 0xC2 and then their own code. */
static void print_json_text(const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "\x7f\xc2");

        fwrite(text, 1, plain, stdout);
        text += plain;
        if (*text == '\xc2' && (unsigned char)text[1] >= 0xA0) {
            putchar(*text++);
        } else if (*text) {
            text += *text == '\xc2';
            printf("\\u%04X", (unsigned char)*text++);
        }
    }
}

/* `texts` has the shape of the object printed before: the text of each member, or an object where
 * the member was printed piece by piece. The keys are the game's own, and need no escapes. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void print_object(json_t *object, const json_t *before, json_t *texts)
{
    const char *separator = "";
    const char *key;
    json_t *value;

    putchar('{');
    json_object_foreach(object, key, value)
    {
        json_t *old = json_object_get(before, key);

        printf("%s\"%s\": ", separator, key);
        separator = ", ";
        if (value != old && json_is_object(value) && json_is_object(old)) {
            if (!json_is_object(json_object_get(texts, key)))
                json_object_set_new(texts, key, json_object());
            print_object(value, old, json_object_get(texts, key));
            continue;
        }
        if (!json_equal(value, old))
            json_object_del(texts, key);
        print_json_text(text_of(value, texts, key));
    }
    putchar('}');
}

void state_print(StatePrinter *printer, const Game *game)
{
    json_t *before = json_incref(printer->snapshot.json);

    if (!printer->texts)
        printer->texts = json_object();
    snapshot_take(&printer->snapshot, game);
    json_object_set_new(printer->snapshot.json, "view", view_to_json(game));
    print_object(printer->snapshot.json, before, printer->texts);
    putchar('\n');
    json_decref(before);
}

void state_printer_free(StatePrinter *printer)
{
    snapshot_free(&printer->snapshot);
    json_decref(printer->texts);
}
