#include "support/system.h"

#include <errno.h>
#include <io.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "platform/process.h"
#include "support/check.h"

typedef bool Work(int number, const char *folder);

static size_t limit = SIZE_MAX;

Path system_temporary_folder(void)
{
    char temporary[MAX_PATH];
    Path folder;

    assert_true(GetTempPathA(sizeof temporary, temporary));
    snprintf(folder.text, PATH_SIZE, "%scafé 日本 %llx", temporary, process_entropy());
    assert_true(CreateDirectoryA(folder.text, NULL));
    return folder;
}

int system_remove(const char *path)
{
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
    return DeleteFileA(path) || RemoveDirectoryA(path) ? 0 : -1;
}

/* With no fork(), the program is started again, and finds its work in the environment: as a
 * distance from a function that it knows, since it may be loaded at another address. */
__attribute__((constructor)) static void work_if_asked(void)
{
    const char *task = getenv("TEST_TASK");
    char *number;

    if (!task)
        return;

    /* NOLINTNEXTLINE(performance-no-int-to-ptr): C has no other arithmetic on functions */
    Work *work = (Work *)((intptr_t)system_remove + strtoll(task, &number, 10));

    process_begin();
    _exit(!work((int)strtol(number, NULL, 10), getenv("TEST_FOLDER")));
}

int system_run_processes(int count, Work *work, const char *folder)
{
    HANDLE processes[MAXIMUM_WAIT_OBJECTS];
    char program[PATH_SIZE];
    int successes = 0;

    assert_in_range(count, 1, MAXIMUM_WAIT_OBJECTS);
    GetModuleFileNameA(NULL, program, sizeof program);
    SetEnvironmentVariableA("TEST_FOLDER", folder);
    for (int i = 0; i < count; i++) {
        PROCESS_INFORMATION started;
        char task[64];

        snprintf(task, sizeof task, "%lld %d", (intptr_t)work - (intptr_t)system_remove, i);
        SetEnvironmentVariableA("TEST_TASK", task);
        assert_true(CreateProcessA(program, NULL, NULL, NULL, FALSE, CREATE_SUSPENDED, NULL, NULL,
                                   &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &started));
        processes[i] = started.hThread;
        CloseHandle(started.hProcess);
    }
    for (int i = 0; i < count; i++)
        ResumeThread(processes[i]);
    for (int i = 0; i < count; i++) {
        DWORD status = EXIT_FAILURE;

        WaitForSingleObject(processes[i], INFINITE);
        GetExitCodeThread(processes[i], &status);
        CloseHandle(processes[i]);
        successes += status == 0;
    }
    return successes;
}

void system_limit_files(size_t bytes)
{
    limit = bytes;
}

void system_unlimit_files(void)
{
    limit = SIZE_MAX;
}

/* Windows has no such limit, so the linker sends the game's calls of write() through here. */
int limited_write(int file, const void *bytes, unsigned size) __asm__("__wrap_write");

int limited_write(int file, const void *bytes, unsigned size)
{
    size_t place = (size_t)_telli64(file);

    if (limit != SIZE_MAX && place >= limit) {
        errno = EFBIG;
        return -1;
    }
    return _write(file, bytes, limit != SIZE_MAX && limit - place < size ? limit - place : size);
}
