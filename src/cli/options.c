#include "cli/options.h"

#include <assert.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "files/json/node.h"
#include "platform/console.h"

/* getopt_long returns FIRST_CODE plus an option's index: above every character it can return. */
enum { MAX_OPTIONS = 32, FIRST_CODE = 256 };

static void PRINTF_LIKE(1, 0) tell(const char *format, va_list arguments)
{
    char message[2 * sizeof(Error)];

    vsnprintf(message, sizeof message, format, arguments);
    console_tell(message);
}

void warn(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    tell(format, arguments);
    va_end(arguments);
}

Status refuse(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    tell(format, arguments);
    va_end(arguments);
    return STATUS_BAD_INPUT;
}

bool options_number(const char *text, int low, int high, int *number)
{
    char *end;
    long long value = strtoll(text, &end, 10);

    if (end == text || *end || value < low || value > high)
        return false;
    *number = (int)value;
    return true;
}

static void print_help(const Usage *usage)
{
    printf("usage: %s%s%s [options]\n\n%s\n\n", usage->name, usage->operand ? " " : "",
           usage->operand ? usage->operand : "", usage->summary);
    for (int i = 0; i < usage->option_count; i++) {
        const Option *option = &usage->options[i];
        char call[64];

        snprintf(call, sizeof call, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %-20s %s\n", call, option->help);
    }
    printf("  %-20s %s\n", "--help", "print this and exit");
}

static bool take_choice(const Option *option, const char *word)
{
    for (int i = 0; option->choices[i]; i++) {
        if (text_equal_in_any_case(word, option->choices[i])) {
            *option->choice = i;
            return true;
        }
    }
    /* However long the word is, the message ends with the names. */
    refuse("--%s cannot be \"%.200s\"; it is one of: %s", option->name, word,
           names_listed(option->choices).message);
    return false;
}

static bool take(const Option *option, const char *value)
{
    if (option->choice)
        return take_choice(option, value);
    if (option->flag) {
        *option->flag = true;
    } else if (option->text) {
        *option->text = value;
    } else if (!options_number(value, option->low, option->high, option->number)) {
        refuse("--%s takes a whole number from %d to %d, not \"%s\"", option->name, option->low,
               option->high, value);
        return false;
    }
    return true;
}

static bool take_operands(const Usage *usage, int count, char **operands)
{
    int wanted = usage->operand || (count > 0 && usage->allows_operand && *usage->allows_operand);

    if (count < wanted)
        refuse("%s is missing; see %s --help", usage->operand, usage->name);
    else if (count > wanted)
        refuse("unexpected argument \"%s\"; see %s --help", operands[wanted], usage->name);
    else if (wanted)
        *usage->operand_text = operands[0];
    return count == wanted;
}

static bool is_short_for_several(const Usage *usage, const char *argument)
{
    const char *name = argument + strspn(argument, "-");
    int matches = 0;

    for (int i = 0; i < usage->option_count; i++)
        matches += strncmp(usage->options[i].name, name, strcspn(name, "=")) == 0;
    return matches > 1;
}

/* optopt is the code of a known option, the letter of an unknown short one, or 0. */
static void refuse_option(const Usage *usage, int code, const char *argument)
{
    const char *cause = "is no option";
    char letter[] = {'-', (char)optopt, '\0'};

    if (code == ':')
        cause = "needs a value";
    else if (optopt >= FIRST_CODE || optopt == 'h')
        cause = "takes no value";
    else if (optopt != 0)
        argument = letter;
    else if (is_short_for_several(usage, argument))
        cause = "is ambiguous";
    refuse("%s %s; see %s --help", argument, cause, usage->name);
}

bool options_read(const Usage *usage, int argc, char **argv, Status *status)
{
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    int code;

    assert(usage->option_count <= MAX_OPTIONS);
    for (int i = 0; i < usage->option_count; i++) {
        const Option *option = &usage->options[i];

        table[i + 1] = (struct option){option->name, option->flag ? no_argument : required_argument,
                                       NULL, FIRST_CODE + i};
    }
    *status = STATUS_BAD_INPUT;
    /* The colon silences getopt, which would print a user's text raw. */
    while ((code = getopt_long(argc, argv, ":h", table, NULL)) != -1) {
        if (code == 'h') {
            print_help(usage);
            *status = STATUS_YES;
            return false;
        }
        if (code < FIRST_CODE) {
            refuse_option(usage, code, argv[optind - 1]);
            return false;
        }
        if (!take(&usage->options[code - FIRST_CODE], optarg))
            return false;
    }
    return take_operands(usage, argc - optind, argv + optind);
}
