#include "ui/play/award.h"

void award_today(char date[DATE_SIZE])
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
    award_today(score.date);
    return scores_add(&scores->tables[game->setup.difficulty], &score);
}

Award award_game(Profile *profile, const GamePlan *plan, const Game *game, bool assisted)
{
    Scores *scores = profile_fresh_scores(profile);
    Award award = {.best_distance = scores->distances[plan->course]};

    if (game->setup.mode == MODE_RUN)
        award.place = add_score(scores, game, assisted);
    else if (game->setup.mode == MODE_ENDLESS && !assisted)
        scores->distances[plan->course] =
            int_max(award.best_distance, flight_distance(&game->flight));
    else if (plan->lesson && game->phase == PHASE_WON)
        scores->lessons_passed |= 1 << (plan->lesson - 1);
    else
        return award;
    profile_save_scores(profile);
    return award;
}
