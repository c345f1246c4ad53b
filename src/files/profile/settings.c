#include "files/profile/settings.h"

#include "files/json/merge_patch.h"
#include "files/profile/bindings_json.h"
#include "files/profile/kept_file.h"

typedef struct {
    const Settings *before, *now;
} Change;

const char *const TEXT_SIZE_NAMES[] = {"small", "medium", "large", NULL};

Settings settings_default(void)
{
    return (Settings){.effects_volume = 80,
                      .music_volume = 60,
                      .text_size = TEXT_SIZE_MEDIUM,
                      .brightness = 100,
                      .flight_speed = 100,
                      .hints = true,
                      .window_width = 1280,
                      .window_height = 720,
                      .last_difficulty = DIFFICULTY_NORMAL};
}

static void read_settings(const Node *root, void *value, Error *faults)
{
    static const Range VOLUME = {0, 100};
    static const Range BRIGHTNESS = {LEAST_BRIGHTNESS, MOST_BRIGHTNESS};
    static const Range SPEED = {LEAST_FLIGHT_SPEED, 100};
    static const Range SIDE = {LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE};
    Settings *settings = value;
    Node bindings = node_member(root, "bindings");

    kept_int(root, "effects_volume", VOLUME, &settings->effects_volume, faults);
    kept_int(root, "music_volume", VOLUME, &settings->music_volume, faults);
    kept_bool(root, "mute", &settings->mute, faults);
    kept_bool(root, "colour_blind", &settings->colour_blind, faults);
    kept_name(root, "text_size", TEXT_SIZE_NAMES, &settings->text_size, faults);
    kept_int(root, "brightness", BRIGHTNESS, &settings->brightness, faults);
    kept_bool(root, "reduced_motion", &settings->reduced_motion, faults);
    kept_int(root, "flight_speed", SPEED, &settings->flight_speed, faults);
    kept_bool(root, "hints", &settings->hints, faults);
    kept_int(root, "hints_seen", (Range){INT_MIN, INT_MAX}, &settings->hints_seen, faults);
    kept_bool(root, "full_screen", &settings->full_screen, faults);
    kept_int(root, "window_width", SIDE, &settings->window_width, faults);
    kept_int(root, "window_height", SIDE, &settings->window_height, faults);
    kept_name(root, "last_guest", GUEST_NAMES, &settings->last_guest, faults);
    kept_int(root, "last_night", (Range){0, LAST_NIGHT}, &settings->last_night, faults);
    kept_name(root, "last_difficulty", DIFFICULTY_NAMES, &settings->last_difficulty, faults);
    if (kept_object(&bindings, faults))
        bindings_from_json(&bindings, settings, faults);
}

static json_t *settings_to_json(const Settings *settings)
{
    return json_pack(
        "{si si sb sb ss si sb si sb si sb si si ss si ss so}", "effects_volume",
        settings->effects_volume, "music_volume", settings->music_volume, "mute", settings->mute,
        "colour_blind", settings->colour_blind, "text_size", TEXT_SIZE_NAMES[settings->text_size],
        "brightness", settings->brightness, "reduced_motion", settings->reduced_motion,
        "flight_speed", settings->flight_speed, "hints", settings->hints, "hints_seen",
        settings->hints_seen, "full_screen", settings->full_screen, "window_width",
        settings->window_width, "window_height", settings->window_height, "last_guest",
        GUEST_NAMES[settings->last_guest], "last_night", settings->last_night, "last_difficulty",
        DIFFICULTY_NAMES[settings->last_difficulty], "bindings", bindings_to_json(settings));
}

/* Most settings are simply changed or not. The hints and the bindings are many things in one. */
static json_t *patch_of(const Change *change, const json_t *object)
{
    const Settings *before = change->before;
    Settings merged = *change->now;
    Settings stored = *before;
    int changed_hints = before->hints_seen ^ merged.hints_seen;
    Error fault;
    Node root = node_root(object, &fault);

    read_settings(&root, &stored, &(Error){""});
    if (changed_hints)
        merged.hints_seen =
            (stored.hints_seen & ~changed_hints) | (merged.hints_seen & changed_hints);

    json_t *from = settings_to_json(before);
    json_t *to = settings_to_json(&merged);
    json_t *patch = merge_patch_between(from, to);

    if (json_object_get(patch, "bindings")) {
        bindings_merge(&stored, before, change->now);
        json_object_set_new(patch, "bindings", bindings_to_json(&stored));
    }
    json_decref(from);
    json_decref(to);
    return patch;
}

static void change_settings(json_t *object, const void *change)
{
    json_t *patch = patch_of(change, object);
    json_t *all = settings_to_json(((const Change *)change)->now);

    json_object_update_missing(object, all);
    json_object_update_recursive(object, patch);
    json_decref(patch);
    json_decref(all);
}

static const KeptFile SETTINGS_FILE = {"settings.json", 1, read_settings, change_settings};

bool settings_read(const char *folder, bool may_move, Settings *settings, Error *error)
{
    return kept_file_read(&SETTINGS_FILE, folder, may_move, settings, error);
}

bool settings_save(const char *folder, const Settings *before, const Settings *now, Error *error)
{
    return kept_file_change(&SETTINGS_FILE, folder, &(Change){before, now}, error);
}
