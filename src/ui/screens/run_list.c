#include "ui/screens/run_list.h"

#include "base/memory.h"
#include "base/text.h"
#include "files/runs/run_folder.h"

RunList run_list_open(const App *app)
{
    RunList list = {.app = app};

    list.files = run_folder_list(app->profile.runs.text, &list.count);
    list.runs = memory_new((size_t)list.count + 1, sizeof *list.runs);
    return list;
}

void run_list_close(RunList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->runs[i].fault);
    free(list->runs);
    free(list->files);
}

Path run_list_path(const RunList *list, int index)
{
    Path path;
    Error error;

    /* It cannot fail, since listing the file has joined the same two. */
    path_join(&path, list->app->profile.runs.text, list->files[index].name, &error);
    return path;
}

const ListedRun *run_list_read(RunList *list, int index)
{
    ListedRun *run = &list->runs[index];
    Error error;

    if (!run->read && !run_summary_read(run_list_path(list, index).text, list->app->content,
                                        &run->summary, &error))
        run->fault = text_copy(error.message);
    run->read = true;
    return run;
}

void run_list_doubt(RunList *list, int index)
{
    free(list->runs[index].fault);
    list->runs[index] = (ListedRun){0};
}

void run_list_forget(RunList *list, int index)
{
    free(list->runs[index].fault);
    list->count--;
    for (int i = index; i < list->count; i++) {
        list->files[i] = list->files[i + 1];
        list->runs[i] = list->runs[i + 1];
    }
}

Words run_standing(const RunSummary *run)
{
    Words words;

    if (run->setup.mode == MODE_LEVEL)
        snprintf(words.text, WORDS_SIZE, "A level");
    else if (run->setup.mode == MODE_STAGE || run->phase == PHASE_ROCKET)
        snprintf(words.text, WORDS_SIZE, "Stage %d", run->floor);
    else if (run->phase == PHASE_WON)
        snprintf(words.text, WORDS_SIZE, "Escaped");
    else
        snprintf(words.text, WORDS_SIZE, "%s %d",
                 run->phase == PHASE_DEAD ? "Died, floor" : "Floor", run->floor);
    return words;
}

/* "a rat" and "the Butler", from the titles "Rat" and "The Butler". */
static Words in_a_sentence(const char *title)
{
    char first = (char)SDL_tolower((unsigned char)title[0]);
    const char *article = strchr("aeiou", first) ? "an " : "a ";
    Words words;

    snprintf(words.text, WORDS_SIZE, "%s%c%s", strncmp(title, "The ", 4) == 0 ? "" : article, first,
             title + (first != 0));
    return words;
}

Words run_story(const RunSummary *run, const Content *content)
{
    Words place = in_a_sentence(run->setup.mode == MODE_RUN ? content->floors[run->floor - 1].title
                                                            : "Level");
    Words words;

    if (run->phase == PHASE_DEAD)
        snprintf(words.text, WORDS_SIZE, "Killed by %s in %s.",
                 in_a_sentence(content->creatures[run->killer].description.title).text, place.text);
    else if (run->setup.mode == MODE_STAGE)
        snprintf(words.text, WORDS_SIZE, "One stage of the flight, by itself.");
    else if (run->phase == PHASE_WON)
        snprintf(words.text, WORDS_SIZE, "%s on turn %d.",
                 run->setup.mode == MODE_RUN ? "Escaped from the house" : "Reached the stairs",
                 run->turn);
    else
        snprintf(words.text, WORDS_SIZE, "%s %s, on turn %d.",
                 run->phase == PHASE_ROCKET ? "In flight above" : "Still in", place.text,
                 run->turn);
    return words;
}
