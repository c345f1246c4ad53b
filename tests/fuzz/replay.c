/* Runs a fuzz target on the files named, in place of libFuzzer. */
#include <stdio.h>

#include "base/memory.h"
#include "files/whole_file.h"
#include "fuzz/fuzz.h"

int main(int argc, char **argv)
{
    fuzz_require(argc > 1, "no input was named");
    for (int i = 1; i < argc; i++) {
        Error error = {""};
        size_t size = 0;
        char *text = whole_file_read(argv[i], &size, &error);

        fuzz_require(text, "%s", error.message);
        fprintf(stderr, "%s\n", argv[i]);
        /* Without the 0 after it, so that a sanitizer sees any read past the end. */
        text = memory_resize(text, size, 1);
        LLVMFuzzerTestOneInput((const uint8_t *)text, size);
        free(text);
    }
    return EXIT_SUCCESS;
}
