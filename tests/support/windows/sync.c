/* For a test that defines fsync(): the linker sends the game's syncs through here. */
#include "support/system.h"

bool sync_by_test(int file) __asm__("__wrap_descriptor_sync");

bool sync_by_test(int file)
{
    return fsync(file) == 0;
}
