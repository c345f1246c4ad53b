#include "files/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"

char *whole_file_read(const char *path, size_t *size, Error *error)
{
    FILE *file = fopen(path, "rb");

    if (!file) {
        file_fault(error, path);
        return NULL;
    }

    char *text = memory_resize(NULL, WHOLE_FILE_MOST_BYTES + 1, 1);
    bool read = false;

    *size = fread(text, 1, WHOLE_FILE_MOST_BYTES + 1, file);
    if (ferror(file))
        file_fault(error, path);
    else if (*size > WHOLE_FILE_MOST_BYTES)
        error_set(error, "%s: the file is over the limit of 1 MiB", path);
    else
        read = true;
    fclose(file);
    if (!read) {
        free(text);
        return NULL;
    }
    text[*size] = '\0';
    return memory_resize(text, *size + 1, 1);
}

size_t byte_order_mark_length(const char *text, size_t size)
{
    static const char MARK[] = {'\xef', '\xbb', '\xbf'};

    return size >= sizeof MARK && memcmp(text, MARK, sizeof MARK) == 0 ? sizeof MARK : 0;
}

bool text_is_utf8(const char *text, size_t size)
{
    json_t *string = json_stringn(text, size);

    json_decref(string);
    return string != NULL;
}

json_t *whole_file_parse_json(const char *name, const char *text, size_t size, Error *error)
{
    size_t mark = byte_order_mark_length(text, size);
    json_error_t fault;
    json_t *json = json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES, &fault);

    if (!json) {
        error_set(error, "%s:%d:%d: %s%s", name, fault.line, fault.column > 0 ? fault.column : 1,
                  fault.text,
                  json_error_code(&fault) == json_error_invalid_utf8 ? "; save it as UTF-8" : "");
    }
    return json;
}

json_t *whole_file_read_json(const char *path, Error *error)
{
    size_t size;
    char *text = whole_file_read(path, &size, error);
    json_t *json = text ? whole_file_parse_json(path, text, size, error) : NULL;

    free(text);
    return json;
}

bool whole_file_replace(const char *path, const char *text, Error *error)
{
    return file_replace(path, text, strlen(text), error);
}
