#include "ui/play/honours.h"

void honours_today(char date[DATE_SIZE])
{
    time_t now = time(NULL);

    strftime(date, DATE_SIZE, "%Y-%m-%d", localtime(&now));
}

static int add_score(Scores *scores, const Game *game, bool assisted)
{
    Score score = {.score = game->score,
                   .floor = game->floor.number,
                   .turns = game->turn,
                   .won = game->phase == PHASE_WON,
                   .killer = game->killer,
                   .assisted = assisted};

    memcpy(score.seed, game->setup.seed, sizeof score.seed);
    honours_today(score.date);
    return scores_add(&scores->tables[game->setup.difficulty], &score);
}

Honours honours_award(Profile *profile, const Outing *outing, const Game *game, bool assisted)
{
    Scores *scores = profile_fresh_scores(profile);
    Honours honours = {.best_distance = scores->distances[outing->course]};

    if (game->setup.mode == MODE_RUN)
        honours.place = add_score(scores, game, assisted);
    else if (game->setup.mode == MODE_ENDLESS && !assisted)
        scores->distances[outing->course] =
            int_max(honours.best_distance, flight_distance(&game->flight));
    else if (outing->lesson && game->phase == PHASE_WON)
        scores->lessons_passed |= 1 << (outing->lesson - 1);
    else
        return honours;
    profile_save_scores(profile);
    return honours;
}
