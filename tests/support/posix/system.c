#include "support/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"

static struct rlimit usual;

Path system_temporary_folder(void)
{
    Path folder = {P_tmpdir "/fairhaunt-XXXXXX"};

    assert_non_null(mkdtemp(folder.text));
    return folder;
}

int system_remove(const char *path)
{
    return remove(path);
}

int system_run_processes(int count, bool (*work)(int number, const char *folder),
                         const char *folder)
{
    int successes = 0;
    int status;

    for (int i = 0; i < count; i++) {
        if (fork() == 0)
            _exit(!work(i, folder));
    }
    while (wait(&status) > 0)
        successes += status == 0;
    return successes;
}

void system_limit_files(size_t bytes)
{
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
}

void system_unlimit_files(void)
{
    setrlimit(RLIMIT_FSIZE, &usual);
}
