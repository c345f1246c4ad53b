/* crowds FOLDER [RUNS]: photographs the most crowded turns of the bot's runs, and those with each
 * boss and guest. Each size and each kind of eye has a folder, and answers.txt says which actions
 * are safe in the numbered ones. */
#include <SDL_image.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/options.h"
#include "platform/folder.h"
#include "support/check.h"
#include "support/crowds.h"
#include "support/eyes.h"
#include "support/studio.h"
#include "ui/house/house_view.h"

enum { USUAL_RUNS = 100, MOST_RUNS = 10000, AT_REST_MS = 5000, USUAL_EYE = -1 };

typedef struct {
    const Canvas *canvas;
    int eye;
    Path folder;
} Sitting;

static void save(const Sitting *sitting, Photo photo, const char *name)
{
    char file[FILE_NAME_SIZE];
    Path path;
    Error error;
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormatFrom(
        photo.pixels, photo.width, photo.height, 32, photo.width * (int)sizeof(SDL_Color),
        SDL_PIXELFORMAT_RGBA32);

    snprintf(file, sizeof file, "%s.png", name);
    if (!path_join(&path, sitting->folder.text, file, &error) || IMG_SavePNG(picture, path.text))
        fail_msg("cannot write %s in %s", file, sitting->folder.text);
    SDL_FreeSurface(picture);
}

static void photograph(const Sitting *sitting, const Crowd *crowd, const char *name)
{
    if (crowd->crowding == 0)
        return;

    Canvas canvas = *sitting->canvas;
    HouseView *view = house_view_new();

    house_view_note(view, &canvas, &crowd->game);
    canvas.now += AT_REST_MS;
    house_view_draw(view, &canvas, &crowd->game, canvas_box(&canvas));

    Photo photo = studio_photo();

    for (int i = 0; sitting->eye != USUAL_EYE && i < photo.width * photo.height; i++)
        photo.pixels[i] = eye_sees(sitting->eye, photo.pixels[i]);
    save(sitting, photo, name);
    free(photo.pixels);
    house_view_free(view);
}

static void photograph_all(const Crowds *crowds, const char *folder, int height, int eye)
{
    Sitting sitting = {studio_open(height * 16 / 9, height), eye, {{0}}};
    char name[FILE_NAME_SIZE];
    Error error;

    studio_settings()->colour_blind = eye != USUAL_EYE;
    snprintf(name, sizeof name, "%dx%d", sitting.canvas->width, height);
    if (!path_join(&sitting.folder, folder, eye == USUAL_EYE ? name : EYE_NAMES[eye], &error) ||
        !folder_make(sitting.folder.text, &error))
        fail_msg("%s", error.message);
    for (int i = 0; i < MOST_CROWDED; i++) {
        snprintf(name, sizeof name, "%d", i + 1);
        photograph(&sitting, &crowds->worst[i], name);
    }
    for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        photograph(&sitting, &crowds->keepers[kind], CREATURE_NAMES[kind]);
    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        photograph(&sitting, &crowds->guests[guest], GUEST_NAMES[guest]);
}

/* By the real rules, and not by a preview. */
static const char *outcome_of(const Game *game, Action action, Game *copy)
{
    game_copy(copy, game);
    if (!game_act(copy, action))
        return "blocked";
    return game_event(copy, EVENT_PLAYER_HURT) || game_event(copy, EVENT_PLAYER_SAVED) ? "struck"
                                                                                       : "safe";
}

static bool write_answers(const Crowds *crowds, const char *folder)
{
    static const Action ASKED[] = {ACTION_NORTH, ACTION_EAST, ACTION_SOUTH, ACTION_WEST,
                                   ACTION_WAIT};
    Path path;
    Error error;
    FILE *file = path_join(&path, folder, "answers.txt", &error) ? fopen(path.text, "w") : NULL;

    if (!file)
        return false;

    Game *copy = memory_new(1, sizeof *copy);

    for (int i = 0; i < MOST_CROWDED && crowds->worst[i].crowding > 0; i++) {
        const Game *game = &crowds->worst[i].game;

        fprintf(file, "%d:", i + 1);
        for (int n = 0; n < COUNT_OF(ASKED); n++)
            fprintf(file, " %s %s,", ACTION_NAMES[ASKED[n]], outcome_of(game, ASKED[n], copy));
        fprintf(file, " (seed %s, %s, turn %d)\n", game->setup.seed, GUEST_NAMES[game->setup.guest],
                game->turn);
    }
    free(copy);
    return fclose(file) == 0;
}

int main(int argc, char **argv)
{
    int runs = USUAL_RUNS;

    if (argc < 2 || argc > 3 || (argc == 3 && !options_number(argv[2], 1, MOST_RUNS, &runs)))
        return (int)refuse("usage: ./run crowds FOLDER [RUNS]");

    Crowds *crowds = crowds_find(runs);

    photograph_all(crowds, argv[1], 1080, USUAL_EYE);
    for (int eye = USUAL_EYE; eye < EYES; eye++)
        photograph_all(crowds, argv[1], 540, eye);
    studio_close(NULL);

    bool written = write_answers(crowds, argv[1]);

    free(crowds);
    return written ? STATUS_YES : (int)refuse("cannot write answers.txt in %s", argv[1]);
}
