#include "files/runs/run_reader.h"

#include <string.h>

#include "base/memory.h"
#include "files/json/merge_patch.h"
#include "files/json/node.h"
#include "files/state/state_json.h"
#include "files/whole_file.h"
#include "game/action.h"
#include "platform/file.h"

static bool at_line(const RunReader *reader, Error *error)
{
    return error_prefix(error, "%s:%d: ", reader->path.text, reader->place.line);
}

static bool fill_block(RunReader *reader)
{
    if (reader->block_used == reader->block_size) {
        reader->block_size = (int)fread(reader->block, 1, sizeof reader->block, reader->file);
        reader->block_used = 0;
    }
    return reader->block_size > 0;
}

/* The length of the next line with its newline, or 0 at the end or on a fault. */
static int read_line(RunReader *reader, Error *error)
{
    int most = int_min(reader->size - reader->place.offset, RUN_MOST_LINE_BYTES + 1);
    int length = 0;

    error->message[0] = '\0';
    while (length < most && fill_block(reader)) {
        const char *from = reader->block + reader->block_used;
        int count = int_min(most - length, reader->block_size - reader->block_used);
        const char *newline = memchr(from, '\n', (size_t)count);

        count = newline ? (int)(newline - from) + 1 : count;
        memcpy(reader->text + length, from, (size_t)count);
        reader->block_used += count;
        length += count;
        if (newline) {
            reader->place.offset += length;
            reader->place.line++;
            return length;
        }
    }
    if (ferror(reader->file))
        file_fault(error, reader->path.text);
    else if (length > RUN_MOST_LINE_BYTES)
        error_set(error, "%s:%d: the line is over the limit of 4 MiB", reader->path.text,
                  reader->place.line + 1);
    return 0;
}

static json_t *read_json(RunReader *reader, Error *error)
{
    int length = read_line(reader, error);
    size_t mark = byte_order_mark_length(reader->text, (size_t)length);
    json_error_t fault;
    json_t *json =
        length > 0 ? json_loadb(reader->text + mark, (size_t)length - mark, 0, &fault) : NULL;

    if (length > 0 && !json) {
        error_set(error, "the line is not JSON: %s", fault.text);
        at_line(reader, error);
    }
    if (!json && !error->message[0] && !reader->place.state)
        error_set(error, "%s:%d: the file ends before its first state", reader->path.text,
                  reader->place.line + 1);
    return json;
}

static bool read_header(RunReader *reader, Error *error)
{
    json_t *header = read_json(reader, error);

    if (!header)
        return false;

    Node root = node_root(header, error);
    int format = node_int(&root, "format", 1, INT_MAX);

    if (format > RUN_FORMAT)
        node_refuse(&root, "format %d is newer than this game, which knows up to %d", format,
                    RUN_FORMAT);
    json_decref(header);
    return node_ok(&root) || at_line(reader, error);
}

bool run_reader_open(RunReader *reader, const char *path, Error *error)
{
    long long size;

    *reader = (RunReader){.file = file_open_ordinary(path, &size, error)};
    if (!reader->file || !path_set(&reader->path, path, error))
        return false;
    if (size > RUN_MOST_BYTES)
        return error_set(error, "%s: the file is over the limit of 256 MiB", path);
    reader->size = (int)size;
    reader->text = memory_resize(NULL, (size_t)int_min(reader->size, RUN_MOST_LINE_BYTES + 1), 1);
    return read_header(reader, error);
}

void run_reader_close(RunReader *reader)
{
    if (reader->file)
        fclose(reader->file);
    free(reader->text);
    json_decref(reader->patch);
    json_decref(reader->place.state);
}

void run_reader_go_to(RunReader *reader, RunPlace place)
{
    json_incref(place.state);
    json_decref(reader->place.state);
    reader->place = place;
    reader->block_size = reader->block_used = 0;
    fseek(reader->file, place.offset, SEEK_SET);
}

/* The offset of the last whole state after the line that holds `from`, or 0. */
static int last_state_after(RunReader *reader, int from)
{
    static const char START[] = "{\"state\"";
    Error error;
    int found = 0;
    int length;

    run_reader_go_to(reader, (RunPlace){.offset = from});
    read_line(reader, &error);
    while ((length = read_line(reader, &error)) > 0) {
        if (length > (int)strlen(START) && memcmp(reader->text, START, strlen(START)) == 0)
            found = reader->place.offset - length;
    }
    return found;
}

void run_reader_skip_to_last_state(RunReader *reader)
{
    RunPlace place = {.offset = reader->place.offset};
    int found = 0;

    for (int tail = 1 << 15, from = 1; !found && from > 0; tail *= 2) {
        from = int_max(0, reader->size - tail);
        found = last_state_after(reader, from);
    }
    place.offset = int_max(place.offset, found);
    run_reader_go_to(reader, place);
}

const char *run_reader_skim(RunReader *reader)
{
    Error error;
    int length = read_line(reader, &error);

    if (length == 0)
        return NULL;
    reader->text[length - 1] = '\0';
    return reader->text;
}

static void apply_line(RunReader *reader, const Node *line)
{
    RunPlace *place = &reader->place;
    Node state = node_member(line, "state");
    Node patch = node_member(line, "patch");

    reader->marks.assisted |= json_is_true(node_member(line, "assisted").json);
    reader->marks.by_sim |= json_is_true(node_member(line, "by_sim").json);
    if (state.json || !place->state) {
        if (node_is_object(&state)) {
            json_decref(place->state);
            place->state = json_incref((json_t *)state.json);
        }
        return;
    }
    node_name(line, "action", ACTION_NAMES);
    if (node_is_object(&patch)) {
        reader->patch = json_incref((json_t *)patch.json);
        place->state = merge_patch_apply(place->state, reader->patch);
        place->step++;
    }
}

bool run_reader_next(RunReader *reader, Error *error)
{
    int offset = reader->place.offset;
    json_t *json = read_json(reader, error);

    if (!json)
        return false;

    Node line = node_root(json, error);

    json_decref(reader->patch);
    reader->patch = NULL;
    apply_line(reader, &line);
    json_decref(json);
    if (!reader->patch) {
        reader->state_begins = offset;
        reader->state_ends = reader->place.offset;
    }
    return node_ok(&line) || at_line(reader, error);
}

bool run_reader_game(const RunReader *reader, const Content *content, Game *game, Error *error)
{
    return state_from_json(reader->place.state, content, game, error) || at_line(reader, error);
}

bool run_reader_follow(RunReader *reader, const Content *content, Game *game, Error *error)
{
    if (!run_reader_next(reader, error))
        return false;
    if (!reader->patch)
        return run_reader_game(reader, content, game, error);
    return state_follow(reader->place.state, reader->patch, game, error) || at_line(reader, error);
}

bool run_reader_finish(RunReader *reader, const Content *content, Game *game, Error *error)
{
    while (run_reader_follow(reader, content, game, error))
        continue;
    return !error->message[0] && run_reader_game(reader, content, game, error);
}

bool run_reader_finish_soon(RunReader *reader, const Content *content, Game *game, Error *error)
{
    RunPlace start = reader->place;

    run_reader_skip_to_last_state(reader);
    while (run_reader_next(reader, error))
        continue;
    if (!error->message[0] && run_reader_game(reader, content, game, error))
        return true;

    /* Only the long way can tell which line is at fault. */
    run_reader_go_to(reader, start);
    return run_reader_finish(reader, content, game, error);
}
