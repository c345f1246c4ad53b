#include "cli/action_lines.h"

#include <ctype.h>

#include "base/text.h"
#include "files/json/node.h"
#include "files/whole_file.h"

enum { LINE_SIZE = 256 };

static char *trimmed(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    text += byte_order_mark_length(text, length);
    return text + strspn(text, " \t");
}

/* A line that does not fit is no action, so only its start is wanted, for the message. The cut is
 * made visible, as is a zero byte, so that neither can end a word early. */
static bool read_line(FILE *stream, char *line)
{
    int length = 0;
    int byte = 0;

    while (length < LINE_SIZE - 1 && (byte = getc(stream)) != EOF && byte != '\n')
        line[length++] = (char)(byte ? byte : '?');
    if (length == LINE_SIZE - 1)
        line[length - 1] = '?';
    line[length] = '\0';
    return length > 0 || byte != EOF;
}

bool action_lines_next(ActionLines *lines, const Game *game, Action *action, Error *error)
{
    char line[LINE_SIZE];
    const char *word = "";

    error->message[0] = '\0';
    while (!word[0]) {
        if (!read_line(lines->stream, line))
            return ferror(lines->stream) && file_fault(error, lines->name);
        lines->line++;
        word = trimmed(line);
    }
    if (text_equal_in_any_case(word, "auto")) {
        *action = bot_choose(lines->bot, game);
        return true;
    }
    for (*action = 0; *action < ACTION_COUNT; ++*action) {
        if (text_equal_in_any_case(word, ACTION_NAMES[*action]))
            return true;
    }
    return error_set(error, "%s:%d: \"%.64s\" is no action; the actions are %s and auto",
                     lines->name, lines->line, word, names_listed(ACTION_NAMES).message);
}
