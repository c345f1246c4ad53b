#include "base/random.h"

#include <assert.h>

/* Takes in the closing zero too, so that ("ab", "c") and ("a", "bc") differ. */
static void stir_in(Random *random, const char *text)
{
    do {
        random->state ^= (unsigned char)*text;
        random->state = random_bits(random);
    } while (*text++);
}

Random random_stream(const char *seed, const char *purpose, int number)
{
    Random random = {(uint64_t)number};

    random.state = random_bits(&random);
    stir_in(&random, seed);
    stir_in(&random, purpose);
    return random;
}

uint64_t random_bits(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;

    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int random_below(Random *random, int limit)
{
    assert(limit > 0);
    /* Scaling is biased by at most limit / 2^32, and unlike a retry loop it always draws once. */
    return (int)(((random_bits(random) >> 32) * (uint64_t)limit) >> 32);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

int random_weighted(Random *random, const int *weights, int count)
{
    int total = 0;
    int index = 0;

    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int lot = random_below(random, total); lot >= weights[index]; index++)
        lot -= weights[index];
    return index;
}
