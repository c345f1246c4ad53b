#include "platform/process.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "platform/windows/handle.h"

static UINT input_page_before, output_page_before;

/* The console outlives the program. */
static void restore_code_pages(void)
{
    SetConsoleCP(input_page_before);
    SetConsoleOutputCP(output_page_before);
}

/* The C library keeps a descriptor for each standard stream, even one that leads nowhere. */
bool process_begin(void)
{
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Only in text mode does Ctrl+Z end what is typed. */
    if (!process_has_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);

    input_page_before = GetConsoleCP();
    output_page_before = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_pages);

    /* A window's size is then in points, as on other systems, and its picture in real pixels. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* a hint of SDL 2.24 */
    return true;
}

/* _isatty() says so of NUL too. */
bool process_has_terminal(FILE *stream)
{
    DWORD mode;

    return _fileno(stream) >= 0 && GetConsoleMode(handle_of_descriptor(_fileno(stream)), &mode);
}

static bool is_built_without_console(void)
{
    const IMAGE_DOS_HEADER *image = (const void *)GetModuleHandleA(NULL);
    const IMAGE_NT_HEADERS *headers = (const void *)((const char *)image + image->e_lfanew);

    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

void process_show_failure(const char *message)
{
    if (is_built_without_console())
        MessageBoxA(NULL, message, "Fairhaunt cannot go on", MB_ICONERROR | MB_SETFOREGROUND);
}

uint64_t process_entropy(void)
{
    FILETIME now;

    GetSystemTimePreciseAsFileTime(&now);
    return ((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) ^
           (uint64_t)GetCurrentProcessId() << 40;
}
