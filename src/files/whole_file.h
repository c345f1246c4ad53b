/* Small files, read or replaced in one go. Every fault begins with the path. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "files/data_folder.h"

enum { WHOLE_FILE_MOST_BYTES = 1 << 20 };

/* The bytes, with a 0 after them, to free(). NULL if it cannot be read or is over the limit. */
char *whole_file_read(const char *path, size_t *size, Error *error);

/* JSON, after a byte-order mark if there is one. A fault is "NAME:LINE:COLUMN: cause". */
json_t *whole_file_read_json(const char *path, Error *error);
json_t *whole_file_parse_json(const char *name, const char *text, size_t size, Error *error);

/* As file_replace() does. */
bool whole_file_replace(const char *path, const char *text, Error *error);

/* The length of the UTF-8 byte-order mark that the text begins with, or 0. */
size_t byte_order_mark_length(const char *text, size_t size);

bool text_is_utf8(const char *text, size_t size);
