/* cmocka, with the headers that it needs before it, and the checks that many tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/panel.h"

/* Begins a test, for cmocka_unit_test(name) to list. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

void assert_panel(Panel panel, int x, int y);
void assert_contains(const char *text, const char *part);
