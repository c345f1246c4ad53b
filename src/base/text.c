#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

bool text_equal_in_any_case(const char *a, const char *b)
{
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++)
        b++;
    return !*a && !*b;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);

    return length > strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

char *text_copy(const char *text)
{
    size_t size = strlen(text) + 1;

    return memcpy(memory_new(size, 1), text, size);
}

/* The bytes of the character that the text begins with, or 0 if it is a control or not UTF-8. */
static int printable_length(const unsigned char *text)
{
    /* The well-formed sequences of RFC 3629, by their first two bytes, less the C1 controls. */
    static const struct {
        unsigned char first_low, first_high, second_low, second_high, length;
    } FORMS[] = {
        {0xC2, 0xC2, 0xA0, 0xBF, 2}, {0xC3, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3},
        {0xE1, 0xEC, 0x80, 0xBF, 3}, {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3},
        {0xF0, 0xF0, 0x90, 0xBF, 4}, {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
    };

    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        int length = 2;

        if (text[0] < FORMS[i].first_low || text[0] > FORMS[i].first_high ||
            text[1] < FORMS[i].second_low || text[1] > FORMS[i].second_high)
            continue;
        while (length < FORMS[i].length && (text[length] & 0xC0) == 0x80)
            length++;
        return length == FORMS[i].length ? length : 0;
    }
    return text[0] >= ' ' && text[0] <= '~';
}

char *text_printable(const char *text)
{
    enum { ESCAPE_SIZE = sizeof "\\x00" };
    char *printable = memory_new(strlen(text) + 1, ESCAPE_SIZE);
    char *end = printable;

    while (*text) {
        int length = printable_length((const unsigned char *)text);

        if (length == 0)
            end += snprintf(end, ESCAPE_SIZE, "\\x%02x", (unsigned char)*text++);
        while (length-- > 0)
            *end++ = *text++;
    }
    return printable;
}
