#include "ui/play/award.h"

#include "base/memory.h"
#include "platform/calendar.h"

static Score score_of(const Game *game, bool assisted)
{
    Score score = {.score = game->score,
                   .floor = game->floor.number,
                   .turns = game->turn,
                   .won = game->phase == PHASE_WON,
                   .killer = game->killer,
                   .assisted = assisted};

    memcpy(score.seed, game->setup.seed, sizeof score.seed);
    memcpy(score.date, calendar_now(ZONE_LOCAL).day, sizeof score.date);
    return score;
}

Award award_game(Profile *profile, const GamePlan *plan, const Game *game, bool assisted)
{
    const Scores *before = profile_fresh_scores(profile);
    Award award = {.best_distance = before->distances[plan->course]};
    Scores *gains = memory_new(1, sizeof *gains);
    bool gained = true;

    if (game->setup.mode == MODE_RUN) {
        int own = scores_table_of(game->setup.guest, game->setup.night, game->setup.difficulty);
        ScoreTable table = before->tables[own];
        Score score = score_of(game, assisted);

        award.place = scores_add(&table, &score);
        scores_add(&gains->tables[own], &score);
    } else if (game->setup.mode == MODE_ENDLESS && !assisted) {
        gains->distances[plan->course] = flight_distance(&game->flight);
    } else if (plan->lesson && game->phase == PHASE_WON) {
        gains->lessons_passed = 1 << (plan->lesson - 1);
    } else {
        gained = false;
    }
    if (gained)
        profile_add_scores(profile, gains);
    free(gains);
    return award;
}
