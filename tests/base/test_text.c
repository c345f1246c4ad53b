#include <stdlib.h>

#include "base/text.h"
#include "support/check.h"

static void assert_printed_as(const char *text, const char *wanted)
{
    char *printable = text_printable(text);

    assert_string_equal(printable, wanted);
    free(printable);
}

TEST(ordinary_text_is_printed_as_it_is)
{
    static const char TEXT[] = "~ a\\b \u00a0château… 日本 \ufffd \U0001F680 \U0010FFFF";

    assert_printed_as(TEXT, TEXT);
    assert_printed_as("", "");
}

TEST(controls_are_escaped)
{
    assert_printed_as("\033[2J\a\r\n\t\177", "\\x1b[2J\\x07\\x0d\\x0a\\x09\\x7f");
    assert_printed_as("\xc2\x80 \xc2\x9f", "\\xc2\\x80 \\xc2\\x9f");
}

TEST(bytes_that_are_not_utf8_are_escaped)
{
    assert_printed_as("\x9b \xff", "\\x9b \\xff");
    assert_printed_as("cut \xe2\x80", "cut \\xe2\\x80");
    assert_printed_as("long \xc0\x9b \xe0\x80\x9b", "long \\xc0\\x9b \\xe0\\x80\\x9b");
    assert_printed_as("surrogate \xed\xa0\x80", "surrogate \\xed\\xa0\\x80");
    assert_printed_as("high \xf4\x90\x80\x80", "high \\xf4\\x90\\x80\\x80");
}

TEST(case_is_ignored_and_length_is_not)
{
    assert_true(text_equal_in_any_case("North", "nORTH"));
    assert_false(text_equal_in_any_case("north", "nort"));
    assert_false(text_equal_in_any_case("nort", "north"));
    assert_false(text_equal_in_any_case("east", "west"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_text_is_printed_as_it_is),
        cmocka_unit_test(controls_are_escaped),
        cmocka_unit_test(bytes_that_are_not_utf8_are_escaped),
        cmocka_unit_test(case_is_ignored_and_length_is_not),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
