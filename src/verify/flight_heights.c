#include "verify/flight_heights.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

enum { WORDS = sizeof(HeightSet) / sizeof(uint64_t) };

HeightSet height_set_all(void)
{
    HeightSet set;

    memset(&set, UINT8_MAX, sizeof set);
    set.words[WORDS - 1] = (UINT64_C(1) << HEIGHT_COUNT % WORD_BITS) - 1;
    return set;
}

bool height_set_is_empty(const HeightSet *set)
{
    return memcmp(set, &(HeightSet){0}, sizeof *set) == 0;
}

void height_set_add(HeightSet *set, Fixed y)
{
    int index = (y - ROCKET_HIGHEST) / ROCKET_DRAG;

    set->words[index / WORD_BITS] |= UINT64_C(1) << (index % WORD_BITS);
}

void height_set_join(HeightSet *restrict set, const HeightSet *restrict other)
{
    for (int i = 0; i < WORDS; i++)
        set->words[i] |= other->words[i];
}

bool height_set_remove(HeightSet *set, double top, double bottom)
{
    int first = int_max((int)ceil((top - ROCKET_HIGHEST) / ROCKET_DRAG), 0);
    int last = int_min((int)floor((bottom - ROCKET_HIGHEST) / ROCKET_DRAG), HEIGHT_COUNT - 1);
    uint64_t removed = 0;

    for (int word = first / WORD_BITS; first <= last && word <= last / WORD_BITS; word++) {
        int low = int_max(first - word * WORD_BITS, 0);
        int high = int_min(last - word * WORD_BITS, WORD_BITS - 1);
        uint64_t mask = (UINT64_MAX << low) & (UINT64_MAX >> (WORD_BITS - 1 - high));

        removed |= set->words[word] & mask;
        set->words[word] &= ~mask;
    }
    return removed != 0;
}

void height_set_shift(HeightSet *set, Fixed speed)
{
    uint64_t *words = set->words;
    int by = speed / ROCKET_DRAG;

    if (by > 0) {
        for (int i = WORDS - 1; i > 0; i--)
            words[i] = words[i] << by | words[i - 1] >> (WORD_BITS - by);
        words[0] <<= by;
    } else if (by < 0) {
        for (int i = 0; i < WORDS - 1; i++)
            words[i] = words[i] >> -by | words[i + 1] << (WORD_BITS + by);
        words[WORDS - 1] >>= -by;
    }
}
