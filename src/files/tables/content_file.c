#include "files/tables/content_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "files/levels/room_file.h"
#include "files/tables/table_json.h"
#include "files/whole_file.h"
#include "platform/file.h"
#include "platform/folder.h"

typedef struct {
    Content *content;
    Warnings *warnings;
    Error *error;
    json_t *own[TABLE_COUNT];
} Loader;

static json_t *parse_file(const char *path, Error *error)
{
    size_t size;
    char *text = whole_file_read(path, &size, error);
    json_t *json = text ? table_parse(path, text, size, error) : NULL;

    free(text);
    return json;
}

static bool load_table(Loader *loader, const char *folder, int index)
{
    const Table *table = &TABLES[index];
    Path path;

    return path_join(&path, folder, table->file, loader->error) &&
           (loader->own[index] = parse_file(path.text, loader->error)) &&
           table_read(table, path.text, loader->own[index], loader->content, loader->warnings,
                      loader->error);
}

/* A table that the mod leaves alone is read again too, since it may name what another has changed.
 */
static bool patch_table(Loader *loader, const char *mod, int index)
{
    const Table *table = &TABLES[index];
    Error *error = loader->error;
    Path path;

    if (!path_join(&path, mod, table->file, error))
        return false;
    if (!file_name_is_taken(path.text))
        return table_read(table, table->file, loader->own[index], loader->content, NULL, error) ||
               error_prefix(error, "%s: this mod does not fit the game's own ", mod);

    json_t *patch = parse_file(path.text, error);
    json_t *patched = patch ? table_patched(loader->own[index], patch) : NULL;
    bool read =
        patched && table_read(table, path.text, patched, loader->content, loader->warnings, error);

    json_decref(patched);
    json_decref(patch);
    return read;
}

static void warn_of_stray(const char *mod, const char *name, Warnings *warnings)
{
    const char *extension = strrchr(name, '.');
    const char *meant = name_is_near(name, "rooms") ? "rooms" : NULL;

    for (int i = 0; i < TABLE_COUNT; i++) {
        if (strcmp(name, TABLES[i].file) == 0)
            return;
        meant = name_is_near(name, TABLES[i].file) ? TABLES[i].file : meant;
    }
    if (meant && strcmp(name, meant) != 0)
        warnings_add(warnings, "%s/%s: this is passed over; is it meant to be \"%s\"?", mod, name,
                     meant);
    else if (!meant && name[0] != '.' && extension && text_equal_in_any_case(extension, ".json"))
        warnings_add(warnings, "%s/%s: the game has no such table, and passes it over", mod, name);
}

static bool lay_mod_over(Loader *loader, const char *mod)
{
    int count;
    FolderEntry *entries = folder_read(mod, &count, loader->error);
    bool laid = entries != NULL;

    for (int i = 0; laid && i < count; i++)
        warn_of_stray(mod, entries[i].name, loader->warnings);
    free(entries);
    for (int i = 0; laid && i < TABLE_COUNT; i++)
        laid = patch_table(loader, mod, i);
    loader->content->modded = true;
    return laid;
}

static bool load_rooms(const Loader *loader, const char *folder, const char *mod)
{
    Content *content = loader->content;
    Path own;
    Path added;
    int count = 0;

    if (!path_join(&own, folder, "rooms", loader->error) ||
        (mod && !path_join(&added, mod, "rooms", loader->error)))
        return false;

    RoomTemplate *rooms =
        rooms_read(own.text, mod && file_name_is_taken(added.text) ? added.text : NULL, content,
                   &count, loader->warnings, loader->error);

    for (int i = 0; i < FLOOR_COUNT; i++) {
        content->floors[i].theme.templates = rooms;
        content->floors[i].theme.template_count = count;
    }
    return rooms != NULL;
}

Content *content_load_from(const char *folder, const char *mod, Warnings *warnings, Error *error)
{
    Loader loader = {memory_new(1, sizeof(Content)), warnings, .error = error};
    bool loaded = true;

    for (int i = 0; loaded && i < TABLE_COUNT; i++)
        loaded = load_table(&loader, folder, i);
    loaded = loaded && (!mod || lay_mod_over(&loader, mod)) && load_rooms(&loader, folder, mod);
    for (int i = 0; i < TABLE_COUNT; i++)
        json_decref(loader.own[i]);
    if (loaded)
        return loader.content;
    free(loader.content);
    return NULL;
}

Content *content_load(const char *mod, Warnings *warnings, Error *error)
{
    Path folder;

    return data_folder_find("levels", &folder, error)
               ? content_load_from(folder.text, mod, warnings, error)
               : NULL;
}

void content_free(Content *content)
{
    if (content) {
        const AreaTheme *theme = &content->floors[0].theme;

        rooms_free((RoomTemplate *)theme->templates, theme->template_count);
    }
    free(content);
}
