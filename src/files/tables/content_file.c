#include "files/tables/content_file.h"

#include "base/memory.h"
#include "files/levels/room_file.h"
#include "files/tables/tables.h"
#include "files/whole_file.h"

static bool load_table(const char *folder, const Table *table, Content *content, Error *error)
{
    Path path;
    size_t size;

    if (!path_join(&path, folder, table->file, error))
        return false;

    char *text = whole_file_read(path.text, &size, error);
    bool loaded = text && table_parse(table, path.text, text, size, content, error);

    free(text);
    return loaded;
}

static bool load_rooms(const char *folder, Content *content, Error *error)
{
    Path path;
    int count = 0;
    RoomTemplate *rooms =
        path_join(&path, folder, "rooms", error) ? rooms_read(path.text, &count, error) : NULL;

    for (int i = 0; i < FLOOR_COUNT; i++) {
        content->floors[i].theme.templates = rooms;
        content->floors[i].theme.template_count = count;
    }
    return rooms != NULL;
}

Content *content_load_from(const char *folder, Error *error)
{
    Content *content = memory_new(1, sizeof *content);
    bool loaded = true;

    for (int i = 0; loaded && i < TABLE_COUNT; i++)
        loaded = load_table(folder, &TABLES[i], content, error);
    if (loaded && load_rooms(folder, content, error))
        return content;
    free(content);
    return NULL;
}

Content *content_load(Error *error)
{
    Path folder;

    return data_folder_find("levels", &folder, error) ? content_load_from(folder.text, error)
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
